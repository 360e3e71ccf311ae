// Reviews that are wholly proved, so that none is worked out twice. Losing them costs only time.

/** @import { GameView, ReviewView } from "../wire.js" */

const KEY = "mankala-reviews-1";
/** Each takes some 30 KB. */
const MOST_KEPT = 40;

/** All that a review and its words depend on. @param {GameView} game */
const nameOf = ({ id, rules, start, moves, pie }) =>
  JSON.stringify([document.documentElement.lang, id, rules, start, moves, pie]);

/** @returns {[string, ReviewView][]} the latest first */
function kept() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {GameView} game */
export const keptReview = (game) => kept().find(([name]) => name === nameOf(game))?.[1];

/**
 * @param {GameView} game
 * @param {ReviewView} review
 */
export function keepReview(game, review) {
  try {
    const all = [[nameOf(game), review], ...kept()];
    localStorage.setItem(KEY, JSON.stringify(all.slice(0, MOST_KEPT)));
  } catch {
    // With no room, or no storage, it is worked out again next time.
  }
}
