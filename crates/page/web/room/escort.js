// Stays with a room's player on every page of a tab: takes them to each new game, and brings them challenges.

import { gameAddress, post } from "../backend/index.js";
import { placeFollower } from "../backend/server/rooms.js";
import { keepInTab, tabMemory } from "../backend/tab.js";
import { html } from "../shell/dom.js";
import { newButton } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { isInTournament, waitInWords } from "./words.js";

/** @import { PlaceView, Wish } from "../wire.js" */

/** As last heard. @type {PlaceView | null} */
export let place = null;

/** Whether the page opens the reader's games by itself. */
let isAtBoard = false;
/** The reader needs no telling that a challenge which they have taken back is gone. */
let isWithdrawing = false;
let summonsDrawn = "";
/** @type {(() => void)[]} */
const listeners = [];
const follow = placeFollower(hear, forget);
const summons = html("div", { class: "summons card", role: "alert", hidden: true });
document.body.append(summons);

/** @param {string} game */
const isShowing = (game) => location.pathname === gameAddress(game);

/** The id of the reader's latest game in that room, as far as this tab knows. @param {string} room */
export const latestGame = (room) => (tabMemory().room === room ? tabMemory().game : undefined);

/** The reader's game, until this tab has shown it. Going there only once lets Back leave it. */
export const awaitedGame = () =>
  (place?.you?.game !== tabMemory().game && place?.you?.game) || null;

/**
 * @param {string} room the id of one in which the reader has a place
 * @param {string} [game] one in progress there, which the page is showing
 */
export function accompany(room, game = latestGame(room)) {
  keepInTab({ room, game });
  follow(room);
}

/**
 * @param {() => void} listener
 * @param {boolean} opensGames whether it goes to an {@link awaitedGame} in its own time
 */
export function onPlace(listener, opensGames = false) {
  listeners.push(listener);
  isAtBoard ||= opensGames;
}

/** Challenges somebody, or answers them. The news of it comes by the stream. @param {Wish} wish */
export const challenge = (wish) => post(`rooms/${tabMemory().room}/challenge`, wish);

export const comeBack = () => post(`rooms/${tabMemory().room}/join`);

export function withdraw() {
  isWithdrawing = true;
  return challenge({});
}

function forget() {
  keepInTab({});
  follow();
  show(null);
}

/** @param {PlaceView} now */
function hear(now) {
  if (!now.you) return forget();
  const [before, { game, challenged, opponent }] = [place, now.you];
  if (before && isInTournament(before) && now.tournament?.done) notify(say("room-ended"));
  const asked = before?.you?.challenged;
  if (asked && !challenged && !(game && opponent?.id === asked.id) && !isWithdrawing) {
    notify(say("room-challenge-lapsed", { name: asked.name }));
  }
  if (!challenged) isWithdrawing = false;
  show(now);
  const awaited = awaitedGame();
  if (awaited && !isAtBoard && !isShowing(awaited)) location.assign(gameAddress(awaited));
}

/** @param {PlaceView | null} now */
function show(now) {
  place = now;
  document.body.classList.toggle("at-table", Boolean(now?.you?.game));
  for (const listener of listeners) listener();
  showSummons();
}

/** A challenge; or on a page that does not tell of them itself, a game that was left or missed. */
export function showSummons() {
  const you = place?.you;
  const [challenger] = you?.challengers ?? [];
  const isTold = document.querySelector("#own, #room-link:not([hidden])");
  const left = you?.game && !isTold && !awaitedGame() && !isShowing(you.game) ? you.game : "";
  const isOut = you?.state === "away" && you.missed && !isTold;
  const wanted = JSON.stringify([challenger, left, isOut]);
  if (wanted === summonsDrawn) return;
  summonsDrawn = wanted;
  const primary = { class: "button primary" };
  const parts = [];
  if (challenger) {
    const { id, name } = challenger;
    parts.push(
      html("p", {}, say("room-challenged-by", { name })),
      newButton(() => challenge({ player: id }), primary, say("room-play")),
      newButton(() => challenge({ decline: id }), { class: "button" }, say("decline")),
    );
  } else if (left) {
    const link = html("a", { ...primary, href: gameAddress(left) }, say("room-to-game"));
    parts.push(html("span", {}, say("room-game-is-on")), link);
  } else if (isOut && place && you) {
    parts.push(
      html("p", {}, waitInWords(place, you)),
      newButton(comeBack, primary, say("room-come-back")),
    );
  }
  summons.replaceChildren(...parts);
  summons.hidden = parts.length === 0;
}

const { room } = tabMemory();
if (room) follow(room);
