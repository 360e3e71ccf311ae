// A room's page, for whoever runs it, plays in it or looks in.

import "../shell/frame.js";
import { get } from "../backend/index.js";
import { roomFollower, roomInAddress } from "../backend/server/rooms.js";
import { rulesAddressOf } from "../game/setup.js";
import { showDesk } from "../room/desk.js";
import { onPlace, place } from "../room/escort.js";
import { listenToNewTournament, showNewTournament } from "../room/new-tournament.js";
import { Orders } from "../room/orders.js";
import { listenToOwnPlace, showOwnPlace } from "../room/own-place.js";
import { showRoll } from "../room/roll.js";
import { roundInWords, termsInWords } from "../room/words.js";
import { byId, set, write } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";

/** @import { RoomView } from "../wire.js" */

/** @type {RoomView} */
let room;
/** Whether the reader has asked for the whole of a large room, of which the stream lists only a part. */
let listsEveryone = false;

const orders = new Orders(() => room, show);

/** @param {RoomView} now */
function show(now) {
  if (now.revision < room?.revision) return;
  room = now;
  document.title = `${room.name} · Mankala`;
  write(byId("room-name"), room.name);
  write(set(byId("room-terms"), { href: rulesAddressOf(room) }), termsInWords(room));
  write(byId("round"), roundInWords(room));
  showDesk(room);
  showNewTournament(room);
  showPeople();
  byId("room").hidden = false;
}

/** The reader's own place comes sooner than the rest, and so is taken from there. */
function showPeople() {
  const you = (place?.id === room.id && place.you) || room.you;
  showOwnPlace({ ...room, you });
  showRoll({ ...room, you }, orders);
}

/** @param {RoomView} streamed */
async function hear(streamed) {
  show(listsEveryone ? await get(`rooms/${streamed.id}`) : streamed);
}

function showGone() {
  [byId("room").hidden, byId("room-gone").hidden] = [true, false];
}

listenToOwnPlace(() => room, show);
listenToNewTournament(() => room, orders);
onPress("everyone", () => {
  listsEveryone = true;
  return hear(room);
});
onPlace(() => room && showPeople());
roomFollower(hear, showGone)(roomInAddress());
