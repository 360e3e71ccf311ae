// Choices that this browser remembers.

const KEY = "mankala-preferences-1";

const defaults = {
  /** How many times faster than usual stones move; 0 for no animation. */
  speed: matchMedia("(prefers-reduced-motion: reduce)").matches ? "0" : "1",
  sound: "off",
  theme: "auto",
  coach: "off",
  opponent: "easy",
  name: "",
  /** `game:secret` for the latest invitations sent. */
  invitations: "",
  /** The ids of the finished lessons. */
  lessons: "",
  /** Whether the lessons need no more offering. */
  welcomed: "no",
};

/** @typedef {keyof typeof defaults} Preference */

/** @returns {Partial<typeof defaults>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    // A browser may be set to refuse storage.
    return {};
  }
}

export const preferences = { ...defaults, ...stored() };

/**
 * @param {Preference} name
 * @param {string} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
  } catch {
    // The choice then lasts as long as the page.
  }
}
