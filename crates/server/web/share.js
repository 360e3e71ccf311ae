// Hands a link to the user.

import { byId } from "./dom.js";
import { notify } from "./frame.js";
import { say } from "./words.js";

/** @param {string} link */
export async function share(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify(say("link-copied"));
  } catch {
    // Browsers keep the clipboard from a page on a plain local address.
    const input = byId("link-text", HTMLInputElement);
    input.value = link;
    byId("link", HTMLDialogElement).showModal();
    input.select();
  }
}
