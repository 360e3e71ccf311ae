// A board with its status line and commentary: the heart of every page where moves are made.

import { get } from "./api.js";
import { Board } from "./board/board.js";
import { Pace } from "./board/pace.js";
import { sow } from "./board/sowing.js";
import { byId, html, onShortcut } from "./dom.js";
import { counts, stonesIn } from "./position.js";
import { say } from "./words.js";

/** @import { Hole, MoveView, PositionView, Side } from "./wire.js" */

/**
 * Whose game it is, which decides how its moves are told.
 * @typedef {{rules: string, you?: Side, south?: string, north?: string}} Voice
 */

const COMMENTS_KEPT = 30;
/** How long a first digit waits for a second, on a board with ten pits or more. */
const SECOND_DIGIT_MILLISECONDS = 600;

export class Table {
  /** @type {Voice} */
  voice = { rules: "mankala" };
  /** The position on the board. */
  position = "";
  /** @type {Map<string, Promise<PositionView>>} */
  #views = new Map();
  #pace = new Pace();
  #moving = false;
  /** @type {MoveView[]} */
  #offered = [];
  #commentary = byId("commentary");
  #onMove;

  /** @param {(move: MoveView) => unknown} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.board = new Board(byId("stage"), {
      onPress: (hole) => this.press(hole),
      onPreview: (move) => {
        byId("preview").textContent = move
          ? say("preview", { pit: move.pit, effect: move.preview })
          : "";
      },
    });
    byId("stage").addEventListener("click", () => this.skip(), { capture: true });
    this.#listenForDigits();
  }

  /** The clock of the present run of moves. One click skips all of them. */
  get pace() {
    return this.#pace;
  }

  skip() {
    if (this.#moving) this.#pace.skip();
  }

  /**
   * What the rules say of a position.
   * @param {string} position
   * @returns {Promise<PositionView>}
   */
  view(position) {
    const query = { ...this.voice, position };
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
    this.#commentary.replaceChildren();
    if (last) this.#narrate(last);
  }

  /**
   * Plays a move out from the position on the board, and tells it.
   * @param {MoveView} move
   * @param {number} pause milliseconds before it starts
   */
  async play(move, pause = 0) {
    this.offer([]);
    this.board.annotate([]);
    this.#moving = true;
    this.board.lightTurn(move.side);
    await this.#pace.wait(pause);
    this.#narrate(move);
    await sow(this.board, move, this.#pace);
    this.position = move.after;
    this.board.lightTurn(counts(move.after).turn);
    this.#moving = false;
  }

  /** Ends a run of moves, so that the next is animated even if this one was skipped. */
  rest() {
    this.#pace = new Pace();
  }

  /** @param {MoveView[]} moves those that the user may make now */
  offer(moves) {
    this.#offered = moves;
    this.board.offer(moves);
  }

  /**
   * @param {string} text
   * @param {Side | null} side whose colour it takes
   */
  status(text, side = null) {
    const status = byId("status");
    status.className = `status ${side ?? ""}`;
    if (status.textContent !== text) status.textContent = text;
  }

  /**
   * Adds to the commentary, which screen readers announce.
   * @param {string} kind a class
   * @param {(Node | string)[]} content
   */
  tell(kind, ...content) {
    const comments = this.#commentary;
    const comment = html("p", { class: kind }, ...content);
    // An aside is advice for the moment, not part of the game's story.
    comments.querySelector(".aside")?.remove();
    comments.append(comment);
    if (comments.childElementCount > COMMENTS_KEPT) comments.firstElementChild?.remove();
    comments.scrollTop = comments.scrollHeight;
  }

  /** @param {Hole} hole */
  press(hole) {
    const move = this.board.offered(hole);
    const mover = this.#offered[0]?.side;
    if (move) {
      this.offer([]);
      this.#onMove(move);
    } else if (mover && hole.side !== mover) {
      this.tell("aside", say("other-row"));
    } else if (mover && stonesIn(counts(this.position), hole) === 0) {
      this.tell("aside", say("empty-pit", { pit: hole.pit ?? 0 }));
    }
  }

  /** @param {MoveView} move */
  #narrate({ side, sentences: [sown = "", ...surprises] }) {
    this.tell(side, sown, " ", html("strong", {}, surprises.join(" ")));
  }

  #listenForDigits() {
    let typed = "";
    let timer = 0;
    onShortcut((key) => {
      if (key === "Escape" || key === " " || key === "Enter") this.skip();
      if (!/^\d$/.test(key)) return false;
      this.skip();
      clearTimeout(timer);
      typed += key;
      const pits = counts(this.position).rows.south.length;
      const submit = () => {
        const [pit, side] = [Number(typed), this.#offered[0]?.side];
        typed = "";
        if (side && pit >= 1 && pit <= pits) this.press({ side, pit });
      };
      if (typed === "1" && pits >= 10) timer = setTimeout(submit, SECOND_DIGIT_MILLISECONDS);
      else submit();
      return true;
    });
  }
}
