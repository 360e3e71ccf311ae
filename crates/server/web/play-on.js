// Starts a game against the computer from any position.

import { post } from "./api.js";
import { counts } from "./position.js";

/**
 * The reader takes the side to move.
 * @param {string} rules
 * @param {string} position
 * @param {string} level
 */
export async function playOn(rules, position, level) {
  const [south, north] = counts(position).turn === "north" ? [level, "human"] : ["human", level];
  /** @type {import("./wire.js").GameView} */
  const { id } = await post("games", { south, north, rules, position });
  location.assign(`/games/${id}`);
}
