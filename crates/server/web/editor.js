// Setting up a position, by clicking or by pasting. The server says whether it is a real one.

import { get } from "./api.js";
import { byId, onPress } from "./dom.js";
import { field, Refusal } from "./frame.js";
import { counts, SIDES } from "./position.js";
import { say } from "./words.js";

/** @import { Hole, PositionView } from "./wire.js" */
/** @import { Table } from "./table.js" */

export class Editor {
  #form = byId("editor", HTMLFormElement);
  #text = byId("position-text", HTMLInputElement);
  #draft = counts("");
  #table;

  /**
   * @param {Table} table
   * @param {(setUp: {rules: string, position: string} | null) => unknown} onClose `null` if cancelled
   */
  constructor(table, onClose) {
    this.#table = table;
    /** @param {Parameters<typeof onClose>[0]} setUp */
    const close = (setUp) => {
      this.#show(false);
      byId("edit").focus({ preventScroll: true });
      return onClose(setUp);
    };
    onPress("edit-cancel", () => close(null));
    onPress("edit-clear", () => this.#change(() => this.#fill(0)));
    onPress("edit-start", () => this.#change(() => this.#fill(4)));
    this.#form.addEventListener("input", ({ target }) => {
      if (target !== this.#text) this.#change(() => this.#readFields());
    });
    this.#text.addEventListener("change", () => this.#readText());
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const position = await this.#readText();
      if (position) await close({ rules: this.#field("rules").value, position });
    });
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  /**
   * @param {string} rules
   * @param {string} position
   */
  open(rules, position) {
    this.#field("rules").value = rules;
    this.#show(true);
    this.#table.offer([]);
    this.#table.status(say("editing"));
    this.#load(position);
    this.#table.tell("aside", say("editing-help"));
    byId("edit-done").focus({ preventScroll: true });
  }

  /** @param {boolean} open */
  #show(open) {
    this.#form.hidden = byId("editing-tools").hidden = !open;
    byId("findings").hidden = byId("analysis-tools").hidden = open;
    this.#table.board.pressAnyPit(open ? (hole) => this.#press(hole) : undefined);
  }

  /** @param {Hole} hole */
  #press({ side, pit }) {
    const [row, index] = [this.#draft.rows[side], (pit ?? 1) - 1];
    this.#change(() => {
      row[index] = Math.max(0, (row[index] ?? 0) + Number(this.#field("step").value));
    });
  }

  /** @param {number} stones */
  #fill(stones) {
    for (const side of SIDES) {
      this.#draft.rows[side].fill(stones);
      this.#field(side).value = "0";
    }
    this.#readFields();
  }

  #readFields() {
    const number = (/** @type {string} */ name) => {
      const input = /** @type {HTMLInputElement} */ (this.#field(name));
      return input.validity.valid ? input.valueAsNumber : undefined;
    };
    const { rows, stores } = this.#draft;
    for (const side of SIDES) {
      stores[side] = number(side) ?? stores[side];
      const length = number("pits") ?? rows[side].length;
      rows[side] = Array.from({ length }, (_, index) => rows[side][index] ?? 0);
    }
  }

  /** @param {() => void} edit */
  #change(edit) {
    edit();
    const { rows, stores } = this.#draft;
    const mark = this.#field("turn").value === "north" ? "N" : "S";
    this.#text.value = `${rows.south}/${rows.north} ${stores.south} ${stores.north} ${mark}`;
    this.#table.board.show(this.#text.value);
    this.#table.board.lightTurn(counts(this.#text.value).turn);
  }

  /** @param {string} position */
  #load(position) {
    this.#draft = counts(position);
    for (const side of SIDES) this.#field(side).value = String(this.#draft.stores[side]);
    this.#field("pits").value = String(this.#draft.rows.south.length);
    this.#field("turn").value = this.#draft.turn ?? "south";
    this.#table.show(position);
    this.#change(() => {});
  }

  /** Returns the typed position as the server prints it, or else shows why there is none. */
  async #readText() {
    const [query, problem] = [
      { rules: this.#field("rules").value, position: this.#text.value },
      byId("editor-error"),
    ];
    try {
      /** @type {PositionView} */
      const { position, turn } = await get("position", query);
      if (turn === null) throw new Refusal(say("editing-over"), 0);
      problem.replaceChildren();
      if (this.isOpen) this.#load(position);
      return position;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
      return undefined;
    }
  }

  /** @param {string} name */
  #field(name) {
    return field(this.#form, name);
  }
}
