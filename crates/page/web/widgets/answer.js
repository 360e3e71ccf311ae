// The answer to "What do I play?": the whole turn as a list, with its next pit marked on the board.

import { counts } from "../board/position.js";
import { byId, html, write } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { say, stones } from "../shell/words.js";
import { tone } from "./worth.js";

/** @import { AnalysisView, GameResult } from "../wire.js" */

/**
 * @typedef {object} Turn
 * @property {number[]} pits those still to be played
 * @property {string} after the position that they lead to
 * @property {string} outlook how the game should end, in words
 * @property {boolean} isFinal whether the search will find no other
 * @property {boolean} [isProved] whether it is proved best
 */

export class Answer {
  #box = byId("answer");
  #list = byId("answer-pits");
  #surer = onPress("surer", () => this.#onSurer());
  #onSurer = () => {};
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  hide() {
    this.#box.hidden = true;
    this.#board.mark("cursor", []);
  }

  wait() {
    this.#list.replaceChildren();
    this.#write(say("ask-thinking"), "", "");
  }

  /**
   * @param {number[]} played the turn's earlier moves, which stay in the list so that nobody loses their place
   * @param {Turn} turn
   */
  show(played, { pits, after, outlook }) {
    const [all, [next = 0]] = [[...played, ...pits], pits];
    const item = (/** @type {number} */ pit, /** @type {number} */ index) =>
      html(
        "li",
        {
          class: index < played.length && "played",
          "aria-current": index === played.length && "step",
        },
        String(pit),
      );
    this.#list.replaceChildren(...(all.length > 1 ? all.map(item) : []));
    const then = { south: "more", north: "reply", none: "over" }[counts(after).turn ?? "none"];
    const title = all.length > 1 ? say("ask-play-pits") : say("ask-play-pit", { pit: next });
    this.#write(title, say(`ask-then-${then}`), outlook);

    const [hole, text] = [{ side: /** @type {const} */ ("south"), pit: next }, say("ask-now")];
    this.#board.mark("cursor", [hole]);
    this.#board.annotate([{ hole, text, kind: "hint", spoken: text }]);
  }

  /** It takes the place of the outlook, which is out of date. @param {() => void} onAccept */
  offerSurer(onAccept) {
    this.#onSurer = onAccept;
    this.#surer.hidden = false;
    for (const part of ["next", "outlook"]) write(byId(`answer-${part}`), "");
  }

  /** @type {(title: string, next: string, outlook: string) => void} */
  #write(title, next, outlook) {
    this.#box.hidden = false;
    this.#surer.hidden = true;
    for (const [part, text] of Object.entries({ title, next, outlook })) {
      write(byId(`answer-${part}`), text);
    }
  }
}

/**
 * @param {AnalysisView} analysis
 * @param {boolean} isWhole a winner is named only if all of a game's stones were typed in
 */
export function outlookOf({ turn, value, exact, least, done }, isWhole) {
  // Later moves of a turn that is not proved might let a proved win slip.
  const isSecured = !exact && least > 0 && turn.pits.length === 1 && isWhole;
  const outlook = isSecured
    ? say("outlook-least-win", { stones: stones(least) })
    : leadInWords(value, isWhole);
  // A pit that is only proved to win gives way to a better one, so it is not final before the end.
  const [atEnd, meanwhile] = isSecured ? ["proved", "secured-so-far"] : ["estimate", "so-far"];
  const certainty = exact && turn.exact ? "proved" : done ? atEnd : meanwhile;
  return say(`answer-${certainty}`, { outlook });
}

/**
 * How the game came out for South, who asks.
 * @param {GameResult} result
 * @param {boolean} isWhole
 */
export function finalOutlook({ south, north }, isWhole) {
  return say("answer-final", { outlook: leadInWords(south - north, isWhole) });
}

/**
 * @param {number} lead
 * @param {boolean} isWhole
 */
function leadInWords(lead, isWhole) {
  const result = tone({ value: lead, exact: true });
  return say(`outlook-${isWhole ? "" : "part-"}${result}`, { stones: stones(Math.abs(lead)) });
}
