// The card that ends a game: who won, the score, why, and what next.

import { byId, html } from "./dom.js";
import { awaitsFriend, fullName, ownSide, shortName, verdict } from "./players.js";
import { opponent } from "./position.js";
import { language, say } from "./words.js";

/** @import { GameView, Side } from "./wire.js" */

export function hideResult() {
  byId("result").hidden = true;
}

/**
 * @param {GameView} game
 * @param {import("./wire.js").GameResult} result
 * @param {Side} near whose row is nearest
 */
export function showResult(game, result, near) {
  const loser = result.winner && opponent(result.winner);
  const youResigned = result.reason === "resigned" && loser === ownSide(game);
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
  byId("result-reason").textContent = youResigned
    ? say("you-resigned")
    : say(`reason-${result.reason}`, { loser: loser ? shortName(game, loser) : "" });
  byId("again").textContent = say(game.rematch ? "next-game" : game.friend ? "rematch" : "again");
  byId("again").hidden = (game.yours.length === 0 && !game.rematch) || awaitsFriend(game);
  byId("result-series").textContent = seriesInWords(game);

  const card = byId("result");
  if (!card.hidden) return;
  card.hidden = false;
  card.focus({ preventScroll: true });
}

/** The running score of two friends, once they have one. @param {GameView} game */
export function seriesInWords(game) {
  const { south = 0, north = 0, draws = 0 } = game.series ?? {};
  if (south + north + draws === 0) return "";
  const points = (/** @type {number} */ wins) => (wins + draws / 2).toLocaleString(language);
  const score = `${points(south)} : ${points(north)}`;
  return say("series", { south: fullName(game, "south"), score, north: fullName(game, "north") });
}
