// Requests to the server, and the notice that it cannot be reached.

import { byId, sleep } from "./dom.js";
import { Refusal } from "./frame.js";
import { language, say } from "./words.js";

export const RETRY_MILLISECONDS = 1000;
/** What a proxy answers when the server behind it is down. */
const GATEWAY_STATUSES = [502, 504];

/** @param {boolean} reachable */
export function reportConnection(reachable) {
  const [banner, message] = [byId("offline"), reachable ? "" : say("offline")];
  if (banner.textContent !== message) banner.textContent = message;
}

/**
 * @param {string} path under `/api/`
 * @param {Record<string, string | number | null | undefined>} query
 */
export function address(path, query = {}) {
  const parameters = new URLSearchParams({ lang: language });
  for (const [name, value] of Object.entries(query)) {
    if (value != null) parameters.set(name, String(value));
  }
  return `/api/${path}?${parameters}`;
}

/**
 * Waits for a server that is gone. Repeating a change is safe, as it names the revision it saw.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Response>} only one that succeeded; any other is thrown as a `Refusal`
 */
export async function reach(url, options) {
  for (;;) {
    const response = await fetch(url, options).catch(() => null);
    options.signal?.throwIfAborted();
    const reachable = response !== null && !GATEWAY_STATUSES.includes(response.status);
    reportConnection(reachable);
    if (reachable) {
      if (response.ok) return response;
      /** @type {import("./wire.js").Problem | null} */
      const problem = await response.json().catch(() => null);
      throw new Refusal(problem?.error ?? say("failed"), response.status);
    }
    await sleep(RETRY_MILLISECONDS);
  }
}

/**
 * @param {string} path
 * @param {Parameters<typeof address>[1]} [query]
 * @param {AbortSignal} [signal]
 */
export async function get(path, query, signal) {
  return (await reach(address(path, query), { signal })).json();
}

/**
 * @param {string} path
 * @param {object} body sent as JSON, unless it is a file
 */
export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const options = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers };
  return (await reach(address(path), { method: "POST", ...options })).json();
}

/** @param {string} path */
export async function remove(path) {
  await reach(address(path), { method: "DELETE" });
}
