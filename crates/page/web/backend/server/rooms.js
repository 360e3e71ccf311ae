// Rooms, which only a server has: their addresses, and following them as they change.

import { subscription } from "./subscription.js";

/** @import { GameView, PlaceView, RoomView } from "../../wire.js" */

/** @param {string} id */
export const roomAddress = (id) => `/rooms/${id}`;

/** @param {string} id */
export const projectorAddress = (id) => `/rooms/${id}/projector`;

/** Where a code is typed. */
export const JOINING_ADDRESS = "/join";

export const roomInAddress = () => location.pathname.split("/")[2] ?? "";

/**
 * @template {{id: string}} View
 * @param {"game" | "room" | "place"} kind
 * @param {(view: View) => void} onChange
 * @param {() => void} onGone
 * @returns {(...ids: string[]) => void} follows those from now on
 */
function following(kind, onChange, onGone) {
  /** @type {string[]} */
  let followed = [];
  const listenFor = subscription((type, data) => {
    if (type === "gone" && followed.includes(data)) onGone();
    const view = type === kind && JSON.parse(data);
    if (view && followed.includes(view.id)) onChange(view);
  });
  return (...ids) => {
    if (String(ids) === String(followed)) return;
    followed = ids;
    listenFor(ids.length > 0 ? { [`${kind}s`]: ids } : null);
  };
}

/** @type {(onChange: (room: RoomView) => void, onGone: () => void) => (...ids: string[]) => void} */
export const roomFollower = (onChange, onGone) => following("room", onChange, onGone);

/** @type {(onChange: (place: PlaceView) => void, onGone: () => void) => (...ids: string[]) => void} */
export const placeFollower = (onChange, onGone) => following("place", onChange, onGone);

/** @type {(onChange: (game: GameView) => void) => (...ids: string[]) => void} */
export const gamesFollower = (onChange) => following("game", onChange, () => {});
