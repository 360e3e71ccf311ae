// What whoever runs a room sees at the top and the foot of its page.

import { offerDownload } from "../backend/index.js";
import { projectorAddress, roomAddress } from "../backend/server/rooms.js";
import { byId, set, write } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { linkTo, share } from "../shell/share.js";
import { say } from "../shell/words.js";
import { showWayIn } from "./way-in.js";
import { isInTournament } from "./words.js";

/** @import { RoomView } from "../wire.js" */

let isSetUp = false;

/** @param {RoomView} room */
function setUp(room) {
  const [qr, address, code] = [byId("desk-qr"), byId("desk-address"), byId("desk-code")];
  const [unreachable, noNetwork] = [byId("desk-unreachable"), byId("desk-no-network")];
  showWayIn(room, { qr, address, code, unreachable, noNetwork });
  set(byId("projector"), { href: projectorAddress(room.id) });
  onPress("copy-room", async () => share(await linkTo(roomAddress(room.id))));
  offerDownload(byId("download-standings"), {
    path: `rooms/${room.id}/standings`,
    name: "standings",
  });
  offerDownload(byId("download-games"), { path: `rooms/${room.id}/records`, name: "games" });
}

/** @param {RoomView} room */
export function showDesk(room) {
  for (const id of ["desk", "keeping-room"]) byId(id).hidden = !room.runs;
  if (!room.runs) return;
  if (!isSetUp) setUp(room);
  isSetUp = true;
  byId("desk-closed").hidden = room.open;
  write(byId("door"), say(room.open ? "room-close-door" : "room-open-door"));
  byId("open-tournament").hidden = isInTournament(room);
  byId("open-stop").hidden = !isInTournament(room);
  byId("download-standings").hidden = !room.tournament;
}
