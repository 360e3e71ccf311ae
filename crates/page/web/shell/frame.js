// What every page has: settings, the language switch, and in a room the way to the next game.

import "./notices.js";
import { installation, switchLanguage } from "../backend/index.js";
import { onPreferences, prefer, preferred } from "../backend/preferences.js";
import { tabMemory } from "../backend/tab.js";
import { byId, field } from "./dom.js";
import { onPress } from "./gestures.js";
import { previewLooks } from "./look.js";
import { sound } from "./sound.js";

const dialog = byId("settings", HTMLDialogElement);
const settings = byId("settings-form", HTMLFormElement);

function showSettings() {
  for (const name of /** @type {const} */ ([
    "board",
    "pebbles",
    "speed",
    "sound",
    "coach",
    "theme",
  ])) {
    field(settings, name).value = preferred(name);
  }
  document.documentElement.dataset.theme = preferred("theme");
  if (dialog.open) previewLooks(settings);
}
showSettings();
onPreferences(showSettings);
settings.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  prefer(/** @type {import("../backend/preferences.js").Preference} */ (target.name), target.value);
  if (target.name === "sound") sound("extra-move");
});
onPress("open-settings", () => {
  previewLooks(settings);
  dialog.showModal();
});

onPress("language", () => switchLanguage(byId("language").lang));

for (const button of document.querySelectorAll("dialog [data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

if (!installation && tabMemory().room) import("../room/escort.js");
