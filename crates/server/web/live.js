// Follows a game by server-sent events, through dropped connections and restarts.

import { address, RETRY_MILLISECONDS, reportConnection } from "./api.js";

/** The server pings every 10 s, so this much silence means a dead connection. */
const SILENCE_MILLISECONDS = 25_000;

/**
 * @param {string} id
 * @param {(game: import("./wire.js").GameView) => void} onChange
 * @param {() => void} onGone
 * @param {(progress: import("./wire.js").ProgressView) => void} onProgress
 * @returns {() => void} stops following
 */
export function follow(id, onChange, onGone, onProgress) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {number} milliseconds */
  const reconnectIn = (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  };
  const disconnect = () => {
    clearTimeout(timer);
    source?.close();
  };
  function connect() {
    disconnect();
    // A browser allows a host only six connections, which hidden tabs must not use up.
    if (document.hidden) return;
    source = new EventSource(address("events", { games: id }));
    reconnectIn(SILENCE_MILLISECONDS);
    source.addEventListener("open", () => reportConnection(true));
    source.addEventListener("ping", () => reconnectIn(SILENCE_MILLISECONDS));
    source.addEventListener("game", (event) => onChange(JSON.parse(event.data)));
    source.addEventListener("progress", (event) => onProgress(JSON.parse(event.data)));
    source.addEventListener("gone", onGone);
    source.addEventListener("error", () => {
      disconnect();
      reportConnection(false);
      reconnectIn(RETRY_MILLISECONDS);
    });
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
  };
}
