// A game against best play. Findings come in from the last move backwards.

import { get } from "../api.js";
import { byId, enable, html, onPress, set } from "../dom.js";
import { Graph } from "../graph.js";
import { MoveList } from "../move-list.js";
import { playOn } from "../play-on.js";
import { fullName, ownSide, shortName, voiceOf } from "../players.js";
import { counts, opponent, SIDES } from "../position.js";
import { Replay } from "../replay.js";
import { stream } from "../stream.js";
import { Table } from "../table.js";
import { say, stones } from "../words.js";
import { inWords } from "../worth.js";

/** @import { GameView, ReviewedMove, ReviewView } from "../wire.js" */

/** For "try again" in a game between two people. */
const STAND_IN = "hard";

/** @type {GameView} */
const game = await get(`games/${location.pathname.split("/")[2]}`);
/** @type {ReviewView | undefined} */
let review;
let pointsDrawn = "";

const table = new Table(() => {});
const replay = new Replay(table, { beforeMove: () => 0, atRest: async () => showPosition() });
const moveList = new MoveList(go);
const graph = new Graph(go);

/** @param {number} ply */
function go(ply) {
  table.board.annotate([]);
  moveList.show(game, ply);
  return replay.go(game, ply, ply !== replay.ply + 1);
}

/** South's lead under best play, before each move and after the last. */
function leads() {
  /** @type {(move: ReviewedMove, value: number) => number} */
  const forSouth = (move, value) => (move.side === "south" ? value : -value);
  return game.positions.map((_, ply) => {
    const [last, next] = [review?.moves[ply - 1], review?.moves[ply]];
    const mark = last && last.verdict !== "best" ? last.verdict : "";
    if (next) return { lead: forSouth(next, next.best_value), exact: next.exact, mark };
    return last ? { lead: forSouth(last, last.value), exact: last.exact, mark } : null;
  });
}

/** The board shows a position with the move that was played from it, and any better one. */
function showPosition() {
  const { ply } = replay;
  const [points, move] = [leads(), review?.moves[ply]];
  const point = points[ply];
  graph.draw(points, ply);
  const names = /** @type {const} */ ([shortName(game, "south"), shortName(game, "north")]);
  const status = point
    ? inWords({ value: point.lead, exact: point.exact }, ...names)
    : say("reviewing");
  table.status(status, point?.lead ? (point.lead > 0 ? "south" : "north") : null);
  enable(byId("retry"), counts(table.position).turn !== null);
  const query = {
    rules: game.rules,
    position: game.start,
    moves: game.moves.join("-"),
    ply: String(ply),
  };
  set(byId("analyse"), { href: `/analysis?${new URLSearchParams(query)}` });
  if (!move) return;

  const badge = (
    /** @type {number} */ pit,
    /** @type {string} */ key,
    /** @type {string} */ kind,
  ) => ({
    hole: { side: move.side, pit },
    text: say(key),
    kind: `${kind} word ${move.exact ? "exact" : "estimate"}`,
    spoken: say(key),
  });
  const better = move.verdict === "best" ? [] : move.best.map((pit) => badge(pit, "better", "win"));
  table.board.annotate([
    badge(move.pit, "played", move.verdict === "best" ? "win" : "loss"),
    ...better,
  ]);
  table.tell("aside remark", [describe(move), move.better].join(" "));
}

/** @param {ReviewedMove} move */
function describe({ side, pit, verdict, loss, exact }) {
  const values = { name: fullName(game, side), pit, stones: `${exact ? "" : "≈"}${stones(loss)}` };
  return say(`verdict-${verdict}`, values) + (exact ? "" : ` ${say("an-estimate")}`);
}

/** @param {ReviewView} latest */
function showReview(latest) {
  const changed =
    JSON.stringify(latest.moves[replay.ply]) !== JSON.stringify(review?.moves[replay.ply]);
  review = latest;
  const { moves, summary, turning_points, building, done } = latest;
  const proved = moves.filter((move) => move?.exact).length;
  const state =
    proved === moves.length ? "review-proved" : done ? "review-unproved" : "review-progress";
  byId("certainty").textContent =
    building === null
      ? say(state, { count: proved, all: moves.length })
      : say("building", { percent: building });

  for (const [ply, button] of moveList.buttons.entries()) {
    const move = moves[ply];
    if (!move) continue;
    set(button, {
      "data-verdict": move.verdict,
      "aria-description": describe(move),
      title: describe(move),
    });
    button.replaceChildren(String(move.pit));
    if (move.loss > 0) button.append(html("sup", {}, `${move.exact ? "" : "≈"}−${move.loss}`));
  }
  for (const side of SIDES) {
    const { moves: all, best_moves, stones_lost, outcome_changes } = summary[side];
    const figures = { best: `${best_moves} / ${all}`, lost: stones_lost, changes: outcome_changes };
    for (const [name, figure] of Object.entries(figures))
      byId(`${side}-${name}`).textContent = String(figure);
  }
  drawTurningPoints(turning_points, done);
  if (changed && replay.isAtRest) showPosition();
  else graph.draw(leads(), replay.ply);
}

/**
 * @param {number[]} plies
 * @param {boolean} done
 */
function drawTurningPoints(plies, done) {
  const moves = plies.flatMap((ply) => review?.moves[ply] ?? []);
  byId("no-turning-points").hidden = !done || moves.length > 0;
  if (JSON.stringify(moves) === pointsDrawn) return;
  pointsDrawn = JSON.stringify(moves);
  const items = moves.map((move) => {
    const show = html("button", { type: "button", class: "button" }, say("show-position"));
    const again = html("button", { type: "button", class: "button" }, say("retry"));
    onPress(show, () => go(move.ply).then(() => scrollTo(0, 0)));
    onPress(again, () => retry(move.ply));
    return html(
      "li",
      { class: `card ${move.side}` },
      html("h3", {}, say("move-number", { number: move.ply + 1 })),
      html("p", {}, describe(move)),
      html("p", { class: "better" }, move.better ?? ""),
      html("div", { class: "actions" }, show, again),
    );
  });
  byId("turning-points").replaceChildren(...items);
}

/** @param {number} ply */
function retry(ply) {
  const level = SIDES.map((side) => game.seats[side].player).find((player) => player !== "human");
  return playOn(game.rules, game.positions[ply] ?? "", level ?? STAND_IN);
}

onPress("retry", () => retry(replay.ply));
onPress("undo", () => byId("back").click());
onPress("redo", () => byId("forward").click());
onPress("flip", () => table.board.face(opponent(table.board.near)));
table.voice = voiceOf(game);
table.board.face(ownSide(game) ?? "south");
table.board.name({ south: fullName(game, "south"), north: fullName(game, "north") });
for (const side of SIDES) {
  for (const id of [`${side}-name`, `${side}-key`])
    byId(id).textContent = side === ownSide(game) ? say("you") : shortName(game, side);
}
await go(0);
await stream(`games/${game.id}/review`, {}, showReview);
