// What is said of a room, wherever it is said.

import { unusualTerms } from "../game/players.js";
import { titleOf } from "../shell/rule-sets.js";
import { language, say } from "../shell/words.js";

/** @import { OwnView, PlaceView, RoomView, RoundCount } from "../wire.js" */

/** @type {(room: {tournament: RoundCount | null}) => boolean} */
export const isInTournament = ({ tournament }) => tournament !== null && !tournament.done;

/** "1234 5678". @param {string} code */
export const spacedCode = (code) => code.replace(/^\d{4}/, "$&\u00a0");

/** "2.5". @param {number} points */
export const pointsInWords = (points) => points.toLocaleString(language);

/** @param {RoomView} room */
export const termsInWords = (room) =>
  [...new Set([titleOf(room.rules), ...unusualTerms(room)])].join(" · ");

/** "Round 2 of 5". @param {{tournament: RoundCount | null}} room */
export function roundInWords({ tournament }) {
  if (!tournament) return "";
  const { round, rounds, done } = tournament;
  if (!done) return say("room-round", { round, rounds });
  return round < rounds ? say("room-ended-early", { round }) : say("room-ended");
}

/** "Your place: 3 · points: 2". @param {OwnView} you */
export function standingInWords({ place, points }) {
  return place === null ? "" : say("room-standing", { place, points: pointsInWords(points) });
}

/**
 * What the reader is waiting for, if anything.
 * @param {PlaceView} room
 * @param {OwnView} you
 */
export function waitInWords(room, you) {
  if (you.state === "away" && you.missed) return say("room-you-missed");
  if (you.state !== "active") return say(`room-you-${you.state}`);
  if (you.game)
    return say(you.second_game ? "room-second-game" : "room-opponent", {
      name: you.opponent?.name ?? "",
    });
  if (you.challenged) return say("room-challenging", { name: you.challenged.name });
  if (you.seeking) return say("room-seeking");
  if (!isInTournament(room)) return "";
  if (you.bye) return say("room-bye");
  if (room.tournament?.round === room.tournament?.rounds) return say("room-awaiting-end");
  return say("room-awaiting-round");
}
