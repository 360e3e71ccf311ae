// What the two seats of a game are called.

import { opponent, SIDES } from "../board/position.js";
import { titleOf, USUAL_RULES, USUAL_SIZE } from "../shell/rule-sets.js";
import { pits, say, stones } from "../shell/words.js";

/** @import { GameSummary, GameView, Layout, Side, TimeControl } from "../wire.js" */
/** @typedef {Pick<GameView, "seats" | "yours" | "friend">} Seating */

/** One move may be told with its player's name three times, so sentences cut a longer one, between words if they can. */
const LONGEST_TOLD = 16;

/** @param {import("../wire.js").Seat} seat */
export function isLevel({ player, waiting }) {
  return player !== "human" && !waiting;
}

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
export function shortName({ seats, friend, yours }, side) {
  const computers = SIDES.filter((each) => isLevel(seats[each]));
  const onlyComputer = computers.length === 1 && computers[0] === side;
  const isFriend = friend && yours.includes(opponent(side));
  const letters = [...(seats[side].name ?? "")];
  if (letters.length > LONGEST_TOLD) {
    const start = letters.slice(0, LONGEST_TOLD - 1).join("");
    return start.match(/^(.{3,}) /)?.[1] ?? `${start}…`;
  }
  return seats[side].name ?? say(onlyComputer ? "computer" : isFriend ? "opponent" : side);
}

/** @type {(game: Seating, side: Side) => string} */
export const nameOrYou = (game, side) =>
  side === ownSide(game) ? say("you") : shortName(game, side);

/**
 * A name for a label: "You", "Computer · easy".
 * @param {Seating} game
 * @param {Side} side
 */
export function fullName(game, side) {
  const seat = game.seats[side];
  if (isLevel(seat)) {
    const level = say(`level-${seat.player}`);
    // In Polish a level's name agrees with "Computer", but not with a side's.
    const role = isLevel(game.seats[opponent(side)]) ? say("at-level", { level }) : level;
    return `${shortName(game, side)}\u00a0·\u00a0${role}`;
  }
  return seat.name ?? nameOrYou(game, side);
}

/**
 * A name for the board, which also says whether a friend is there.
 * @param {Seating} game
 * @param {Side} side
 */
export function plateName(game, side) {
  const { connected, waiting } = game.seats[side];
  const name = fullName(game, side);
  if (connected === null || waiting || side === ownSide(game)) return name;
  return say(connected ? "connected" : "away", { name });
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
 * Who sat where when the move after that ply was made.
 * @param {GameView} game
 * @param {number} ply
 * @returns {Seating}
 */
export function seatingAt(game, ply) {
  if (ply >= game.plies_before_swap) return game;
  const { seats, yours, friend } = game;
  return { seats: { south: seats.north, north: seats.south }, yours: yours.map(opponent), friend };
}

/**
 * Has a game's moves told, each by the name of whoever made it.
 * @param {import("../widgets/play-area.js").PlayArea} area
 * @param {GameView} game
 */
export function giveVoice(area, game) {
  const voiceOf = (/** @type {Seating} */ seating) => {
    const [south, north] = SIDES.map((side) => shortName(seating, side));
    return { rules: game.rules, you: ownSide(seating), south, north };
  };
  const opening = game.positions.slice(0, game.plies_before_swap);
  area.voice = voiceOf(game);
  area.formerVoices = new Map(opening.map((position) => [position, voiceOf(seatingAt(game, 0))]));
}

/** "5 min + 3 s". @param {TimeControl} control */
function timeControlInWords({ seconds, increment }) {
  const whole = seconds % 60 === 0 ? `${seconds / 60}\u00a0min` : `${seconds}\u00a0s`;
  return increment > 0 ? `${whole}\u00a0+\u00a0${increment}\u00a0s` : whole;
}

/**
 * Whatever sets a game apart from the standard one, but for a head start.
 * @param {{rules: string, layout: Layout, pie: unknown, clock?: TimeControl | null}} game
 */
export function unusualTerms({ rules, layout, pie, clock }) {
  const isUsualSize = layout.pits === USUAL_SIZE.pits && layout.stones === USUAL_SIZE.stones;
  const size = { pits: pits(layout.pits), stones: stones(layout.stones ?? 0) };
  return [
    rules !== USUAL_RULES && titleOf(rules),
    !isUsualSize && (layout.start ? say("board-size", size) : say("set-up-position")),
    layout.start && layout.start !== "usual" && say(`start-${layout.start}`),
    pie && say("pie-rule"),
    clock && timeControlInWords(clock),
  ].filter((term) => typeof term === "string");
}

/** Those, and any head start. @param {GameView | GameSummary} game */
export function specialTerms(game) {
  if (!game.head_start) return unusualTerms(game);
  const { side, stones: count } = game.head_start;
  return [...unusualTerms(game), say("head-start", { name: nameOrYou(game, side), count })];
}

/** "Kalah · 4 pits of 3 stones · head start: You +2". @param {GameView} game */
export const termsOf = (game) =>
  [...new Set([titleOf(game.rules), ...specialTerms(game)])].join(" · ");

/**
 * Why a finished game ended.
 * @param {GameView | GameSummary} game
 * @param {"reason" | "ended"} wording for the result's card, or for a list
 */
export function endingInWords(game, wording) {
  const { winner, reason = "" } = game.result ?? {};
  const loser = winner && opponent(winner);
  const isOwnDoing = loser === ownSide(game) && ["resigned", "time", "forfeit"].includes(reason);
  if (isOwnDoing) return say(`you-${reason}`);
  return say(`${wording}-${game.ending}`, { loser: loser ? shortName(game, loser) : "" });
}

/** @param {Seating} game */
export function awaitsFriend({ seats }) {
  return seats.south.waiting || seats.north.waiting;
}

/**
 * Whether the reader's turn has been sent, if there is one and that is known.
 * @param {Pick<GameView, "by_message">} game
 */
export function dispatchInWords({ by_message }) {
  return typeof by_message?.sent === "boolean" ? say(by_message.sent ? "sent" : "unsent") : "";
}
