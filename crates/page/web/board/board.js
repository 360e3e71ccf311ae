// The board widget. It is handed a position and the moves on offer, and knows no rules.
//
// Wood and stones are SVG. Over them lie HTML buttons and labels, for the keyboard and screen readers.

import { html, set, svg } from "./elements.js";
import { Geometry } from "./geometry.js";
import { counts, holeKey, holes, opponent, SIDES } from "./position.js";
import { Stones } from "./stones.js";
import { capsule, drawArrows, drawWood } from "./wood.js";

/** @import { Hole, Move, Side, Surroundings } from "./types.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Handlers
 * @property {(hole: Hole) => void} onPress a pit was pressed, on offer or not
 * @property {(move: Move | undefined) => void} onPreview
 */

/** @typedef {{hole: Hole, target: HTMLElement, count: HTMLElement, label: HTMLElement, ring: SVGElement}} Parts */

/**
 * A note on a pit: `kind` holds classes of style/study.css, and `spoken` is for screen readers.
 * @typedef {{hole: Hole, text: string, kind: string, spoken: string}} Badge
 */

/** `--small` of style/base.css. */
const SMALLEST_TEXT_REMS = 0.875;

export class Board {
  element = html("div", { class: "board" });
  #wood = svg("svg", { class: "wood", "aria-hidden": "true" });
  #play = svg("svg", { class: "play", "aria-hidden": "true" });
  #overlay = html("div", { class: "overlay" });
  #plates = {
    south: html("div", { class: "plate south", "aria-hidden": "true" }),
    north: html("div", { class: "plate north", "aria-hidden": "true" }),
  };
  /** Beside each name. They take no room while they are empty. */
  clocks = { south: html("b", { class: "clock" }), north: html("b", { class: "clock" }) };
  /** @type {Map<string, Parts>} */
  #parts = new Map();
  /** @type {Move[]} */
  #offered = [];
  /** @type {Record<Side, string>} */
  names;
  #geometry = new Geometry(0, "south");
  stones = new Stones(this.#geometry);
  /** The look that the board was last laid in. */
  #look = "";
  /** @type {Badge[]} */
  #badges = [];
  /** While set, it takes every press of a hole. @type {Handlers["onPress"] | undefined} */
  #onAnyPit;
  /** Whether it stands upright; `undefined` for whichever fits. @type {boolean | undefined} */
  upright;
  #host;
  #handlers;

  /**
   * @param {HTMLElement} host the board fills it
   * @param {Surroundings} surroundings
   * @param {Handlers} [handlers] without them the board is a diagram
   */
  constructor(host, surroundings, handlers) {
    this.surroundings = surroundings;
    this.names = { south: surroundings.say("south"), north: surroundings.say("north") };
    this.#host = host;
    this.#handlers = handlers;
    this.element.append(this.#wood, this.#play, this.#overlay);
    host.prepend(this.element);
    const layAgain = () => this.#lay(this.#geometry.pits, this.near);
    new ResizeObserver(layAgain).observe(host);
    surroundings.onChange(() => {
      if (JSON.stringify(surroundings.look()) !== this.#look) layAgain();
    });
  }

  get near() {
    return this.#geometry.near;
  }

  /**
   * @param {Side} side whose row is nearest
   * @param {boolean | undefined} upright
   */
  face(side, upright = this.upright) {
    if (side === this.near && upright === this.upright) return;
    this.upright = upright;
    this.#lay(this.#geometry.pits, side);
  }

  /** Turns it a quarter of the way round, anticlockwise. */
  rotate() {
    const { upright } = this.#geometry;
    this.face(upright ? this.near : opponent(this.near), !upright);
  }

  /** @param {Record<Side, string>} names */
  name(names) {
    this.names = names;
    this.#writePlates();
    this.recount();
  }

  /** @param {string} position */
  show(position) {
    const stones = counts(position);
    if (stones.rows.south.length !== this.#geometry.pits) {
      this.stones = new Stones(this.#geometry);
      this.#lay(stones.rows.south.length, this.near);
    }
    this.stones.arrange(stones);
    this.element.dataset.position = position;
    this.recount();
  }

  /** @param {Side | null} side whose name and arrows are lit */
  lightTurn(side) {
    set(this.element, { "data-turn": side });
  }

  /** @param {Move[]} moves */
  offer(moves) {
    this.#offered = moves;
    this.mark("offered", moves);
    for (const { hole, target } of this.#parts.values()) {
      if (!(target instanceof HTMLButtonElement)) continue;
      const move = this.offered(hole);
      set(target, {
        "aria-disabled": !move && !this.#onAnyPit && "true",
        "aria-description": move?.preview,
      });
    }
    const pointed = [...this.#parts.values()].find(({ target }) =>
      target.matches(":focus-visible"),
    );
    this.preview(pointed && this.offered(pointed.hole));
  }

  /** @param {Handlers["onPress"] | undefined} onPress for setting up; `undefined` ends that */
  pressAnyPit(onPress) {
    this.#onAnyPit = onPress;
    this.offer([]);
  }

  /** @param {Badge[]} badges in place of any earlier ones */
  annotate(badges) {
    this.#badges = badges;
    for (const old of this.#overlay.querySelectorAll(".badge")) old.remove();
    const made = badges.map(({ hole, text, kind }) => ({
      hole,
      badge: html("div", { class: `badge ${kind}`, "aria-hidden": "true" }, text),
    }));
    this.#overlay.append(...made.map(({ badge }) => badge));
    const widest = Math.max(...made.map(({ badge }) => badge.offsetWidth));
    for (const { hole, badge } of made) this.#pin(badge, this.#geometry.badge(hole, widest));
    this.recount();
  }

  /** @param {Hole} hole */
  offered({ side, pit }) {
    return this.#offered.find((move) => move.side === side && move.pit === pit);
  }

  /**
   * Gives those holes, and no others, a class that style/board.css knows.
   * @param {string} kind
   * @param {Hole[]} marked
   */
  mark(kind, marked) {
    const keys = new Set(marked.map(holeKey));
    for (const [key, { ring, count, label }] of this.#parts) {
      for (const part of [ring, count, label]) part.classList.toggle(kind, keys.has(key));
    }
  }

  /**
   * Shows where a move's stones would go.
   * @param {Move | undefined} move
   */
  preview(move) {
    const events = move?.events ?? [];
    this.mark("source", move ? [move] : []);
    this.mark("landing", move ? [move.landing] : []);
    this.mark(
      "path",
      events.flatMap((event) => (event.type === "dropped" ? [event.hole] : [])),
    );
    this.mark(
      "prey",
      events.flatMap((event) =>
        event.type === "captured" || event.type === "captured-opposite" ? [event.opposite] : [],
      ),
    );
    this.#handlers?.onPreview(move);
  }

  /**
   * A word or two that floats above a hole for a moment.
   * @param {Hole} hole
   * @param {string} text
   */
  callOut(hole, text) {
    const callout = html("div", { class: "callout", "aria-hidden": "true" }, text);
    this.#overlay.append(callout);
    const { x, y } = this.#geometry.hollow(hole);
    const { width, scale } = this.#geometry;
    const half = callout.offsetWidth / 2 / scale;
    this.#pin(callout, { x: Math.min(Math.max(x, half), width - half), y });
    callout.addEventListener("animationend", () => callout.remove());
  }

  /** Brings the numbers and the spoken names up to date with the stones. */
  recount() {
    const { say, stones: stonesInWords } = this.surroundings;
    for (const { hole, target, count } of this.#parts.values()) {
      const stones = this.stones.count(hole);
      count.textContent = String(stones);
      count.classList.toggle("none", stones === 0);
      const values = {
        name: this.names[hole.side],
        pit: hole.pit ?? 0,
        stones: stonesInWords(stones),
      };
      const name = say(hole.pit === null ? "store-name" : "pit-name", values);
      const badge = this.#badges.find((each) => holeKey(each.hole) === holeKey(hole));
      target.ariaLabel = badge ? `${name}. ${badge.spoken}` : name;
    }
  }

  /** Moves the keyboard's focus to the first pit on offer. */
  focus() {
    const [first] = this.#offered;
    if (first) this.#parts.get(holeKey(first))?.target.focus({ preventScroll: true });
  }

  /**
   * @param {number} pits
   * @param {Side} near
   */
  #lay(pits, near) {
    const rebuild = pits !== this.#geometry.pits;
    this.#host.style.setProperty("--pits", String(pits));
    const { clientWidth, clientHeight } = this.#host;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const box = { width: clientWidth, height: clientHeight, em: SMALLEST_TEXT_REMS * rem };
    const isShown = clientWidth > 0 && clientHeight > 0;
    const geometry = new Geometry(pits, near, isShown ? box : undefined, this.upright);
    this.#geometry = geometry;
    if (pits === 0) return;
    if (rebuild) this.#build();

    const { width, height, scale, crowded, worded } = geometry;
    const { say } = this.surroundings;
    const look = this.surroundings.look();
    this.#look = JSON.stringify(look);
    set(this.element, {
      "data-look": look.board,
      "data-near": near,
      "data-upright": geometry.upright,
      "data-crowded": crowded,
      "data-plates": geometry.plates,
    });
    Object.assign(this.element.style, {
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    });
    this.element.style.setProperty("--unit", `${scale}px`);
    for (const layer of [this.#wood, this.#play]) set(layer, { viewBox: `0 0 ${width} ${height}` });
    this.#wood.replaceChildren(...drawWood(geometry, look.board));

    for (const parts of this.#parts.values()) {
      const { hole, target, count, label, ring } = parts;
      const area = geometry.target(hole);
      this.#pin(target, area);
      Object.assign(target.style, {
        width: `${2 * area.rx * scale}px`,
        height: `${2 * area.ry * scale}px`,
      });
      this.#pin(count, geometry.count(hole));
      this.#pin(label, geometry.label(hole));
      const { pit } = hole;
      label.textContent = !pit ? say("your-store") : worded ? say("pit", { pit }) : String(pit);
      label.classList.toggle("bare", !worded);
      parts.ring = capsule(geometry.hollow(hole), { class: ring.getAttribute("class") }, 1.5);
    }
    for (const side of SIDES) {
      const plate = geometry.plate(side);
      this.#pin(this.#plates[side], plate);
      this.#plates[side].style.setProperty("--plate-room", `${plate.room * scale}px`);
      this.#plates[side].classList.toggle("near", side === near);
    }
    this.#writePlates();
    this.stones.rearrange(geometry, look.stones);
    this.annotate(this.#badges);
    const rings = [...this.#parts.values()].map(({ ring }) => ring);
    this.#play.replaceChildren(...drawArrows(geometry), ...rings, this.stones.layer);
  }

  #writePlates() {
    const geometry = this.#geometry;
    for (const side of SIDES) {
      const [plate, store] = [this.#plates[side], { side, pit: null }];
      // It may take two lines, which break after the dot.
      const name = html("span", {}, this.names[side].replace("·\u00a0", "· "));
      plate.replaceChildren(name, this.clocks[side]);
      const hasTwoLines = plate.offsetHeight > 2 * geometry.em * geometry.scale;
      const count = this.#parts.get(holeKey(store))?.count;
      if (count) this.#pin(count, geometry.count(store, hasTwoLines));
    }
  }

  #build() {
    const all = holes(this.#geometry.pits).map((hole) => this.#makeParts(hole));
    this.#parts = new Map(all.map((parts) => [holeKey(parts.hole), parts]));
    const elements = all.flatMap(({ target, count, label }) => [target, count, label]);
    this.#overlay.replaceChildren(...elements, ...Object.values(this.#plates));
    this.offer([]);
  }

  /**
   * @param {Hole} hole
   * @returns {Parts}
   */
  #makeParts(hole) {
    const kind = `${hole.side} ${hole.pit === null ? "store" : "pit"}`;
    const attributes = { class: `target ${kind}`, "data-hole": holeKey(hole) };
    const pressable = this.#handlers && hole.pit !== null;
    const target = pressable
      ? html("button", { ...attributes, type: "button" })
      : html("div", { ...attributes, role: "img" });
    if (pressable) {
      target.addEventListener("click", () => (this.#onAnyPit ?? this.#handlers?.onPress)?.(hole));
      target.addEventListener("pointerenter", () => this.preview(this.offered(hole)));
      // After a tap, a pit may be given the focus although nobody points at it.
      target.addEventListener("focus", () => {
        if (target.matches(":focus-visible")) this.preview(this.offered(hole));
      });
      for (const type of ["pointerleave", "blur"]) {
        target.addEventListener(type, () => this.preview(undefined));
      }
    } else {
      target.addEventListener("click", () => this.#onAnyPit?.(hole));
    }
    return {
      hole,
      target,
      count: html("div", { class: `count ${kind}`, "aria-hidden": "true" }),
      label: html("div", { class: `label ${kind}`, "aria-hidden": "true" }),
      ring: svg("rect", { class: `ring ${kind}` }),
    };
  }

  /**
   * @param {HTMLElement} element
   * @param {Point} centre
   */
  #pin(element, { x, y }) {
    const { scale } = this.#geometry;
    Object.assign(element.style, { left: `${x * scale}px`, top: `${y * scale}px` });
  }
}
