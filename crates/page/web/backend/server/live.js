// Follows one game at a time, as it changes on the server.

import { subscription } from "./subscription.js";

/** @import { GameView, ProgressView } from "../../wire.js" */

/**
 * @param {(game: GameView) => void} onChange
 * @param {() => void} onGone
 * @param {(progress: ProgressView) => void} onProgress
 * @returns {(id: string) => void} follows that game from now on; none for ""
 */
export function follower(onChange, onGone, onProgress) {
  let followed = "";
  const listenFor = subscription((type, data) => {
    if (type === "gone" && data === followed) onGone();
    if (type !== "game" && type !== "progress") return;
    const subject = JSON.parse(data);
    if (subject.id === followed) (type === "game" ? onChange : onProgress)(subject);
  });
  return (id) => {
    followed = id;
    listenFor(id ? { games: [id] } : null);
  };
}
