// A board with its words: the heart of every page where moves are made.

import { get } from "../backend/index.js";
import { Board } from "../board/board.js";
import { counts, opponent, stonesIn } from "../board/position.js";
import { sow } from "../board/sowing.js";
import { byId } from "../shell/dom.js";
import { onShortcut } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { Commentary } from "./commentary.js";
import { newPace, surroundings } from "./surroundings.js";

/** @import { Hole, MoveView, PositionView, Side } from "../wire.js" */

/**
 * Whose game it is, which decides how its moves are told.
 * @typedef {{rules: string, you?: Side, south?: string, north?: string}} Voice
 */

/** How long a first digit waits for a second, on a board with ten pits or more. */
const SECOND_DIGIT_MILLISECONDS = 600;
/** How long a pit that was typed ahead waits for its turn. Any later, its move would be a surprise. */
const TYPED_AHEAD_MILLISECONDS = 5000;

export class PlayArea {
  /** @type {Voice} */
  voice = { rules: "mankala" };
  /** For the positions that came before a swap of sides. @type {Map<string, Voice>} */
  formerVoices = new Map();
  /** The position on the board. */
  position = "";
  /** Whether its game has a clock. */
  isTimed = false;
  words = new Commentary();
  /** @type {Map<string, Promise<PositionView>>} */
  #views = new Map();
  /** The clock of the present run of moves. One click skips all of them. */
  #pace = newPace(() => this.isTimed);
  #moving = false;
  /** @type {MoveView[]} */
  #offered = [];
  /** Whether the next move to be played is one that the user has chosen here. */
  #isChosen = false;
  /** Whether the user can be thinking of their next move already, although it is not on offer yet. */
  #mayTypeAhead = false;
  /** @type {{pit: number, until: number} | null} */
  #typedAhead = null;
  #onMove;

  /** @param {(move: MoveView) => unknown} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.board = new Board(byId("stage"), surroundings, {
      onPress: (hole) => this.#press(hole),
      onPreview: (move) => {
        byId("preview").textContent = move
          ? say("preview", { pit: move.pit, effect: move.preview })
          : "";
      },
    });
    // A press that skips goes no further, or it would sow whatever pit is on offer by then.
    byId("stage").addEventListener("click", (event) => this.skip() && event.stopPropagation(), {
      capture: true,
    });
    this.#listenForKeys();
  }

  /** Ends the animation. Returns whether there was one. */
  skip() {
    if (this.#moving) this.#pace.skip();
    return this.#moving;
  }

  flip() {
    this.board.face(opponent(this.board.near));
  }

  /**
   * What the rules say of a position.
   * @param {string} position
   * @returns {Promise<PositionView>}
   */
  view(position) {
    const query = { ...(this.formerVoices.get(position) ?? this.voice), position };
    const key = JSON.stringify(query);
    const view = this.#views.get(key) ?? get("position", query);
    this.#views.set(key, view);
    view.catch(() => this.#views.delete(key));
    return view;
  }

  /**
   * @param {string} position
   * @param {number | undefined} pit
   */
  async move(position, pit) {
    return (await this.view(position)).moves.find((move) => move.pit === pit);
  }

  /**
   * Sets the board up at once.
   * @param {string} position
   * @param {MoveView} [last] the move that led to it
   */
  show(position, last) {
    this.position = position;
    this.board.annotate([]);
    this.board.show(position);
    this.board.lightTurn(counts(position).turn);
    this.board.mark("last", last ? [last] : []);
    this.board.mark("pending", []);
    this.words.clear();
    this.#isChosen = this.#mayTypeAhead = false;
    this.#typedAhead = null;
    if (!last) return;
    this.words.announce(last.side, last.sentences.join(" "));
    this.#highlight(last);
  }

  /**
   * Plays a move out from the position on the board, and tells it.
   * @param {MoveView} move
   * @param {number} pause milliseconds before it starts
   */
  async play(move, pause = 0) {
    this.offer([]);
    this.board.annotate([]);
    this.board.mark("pending", []);
    this.#moving = true;
    this.#mayTypeAhead = move.side !== this.voice.you || counts(move.after).turn === move.side;
    // What was said stays until the user's next move.
    if (this.#isChosen) this.words.clear();
    this.#isChosen = false;
    this.board.lightTurn(move.side);
    await this.#pace.wait(pause);
    this.words.announce(move.side, move.sentences.join(" "));
    await sow(this.board, move, this.#pace);
    this.#highlight(move);
    this.position = move.after;
    this.board.lightTurn(counts(move.after).turn);
    this.#moving = false;
  }

  /** Ends a run of moves, so that the next is animated even if this one was skipped. */
  rest() {
    this.#pace = newPace(() => this.isTimed);
  }

  /** @param {MoveView[]} moves those that the user may make now */
  offer(moves) {
    this.#offered = moves;
    this.board.offer(moves);
    if (moves.length === 0) return;
    this.board.mark("pending", []);
    const typed = this.#typedAhead;
    this.#isChosen = this.#mayTypeAhead = false;
    this.#typedAhead = null;
    // The page finishes showing the position first.
    if (typed && performance.now() < typed.until) queueMicrotask(() => this.#type(typed.pit));
  }

  /** A pit that is chosen looks pending until its move is played, or the choice is offered again. @param {Hole} hole */
  #press(hole) {
    const move = this.#offered.find(({ side, pit }) => side === hole.side && pit === hole.pit);
    const mover = this.#offered[0]?.side;
    if (move) {
      this.offer([]);
      this.board.mark("pending", [move]);
      this.#isChosen = true;
      this.#onMove(move);
    } else if (mover && hole.side !== mover) {
      this.words.tell("aside", say("other-row"));
    } else if (mover && stonesIn(counts(this.position), hole) === 0) {
      this.words.tell("aside", say("empty-pit", { pit: hole.pit ?? 0 }));
    }
  }

  /** @param {number} pit */
  #type(pit) {
    const side = this.#offered[0]?.side;
    if (side) this.#press({ side, pit });
    else if (this.#mayTypeAhead) {
      this.#typedAhead = { pit, until: performance.now() + TYPED_AHEAD_MILLISECONDS };
    }
  }

  /** @param {MoveView} move */
  #highlight({ side, highlights }) {
    for (const highlight of highlights) this.words.highlight(side, highlight);
  }

  #listenForKeys() {
    let typed = "";
    let timer = 0;
    onShortcut(({ key, repeat, target }) => {
      const elsewhere = target instanceof Element && target.matches(":is(button, a):not(.target)");
      if (key === "Escape" || ((key === " " || key === "Enter") && !elsewhere)) return this.skip();
      if (!/^\d$/.test(key)) return false;
      if (repeat) return true;
      this.skip();
      clearTimeout(timer);
      typed += key;
      const pits = counts(this.position).rows.south.length;
      const submit = () => {
        const pit = Number(typed);
        typed = "";
        if (pit >= 1 && pit <= pits) this.#type(pit);
      };
      if (typed === "1" && pits >= 10) timer = setTimeout(submit, SECOND_DIGIT_MILLISECONDS);
      else submit();
      return true;
    });
  }
}
