// A board on which a line of moves is tried, stepped through or set up anew. The line is kept in the address.

import { get } from "../backend/index.js";
import { byId } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { linkToRules } from "../shell/rule-sets.js";
import { linkTo, share } from "../shell/share.js";
import { say } from "../shell/words.js";
import { Editor } from "../widgets/editor.js";
import { MoveList } from "../widgets/move-list.js";
import { offerPicture } from "../widgets/picture.js";
import { PlayArea } from "../widgets/play-area.js";
import { Replay } from "../widgets/replay.js";

/** @import { MoveView, PositionView } from "../wire.js" */
/** @import { Draft } from "../widgets/editor.js" */
/** @import { Line } from "../widgets/move-list.js" */

/**
 * What the board is used for.
 * @typedef {object} Use
 * @property {(rules: string) => import("../widgets/play-area.js").Voice} voice
 * @property {(move: MoveView) => unknown} onMove an offered pit was pressed
 * @property {(view: PositionView, signal: AbortSignal) => unknown} onArrive `signal` is aborted on leaving
 * @property {() => void} onLeave whatever was said of the position must go
 * @property {(setUp: Draft | null) => unknown} onEdited `null` if cancelled
 * @property {(query: URLSearchParams) => string} address the page's query, given the line's
 */

/** @param {string | null} list as "3-6" */
export const pitsIn = (list) => (list?.match(/\d+/g) ?? []).map(Number);

export class LineBoard {
  /** @type {Line} */
  line = { moves: [], positions: [] };
  /** How many of its moves the board shows, or is on its way to. */
  ply = 0;
  #stay = new AbortController();
  #use;
  #replay;
  #moveList;
  #editor;

  /** @param {Use} use */
  constructor(use) {
    this.#use = use;
    this.area = new PlayArea(use.onMove);
    this.#replay = new Replay(this.area, { beforeMove: () => 0, atRest: () => this.#arrive() });
    this.#moveList = new MoveList(
      (ply) => this.#isAside || this.go(ply, ply !== this.#replay.ply + 1),
    );
    this.#editor = new Editor(this.area, {
      onDraft: (draft) => {
        // A draft need not be a position, so it is kept beside the address.
        history.replaceState({ draft }, "");
        linkToRules(byId("rules-name"), draft.rules);
      },
      onClose: use.onEdited,
    });
    onPress("undo", () => byId("back").click());
    offerPicture(this.area);
    onPress("flip", () => {
      this.area.flip();
      this.writeAddress();
    });
    onPress("share", async () => share(await linkTo(location.pathname + location.search)));
  }

  get rules() {
    return this.area.voice.rules;
  }

  get position() {
    return this.line.positions[this.ply] ?? "";
  }

  /** Whether something else has the screen. */
  get #isAside() {
    return this.#editor.isOpen || byId("layout").hidden;
  }

  /** Turns the board as an address says. @param {URLSearchParams} query */
  face(query) {
    this.area.board.face(
      query.get("near") === "north" ? "north" : "south",
      query.has("upright") ? query.get("upright") === "true" : undefined,
    );
  }

  /**
   * Takes up a line, which {@link go} then shows. Resolves to whether all its moves could be played.
   * @param {string | null} named the rules
   * @param {string | null} typed the start; `null` for the usual one
   * @param {number[]} pits
   * @param {string | null} ply as an address has it
   */
  async load(named, typed, pits = [], ply = null) {
    const { rules, position } = await get("position", { rules: named, position: typed });
    this.area.voice = this.#use.voice(rules);
    this.line = await this.extended({ moves: [], positions: [position] }, pits);
    const { length } = this.line.moves;
    this.ply = Math.min(Number(ply?.match(/^\d+$/) ?? length), length);
    if (length < pits.length) notify(say("bad-moves", { number: length + 1 }));
    return length === pits.length;
  }

  /**
   * @param {Line} from
   * @param {number[]} pits played for as long as they are legal
   * @returns {Promise<Line>}
   */
  async extended({ moves, positions }, pits) {
    const longer = { moves: [...moves], positions: [...positions] };
    for (const pit of pits) {
      const move = await this.area.move(longer.positions.at(-1) ?? "", pit);
      if (!move) break;
      longer.moves.push(pit);
      longer.positions.push(move.after);
    }
    return longer;
  }

  /**
   * Plays on from the position shown. A move that leaves the line replaces the rest.
   * @param {number[]} pits
   * @param {number} skipped how many of them are not acted out
   */
  async play(pits, skipped = 0) {
    const { ply, line } = this;
    this.leave();
    if (pits.some((pit, index) => pit !== line.moves[ply + index])) {
      const sofar = {
        moves: line.moves.slice(0, ply),
        positions: line.positions.slice(0, ply + 1),
      };
      this.line = await this.extended(sofar, pits);
    }
    await Promise.all([
      skipped > 0 && this.go(ply + skipped),
      skipped < pits.length && this.go(ply + pits.length, false),
    ]);
  }

  go(ply = this.ply, jump = true) {
    this.leave();
    this.ply = ply;
    linkToRules(byId("rules-name"), this.rules);
    this.#moveList.show(this.line, ply);
    this.writeAddress();
    return this.#replay.go(this.line, ply, jump);
  }

  /** @param {Draft} draft */
  edit(draft) {
    this.leave();
    this.area.skip();
    this.#editor.open(draft);
  }

  /** Stops all work on the position. */
  leave() {
    this.#stay.abort();
    this.#stay = new AbortController();
    this.area.offer([]);
    this.area.board.annotate([]);
    this.#use.onLeave();
  }

  /** The line, and how the board lies. */
  query() {
    const { moves, positions } = this.line;
    const { near, upright } = this.area.board;
    const query = new URLSearchParams({ rules: this.rules, position: positions[0] ?? "" });
    if (moves.length > 0) query.set("moves", moves.join("-"));
    if (this.ply < moves.length) query.set("ply", String(this.ply));
    if (near === "north") query.set("near", "north");
    if (upright !== undefined) query.set("upright", String(upright));
    return query;
  }

  writeAddress() {
    const address = `?${this.#use.address(this.query())}`;
    history.replaceState(null, "", address.replaceAll("%2C", ",").replaceAll("%2F", "/"));
  }

  async #arrive() {
    const { signal } = this.#stay;
    const view = await this.area.view(this.area.position);
    if (signal.aborted || this.#isAside) return;
    this.area.offer(view.moves);
    this.#use.onArrive(view, signal);
  }
}
