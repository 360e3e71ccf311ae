// How people get into a room: its QR code, and the address at which its code is typed.

import { inOrder } from "../backend/in-order.js";
import { get } from "../backend/index.js";
import { JOINING_ADDRESS, roomAddress } from "../backend/server/rooms.js";
import { write } from "../shell/dom.js";
import { drawCode } from "../shell/qr.js";
import { linkTo } from "../shell/share.js";
import { spacedCode } from "./words.js";

/** A laptop may be put on the school's network after the room is made. */
const LOOKING_MILLISECONDS = 15_000;

/**
 * Fills those elements, and keeps them right.
 * @param {import("../wire.js").RoomView} room
 * @param {Record<"qr" | "address" | "code" | "unreachable" | "noNetwork", HTMLElement>} parts
 */
export function showWayIn(room, { qr, address, code, unreachable, noNetwork }) {
  const drawing = inOrder();
  let drawn = "";
  async function draw() {
    const { href, isLocal } = await linkTo(roomAddress(room.id));
    const isShared = isLocal && (await get("server")).shared;
    [unreachable.hidden, noNetwork.hidden] = [!isLocal || isShared, !isShared];
    if (href === drawn) return;
    qr.replaceChildren(await drawCode(href));
    write(address, new URL(href).host + JOINING_ADDRESS);
    drawn = href;
  }
  write(code, spacedCode(room.code));
  drawing(draw);
  setInterval(() => drawing(draw), LOOKING_MILLISECONDS);
}
