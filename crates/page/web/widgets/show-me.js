// "Show me": plays out what follows a move, and then what follows the better one.
// It has a board of its own, over the page, so closing it leaves the player just where they were.

import { inOrder } from "../backend/in-order.js";
import { get } from "../backend/index.js";
import { preferred } from "../backend/preferences.js";
import { Board } from "../board/board.js";
import { Pace } from "../board/pace.js";
import { counts, opponent } from "../board/position.js";
import { sow } from "../board/sowing.js";
import { enable, html, icon, set, write } from "../shell/dom.js";
import { newButton } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { surroundings } from "./surroundings.js";

/** @import { MoveView, PositionView, Scene, WhyView } from "../wire.js" */

/**
 * What is to be shown.
 * @typedef {object} Showing
 * @property {string} rules
 * @property {string} position before either move
 * @property {WhyView} why
 * @property {boolean} [isAdvice] whether the better move is the subject, and so comes first
 */

// In milliseconds. They are not scaled, as they are for reading and looking.
const BEFORE_A_LINE = 1600;
const BEFORE_THE_MOMENT = 900;
const BETWEEN_MOVES = 250;
const BETWEEN_STILL_MOVES = 800;
const AFTER_A_LINE = 2600;
/** The middle of a long line is hurried, to take about as long as this many moves. */
const MIDDLE_MOVES = 4;
const UNHURRIED_MOVES = 2;

/** A good move's reason, and then what is wrong with a tempting one. @param {WhyView} why */
export const contrast = ({ better, played }) =>
  `${better.sentence} ${say("tempted", { pit: played.line[0] ?? 0 })} ${played.sentence}`;

/** @type {Theatre | undefined} */
let theatre;

/**
 * Resolves when it is closed.
 * @param {Showing} showing
 * @param {Board} model the page's board, which this one lies like
 */
export function showMe(showing, model) {
  theatre ??= new Theatre();
  return theatre.open(showing, model);
}

class Theatre {
  #tabs = [0, 1].map((scene) => newButton(() => void this.#do(() => this.#playFrom(scene)), {}));
  #stage = html("div", { class: "stage" });
  #caption = html("p", { class: "caption", role: "status" });
  #aside = html("small");
  #back = this.#control("back", "show-back", () => this.#stepBack());
  #forward = this.#control("forward", "show-forward", () => this.#stepForward());
  #skip = this.#control("last", "show-skip", () => this.#skipAhead());
  #close = newButton(() => this.#dialog.close(), { class: "button primary" }, say("show-close"));
  #dialog = html(
    "dialog",
    { id: "theatre", class: "show-me", "aria-label": say("show-me") },
    html("div", { class: "tabs" }, ...this.#tabs),
    this.#stage,
    html("div", { class: "told" }, this.#caption, this.#aside),
    html("div", { class: "toolbar" }, this.#back, this.#forward, this.#skip, this.#close),
  );
  #board = new Board(this.#stage, surroundings);
  #rules = "";
  #position = "";
  /** In the order of showing. @type {Scene[]} */
  #scenes = [];
  /** Each one's moves, as far as they have been needed. @type {MoveView[][]} */
  #moves = [];
  #scene = 0;
  #ply = 0;
  /** Ends the command under way, whose waits and animations are then over at once. */
  #running = new AbortController();
  #inOrder = inOrder();

  constructor() {
    this.#dialog.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft") this.#back.click();
      if (key === "ArrowRight") this.#forward.click();
    });
  }

