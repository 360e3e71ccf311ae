// "My games": the list, and records in and out.

import "../shell/frame.js";
import { finishLessons, gameAddress, get, installation, reviewAddress } from "../backend/index.js";
import { onStale } from "../backend/trouble.js";
import { counts, SIDES } from "../board/position.js";
import {
  awaitsFriend,
  dispatchInWords,
  endingInWords,
  fullName,
  ownSide,
  shortName,
  specialTerms,
  verdict,
} from "../game/players.js";
import { byId, html, icon } from "../shell/dom.js";
import { leaveFor, onPress, onSubmit } from "../shell/gestures.js";
import { keepingAdvice } from "../shell/keeping.js";
import { confirmed, notify, warnWhilePartial } from "../shell/notices.js";
import { deleteGame, importFile, offerExport } from "../shell/records.js";
import { language, say } from "../shell/words.js";

/** @import { GameList, GameSummary, Side } from "../wire.js" */

const PAGE_SIZE = 30;
const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const list = byId("games");
/** @type {string | null} */
let next = null;

/** Whether it ended with stones in play, so that its stores decide nothing. @param {GameSummary} game */
const isCutShort = (game) => game.result !== null && counts(game.position).turn !== null;

/**
 * @param {GameSummary} game
 * @param {Side | null} winner
 */
function ending(game, winner) {
  if (!isCutShort(game)) return verdict(game, winner);
  const how = endingInWords(game, "ended");
  return game.ending === "agreed" ? how : `${how} ${verdict(game, winner)}`;
}

/** @param {GameSummary} game */
function score(game) {
  if (isCutShort(game)) return [icon(game.result?.winner ? "resign" : "draw")];
  const { stores } = counts(game.position);
  return SIDES.flatMap((side) => [html("b", { class: side }, String(stores[side])), " "]);
}

/** @param {GameSummary} game */
function state(game) {
  const dispatch = dispatchInWords(game);
  const unsent = game.by_message?.sent === false ? ` · ${dispatch}` : "";
  if (game.result) return ending(game, game.result.winner) + unsent;
  if (dispatch) return dispatch;
  if (awaitsFriend(game)) return say("awaiting-friend");
  if (game.turn === ownSide(game)) return say("your-move");
  return say("to-move", { name: shortName(game, game.turn ?? "south") });
}

/** @param {GameSummary} game */
function row(game) {
  const title = say("versus", { south: fullName(game, "south"), north: fullName(game, "north") });
  const details = `${say("plies", { count: game.plies })} · ${dates.format(game.updated)}`;
  const special = specialTerms(game).join(" · ");
  const action = (/** @type {string} */ key) => ({
    class: "button quiet square",
    title: say(key),
    "aria-label": `${say(key)}: ${title}`,
  });
  const deleter = html("button", { ...action("delete"), type: "button" }, icon("delete"));
  const exporter = html("a", { ...action("export"), download: true }, icon("download"));
  offerExport(exporter, game.id);
  const item = html(
    "li",
    { class: "card" },
    html(
      "a",
      { class: "summary", href: gameAddress(game.id) },
      html("span", { class: "score" }, ...score(game)),
      html("strong", {}, title),
      html("span", { class: game.result ? "state" : "state open" }, state(game)),
      html("span", { class: "special", hidden: !special }, special),
      html("small", {}, details),
    ),
    html(
      "a",
      {
        ...action("review"),
        href: reviewAddress(game.id),
        hidden: !game.can_review,
      },
      icon("review"),
    ),
    exporter,
    deleter,
  );
  onPress(deleter, async () => {
    const question = say("delete-question", { game: title, details });
    if (!(await confirmed(question, say("delete")))) return;
    await deleteGame(game.id);
    item.remove();
    byId("content").focus();
    notify(say("deleted"));
    showControls();
  });
  return item;
}

function showControls() {
  byId("more").hidden = next === null;
  byId("no-games").hidden = list.hasChildNodes() || next !== null || !byId("partial").hidden;
  byId("advice").replaceChildren(...(list.hasChildNodes() ? keepingAdvice() : []));
}

/**
 * The next page that has any game left once those with no move are taken out.
 * @param {string | null} before
 * @returns {Promise<GameList>}
 */
async function readPage(before) {
  const page = await get("games", { limit: PAGE_SIZE, before, begun: "true" });
  return page.games.length === 0 && page.next !== null ? readPage(page.next) : page;
}

async function showMore() {
  const page = await readPage(next);
  list.append(...page.games.map(row));
  next = page.next;
  showControls();
}

/** Reads as many games again as are shown, so that the reader keeps their place. */
async function refresh() {
  const fresh = await readPage(null);
  while (fresh.next !== null && fresh.games.length < list.childElementCount) {
    const page = await readPage(fresh.next);
    fresh.games.push(...page.games);
    fresh.next = page.next;
  }
  list.replaceChildren(...fresh.games.map(row));
  next = fresh.next;
  showControls();
}

const picker = byId("import-file", HTMLInputElement);
picker.addEventListener("change", async () => {
  const files = [...(picker.files ?? [])];
  picker.value = "";
  const report = byId("import-report");
  report.replaceChildren();
  for (const file of files) {
    const line = html("p", {}, say("importing", { file: file.name }));
    report.append(line);
    const { added, updated, known, errors, lessons } = await importFile(file);
    const tally = Object.entries({ imported: added, updated, "already-there": known })
      .filter(([, count]) => count > 0)
      .map(([key, count]) => html("p", {}, say(key, { file: file.name, count })));
    if (lessons) {
      await finishLessons(lessons);
      tally.push(html("p", {}, say("imported-progress", { file: file.name })));
    }
    const faults = errors.map((error) => html("p", { class: "error" }, `${file.name}: ${error}`));
    line.replaceWith(...tally, ...faults);
  }
  await refresh();
});
// An iPhone opens a link in Safari, and never in the installed copy.
if (installation) {
  onSubmit(byId("paste", HTMLFormElement), () => {
    const letter = byId("paste-link", HTMLInputElement).value.split("turn=").at(-1) ?? "";
    return leaveFor(`${gameAddress("")}#turn=${encodeURIComponent(letter)}`);
  });
}
offerExport(byId("export-all"));
onPress("import", () => picker.click());
onPress("more", showMore);
warnWhilePartial();
onStale(refresh);
refresh();
