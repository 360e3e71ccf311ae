// Hints, and the coach who speaks up after a move that throws away a win or a draw.

import { get } from "./api.js";
import { confirmed } from "./frame.js";
import { isLevel } from "./players.js";
import { preferences } from "./preferences.js";
import { say } from "./words.js";

/** @import { GameView, HintView, Judgement } from "./wire.js" */
/** @import { Table } from "./table.js" */

/**
 * Help is for games against the computer only.
 * @param {GameView} game
 */
export function mayBeCoached({ yours, seats }) {
  return yours.length === 1 && [seats.south, seats.north].some(isLevel);
}

/**
 * @param {Table} table
 * @param {import("./wire.js").Side} side
 */
export async function giveHint(table, side) {
  const { position } = table;
  /** @type {HintView} */
  const { pit, sentence } = await get("hint", { rules: table.voice.rules, position });
  if (position !== table.position || !table.board.offered({ side, pit })) return;
  table.board.annotate([
    { hole: { side, pit }, text: say("hint"), kind: "word hint", spoken: say("hint") },
  ]);
  table.tell("aside remark", sentence);
}

/**
 * Starts judging a move, so that the verdict is ready by the time it has been played out.
 * @param {GameView} game
 * @param {number} pit
 * @returns {() => Promise<boolean>} whether the player, if warned, wants the move back
 */
export function watchMove(game, pit) {
  if (preferences.coach !== "on" || !mayBeCoached(game)) return async () => false;
  /** A coach who is too busy keeps quiet. @type {Promise<Judgement | null>} */
  const judging = get("judgement", { rules: game.rules, position: game.position, pit }).catch(
    () => null,
  );
  return async () => {
    const judgement = await judging;
    if (!judgement?.throws_away) return false;
    return confirmed(judgement.sentence ?? "", say("take-back"), say("play-on"));
  };
}
