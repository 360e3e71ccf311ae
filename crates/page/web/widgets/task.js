// What lessons, puzzles and mistakes share: a task, the moves that follow a try, and one button to go on.

import { get, pageAddress } from "../backend/index.js";
import { counts, opponent } from "../board/position.js";
import { byId, set } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { contrast, showMe } from "./show-me.js";
import { newPace } from "./surroundings.js";

/** @import { Explanation, WhyView } from "../wire.js" */
/** @import { Showing } from "./show-me.js" */
/** @import { PlayArea } from "./play-area.js" */

/** Before each reply, so that it can be told from the move before, in milliseconds. */
const REPLY_PAUSE = 550;

export class Task {
  #button = byId("go-on");
  /** @type {() => unknown} */
  #action = () => {};
  /** Is aborted by each new task, so that an animation or a question can tell that it is out of date. */
  #present = new AbortController();
  /** Where the present task starts. */
  #position = "";
  /** @type {Showing | null} */
  #showing = null;
  #playing = Promise.resolve();
  #area;

  /** @param {PlayArea} area */
  constructor(area) {
    this.#area = area;
    onPress(this.#button, () => this.#action());
    onPress("show", () => this.#showing && showMe(this.#showing, area.board));
  }

  /**
   * Puts the player on the side that is to move, and points the link to the analysis board there.
   * @param {string} rules
   * @param {string} position
   */
  seat(rules, position) {
    const [area, side] = [this.#area, counts(position).turn ?? "south"];
    area.voice = { rules, you: side, [opponent(side)]: say("opponent") };
    area.board.face(side);
    area.board.name({ south: say("opponent"), north: say("opponent"), [side]: say("you") });
    const study = new URLSearchParams({ rules, position, near: side });
    set(byId("analyse"), { href: `${pageAddress("analysis")}?${study}` });
    return side;
  }

  /**
   * Sets the board up and offers its moves.
   * @param {string} position
   * @param {string} task what the player is to do
   * @returns {Promise<boolean>} whether the task is still the same
   */
  async pose(position, task) {
    const area = this.#area;
    const hadFocus = document.activeElement === this.#button;
    this.#present.abort();
    this.#present = new AbortController();
    const { signal } = this.#present;
    this.#position = position;
    this.#button.hidden = true;
    this.#offerToShow(null);
    area.skip();
    await this.#playing;
    const { moves } = await area.view(position);
    if (signal.aborted) return false;
    area.rest();
    area.show(position);
    area.words.tell("remark", task);
    area.offer(moves);
    if (hadFocus) area.board.focus();
    return true;
  }

  /**
   * Plays pits out from the position on the board.
   * @param {number[]} pits
   * @returns {Promise<boolean>} whether the task is still the same
   */
  async play(pits) {
    const [area, { signal }] = [this.#area, this.#present];
    const playAll = async () => {
      for (const [index, pit] of pits.entries()) {
        const move = await area.move(area.position, pit);
        if (!move || signal.aborted) return;
        await area.play(move, index > 0 ? REPLY_PAUSE : 0);
      }
      area.rest();
    };
    this.#playing = playAll();
    await this.#playing;
    return !signal.aborted;
  }

  /** Lets the last move sink in. Resolves to whether the task is still the same. */
  async linger() {
    const { signal } = this.#present;
    await newPace().wait(2 * REPLY_PAUSE);
    return !signal.aborted;
  }

  /**
   * Plays a wrong pit, and says why it is wrong.
   * @param {number} pit
   * @param {string} verdict
   * @param {() => unknown} tryAgain
   */
  async refute(pit, verdict, tryAgain) {
    this.#position = this.#area.position;
    const asked = this.ask({ pit });
    if (!(await this.play([pit]))) return;
    this.#area.words.status(verdict, "wrong");
    this.offerNext(say("try-again"), tryAgain);
    const why = await asked;
    if (why) this.explain(why, false);
  }

  /**
   * Compares two moves where the task stands. With a new task, or a server too busy, there is no reason.
   * @param {{pit: number, better?: number}} moves
   */
  async ask(moves) {
    const { signal } = this.#present;
    const query = { rules: this.#area.voice.rules, position: this.#position, ...moves };
    /** @type {Explanation | null} */
    const answer = await get("why", query, signal).catch(() => null);
    return signal.aborted ? null : (answer?.why ?? null);
  }

  /**
   * Tells why a pit is right, or why it is wrong without giving the right one away.
   * @param {WhyView} why
   * @param {boolean} isRight
   * @param {string} words the whole of what to say, if there is room
   */
  explain(why, isRight, words = isRight ? contrast(why) : why.played.sentence) {
    // What the move has gained at once would stand above the reason as praise.
    this.#area.words.clear();
    this.#area.words.tellWhatFits("remark", words, (isRight ? why.better : why.played).sentence);
    this.#offerToShow({
      rules: this.#area.voice.rules,
      position: this.#position,
      why,
      isAdvice: isRight,
    });
  }

  /** @param {Showing | null} showing */
  #offerToShow(showing) {
    this.#showing = showing;
    byId("show").hidden = !showing;
  }

  /**
   * Shows the one thing to do next, and puts the keyboard on it.
   * @param {string} label
   * @param {() => unknown} action
   */
  offerNext(label, action) {
    this.#action = action;
    this.#button.textContent = label;
    this.#button.hidden = false;
    this.#button.focus({ preventScroll: true });
  }
}

/** The link to the player's own mistakes is there only while some are due. @param {number} count */
export function linkToMistakes(count) {
  byId("open-mistakes").textContent = say("mistakes-due", { count });
  byId("open-mistakes").hidden = count === 0;
}
