// What the two seats of a game are called.

import { SIDES } from "./position.js";
import { say } from "./words.js";

/** @import { GameView, Side } from "./wire.js" */
/** @typedef {Pick<GameView, "seats" | "yours">} Seating */

/**
 * The reader's side, if they play just one.
 * @param {Seating} game
 */
export function ownSide({ yours }) {
  return yours.length === 1 ? yours[0] : undefined;
}

/**
 * A name for a sentence: "Computer", "North", "Ala".
 * @param {Seating} game
 * @param {Side} side
 */
export function shortName({ seats }, side) {
  const computers = SIDES.filter((each) => seats[each].player !== "human");
  const onlyComputer = computers.length === 1 && computers[0] === side;
  return seats[side].name ?? say(onlyComputer ? "computer" : side);
}

/**
 * A name for a label: "You", "Computer · easy".
 * @param {Seating} game
 * @param {Side} side
 */
export function fullName(game, side) {
  const { player, name } = game.seats[side];
  if (player !== "human") return `${shortName(game, side)} · ${say(`level-${player}`)}`;
  return name ?? say(side === ownSide(game) ? "you" : side);
}

/**
 * "You win!", "Draw", "North wins".
 * @param {Seating} game
 * @param {Side | null} winner
 */
export function verdict(game, winner) {
  if (winner === null) return say("draw");
  return winner === ownSide(game) ? say("you-win") : say("wins", { name: shortName(game, winner) });
}

/**
 * How a game's moves are to be told.
 * @param {GameView} game
 * @returns {import("./table.js").Voice}
 */
export function voiceOf(game) {
  return {
    rules: game.rules,
    you: ownSide(game),
    south: shortName(game, "south"),
    north: shortName(game, "north"),
  };
}
