// The whole of a reviewed game in numbers: its graph, its sums and its list of moves.
// Every sign is the reader's: their own mistakes count down, and the opponent's up.

import { opponent, SIDES } from "../board/position.js";
import { nameOrYou } from "../game/players.js";
import { byId, html, set } from "../shell/dom.js";
import { say, stones } from "../shell/words.js";

/** @import { GameView, ReviewedMove, ReviewView, Side } from "../wire.js" */

/**
 * The reader's lead under best play, before each move and after the last.
 * @param {GameView} game
 * @param {ReviewView | undefined} review
 * @param {Side} reader
 */
export function leads(game, review, reader) {
  /** @type {(move: ReviewedMove, value: number) => number} */
  const forReader = (move, value) => (move.side === reader ? value : -value);
  return game.positions.map((_, ply) => {
    const [last, next] = [review?.moves[ply - 1], review?.moves[ply]];
    const mark = last?.side === reader && isMistake(last) ? last.verdict : "";
    if (next) return { lead: forReader(next, next.best_value), exact: next.exact, mark };
    return last ? { lead: forReader(last, last.value), exact: last.exact, mark } : null;
  });
}

/** @param {ReviewedMove} move */
export const isMistake = ({ pie, verdict }) => !pie && verdict !== "best";

/**
 * A move in a sentence.
 * @param {ReviewedMove} move
 * @param {Side} reader
 */
export function describe({ side, pit, verdict, loss, exact, pie }, reader) {
  if (pie) return say("verdict-pie", { pit });
  const key = `${side === reader ? "own" : "their"}-${verdict}`;
  const told = say(key, { pit, stones: `${exact ? "" : "≈"}${stones(loss)}` });
  return exact ? told : `${told} ${say("an-estimate")}`;
}

/**
 * @param {GameView} game
 * @param {Side} reader
 */
export function showNames(game, reader) {
  for (const side of SIDES) byId(`${side}-name`).textContent = nameOrYou(game, side);
  for (const [id, side] of /** @type {const} */ ([
    ["above-key", reader],
    ["below-key", opponent(reader)],
  ])) {
    byId(id).textContent = nameOrYou(game, side);
    byId(id).parentElement?.setAttribute("class", side);
  }
}

/**
 * @param {ReviewView} review
 * @param {HTMLElement[]} buttons the move list's
 * @param {Side} reader
 */
export function showFigures({ moves, summary }, buttons, reader) {
  for (const [ply, button] of buttons.entries()) {
    const move = moves[ply];
    if (!move) continue;
    const [isOwn, told] = [move.side === reader, describe(move, reader)];
    set(button, {
      "data-verdict": isOwn && !move.pie && move.verdict,
      "aria-description": told,
      title: told,
    });
    button.replaceChildren(String(move.pit));
    if (isMistake(move))
      button.append(html("sup", {}, `${move.exact ? "" : "≈"}${isOwn ? "−" : "+"}${move.loss}`));
  }
  for (const side of SIDES) {
    const { moves: all, best_moves, stones_lost, outcome_changes, exact } = summary[side];
    const figures = { best: `${best_moves} / ${all}`, lost: stones_lost, changes: outcome_changes };
    for (const [name, figure] of Object.entries(figures))
      byId(`${side}-${name}`).textContent = `${exact ? "" : "≈"}${figure}`;
  }
}

/** How much is proved, in a sentence. @param {ReviewView} review */
export function certainty({ moves, building, note, done }) {
  if (building !== null) return `${say("building", { percent: building })}. ${note}`;
  const count = moves.filter((move) => move.exact).length;
  const state = count === moves.length ? "proved" : done ? "unproved" : "progress";
  return say(`review-${state}`, { count, all: moves.length });
}
