// Notices and questions, and telling the user of any refusal that nothing else has dealt with.

import { onCondition, Refusal } from "../backend/trouble.js";
import { byId, html, write } from "./dom.js";
import { say } from "./words.js";

const NOTICE_MILLISECONDS = 7000;

/** @type {Record<string, number>} */
const timers = {};
let hasWarnedOfStorage = false;

/**
 * @param {"notice" | "offline"} place
 * @param {string} message
 */
function showBriefly(place, message) {
  const toast = byId(place);
  toast.textContent = message;
  clearTimeout(timers[place]);
  timers[place] = setTimeout(() => toast.replaceChildren(), NOTICE_MILLISECONDS);
}

/** @param {string} message */
export const notify = (message) => showBriefly("notice", message);

/** For a page that lists what is stored: a line under its heading, while some of that cannot be read. */
export function warnWhilePartial() {
  const line = html("p", { id: "partial", class: "error", role: "alert", hidden: true });
  document.querySelector(".sheet > header")?.after(line);
  onCondition((condition) => {
    if (condition !== "seen" && condition !== "unseen") return;
    line.hidden = condition === "seen";
    write(line, line.hidden ? "" : say("partial"));
  });
}

/**
 * Asks before something that is hard to take back.
 * @param {string} question
 * @param {string} action the label of the button that goes ahead
 * @param {string} refusal the label of the other
 * @param {{label: string, run: () => unknown} | null} aside something to look at first, which leaves the question open
 * @returns {Promise<boolean>}
 */
export function confirmed(question, action, refusal = say("cancel"), aside = null) {
  Object.assign(byId("confirm-aside"), {
    hidden: !aside,
    textContent: aside?.label ?? "",
    onclick: aside?.run,
  });
  const dialog = byId("confirm", HTMLDialogElement);
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = action;
  byId("confirm-no").textContent = refusal;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * A refusal in words. Any other error is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (!(error instanceof Refusal)) throw error;
  return error.message || say(error.code === "unseen" ? "unseen" : "failed");
}

/**
 * Words a number out of range in the page's language, and where it cannot be missed.
 * @param {HTMLFormElement} form
 * @param {(problem: string) => void} show
 */
export function onOutOfRange(form, show) {
  const explain = (/** @type {Event} */ event) => {
    const input = form.querySelector("input[type=number]:invalid");
    if (!(input instanceof HTMLInputElement)) return;
    event.preventDefault();
    input.closest("details")?.setAttribute("open", "");
    input.focus();
    const name = input.labels?.[0]?.textContent ?? "";
    show(say("out-of-range", { name, least: input.min, most: input.max }));
  };
  form.addEventListener("invalid", explain, { capture: true });
}

/**
 * @param {Event} event
 * @param {unknown} error
 */
function catchRefusal(event, error) {
  const abandoned = error instanceof DOMException && error.name === "AbortError";
  if (error instanceof Refusal) notify(reasonFor(error));
  else if (!abandoned) return;
  event.preventDefault();
}
addEventListener("unhandledrejection", (event) => catchRefusal(event, event.reason));
addEventListener("error", (event) => catchRefusal(event, event.error));
// These have a place of their own, so that "Deleted" does not hide that the deletion is unstored.
onCondition((condition) => {
  switch (condition) {
    case "reachable":
    case "unreachable":
      return write(byId("offline"), condition === "reachable" ? "" : say("offline"));
    case "unseen":
      if (hasWarnedOfStorage || document.getElementById("partial")) return;
      return showBriefly("offline", say("unseen"));
    case "stored":
    case "unstored":
      if (hasWarnedOfStorage === (condition === "unstored")) return;
      hasWarnedOfStorage = condition === "unstored";
      return showBriefly("offline", say(condition));
    case "forked":
      return notify(say("forked"));
  }
});
