// What one friend asks of the other: a draw, a take-back or a rematch.

import { byId, onPress } from "./dom.js";
import { notify } from "./frame.js";
import { ownSide, shortName } from "./players.js";
import { say } from "./words.js";

/** @import { GameView } from "./wire.js" */

/** @param {(accept: boolean) => unknown} onAnswer */
export function listenForAnswers(onAnswer) {
  onPress("offer-accept", () => onAnswer(true));
  onPress("offer-decline", () => onAnswer(false));
}

/** @param {GameView} game */
export function showOffer(game) {
  const offer = game.yours.length > 0 ? game.offer : null;
  const own = offer?.by === ownSide(game);
  byId("offer").hidden = !offer;
  byId("offer-accept").hidden = own;
  byId("offer-decline").textContent = say(own ? "withdraw" : "decline");
  const words =
    offer &&
    say(`${own ? "offering" : "offered"}-${offer.kind}`, { name: shortName(game, offer.by) });
  if (byId("offer-text").textContent !== (words ?? "")) byId("offer-text").textContent = words;
}

/**
 * Says so when the reader's offer has gone with nothing coming of it.
 * @param {GameView} before
 * @param {GameView} after
 */
export function noticeLapse(before, after) {
  const wasOwn = before.offer !== null && before.offer.by === ownSide(before);
  const cameTrue =
    after.moves.length < before.moves.length || after.rematch || after.result?.reason === "agreed";
  if (wasOwn && after.offer === null && !cameTrue) notify(say("offer-lapsed"));
}
