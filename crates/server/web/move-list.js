// The list of moves, and the buttons and keys that step through it.

import { byId, enable, html, onPress, onShortcut, set } from "./dom.js";
import { counts } from "./position.js";
import { say } from "./words.js";

/** @typedef {{moves: number[], positions: string[]}} Line */

const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

export class MoveList {
  #list = byId("moves");
  #ply = 0;
  #length = 0;
  #drawn = "";
  /** @type {HTMLElement[]} */
  buttons = [];
  #onGo;

  /** @param {(ply: number) => unknown} onGo shows the position after that many moves */
  constructor(onGo) {
    this.#onGo = onGo;
    onPress("first", () => onGo(0));
    onPress("back", () => onGo(this.#ply - 1));
    onPress("forward", () => onGo(this.#ply + 1));
    onPress("last", () => onGo(this.#length));
    onShortcut((key) => {
      const id = Object.entries(KEYS).find(([known]) => known === key)?.[1];
      if (id) byId(id).click();
      return Boolean(id);
    });
  }

  /**
   * @param {Line} line
   * @param {number} ply how many of its moves the board shows
   */
  show(line, ply) {
    this.#ply = ply;
    this.#length = line.moves.length;
    const identity = `${line.positions[0]} ${line.moves}`;
    if (identity !== this.#drawn) this.#draw(line);
    this.#drawn = identity;

    for (const [index, button] of this.buttons.entries()) {
      const current = index === ply - 1;
      // One stop for the Tab key; the arrow keys do the rest.
      const tabindex = index === Math.max(0, ply - 1) ? 0 : -1;
      set(button, { "aria-current": current && "step", tabindex });
      if (current) this.#list.scrollTop = button.offsetTop - this.#list.clientHeight / 2;
    }
    for (const id of ["first", "back"]) enable(byId(id), ply > 0);
    for (const id of ["forward", "last"]) enable(byId(id), ply < this.#length);
  }

  /** @param {Line} line */
  #draw({ moves, positions }) {
    /** @type {HTMLElement[]} */
    const rounds = [];
    let turn = html("span");
    this.buttons = moves.map((pit, index) => {
      const side = counts(positions[index] ?? "").turn ?? "south";
      if (!turn.classList.contains(side)) {
        if (side === "south" || rounds.length === 0) rounds.push(html("li"));
        turn = html("span", { class: `turn ${side}` });
        rounds.at(-1)?.append(turn);
      }
      const label = say("move-name", { number: index + 1, name: say(side), pit });
      const button = html("button", { type: "button", "aria-label": label }, String(pit));
      turn.append(button);
      return onPress(button, () => this.#onGo(index + 1));
    });
    this.#list.replaceChildren(...rounds);
  }
}
