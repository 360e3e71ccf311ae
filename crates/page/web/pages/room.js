// A room's page, for whoever runs it, plays in it or looks in.

import "../shell/frame.js";
import { get } from "../backend/index.js";
import { roomFollower, roomInAddress } from "../backend/server/rooms.js";
import { rulesAddressOf } from "../game/setup.js";
import { showDesk } from "../room/desk.js";
import { listenToNewTournament, showNewTournament } from "../room/new-tournament.js";
import { Orders } from "../room/orders.js";
import { listenToOwnPlace, showOwnPlace } from "../room/own-place.js";
import { showRoll } from "../room/roll.js";
import { roundInWords, termsInWords } from "../room/words.js";
import { byId, set, write } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";

/** @import { PlayerView, RoomView } from "../wire.js" */

/** @type {RoomView} */
let room;
/** The whole of a large room, once the reader has asked for it: the stream lists only a part. @type {PlayerView[]} */
let everyone = [];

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
  showOwnPlace(room);
  showNewTournament(room);
  const isListed = (/** @type {PlayerView} */ { id }) => room.players.some((it) => it.id === id);
  showRoll(
    { ...room, players: [...room.players, ...everyone.filter((it) => !isListed(it))] },
    orders,
  );
  byId("room").hidden = false;
}

function showGone() {
  [byId("room").hidden, byId("room-gone").hidden] = [true, false];
}

listenToOwnPlace(() => room, show);
listenToNewTournament(() => room, orders);
onPress("everyone", async () => {
  everyone = (await get(`rooms/${room.id}`)).players;
  show(room);
});
roomFollower(show, showGone)(roomInAddress());
