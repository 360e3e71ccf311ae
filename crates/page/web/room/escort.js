// Stays with a room's player on every page of a tab: takes them to each new game, and brings them challenges.

import { gameAddress, post } from "../backend/index.js";
import { placeFollower } from "../backend/server/rooms.js";
import { keepInTab, tabMemory } from "../backend/tab.js";
import { html } from "../shell/dom.js";
import { newButton } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { isInTournament } from "./words.js";

/** @import { PlaceView, Wish } from "../wire.js" */

/** As last heard. @type {PlaceView | null} */
export let place = null;

let memory = tabMemory();
/** @type {(game: string) => unknown} */
let takeTo = (game) => isShowing(game) || location.assign(gameAddress(game));
/** @type {(() => void)[]} */
const listeners = [];
const follow = placeFollower(hear, forget);
const summons = html("div", { class: "summons card", role: "alert", hidden: true });
let summonsDrawn = "";
/** The reader needs no telling that a challenge which they have taken back is gone. */
let isWithdrawing = false;
document.body.append(summons);

/** @param {string} game */
const isShowing = (game) => location.pathname === gameAddress(game);

/** The id of the reader's latest game in that room, as far as this tab knows. @param {string} room */
export const latestGame = (room) => (memory.room === room ? memory.game : undefined);

/** @param {typeof memory} next */
function remember(next) {
  memory = next;
  keepInTab(next);
}

/** @param {string} room the id of one in which the reader has a place */
export function accompany(room) {
  if (memory.room !== room) remember({ room });
  follow(room);
}

/** For a page that can open a game itself. @param {typeof takeTo} open */
export function openGamesBy(open) {
  takeTo = open;
}

/** @param {() => void} listener */
export function onPlace(listener) {
  listeners.push(listener);
}

/** Challenges somebody, or answers them. The news of it comes by the stream. @param {Wish} wish */
export const challenge = (wish) => post(`rooms/${memory.room}/challenge`, wish);

export const comeBack = () => post(`rooms/${memory.room}/join`);

function forget() {
  remember({});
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
  // Only once for a game, or Back could never leave it.
  if (game && game !== memory.game) {
    remember({ room: now.id, game });
    takeTo(game);
  }
  show(now);
}

export function withdraw() {
  isWithdrawing = true;
  return challenge({});
}

/** @param {PlaceView | null} now */
function show(now) {
  place = now;
  document.body.classList.toggle("at-table", Boolean(now?.you?.game));
  for (const listener of listeners) listener();
  showSummons();
}

/** A challenge, or the way back to a game from a page that has none of its own. */
export function showSummons() {
  const { game, challengers: [challenger] = [] } = place?.you ?? {};
  const isAwayFromGame =
    game && !isShowing(game) && !document.querySelector("#own, #result:not([hidden])");
  const wanted = JSON.stringify(isAwayFromGame ? game : challenger);
  if (wanted === summonsDrawn) return;
  summonsDrawn = wanted;
  summons.hidden = !isAwayFromGame && !challenger;
  if (isAwayFromGame) {
    const link = html(
      "a",
      { class: "button primary", href: gameAddress(game) },
      say("room-to-game"),
    );
    summons.replaceChildren(link);
  } else if (challenger) {
    const { id, name } = challenger;
    summons.replaceChildren(
      html("p", {}, say("room-challenged-by", { name })),
      newButton(() => challenge({ player: id }), { class: "button primary" }, say("room-play")),
      newButton(() => challenge({ decline: id }), { class: "button" }, say("decline")),
    );
  }
}

if (memory.room) follow(memory.room);
