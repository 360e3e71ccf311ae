// Puzzles to print. The address holds the choices and the seed, so it always gives the same sheet.

import "../shell/frame.js";
import { stream } from "../backend/index.js";
import { byId, enable } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";

const order = byId("order", HTMLFormElement);
const choices = [...order.querySelectorAll("select")];
const newSeed = () => String(Math.floor(Math.random() * 1e9));
let seed = "";
let making = new AbortController();

/** @param {"pushState" | "replaceState"} entry */
async function make(entry) {
  making.abort();
  making = new AbortController();
  const { signal } = making;
  const chosen = choices.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const query = { ...Object.fromEntries(chosen), seed };
  const all = Number(query.count);
  history[entry](null, "", `?${new URLSearchParams(query)}`);

  const show = (/** @type {import("../wire.js").WorksheetView} */ { count, html, done }) => {
    const shortfall = count < all ? say("sheet-too-few") : "";
    byId("making").textContent = done ? shortfall : say("sheet-making", { count, all });
    // The core wrote it, and no user's text is in it.
    byId("pages").innerHTML = count > 0 ? html : "";
    enable(byId("print"), done && count > 0);
  };
  show({ count: 0, html: "", done: false });
  await stream("worksheet", query, show, signal).catch((error) => {
    if (!signal.aborted) byId("making").textContent = reasonFor(error);
  });
}

function followAddress() {
  const asked = new URLSearchParams(location.search);
  seed = asked.get("seed")?.match(/^\d{1,9}$/)?.[0] ?? newSeed();
  order.reset();
  for (const choice of choices) {
    const option = [...choice.options].find(({ value }) => value === asked.get(choice.name));
    if (option) option.selected = true;
  }
  make("replaceState");
}

order.addEventListener("change", () => make("replaceState"));
onPress("print", () => print());
onPress("other", () => {
  seed = newSeed();
  make("pushState");
});
addEventListener("popstate", followAddress);
followAddress();
