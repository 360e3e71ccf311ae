// An answer that comes in instalments. Aborting it also stops the search on the server.

import { address, RETRY_MILLISECONDS, reach } from "./api.js";
import { sleep } from "./dom.js";

/**
 * Hands over each instalment until one is `done`. If the connection drops, it asks again.
 * @template {{done: boolean}} T
 * @param {string} path
 * @param {Parameters<typeof address>[1]} query
 * @param {(instalment: T) => void} onInstalment
 * @param {AbortSignal} [signal]
 */
export async function stream(path, query, onInstalment, signal) {
  for (;;) {
    const { body } = await reach(address(path, query), { signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (;;) {
      const chunk = await reader?.read().catch(() => undefined);
      signal?.throwIfAborted();
      if (!chunk || chunk.done) break;
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      // Each instalment is the whole answer so far, so only the last one matters.
      const latest = lines.findLast((line) => line.startsWith("data:"));
      if (!latest) continue;
      /** @type {T} */
      const instalment = JSON.parse(latest.slice("data:".length));
      onInstalment(instalment);
      if (instalment.done) return;
    }
    await sleep(RETRY_MILLISECONDS);
  }
}
