// The shared worker: each tab says what it follows, and hears all the news.

import { Hub } from "./hub.js";

const hub = new Hub();

addEventListener("connect", (event) => {
  for (const port of /** @type {MessageEvent} */ (event).ports) {
    /** @param {import("./hub.js").News} news */
    const follower = (news) => port.postMessage(news);
    port.onmessage = ({ data }) => hub.set(follower, data);
  }
});
