// Lists that change under the reader's finger, and the podium.

import { html } from "../shell/dom.js";
import { say } from "../shell/words.js";
import { pointsInWords } from "./words.js";

/** @import { PlayerView, RoomView } from "../wire.js" */

const PODIUM_PLACES = 3;

/** What each row was drawn from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Leaves alone each row that is the same, as a new one would lose a press or the focus.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items with all that their rows depend on
 * @param {(item: Item) => HTMLElement} draw
 */
export function showRows(list, items, draw) {
  const known = new Map([...list.children].map((row) => [sources.get(row), row]));
  const rows = items.map((item) => {
    const source = JSON.stringify(item);
    const row = known.get(source) ?? draw(item);
    sources.set(row, source);
    return row;
  });
  for (const old of known.values()) if (!rows.includes(old)) old.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
  list.hidden = rows.length === 0;
}

/**
 * Those who share a place share its step.
 * @param {HTMLElement} list
 * @param {RoomView} room
 */
export function showPodium(list, { tournament, players }) {
  const placed = players.filter(({ place }) => tournament?.done && place && place <= PODIUM_PLACES);
  const steps = [...new Set(placed.map(({ place }) => place))].map((place) => {
    const sharers = placed.filter((player) => player.place === place);
    return { place, names: sharers.map(({ name }) => name), points: sharers[0]?.points ?? 0 };
  });
  showRows(list, steps, ({ place, names, points }) =>
    html(
      "li",
      { "data-place": place },
      html("strong", { class: names.length > PODIUM_PLACES && "many" }, names.join(", ")),
      html(
        "div",
        {},
        html("b", {}, String(place)),
        say("room-points", { points: pointsInWords(points) }),
      ),
    ),
  );
}

/** @param {PlayerView} player */
export const placeInWords = ({ place }) => (place === null ? "" : `${place}.`);
