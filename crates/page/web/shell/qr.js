// A link as a QR code.

import { post } from "../backend/index.js";
import { svg } from "./dom.js";
import { say } from "./words.js";

const QUIET_ZONE = 3;

/** @param {string} text */
export async function drawCode(text) {
  /** @type {import("../wire.js").QrView} */
  const { rows } = await post("qr", { text });
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x},${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": say("qr-code") },
    svg("path", { d: squares.join("") }),
  );
}
