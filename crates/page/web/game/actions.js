// What a player can do to a game, and what becomes of it when the game has changed meanwhile.

import { counts, opponent } from "../board/position.js";

/** @import { GameView, OfferKind, Phrase, Side } from "../wire.js" */

/**
 * @typedef {object} Action
 * @property {GameView} seen the game as the player saw it
 * @property {string} route
 * @property {object} [body]
 * @property {(now: GameView) => boolean} isDone whether it has taken effect
 * @property {(now: GameView) => boolean} stands if not, whether it still means the same
 */

/**
 * @param {GameView} game
 * @param {number[]} moves
 */
function beginsWith(game, moves) {
  return moves.every((pit, ply) => game.moves[ply] === pit);
}

/**
 * Whether nothing of `seen` has been taken back.
 * @param {GameView} seen
 * @param {GameView} now
 */
function goesOn(seen, now) {
  return beginsWith(now, seen.moves) && (seen.pie !== "swapped" || now.pie === "swapped");
}

/**
 * Whether nothing but other people's moves has been added.
 * @param {GameView} seen
 * @param {GameView} now
 */
function keepsOwnMoves(seen, now) {
  const movers = now.positions.slice(seen.moves.length, -1).map((before) => counts(before).turn);
  const hasSwapped = seen.pie === "choice" && now.pie === "swapped";
  if (hasSwapped && seen.turn && seen.yours.includes(seen.turn)) return false;
  return goesOn(seen, now) && !movers.some((side) => side && now.yours.includes(side));
}

/** @type {(seen: GameView, now: GameView) => boolean} */
const isUnchanged = (seen, now) => String(now.moves) === String(seen.moves) && now.pie === seen.pie;

/** Whether it ended with stones still in play, as by resigning. @param {GameView} game */
export function isCutShort(game) {
  return game.result !== null && counts(game.position).turn !== null;
}

/**
 * Whether an offer that stood in `seen` has been accepted.
 * @param {OfferKind | undefined} kind
 * @param {GameView} seen
 * @param {GameView} now
 */
export function cameTrue(kind, seen, now) {
  if (kind === "draw") return now.result?.reason === "agreed";
  return kind === "rematch" ? now.rematch !== null : !goesOn(seen, now);
}

/** @type {(seen: GameView, pit: number) => Action} */
export const move = (seen, pit) => ({
  seen,
  route: "moves",
  body: { ply: seen.moves.length, pit },
  isDone: (now) => beginsWith(now, [...seen.moves, pit]),
  stands: (now) => now.turn !== null && isUnchanged(seen, now),
});

/** @type {(seen: GameView) => Action} */
export const swap = (seen) => ({
  seen,
  route: "swap",
  isDone: (now) => now.pie === "swapped",
  stands: (now) => isUnchanged(seen, now),
});

/**
 * A resignation is withdrawn by itself, with no move.
 * @type {(seen: GameView, warned?: boolean) => Action} `warned` if the coach has advised it
 */
export const undo = (seen, warned = false) => ({
  seen,
  route: "undo",
  body: { keep_moves: isCutShort(seen), warned },
  isDone: (now) => (isCutShort(seen) ? !isCutShort(now) : !goesOn(seen, now)),
  stands: (now) => keepsOwnMoves(seen, now) && isCutShort(now) === isCutShort(seen),
});

/** @type {(seen: GameView) => Action} */
export const redo = (seen) => ({
  seen,
  route: "redo",
  isDone: (now) => !keepsOwnMoves(seen, now) || isCutShort(now),
  stands: (now) => now.can_redo && isUnchanged(seen, now),
});

/** A hint takes the game out of the rating. @type {(seen: GameView) => Action} */
export const help = (seen) => ({
  seen,
  route: "help",
  isDone: (now) => !now.rated,
  stands: (now) => now.turn !== null,
});

/** A turn that has been sent can no longer be undone. @type {(seen: GameView) => Action} */
export const markSent = (seen) => ({
  seen,
  route: "sent",
  isDone: (now) => goesOn(seen, now) && now.by_message?.sent !== false,
  stands: (now) => isUnchanged(seen, now) && isCutShort(now) === isCutShort(seen),
});

/** @type {(seen: GameView, side: Side) => Action} */
export const resign = (seen, side) => ({
  seen,
  route: "resign",
  body: { side },
  isDone: ({ result }) => result?.reason === "resigned" && result.winner === opponent(side),
  stands: (now) => now.turn !== null && String(now.yours) === String(seen.yours),
});

/** @type {(seen: GameView, kind: OfferKind) => Action} */
export const offer = (seen, kind) => ({
  seen,
  route: "offer",
  body: { kind },
  isDone: (now) =>
    (now.offer?.kind === kind && now.yours.includes(now.offer.by)) || cameTrue(kind, seen, now),
  stands: (now) => (now.turn === null) === (kind === "rematch") && keepsOwnMoves(seen, now),
});

/** @type {(seen: GameView, accept: boolean) => Action} */
export const answer = (seen, accept) => {
  const stands = (/** @type {GameView} */ now) =>
    now.offer?.kind === seen.offer?.kind && now.offer?.by === seen.offer?.by;
  const isDone = (/** @type {GameView} */ now) =>
    !stands(now) && cameTrue(seen.offer?.kind, seen, now) === accept;
  return { seen, route: "answer", body: { accept }, isDone, stands };
};

/** @type {(game: GameView, phrase: Phrase) => boolean} */
export const hasSaid = ({ said, yours }, phrase) =>
  said.some((remark) => remark.phrase === phrase && yours.includes(remark.by));

/** @type {(seen: GameView, phrase: Phrase) => Action} */
export const sendPhrase = (seen, phrase) => ({
  seen,
  route: "say",
  body: { phrase },
  isDone: (now) => hasSaid(now, phrase),
  stands: () => true,
});
