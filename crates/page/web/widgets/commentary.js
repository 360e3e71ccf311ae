// The words beside a board: a status line, and what matters of the latest moves, as large as fits.

import { byId, html, set, write } from "../shell/dom.js";

/** Sizes that style/play-area.css knows. */
const SIZES = ["large", "usual", "small"];
const SPOKEN_KEPT = 8;

/** @import { Side } from "../wire.js" */
/** Whose colour a status takes. @typedef {Side | "right" | "wrong" | null} Tone */

export class Commentary {
  #box = byId("words");
  #log = byId("commentary");
  /** Who made the last move that was told. @type {Side | undefined} */
  #mover;

  constructor() {
    addEventListener("resize", () => this.#fit());
  }

  get isEmpty() {
    return !this.#log.hasChildNodes();
  }

  clear() {
    this.#log.replaceChildren();
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  status(text, tone = null) {
    const status = byId("status");
    status.className = `status ${tone ?? ""}`;
    write(status, text);
    this.#fit();
  }

  /**
   * Adds a comment, which screen readers announce.
   * @param {string} kind classes; an `aside` is advice for the moment, and goes with the next comment
   * @param {(Node | string)[]} content
   */
  tell(kind, ...content) {
    const comment = html("p", { class: kind }, ...content);
    const aside = this.#log.querySelector(".aside");
    if (aside?.isEqualNode(comment)) return;
    this.#add(comment);
  }

  /**
   * Tells the long form of a comment if there is room for it, and else the short one.
   * @param {string} kind
   * @param {string} long
   * @param {string} short
   */
  tellWhatFits(kind, long, short) {
    this.tell(kind, long);
    if (this.#fit()) return;
    this.#log.lastElementChild?.replaceChildren(short);
    this.#fit();
  }

  /**
   * Tells a move in full, to screen readers alone. What was said before the last turn goes.
   * @param {Side} side
   * @param {string} sentences
   */
  announce(side, sentences) {
    if (side !== this.#mover) {
      for (const old of this.#log.querySelectorAll(`.${side}`)) old.remove();
    }
    this.#mover = side;
    const spoken = this.#log.querySelectorAll(".spoken");
    if (spoken.length >= SPOKEN_KEPT) spoken[0]?.remove();
    this.#add(html("p", { class: `spoken unseen ${side}` }, sentences));
  }

  /**
   * Shows what matters of a move that has been announced. A run of the same is counted.
   * @param {Side} side
   * @param {string} text
   */
  highlight(side, text) {
    const last = this.#shown.at(-1);
    if (last?.matches(`.event.${side}`) && last.textContent === text) {
      set(last, { "data-times": Number(last.getAttribute("data-times") ?? 1) + 1 });
      return void this.#fit();
    }
    this.#add(html("p", { class: `event ${side}`, "aria-hidden": "true" }, text));
  }

  get #shown() {
    return [...this.#log.querySelectorAll(":scope > :not(.spoken)")];
  }

  /** @param {HTMLElement} comment */
  #add(comment) {
    this.#log.querySelector(".aside")?.remove();
    this.#log.append(comment);
    this.#fit();
  }

  /**
   * The text gets smaller, and then older comments give way. The latest never does: the box grows.
   * Returns whether it has kept its size.
   */
  #fit() {
    const comments = this.#shown;
    const room = Math.ceil(Number.parseFloat(getComputedStyle(this.#box).minHeight));
    for (const first of comments.keys()) {
      for (const [index, { classList }] of comments.entries())
        classList.toggle("unseen", index < first);
      for (const size of SIZES) {
        this.#log.dataset.size = size;
        if (this.#box.offsetHeight <= room) return true;
      }
    }
    return false;
  }
}
