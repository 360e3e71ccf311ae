// The card that ends a game: who won, the score, why, and what next.

import { opponent } from "../board/position.js";
import { byId, html } from "../shell/dom.js";
import { onPress, onShortcut } from "../shell/gestures.js";
import { language, say } from "../shell/words.js";
import { isCutShort } from "./actions.js";
import { awaitsFriend, endingInWords, fullName, verdict } from "./players.js";

/** @import { GameView, Side } from "../wire.js" */

const card = byId("result");
/** It stands in for the card once the player has closed that to see the board. */
const reopener = byId("result-reopen");

export function hideResult() {
  card.hidden = reopener.hidden = true;
}

function close() {
  if (card.hidden) return false;
  [card.hidden, reopener.hidden] = [true, false];
  reopener.focus({ preventScroll: true });
  return true;
}

function reveal() {
  [card.hidden, reopener.hidden] = [false, true];
  card.focus({ preventScroll: true });
}

onPress("result-close", close);
onShortcut(({ key }) => key === "Escape" && close());
onPress(reopener, reveal);

/**
 * @param {GameView} game
 * @param {import("../wire.js").GameResult} result
 * @param {Side} near whose row is nearest
 * @param {(Node | string)[]} rating what the game did to it
 */
export function showResult(game, result, near, rating) {
  const score = (/** @type {Side} */ side) =>
    html(
      "div",
      { class: side },
      html("b", {}, String(result[side])),
      " ",
      html("span", {}, fullName(game, side)),
      " ",
    );
  byId("result-title").textContent = verdict(game, result.winner);
  // Each score on the side of its own store.
  byId("result-scores").replaceChildren(score(opponent(near)), score(near));
  // Whoever has lost off the board may well have been ahead.
  byId("result-scores").hidden = isCutShort(game) && result.winner !== null;
  byId("result-reason").textContent = endingInWords(game, "reason");
  byId("result-rating").replaceChildren(...rating);
  byId("again").textContent = say(game.rematch ? "next-game" : game.friend ? "rematch" : "again");
  byId("again").hidden =
    (game.yours.length === 0 && !game.rematch) || awaitsFriend(game) || game.room !== null;
  byId("result-series").textContent = seriesInWords(game);
  if (card.hidden && reopener.hidden) reveal();
}

/** The running score of two friends, once they have one. @param {GameView} game */
export function seriesInWords(game) {
  if (!game.points || game.room) return "";
  const score = game.points.map((points) => points.toLocaleString(language)).join(" : ");
  return say("series", { south: fullName(game, "south"), score, north: fullName(game, "north") });
}
