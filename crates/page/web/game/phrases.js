// The fixed phrases that friends send each other.

import { byId, enable } from "../shell/dom.js";
import { newButton, onPress } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { hasSaid, sendPhrase } from "./actions.js";
import { awaitsFriend, nameOrYou } from "./players.js";

/** @import { GameView, Phrase } from "../wire.js" */

/** @type {Phrase[]} */
const PHRASES = ["good-luck", "nice-move", "good-game", "thanks"];

/** @type {[Phrase, HTMLElement][]} */
const buttons = [];

/** @param {import("./live-game.js").LiveGame} live */
export function listenToPhrases(live) {
  const sender = (/** @type {Phrase} */ phrase) => () =>
    live.act((game) => sendPhrase(game, phrase));
  for (const phrase of PHRASES) {
    const button = newButton(sender(phrase), { class: "button" }, say(`phrase-${phrase}`));
    byId("phrases").append(button);
    buttons.push([phrase, button]);
  }
  byId("result-praise").textContent = say("phrase-good-game");
  buttons.push(["good-game", onPress("result-praise", sender("good-game"))]);
}

/** @param {GameView} game */
export function showPhrases(game) {
  const mayTalk = game.friend && !game.by_message && game.yours.length > 0 && !awaitsFriend(game);
  for (const id of ["phrases", "result-praise"]) byId(id).hidden = !mayTalk;
  for (const [phrase, button] of buttons) enable(button, !hasSaid(game, phrase));
}

/**
 * As a notice, since the words under the board are gone with the next move.
 * @param {GameView} game
 * @param {GameView} before
 */
export function tellPhrases(game, before) {
  for (const { by, phrase } of game.said.slice(before.said.length)) {
    notify(`${nameOrYou(game, by)}: ${say(`phrase-${phrase}`)}`);
  }
}
