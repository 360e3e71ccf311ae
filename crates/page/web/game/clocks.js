// The clocks beside the players' names. The backend's time decides, and this only counts down from it.

import { SIDES } from "../board/position.js";
import { byId, set, write } from "../shell/dom.js";
import { sound } from "../shell/sound.js";
import { language, say } from "../shell/words.js";
import { ownSide, shortName } from "./players.js";

/** @import { ClockView, GameView, Side } from "../wire.js" */

const TICK_MILLISECONDS = 100;
/** Until then a clock is calm. */
const LOW_MILLISECONDS = 10_000;
/** From how long before a forfeit the page warns of it. */
const WARNING_MILLISECONDS = 25_000;
/** How often a game whose time seems to be up is read again. */
const ASKING_MILLISECONDS = 1000;

const tenths = new Intl.NumberFormat(language, { minimumFractionDigits: 1 });

/** "4:07", "1:30:00", and at the end "9.4". @param {number} milliseconds */
function reading(milliseconds) {
  if (milliseconds < LOW_MILLISECONDS) return tenths.format(Math.ceil(milliseconds / 100) / 10);
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export class Clocks {
  #live;
  #area;
  #timer = 0;
  #askedAt = 0;

  /**
   * @param {import("./live-game.js").LiveGame} live
   * @param {import("../widgets/play-area.js").PlayArea} area
   */
  constructor(live, area) {
    this.#live = live;
    this.#area = area;
  }

  /** Call it whenever the game has changed. */
  show() {
    const { game, heardAt } = this.#live;
    const passed = performance.now() - heardAt;
    this.#area.isTimed = game.clock !== null;
    if (game.clock) this.#showClock(game, game.clock, passed);
    else for (const face of Object.values(this.#area.board.clocks)) face.replaceChildren();
    if (!game.clock) write(byId("clocks-spoken"), "");
    warnOfForfeit(game, passed);
    clearTimeout(this.#timer);
    if (game.clock?.running || game.forfeits_in !== null) {
      this.#timer = setTimeout(() => this.show(), TICK_MILLISECONDS);
    }
  }

  /**
   * @param {GameView} game
   * @param {ClockView} clock
   * @param {number} passed since the clock was read
   */
  #showClock(game, clock, passed) {
    const spent = Math.max(0, passed - clock.starts_in);
    const left = (/** @type {Side} */ side) =>
      Math.max(0, clock[side] - (side === clock.running ? spent : 0));
    for (const side of SIDES) {
      const [face, isLow] = [this.#area.board.clocks[side], left(side) < LOW_MILLISECONDS];
      const isOwn = side === clock.running && game.yours.includes(side);
      if (isLow && isOwn && !face.hasAttribute("data-low")) sound("hurry");
      write(set(face, { "data-low": isLow }), reading(left(side)));
      // Whatever has held the animation up, it must not run on the player's time.
      if (isOwn && spent > 0) this.#area.skip();
    }
    const spoken = SIDES.map((side) => `${shortName(game, side)}: ${reading(left(side))}`);
    write(byId("clocks-spoken"), spoken.join(", "));
    const isUp = clock.running !== null && left(clock.running) === 0;
    if (isUp && performance.now() > this.#askedAt + ASKING_MILLISECONDS) {
      this.#askedAt = Number.POSITIVE_INFINITY;
      this.#live.refresh().finally(() => (this.#askedAt = performance.now()));
    }
  }
}

/**
 * @param {GameView} game
 * @param {number} passed
 */
function warnOfForfeit(game, passed) {
  const left = (game.forfeits_in ?? Number.POSITIVE_INFINITY) - passed;
  byId("hurry").hidden = left > WARNING_MILLISECONDS;
  if (left > WARNING_MILLISECONDS || !game.turn) return;
  const values = { seconds: Math.max(0, Math.ceil(left / 1000)), name: shortName(game, game.turn) };
  write(
    byId("hurry"),
    say(game.turn === ownSide(game) ? "room-hurry" : "room-hurry-other", values),
  );
}
