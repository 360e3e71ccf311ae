// A page's line to the event stream, whatever it listens for.

import { report } from "../trouble.js";
import { Hub } from "./hub.js";

/** @import { Interest, News, Subjects } from "./hub.js" */

/** Tabs of an earlier release keep their worker, so its name changes with what it is told. */
const WORKER_NAME = "subjects";

/** For a browser that has no shared workers. */
const ownHub = new Hub();

/**
 * @param {(type: string, data: string) => void} onEvent is also given other listeners' events
 * @returns {(subjects: Subjects | null) => void} listens for those from now on
 */
export function subscription(onEvent) {
  const language = document.documentElement.lang;
  /** @type {Subjects | null} */
  let wanted = null;

  /** @param {News} news */
  function hear({ type, data = "" }) {
    if (type === "open" || type === "error") report(type === "open" ? "reachable" : "unreachable");
    else onEvent(type, data);
  }

  /** @param {Interest | null} interest */
  const tellOwn = (interest) => ownHub.set(hear, interest);

  function goAlone() {
    [isShared, tell] = [false, tellOwn];
    renew();
  }

  let isShared = "SharedWorker" in globalThis;
  let tell = isShared ? sharedHub(hear, goAlone) : tellOwn;
  // Without a shared worker, hidden tabs must not use the connections up.
  const renew = () =>
    tell(wanted && (isShared || !document.hidden) ? { ...wanted, language } : null);
  // A phone that has slept may hold a connection that is long dead.
  document.addEventListener("visibilitychange", () => (isShared && document.hidden) || renew());
  addEventListener("online", renew);
  addEventListener("pageshow", renew);
  addEventListener("pagehide", () => tell(null));
  return (subjects) => {
    wanted = subjects;
    renew();
  };
}

/**
 * @param {(news: News) => void} hear
 * @param {() => void} onFailure called if the worker's script cannot be fetched
 * @returns {(interest: Interest | null) => void}
 */
function sharedHub(hear, onFailure) {
  const script = new URL("hub-worker.js", import.meta.url);
  const worker = new SharedWorker(script, { type: "module", name: WORKER_NAME });
  worker.onerror = onFailure;
  const { port } = worker;
  port.onmessage = ({ data }) => hear(data);
  return (interest) => port.postMessage(interest);
}
