// Which game the page opens with.

import { get } from "./api.js";
import { notify, Refusal } from "./frame.js";
import { SIDES } from "./position.js";
import { preferences } from "./preferences.js";
import { say } from "./words.js";

/** @import { GameList, GameView, PositionView } from "./wire.js" */

const MISSING = 404;

/**
 * The game in the address, else the last one if it is unfinished, else a fresh board.
 * @returns {Promise<GameView>}
 */
export async function firstGame() {
  let id = location.pathname.split("/")[2];
  if (!id) {
    /** @type {GameList} */
    const { games } = await get("games", { limit: 1 });
    id = games.find(({ result, yours }) => result === null && yours.length > 0)?.id;
  }
  try {
    if (id) return await get(`games/${id}`);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === MISSING)) throw error;
    notify(say("game-gone"));
  }
  return draft();
}

/**
 * A fresh board that is not stored yet, so that a mere visit leaves no game behind.
 * @returns {Promise<GameView>}
 */
export async function draft() {
  /** @type {PositionView} */
  const { position, legal } = await get("position");
  const seat = (/** @type {string} */ player) => ({
    player,
    name: null,
    waiting: false,
    connected: null,
  });
  return {
    id: "",
    revision: 0,
    rules: "mankala",
    start: position,
    position,
    positions: [position],
    moves: [],
    comments: [],
    unproven: [],
    legal,
    turn: "south",
    result: null,
    result_text: null,
    seats: { south: seat("human"), north: seat(preferences.opponent) },
    yours: preferences.opponent === "human" ? SIDES : ["south"],
    can_undo: false,
    can_redo: false,
    friend: false,
    offer: null,
    rematch: null,
    series: null,
  };
}
