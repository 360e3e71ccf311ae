// Questions and changes, by their routes in docs/api.md.

import { reach } from "./connection.js";

/** @typedef {Record<string, string | number | null | undefined>} Query */

/** @param {Response} response */
const json = (response) => response.json();

/**
 * @param {string} path under `/api/`
 * @param {Query} query
 */
export function address(path, query = {}) {
  const parameters = new URLSearchParams({ lang: document.documentElement.lang });
  for (const [name, value] of Object.entries(query)) {
    if (value != null) parameters.set(name, String(value));
  }
  return `/api/${path}?${parameters}`;
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal] calls off the thinking that it takes
 */
export function get(path, query, signal) {
  return reach(address(path, query), { signal }, json);
}

/**
 * It is sent again if its answer is lost, so it must name a `revision` or a `key`, or be harmless twice.
 * @param {string} path
 * @param {object} body sent as JSON, unless it is a file
 */
export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const options = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers };
  return reach(address(path), { method: "POST", ...options }, json);
}

/** @param {string} path */
export const remove = (path) => reach(address(path), { method: "DELETE" }, json);

/**
 * Makes a link download a file.
 * @param {HTMLElement} link
 * @param {{path: string, name: string, query?: () => Query, acceptsPartial?: () => Promise<boolean>}} file
 * a list of games has a query, and asks whether it will do without those that cannot be read
 */
export function offerDownload(link, { path, query }) {
  const aim = () => link.setAttribute("href", address(path, query?.()));
  // Again on a click, as the query may have changed.
  link.onclick = aim;
  aim();
}
