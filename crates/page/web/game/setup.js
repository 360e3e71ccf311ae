// The choices for a new game: remembered, read from an address, and fitted to each other by the core.

import { get, installation } from "../backend/index.js";
import { prefer, preferred } from "../backend/preferences.js";
import { SIDES } from "../board/position.js";
import { notify, reasonFor } from "../shell/notices.js";
import { rulesAddress, USUAL_RULES, USUAL_SIZE } from "../shell/rule-sets.js";
import { ownSide } from "./players.js";

/** @import { Choices, First, GameView, NewGame, RoomView, TimeControl } from "../wire.js" */

/**
 * What the Rules page describes. South is the reader.
 * @typedef {object} Terms
 * @property {string} rules
 * @property {number} pits
 * @property {number} stones
 * @property {string} start
 * @property {boolean} pie
 * @property {string} favoured the side that gets a head start, or ""
 * @property {number} extra the stones in it
 */

/**
 * @typedef {object} Players
 * @property {string} opponent a level, `match`, `human`, `invite` or `room`
 * @property {string} level the computer's, which is kept while two people play
 * @property {First} first
 * @property {string} south a name, for two at one screen
 * @property {string} north
 * @property {string} clock `none`, minutes and increment as `5+3`, or `custom` for the two below
 * @property {number} minutes
 * @property {number} increment
 * @property {string} answered the rules, if they were given as answers and not by name
 */

/** @typedef {Terms & Players} Setup */

/** @type {Terms} */
export const USUAL_TERMS = {
  rules: USUAL_RULES,
  ...USUAL_SIZE,
  start: "usual",
  pie: false,
  favoured: "",
  extra: 4,
};

/** An invitation has choices of its own, so that it neither takes a child's head start nor hands it on. */
const kindOf = (/** @type {string} */ opponent) =>
  ({ invite: "invited", room: "room" })[opponent] ?? "here";

/** Whether a game against such an opponent can have a clock. On the site a friend plays by message. */
export const mayBeTimed = (/** @type {string} */ opponent) =>
  opponent === "human" || (kindOf(opponent) !== "here" && !installation);

/** @returns {Record<string, Partial<Setup>>} */
function stored() {
  try {
    return JSON.parse(preferred("setups")) ?? {};
  } catch {
    return {};
  }
}

/** The last choices for such an opponent. @returns {Setup} */
export function remembered(opponent = preferred("opponent")) {
  const [setups, last] = [stored(), preferred("opponent")];
  return {
    ...USUAL_TERMS,
    first: "south",
    south: "",
    north: "",
    answered: "",
    clock: "none",
    minutes: 15,
    increment: 10,
    ...setups[kindOf(opponent)],
    opponent,
    level: last === "human" ? (setups.here?.level ?? "easy") : last,
    rules: preferred("rules"),
  };
}

/** @param {Setup} setup */
export function remember(setup) {
  const { opponent, rules, level, first, south, north, answered } = setup;
  const { pits, stones, start, pie, favoured, extra, clock, minutes, increment } = setup;
  const terms = { pits, stones, start, pie, favoured, extra, clock, minutes, increment };
  const kept = { level, first, south, north, answered, ...terms };
  prefer("setups", JSON.stringify({ ...stored(), [kindOf(opponent)]: kept }));
  prefer("rules", rules);
  if (kindOf(opponent) === "here") prefer("opponent", opponent);
}

/**
 * The nearest terms that work, and the limits beside them.
 * @template {Terms} T
 * @param {T} wished
 * @returns {Promise<T & Choices>}
 */
export async function fitted(wished) {
  const { rules, pits, stones, start, pie, favoured } = wished;
  const query = { rules, pits, stones, start, pie: String(pie) };
  /** @type {Choices} */
  const choices = await get("choices", { ...query, extra: favoured ? wished.extra : 0 });
  const headStart = choices.extra === 0 && { favoured: "", extra: wished.extra };
  return { ...wished, ...choices, ...headStart };
}

/**
 * The terms that the address names, and else those of `otherwise`.
 * @template {Terms} T
 * @param {T} otherwise
 * @returns {Promise<T>}
 */
export function termsInAddress(otherwise) {
  const asked = new URLSearchParams(location.search);
  /** @type {Record<string, unknown>} */
  const named = {};
  for (const [name, usual] of Object.entries(USUAL_TERMS)) {
    const text = asked.get(name);
    if (text === null) continue;
    if (name === "favoured") named[name] = SIDES.find((side) => side === text) ?? "";
    else if (typeof usual === "boolean") named[name] = text === "true";
    else named[name] = typeof usual === "number" ? Number(text) || usual : text;
  }
  return fitted({ ...otherwise, ...named }).catch((error) => {
    notify(reasonFor(error));
    return otherwise;
  });
}

/** As {@link termsInAddress} reads them. @param {Terms} terms */
export const termsAsQuery = (terms) =>
  Object.fromEntries(
    Object.keys(USUAL_TERMS).map((name) => [
      name,
      String(terms[/** @type {keyof Terms} */ (name)]),
    ]),
  );

/** The Rules page for that game. A position that was set up by hand has no `start`. @param {GameView | RoomView} game */
export function rulesAddressOf(game) {
  const { rules, layout } = game;
  const head_start = "head_start" in game ? game.head_start : null;
  const isReaders = "yours" in game && head_start?.side === (ownSide(game) ?? "south");
  const terms = {
    rules,
    pits: layout.pits,
    stones: layout.stones ?? USUAL_TERMS.stones,
    start: layout.start ?? "",
    pie: Boolean(game.pie),
    favoured: head_start ? (isReaders ? "south" : "north") : "",
    extra: head_start?.stones ?? USUAL_TERMS.extra,
  };
  return rulesAddress(rules, termsAsQuery(terms));
}

/** @type {(setup: Setup) => TimeControl | undefined} */
export function timeControlOf({ opponent, clock, ...custom }) {
  if (clock === "none" || !mayBeTimed(opponent)) return undefined;
  const [minutes = custom.minutes, increment = custom.increment] =
    clock === "custom" ? [] : clock.split("+").map(Number);
  return { seconds: 60 * minutes, increment };
}

/** @type {(setup: Setup) => NewGame} */
export function optionsOf(setup) {
  const { opponent, first, rules, pits, stones, start, pie, favoured, extra } = setup;
  const handicap = favoured ? `${favoured}:${extra}` : undefined;
  return {
    ...{ south: "human", north: opponent, first, rules, pits, stones, start, pie, handicap },
    clock: timeControlOf(setup),
    ...(opponent === "human" && { name: setup.south, north_name: setup.north }),
    ...(opponent === "invite" && { name: preferred("name") }),
  };
}
