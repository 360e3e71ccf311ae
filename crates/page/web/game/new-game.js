// The dialog that sets up a game, or a room's games. Which choices go together is the core's to say.

import { prefer, preferred } from "../backend/preferences.js";
import { SIDES } from "../board/position.js";
import { listenToCounters } from "../shell/counters.js";
import { byId, field, html } from "../shell/dom.js";
import { onSubmit } from "../shell/gestures.js";
import { reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { RulesChoice } from "../widgets/rules-choice.js";
import { unusualTerms } from "./players.js";
import { fitted, mayBeTimed, remember, remembered, timeControlOf } from "./setup.js";

/** @import { First, Side } from "../wire.js" */
/** @import { Setup } from "./setup.js" */

const NOBODY = "nobody";

const dialog = byId("new-game", HTMLDialogElement);
const form = byId("new-game-form", HTMLFormElement);
const secondView = byId("new-game-rules", HTMLDetailsElement);
const rules = new RulesChoice(form);

/** Counts the player's edits, so that an answer about earlier ones is dropped. */
let edits = 0;

const value = (/** @type {string} */ name) => field(form, name).value;

/** @type {(name: string, choice?: string) => HTMLInputElement} */
const input = (name, choice) =>
  /** @type {HTMLInputElement} */ (
    form.querySelector(`[name=${name}]${choice ? `[value=${choice}]` : ""}`)
  );

/** @param {string} problem */
function complain(problem) {
  byId("new-game-error").textContent = problem;
}

/** @returns {Setup} */
function read() {
  const count = (/** @type {string} */ name) =>
    Math.max(Number(input(name).min), Math.round(Number(value(name))));
  return {
    opponent: value(value("company") === "computer" ? "opponent" : "company"),
    level: value("opponent"),
    south: value("south"),
    north: value("north"),
    favoured: value("favoured") === NOBODY ? "" : value("favoured"),
    extra: count("extra"),
    first: /** @type {First} */ (value("first")),
    rules: rules.value,
    answered: "",
    pits: count("pits"),
    stones: count("stones"),
    start: value("start"),
    pie: input("pie").checked,
    clock: value("clock"),
    minutes: count("minutes"),
    increment: count("increment"),
  };
}

/** @param {Record<string, string | number>} values */
function fill(values) {
  for (const [name, each] of Object.entries(values)) field(form, name).value = String(each);
}

/** Writes the fields that depend on each other. @param {Setup} setup */
function showTerms({ pits, stones, start, favoured, extra, pie }) {
  fill({ pits, stones, start, favoured: favoured || NOBODY, extra });
  input("pie").checked = pie;
}

/** @param {Side} side */
function nameOf(side) {
  if (value("company") === "human") return value(side).trim() || say(side);
  return say(side === "south" ? "you" : value("company") === "invite" ? "opponent" : "computer");
}

function showPlayers() {
  byId("clock-choice").hidden = !mayBeTimed(value("company"));
  for (const side of SIDES) {
    for (const label of form.querySelectorAll(`[data-name=${side}]`)) {
      label.textContent = nameOf(side);
    }
  }
  const level = value("opponent");
  const description = input("opponent", level).getAttribute("aria-description") ?? "";
  byId("level-chosen").replaceChildren(html("b", {}, say(`level-${level}`)), ` · ${description}`);
}

/** What the second view holds must not come as a surprise. @param {Setup} setup */
function summarise(setup) {
  const clock = secondView.contains(byId("clock-choice")) ? timeControlOf(setup) : null;
  const terms = unusualTerms({ rules: setup.rules, layout: setup, pie: setup.pie, clock });
  if (setup.first === "random") terms.push(say("begins-by-lot"));
  if (setup.first === "north") terms.push(say("begins", { name: nameOf("north") }));
  byId("rules-chosen").textContent = terms.join(" · ");
}

async function fit() {
  const asked = ++edits;
  const setup = await fitted(read());
  if (asked !== edits) return;
  showTerms(setup);
  summarise(setup);
  input("stones").max = String(setup.most_stones);
  input("extra").max = String(setup.most_extra);
  for (const side of SIDES) input("favoured", side).disabled = setup.most_extra === 0;
  input("start", "fair").disabled = !setup.has_fair_start;
  input("pie").disabled = !setup.allows_pie;
}

listenToCounters(form, fit);
form.addEventListener("input", () => {
  edits++;
  complain("");
  showPlayers();
});
form.addEventListener("change", fit);
secondView.addEventListener("toggle", () => secondView.parentElement?.scrollTo(0, 0));

/**
 * @template Made
 * @param {(setup: Setup) => Promise<Made>} make a refusal is shown in the dialog
 * @param {(made: Made) => unknown} onMade
 * @returns {(opponent?: string) => void} opens the dialog
 */
export function newGameDialog(make, onMade) {
  onSubmit(form, async () => {
    try {
      const setup = await fitted(read());
      prefer("name", value("name"));
      const made = await make(setup);
      remember({ ...setup, answered: rules.isByName ? "" : setup.rules });
      dialog.close();
      onMade(made);
    } catch (error) {
      complain(reasonFor(error));
    }
  });

  return (opponent) => {
    const setup = remembered(opponent);
    const { level, south, north, first, clock, minutes, increment } = setup;
    const company = setup.opponent === level ? "computer" : setup.opponent;
    fill({ company, opponent: level, south, north, first, name: preferred("name") });
    fill({ clock, minutes, increment });
    rules.value = setup.rules;
    if (setup.answered === setup.rules) rules.showQuestions();
    showTerms(setup);
    showPlayers();
    summarise(setup);
    complain("");
    secondView.open = false;
    dialog.showModal();
    input("company", company).focus();
    fit();
  };
}
