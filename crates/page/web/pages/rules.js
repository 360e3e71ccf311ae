// The rules of one game: each diagram is the real board, and its move is played by the real rules.

import "../shell/frame.js";
import { get } from "../backend/index.js";
import { Board } from "../board/board.js";
import { sow } from "../board/sowing.js";
import { remembered, termsAsQuery, termsInAddress, USUAL_TERMS } from "../game/setup.js";
import { byId } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { choicesOf, rulesAddress, titleOf, USUAL_RULES } from "../shell/rule-sets.js";
import { pits, say, stones } from "../shell/words.js";
import { newPace, surroundings } from "../widgets/surroundings.js";

const asked = new URLSearchParams(location.search);
const terms = await termsInAddress(asked.has("rules") ? USUAL_TERMS : remembered());
const { rules } = terms;
/** @type {import("../wire.js").Examples} */
const examples = await get("examples", { pits: terms.pits });

/** @param {HTMLElement} figure */
async function draw(figure) {
  const [stage, button, caption] = [".stage", "button", ".caption"].map((part) =>
    figure.querySelector(part),
  );
  if (!(stage instanceof HTMLElement && button instanceof HTMLElement && caption)) return;
  const example = examples.moves[figure.dataset.example ?? ""];
  if (!example) return figure.remove();
  /** @type {import("../wire.js").PositionView} */
  const { position, moves } = await get("position", {
    rules,
    position: example.position,
    you: "south",
  });
  const move = moves.find(({ pit }) => pit === example.pit);
  if (!move) return;
  const board = new Board(stage, surroundings);
  board.name({ south: say("you"), north: say("opponent") });
  /** The pace of the move being shown, or `null` before it. @type {import("../board/pace.js").Pace | null} */
  let pace = null;
  let sowing = Promise.resolve();

  const reset = () => {
    pace = null;
    board.show(position);
    board.lightTurn("south");
    board.mark("last", []);
    board.preview(move);
    caption.textContent = say("preview", { pit: move.pit, effect: move.preview });
    button.textContent = say("show-move");
  };
  onPress(button, async () => {
    if (pace) {
      pace.skip();
      return sowing.then(reset);
    }
    pace = newPace();
    board.preview(undefined);
    caption.textContent = move.sentences.join(" ");
    button.textContent = say("show-before");
    sowing = sow(board, move, pace);
  });
  reset();
}

/** @param {string} conditions such as `end=empty|stuck leftovers=owner` */
function applies(conditions) {
  const choices = choicesOf(rules);
  return [...new URLSearchParams(conditions.replaceAll(" ", "&"))].every(([point, wanted]) =>
    wanted.split("|").includes(choices[point] ?? ""),
  );
}

function describeTerms() {
  const count = 2 * terms.pits * terms.stones;
  const each = { stones: stones(terms.start === "usual" ? terms.stones : count), count };
  const start = asked.get("start") === "" ? "" : say(`rules-start-${terms.start}`, each);
  byId("rules-board").textContent = `${say("rules-board", { pits: pits(terms.pits) })} ${start}`;
  byId("head-start").hidden = !terms.favoured;
  byId("head-start-text").textContent = say("rules-head-start", { stones: stones(terms.extra) });
  byId("swapping").hidden = !terms.pie;
  const lap = say("rules-lap", { stones: stones(examples.lap) });
  document.querySelector(".lap")?.replaceChildren(lap);
}

for (const part of document.querySelectorAll("[data-when]")) {
  if (applies(part.getAttribute("data-when") ?? "")) part.removeAttribute("hidden");
  else part.remove();
}
if (rules !== USUAL_RULES) byId("rules-name").textContent = titleOf(rules);
describeTerms();
byId("play-these", HTMLAnchorElement).search = String(new URLSearchParams(termsAsQuery(terms)));
for (const link of document.querySelectorAll("[data-rules]")) {
  const other = link.getAttribute("data-rules") ?? "";
  link.setAttribute("href", rulesAddress(other, termsAsQuery(terms)));
}
for (const figure of document.querySelectorAll("figure")) draw(figure);
const { svg } = await get("picture", { pits: terms.pits });
byId("blank-board", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
onPress("print", () => print());