  /**
   * @param {Showing} showing
   * @param {Board} model
   */
  async open({ rules, position, why, isAdvice }, model) {
    if (this.#dialog.open) return;
    const closed = new Promise((resolve) => {
      this.#dialog.addEventListener("close", resolve, { once: true });
    });
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    this.#close.focus();
    this.#do(() => {
      [this.#rules, this.#position] = [rules, position];
      this.#scenes = isAdvice ? [why.better, why.played] : [why.played, why.better];
      this.#moves = [[], []];
      for (const [index, tab] of this.#tabs.entries()) {
        const scene = this.#scenes[index];
        const kind = scene === why.better ? "better" : "worse";
        tab.className = `button ${kind}`;
        tab.textContent = say(`show-${kind}`, { pit: scene?.line[0] ?? 0 });
      }
      const mover = counts(position).turn ?? "south";
      this.#board.face(model.near, model.upright);
      this.#board.name({
        south: "",
        north: "",
        [mover]: say("you"),
        [opponent(mover)]: say("show-opponent"),
      });
      return this.#playFrom(0);
    });
    await closed;
    this.#running.abort();
    this.#dialog.remove();
  }

  /** @type {(name: string, key: string, command: () => Promise<unknown>) => HTMLElement} */
  #control(name, key, command) {
    const attributes = { class: "button quiet", "data-repeats": true };
    return newButton(() => void this.#do(command), attributes, icon(name), say(key));
  }

  /** Cuts the last command short, and then runs this one. @param {() => Promise<unknown>} command */
  #do(command) {
    this.#running.abort();
    const running = new AbortController();
    this.#running = running;
    return this.#inOrder(() => {
      this.#signal = running.signal;
      return command();
    });
  }

  /** That of the command which is being carried out. */
  #signal = this.#running.signal;

  get #length() {
    return this.#scenes[this.#scene]?.line.length ?? 0;
  }

  /** Plays on by itself to the end of the second line. @param {number} first the scene */
  async #playFrom(first) {
    for (let scene = first; scene < this.#scenes.length; scene++) {
      await this.#jump(scene, 0);
      if (!(await this.#wait(BEFORE_A_LINE))) return;
      while (this.#ply < this.#length) {
        const left = this.#length - this.#ply;
        const isStill = Number(preferred("speed")) === 0;
        const pause =
          left === 1 ? BEFORE_THE_MOMENT : isStill ? BETWEEN_STILL_MOVES : BETWEEN_MOVES;
        const hurry =
          this.#ply >= UNHURRIED_MOVES && left > UNHURRIED_MOVES
            ? Math.max(2, this.#length / MIDDLE_MOVES)
            : 1;
        if (this.#ply > 0 && !(await this.#wait(pause / hurry))) return;
        await this.#play(hurry);
      }
      if (!(await this.#wait(AFTER_A_LINE))) return;
    }
  }

  #stepForward() {
    return this.#ply < this.#length ? this.#play(1) : this.#skipAhead();
  }

  async #stepBack() {
    if (this.#ply > 0) await this.#jump(this.#scene, this.#ply - 1);
    else if (this.#scene > 0) await this.#jump(0, this.#scenes[0]?.line.length ?? 0);
  }

  /** To the line's moment, and from there to the next line. */
  async #skipAhead() {
    if (this.#ply < this.#length) await this.#jump(this.#scene, this.#length);
    else if (this.#scene === 0) await this.#jump(1, 0);
  }

  /**
   * @param {number} scene
   * @param {number} ply
   */
  async #jump(scene, ply) {
    const last = ply > 0 ? await this.#move(scene, ply - 1) : undefined;
    [this.#scene, this.#ply] = [scene, ply];
    this.#board.show(last?.after ?? this.#position);
    this.#board.mark("last", last ? [last] : []);
    this.#describe();
  }

  /** @param {number} hurry */
  async #play(hurry) {
    const move = await this.#move(this.#scene, this.#ply);
    const pace = new Pace(() => (this.#signal.aborted ? 0 : hurry * Number(preferred("speed"))));
    const skip = () => pace.skip();
    this.#signal.addEventListener("abort", skip);
    this.#board.annotate([]);
    await sow(this.#board, move, pace);
    this.#signal.removeEventListener("abort", skip);
    this.#ply += 1;
    this.#describe();
  }

  /** Brings all but the stones up to date. */
  #describe() {
    const [board, scene] = [this.#board, this.#scenes[this.#scene]];
    const side = counts(board.element.dataset.position ?? this.#position).turn;
    const pit = scene?.line[this.#ply];
    board.lightTurn(side);
    board.mark("cursor", scene?.marked ?? []);
    const isBetter = this.#tabs[this.#scene]?.matches(".better");
    const kind = `word ${this.#ply > 0 ? "level" : isBetter ? "win" : "loss"}`;
    const text = say("show-next");
    board.annotate(
      side && pit ? [{ hole: { side, pit }, text, kind, spoken: text }] : this.#haul(),
    );
    write(this.#caption, scene?.sentence ?? "");
    const isWatching = pit && scene.marked.some((hole) => hole.pit !== null);
    write(this.#aside, isWatching ? say("show-watch") : (scene?.prospect ?? ""));
    for (const [index, tab] of this.#tabs.entries()) {
      set(tab, { "aria-current": index === this.#scene && "step" });
      tab.style.setProperty(
        "--done",
        index === this.#scene ? `${(100 * this.#ply) / this.#length}%` : "0%",
      );
    }
    enable(this.#back, this.#scene > 0 || this.#ply > 0);
    for (const onward of [this.#forward, this.#skip])
      enable(onward, this.#scene === 0 || pit !== undefined);
  }

  /** On a marked store, what the line's last move has swept or else captured into it. */
  #haul() {
    const last = this.#moves[this.#scene]?.[this.#ply - 1];
    const hole = this.#scenes[this.#scene]?.marked.find(({ pit }) => pit === null);
    const taken = last?.events.findLast((event) =>
      event.type === "swept"
        ? event.side === hole?.side
        : event.type.startsWith("captured") && last.side === hole?.side,
    );
    if (!hole || !taken || !("stones" in taken)) return [];
    const text = say(taken.type === "swept" ? "swept" : "captured", { count: taken.stones });
    return [{ hole, text, kind: "word hint", spoken: text }];
  }

  /**
   * @param {number} scene
   * @param {number} ply
   */
  async #move(scene, ply) {
    const moves = this.#moves[scene] ?? [];
    for (const pit of this.#scenes[scene]?.line.slice(moves.length, ply + 1) ?? []) {
      const position = moves.at(-1)?.after ?? this.#position;
      /** @type {PositionView} */
      const view = await get("position", { rules: this.#rules, position });
      moves.push(...view.moves.filter((move) => move.pit === pit));
    }
    return /** @type {MoveView} */ (moves[ply]);
  }

  /** Resolves to whether the command is still wanted. @param {number} milliseconds */
  async #wait(milliseconds) {
    const signal = this.#signal;
    await new Promise((resolve) => {
      setTimeout(resolve, signal.aborted ? 0 : milliseconds);
      signal.addEventListener("abort", resolve, { once: true });
    });
    return !signal.aborted;
  }
}
