// What one tab remembers from page to page. Another tab must not be taken to this one's next game.

const KEY = "mankala-tab-1";

/**
 * @typedef {object} Memory
 * @property {string} [room] the id of the room that its reader has a place in
 * @property {string} [game] the id of the last game there that it has shown
 */

/** Where storage is forbidden, it lasts as long as the page. @type {Memory} */
let unstored = {};

/** Read each time, as Back may bring this page out of the cache after others. @returns {Memory} */
export function tabMemory() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? unstored;
  } catch {
    return unstored;
  }
}

/** @param {Memory} memory in place of all that it had */
export function keepInTab(memory) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    unstored = memory;
  }
}
