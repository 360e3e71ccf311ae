// The page's copy of a stored game: kept up to date, and changed exactly once for each action.

import { inOrder } from "../backend/in-order.js";
import { follower, get, post } from "../backend/index.js";
import { isRefused, Refusal } from "../backend/trouble.js";
import { notify } from "../shell/notices.js";
import { say } from "../shell/words.js";

/** @import { GameView, ProgressView } from "../wire.js" */
/** @import { Action } from "./actions.js" */

/**
 * @typedef {object} Listeners
 * @property {(before: GameView) => unknown} onChange
 * @property {() => unknown} onGone
 * @property {(progress: ProgressView) => unknown} [onProgress]
 */

export class LiveGame {
  /** A game with no id is a draft, which is not stored yet. @type {GameView} */
  game;
  /** When it was read, by `performance.now()`: its clock counts from then. */
  heardAt = performance.now();
  #follow;
  #onChange;
  #inOrder = inOrder();
  /** Tells the action under way of each change. @type {(now: GameView) => void} */
  #onNews = () => {};

  /**
   * @param {GameView} game
   * @param {Listeners} listeners
   */
  constructor(game, { onChange, onGone, onProgress = () => {} }) {
    this.game = game;
    this.#onChange = onChange;
    this.#follow = follower((told) => this.#hear(told), onGone, onProgress);
    this.#follow(game.id);
  }

  /** @param {GameView} game in place of the last one */
  open(game) {
    [this.game, this.heardAt] = [game, performance.now()];
    this.#follow(game.id);
  }

  /** Reads it again. On the site nothing else tells that a clock has run out. */
  refresh() {
    return this.#fetch(this.game.id);
  }

  /**
   * Carries an action out after any earlier ones, or else throws a refusal that says why not.
   * @param {(game: GameView) => Action} plan is given the game as those leave it
   */
  act(plan) {
    const { id } = this.game;
    return this.#inOrder(async () => {
      if (id !== this.game.id) return;
      const action = plan(this.game);
      let isDone = false;
      // The news of it may come although its answer does not.
      const heard = new Promise((resolve) => {
        this.#onNews = (now) => {
          isDone ||= now.id === id && action.isDone(now);
          if (isDone) resolve(undefined);
        };
      });
      await Promise.race([heard, this.#send(action, () => isDone)]);
    });
  }

  /**
   * Each try names a revision, so of all of them and their repeats at most one takes effect.
   * @param {Action} action
   * @param {() => boolean} isHeardOf
   */
  async #send({ seen, route, body, isDone, stands }, isHeardOf) {
    for (let { revision } = seen; ; ) {
      try {
        return this.#takeIfNewer(await post(`games/${seen.id}/${route}`, { ...body, revision }));
      } catch (error) {
        if (!isRefused(error, "stale-revision")) throw error;
      }
      const now = await this.#fetch(seen.id);
      if (isHeardOf() || isDone(now)) return;
      if (!stands(now)) throw new Refusal(say(`missed-${route}`));
      ({ revision } = now);
    }
  }

  /** @param {GameView} told by the event stream, which alone is up to date on who is connected */
  #hear(told) {
    if (told.revision >= this.game.revision) this.#take(told);
    // Either an answer has overtaken the stream, or the server has gone back to a backup.
    else this.#fetch(told.id);
  }

  /** @param {string} id */
  async #fetch(id) {
    const known = this.game.revision;
    /** @type {GameView} */
    const now = await get(`games/${id}`);
    if (id === this.game.id && known === this.game.revision && now.revision < known) {
      notify(say("game-restored"));
      this.#take(now);
    } else {
      this.#takeIfNewer(now);
    }
    return now;
  }

  /** @param {GameView} answer */
  #takeIfNewer(answer) {
    if (answer.id === this.game.id && answer.revision > this.game.revision) this.#take(answer);
  }

  /** @param {GameView} now */
  #take(now) {
    const before = this.game;
    [this.game, this.heardAt] = [now, performance.now()];
    this.#onNews(now);
    this.#onChange(before);
  }
}
