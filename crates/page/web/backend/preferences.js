// Choices that this browser remembers. Each is read when it is needed, as another tab may change it.

const KEY = "mankala-preferences-1";

const defaults = {
  /** How many times faster than usual stones move; 0 for no animation. */
  speed: matchMedia("(prefers-reduced-motion: reduce)").matches ? "0" : "1",
  sound: "off",
  theme: "auto",
  /** The look of the board and of its stones, as board/looks.js names them. */
  board: "wood",
  pebbles: "glass",
  coach: "off",
  opponent: "easy",
  rules: "mankala",
  /** The rest of the choices in "New game", as JSON that game/setup.js reads. */
  setups: "",
  /** The rules of the game on another board that was last asked about, and the rest of its address until it ends. */
  elsewhere: "",
  name: "",
  /** On the site only: the server has a cookie for it. */
  language: "",
  /** `game:secret` for the latest invitations sent. */
  invitations: "",
  /** The id of the room that was last joined. */
  room: "",
  /** The ids of the finished lessons. The site has them in its database. */
  lessons: "",
  /** The UTC date of the last puzzle of the day that was solved. */
  daily: "",
  /** The ids of the latest puzzles whose solutions were shown. */
  revealed: "",
  /** The ids of the latest games against the computer that were last seen unfinished. */
  unfinished: "",
  /** Whether the lessons need no more offering. */
  welcomed: "no",
};

/** @typedef {keyof typeof defaults} Preference */

/** What the browser refused to store lasts as long as the page. @type {Partial<typeof defaults>} */
const unstored = {};
/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Partial<typeof defaults>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Preference} name */
export function preferred(name) {
  return unstored[name] ?? stored()[name] ?? defaults[name];
}

/**
 * @param {Preference} name
 * @param {string} value
 */
export function prefer(name, value) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
    delete unstored[name];
  } catch {
    unstored[name] = value;
  }
  announce();
}

/** A preference that is a list, the latest entry first. @param {Preference} name */
export function listed(name) {
  return preferred(name).split(" ").filter(Boolean);
}

/**
 * @param {Preference} name
 * @param {string} entry with no space in it
 * @param {number} [most] how many entries to keep
 */
export function addToList(name, entry, most) {
  prefer(name, [...new Set([entry, ...listed(name)])].slice(0, most).join(" "));
}

/**
 * @param {Preference} name
 * @param {string} entry
 */
export function removeFromList(name, entry) {
  const others = listed(name).filter((other) => other !== entry);
  prefer(name, others.join(" "));
}

/** @param {() => void} listener called after a change, in this tab or another */
export function onPreferences(listener) {
  listeners.push(listener);
}

function announce() {
  for (const listener of listeners) listener();
}
addEventListener("storage", announce);
// A page that Back brings out of the cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && announce());
