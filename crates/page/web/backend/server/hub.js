// One event stream for any number of followers, kept alive through drops and restarts.
// It runs in a worker that all tabs share, as a browser allows a site only six connections.

/** @typedef {{type: string, data?: string}} News an event, or `open` or `error` for the connection */
/** @typedef {{games?: string[], rooms?: string[], places?: string[]}} Subjects the ids to hear of */
/** @typedef {Subjects & {language: string}} Interest */

const RETRY_MILLISECONDS = 1000;
/** The server pings every 10 s, so this much silence means a dead connection. */
const SILENCE_MILLISECONDS = 25_000;

export class Hub {
  /** @type {Map<(news: News) => void, Interest>} */
  #followers = new Map();
  /** @type {EventSource | undefined} */
  #source;
  #timer = 0;

  /**
   * Always connects afresh, which makes the server send each subject as it now stands.
   * @param {(news: News) => void} follower
   * @param {Interest | null} interest `null` to stop
   */
  set(follower, interest) {
    this.#followers.delete(follower);
    if (interest) this.#followers.set(follower, interest);
    this.#connect();
  }

  #connect() {
    clearTimeout(this.#timer);
    this.#source?.close();
    const interests = [...this.#followers.values()];
    const latest = interests.at(-1);
    if (!latest) return;
    const query = new URLSearchParams({ lang: latest.language });
    for (const kind of /** @type {const} */ (["games", "rooms", "places"])) {
      const ids = new Set(interests.flatMap((interest) => interest[kind] ?? []));
      if (ids.size > 0) query.set(kind, [...ids].join(","));
    }
    const source = new EventSource(`/api/events?${query}`);
    this.#source = source;
    this.#reconnectIn(SILENCE_MILLISECONDS);
    for (const type of ["open", "ping", "game", "progress", "room", "place", "gone", "error"]) {
      source.addEventListener(type, ({ data }) => {
        if (type === "error") source.close();
        this.#reconnectIn(type === "error" ? RETRY_MILLISECONDS : SILENCE_MILLISECONDS);
        for (const follower of this.#followers.keys()) follower({ type, data });
      });
    }
  }

  /** @param {number} milliseconds */
  #reconnectIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), milliseconds);
  }
}
