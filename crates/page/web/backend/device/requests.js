// Carries a request out: loads what it needs, has the app handle it inside the database's
// transaction, and has a worker do its thinking.

import { saveFile } from "../save-file.js";
import { isRefused, Refusal } from "../trouble.js";
import { isForbidden } from "./connection.js";
import { handle, inputOf, plan, ready } from "./core.js";
import { change, read } from "./database.js";
import { assistant, background, solver } from "./thinker.js";

/** @import { Asked } from "./core.js" */
/** @import { Held } from "./database.js" */
/** @import { Query } from "../server/requests.js" */

/** The id of the row that holds all of the progress. */
export const OWN = "own";
const MOST_FILE_BYTES = 16 << 20;

/**
 * @param {Asked} asked
 * @param {Held} rows
 */
function decide(asked, rows) {
  try {
    return handle(asked, rows);
  } catch (error) {
    const isUnseen = isRefused(error, "no-such-game") && !rows.isWhole;
    throw isUnseen ? new Refusal("", "unseen") : error;
  }
}

/** @param {Asked} asked */
async function commit(asked) {
  const { ids, progress, may_write } = plan(asked);
  /** @type {import("./database.js").Wanted} */
  const wanted = { games: ids ?? "all", progress: progress ? [OWN] : [] };
  if (!may_write) {
    const needsRows = progress || ids?.length !== 0;
    const rows = needsRows ? await read(wanted) : { games: [], progress: [], isWhole: true };
    return { rows, handled: decide(asked, rows) };
  }
  const committed = await change(wanted, (rows) => {
    // It could double games that it cannot see. Where nothing is ever stored, there are none.
    if (!ids && !rows.isWhole && !isForbidden()) throw new Refusal("", "unseen");
    const handled = decide(asked, rows);
    const changed = Math.max(Date.now() * 1000, (rows.progress[0]?.changed ?? 0) + 1);
    const own = handled.progress ? [{ id: OWN, changed, progress: handled.progress }] : [];
    return {
      rows,
      handled,
      put: { games: handled.put, progress: handled.is_reset ? [] : own },
      remove: { games: handled.remove, progress: handled.is_reset ? [OWN] : [] },
    };
  });
  // A new game: ask the browser not to clear the games away when it is short of room.
  if (committed.handled.put.some(({ revision }) => revision <= 1)) {
    navigator.storage?.persist?.().catch(() => {});
  }
  return committed;
}

/**
 * Takes a request and all that follows from it to the end.
 * @param {Asked} first
 * @param {(answer: string, isWhole: boolean) => void} onAnswer `isWhole` unless the database was unreadable
 * @param {AbortSignal} [signal] calls its thinking off
 */
export async function run(first, onAnswer, signal) {
  await ready;
  for (let asked = first; ; ) {
    const { rows, handled } = await commit(asked);
    signal?.throwIfAborted();
    if (handled.answer !== null) onAnswer(handled.answer, rows.isWhole);
    let followUp = handled.follow_up;
    if (handled.worker) {
      const onNews = (/** @type {string} */ news) => onAnswer(news, true);
      const job = { question: inputOf(asked, rows), signal, onNews };
      const worker = handled.worker === "assistant" ? assistant : solver;
      followUp = await worker.think(job, handled.worker === "idler");
    }
    if (!followUp) return;
    asked = { call: { "follow-up": followUp } };
  }
}

/** @type {(method: string, path: string, query?: Query, body?: Uint8Array) => Asked} */
export function asHttp(method, path, query = {}, body = undefined) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const text = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return { call: { http: { method, path, query: text } }, body };
}

/**
 * Its one answer. Whatever it does after that goes on in the background.
 * @param {Asked} asked
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
function answerTo(asked, signal) {
  const rest = new AbortController();
  if (signal?.aborted) rest.abort();
  signal?.addEventListener("abort", () => rest.abort(), { signal: rest.signal });
  return new Promise((resolve, reject) => {
    const onAnswer = (/** @type {string} */ answer) => {
      background.signal.addEventListener("abort", () => rest.abort(), { signal: rest.signal });
      resolve(JSON.parse(answer));
    };
    // The last abort only takes the listener away, or one would be left for every request.
    run(asked, onAnswer, rest.signal)
      .catch(reject)
      .finally(() => rest.abort());
  });
}

/** @type {typeof import("../server/requests.js").get} */
export const get = (path, query, signal) => answerTo(asHttp("GET", path, query), signal);

/**
 * As UTF-8, whatever its byte-order mark says. One that is too long, or is not text, stays as it is for
 * the app to refuse.
 * @param {Blob} file
 */
async function bytesOf(file) {
  const [start, reader] = [file.slice(0, MOST_FILE_BYTES + 1), new FileReader()];
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsText(start));
  if (reader.error) throw reader.error;
  const text = String(reader.result);
  const isSound = start.size <= MOST_FILE_BYTES && !text.includes("\ufffd");
  return isSound ? new TextEncoder().encode(text) : new Uint8Array(await start.arrayBuffer());
}

/** @type {typeof import("../server/requests.js").post} */
export async function post(path, body = {}) {
  const bytes =
    body instanceof Blob ? await bytesOf(body) : new TextEncoder().encode(JSON.stringify(body));
  return answerTo(asHttp("POST", path, {}, bytes));
}

/** @type {typeof import("../server/requests.js").remove} */
export const remove = (path) => answerTo(asHttp("DELETE", path));

/** @type {typeof import("../server/stream.js").stream} */
export const stream = (path, query, onEvent, signal) =>
  run(asHttp("GET", path, query), (answer) => onEvent(JSON.parse(answer)), signal);

/** @type {typeof import("../server/requests.js").offerDownload} */
export function offerDownload(link, { path, name, query, acceptsPartial }) {
  link.setAttribute("href", "#");
  link.onclick = async (event) => {
    event.preventDefault();
    /** @type {string[]} */
    const pieces = [];
    let isPartial = false;
    await run(asHttp("GET", path, query?.()), (piece, isWhole) => {
      pieces.push(piece);
      isPartial ||= !isWhole && acceptsPartial !== undefined;
    });
    if (isPartial && !(await acceptsPartial?.())) return;
    const contents = new Blob(pieces, { type: "application/octet-stream" });
    saveFile(`${name}${isPartial ? "-partial" : ""}.mankala`, contents);
  };
}
