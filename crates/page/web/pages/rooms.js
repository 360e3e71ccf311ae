// The way into a room by its code, and the making of one.

import "../shell/frame.js";
import { get, post } from "../backend/index.js";
import { preferred } from "../backend/preferences.js";
import { roomAddress } from "../backend/server/rooms.js";
import { isRefused, onStale } from "../backend/trouble.js";
import { newGameDialog } from "../game/new-game.js";
import { timeControlOf } from "../game/setup.js";
import { newKey } from "../game/starting.js";
import { spacedCode } from "../room/words.js";
import { byId, field, html, write } from "../shell/dom.js";
import { leaveFor, onPress, onSubmit } from "../shell/gestures.js";
import { reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";

/** @import { NewRoom, RoomSummary, RoomView } from "../wire.js" */

const code = byId("find-code", HTMLInputElement);

/** The room that the reader last joined, unless it is gone. @returns {Promise<RoomSummary[]>} */
async function lastJoined() {
  try {
    return preferred("room") ? [await get(`rooms/${preferred("room")}`)] : [];
  } catch (error) {
    if (isRefused(error, "no-such-room")) return [];
    throw error;
  }
}

async function showRooms() {
  const [{ rooms }, joined] = await Promise.all([get("rooms"), lastJoined()]);
  /** @type {Map<string, RoomSummary>} */
  const known = new Map([...rooms, ...joined].map((room) => [room.id, room]));
  const row = (/** @type {RoomSummary} */ { id, name, code, people }) => {
    const details = `${spacedCode(code)} · ${say("room-people", { count: people })}`;
    return html(
      "li",
      {},
      html("a", { class: "card", href: roomAddress(id) }, html("strong", {}, name), details),
    );
  };
  byId("rooms").replaceChildren(...[...known.values()].map(row));
  byId("rooms").hidden = known.size === 0;
}

code.addEventListener("input", () => write(byId("find-error"), ""));
onSubmit(byId("find", HTMLFormElement), async () => {
  if (!/\d/.test(code.value)) return write(byId("find-error"), say("room-type-code"));
  try {
    await leaveFor(roomAddress((await get("rooms/find", { code: code.value })).id));
  } catch (error) {
    write(
      byId("find-error"),
      isRefused(error, "no-such-room") ? say("room-bad-code") : reasonFor(error),
    );
  }
});

const openNewRoom = newGameDialog(
  (setup) => {
    const { rules, pits, stones, start, pie } = setup;
    const title = field(byId("new-game-form", HTMLFormElement), "title").value;
    const name = title.trim() || say("room-usual-name");
    /** @type {NewRoom} */
    const room = {
      name,
      rules,
      pits,
      stones,
      start,
      pie,
      clock: timeControlOf(setup),
      key: newKey(),
    };
    return post("rooms", room);
  },
  (/** @type {RoomView} */ room) => leaveFor(roomAddress(room.id)),
);
onPress("new-room", () => openNewRoom("room"));
onStale(showRooms);
showRooms();
const { may_make_rooms } = await get("server");
[byId("new-room").hidden, byId("host-only").hidden] = [!may_make_rooms, may_make_rooms];
