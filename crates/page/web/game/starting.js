// Starting games.

import { gameAddress, post } from "../backend/index.js";
import { counts } from "../board/position.js";
import { leaveFor } from "../shell/gestures.js";

/** @import { CreatedGame, GameView, NewGame, Side } from "../wire.js" */

/** Makes a request one game, however often it has to be sent. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(options: NewGame) => Promise<CreatedGame>} */
export const createGame = (options) => post("games", { key: newKey(), ...options });

/** @type {(model: GameView) => Promise<GameView>} */
export const playAgain = ({ id }) => post(`games/${id}/again`, { key: newKey() });

/**
 * Goes to a new game against the computer, from any position.
 * @param {string} rules
 * @param {string} position
 * @param {string} level
 * @param {Side | null} side the reader's; by default the one to move
 */
export async function playOn(rules, position, level, side = counts(position).turn) {
  const [south, north] = side === "north" ? [level, "human"] : ["human", level];
  const { id } = await createGame({ south, north, rules, position });
  await leaveFor(gameAddress(id));
}

/** What the latest draft was made of. @type {NewGame} */
let drafted;

/**
 * A game that is not stored yet, so that a mere visit leaves none behind.
 * @param {NewGame} options
 * @returns {Promise<GameView>}
 */
export function draftGame(options) {
  drafted = { key: newKey(), ...options };
  return post("drafts", drafted);
}

export const storeLatestDraft = () => createGame(drafted);
