// What lessons and puzzles share: a task, the moves that follow a try, and one button to go on.

import { byId, onPress } from "./dom.js";

/** @import { Table } from "./table.js" */

/** Before each reply, so that it can be told from the move before, in milliseconds. */
const REPLY_PAUSE = 550;

export class Task {
  #button = byId("go-on");
  /** @type {() => unknown} */
  #action = () => {};
  /** Rises with each new task, so that an animation can tell that it is out of date. */
  #serial = 0;
  #playing = Promise.resolve();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    onPress(this.#button, () => this.#action());
  }

  /**
   * Sets the board up and offers its moves.
   * @param {string} position
   */
  async pose(position) {
    const table = this.#table;
    const hadFocus = document.activeElement === this.#button;
    const serial = ++this.#serial;
    this.#button.hidden = true;
    table.skip();
    await this.#playing;
    const { moves } = await table.view(position);
    if (serial !== this.#serial) return;
    table.rest();
    table.show(position);
    table.offer(moves);
    if (hadFocus) table.board.focus();
  }

  /**
   * Plays pits out from the position on the board.
   * @param {number[]} pits
   * @returns {Promise<boolean>} whether the task is still the same
   */
  async play(pits) {
    const [table, serial] = [this.#table, this.#serial];
    const playAll = async () => {
      for (const [index, pit] of pits.entries()) {
        const move = await table.move(table.position, pit);
        if (!move || serial !== this.#serial) return;
        await table.play(move, index > 0 ? REPLY_PAUSE : 0);
      }
      table.rest();
    };
    this.#playing = playAll();
    await this.#playing;
    return serial === this.#serial;
  }

  /**
   * Shows the one thing to do next, and puts the keyboard on it.
   * @param {string} label
   * @param {() => unknown} action
   */
  goOn(label, action) {
    this.#action = action;
    this.#button.textContent = label;
    this.#button.hidden = false;
    this.#button.focus({ preventScroll: true });
  }
}
