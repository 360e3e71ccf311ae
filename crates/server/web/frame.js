// What every page has: settings, the language switch, notices and questions.

import { byId, onPress } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

const NOTICE_MILLISECONDS = 7000;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** An error whose message is fit for the user, in their language. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

let noticeTimer = 0;

/** @param {string} message */
export function notify(message) {
  const notice = byId("notice");
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

/**
 * Asks before something that is hard to take back.
 * @param {string} question
 * @param {string} action the label of the button that goes ahead
 * @param {string} refusal the label of the other
 * @returns {Promise<boolean>}
 */
export function confirmed(question, action, refusal = say("cancel")) {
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
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {RadioNodeList | HTMLInputElement} */ (form.elements.namedItem(name));
}

const settings = byId("settings-form", HTMLFormElement);
for (const name of /** @type {const} */ (["speed", "sound", "coach", "theme"])) {
  field(settings, name).value = preferences[name];
}
settings.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  prefer(/** @type {import("./preferences.js").Preference} */ (target.name), target.value);
  document.documentElement.dataset.theme = preferences.theme;
  if (target.name === "sound") sound("extra-move");
});
document.documentElement.dataset.theme = preferences.theme;
onPress("open-settings", () => byId("settings", HTMLDialogElement).showModal());

const languageSwitch = onPress("language", () => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `lang=${languageSwitch.lang}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});

for (const button of document.querySelectorAll("dialog [data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

/**
 * Tells the user of a refusal that nothing else has dealt with.
 * @param {Event} event
 * @param {unknown} error
 */
function catchRefusal(event, error) {
  const abandoned = error instanceof DOMException && error.name === "AbortError";
  if (error instanceof Refusal) notify(error.message);
  else if (!abandoned) return;
  event.preventDefault();
}
addEventListener("unhandledrejection", (event) => catchRefusal(event, event.reason));
addEventListener("error", (event) => catchRefusal(event, event.error));
