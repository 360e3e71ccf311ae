// Hints, and the coach who speaks up after a move that throws away a win or a draw.

import { get } from "../backend/index.js";
import { preferred } from "../backend/preferences.js";
import { byId } from "../shell/dom.js";
import { confirmed } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { contrast, showMe } from "../widgets/show-me.js";
import { undo } from "./actions.js";

/** @import { GameView, HintView, Judgement } from "../wire.js" */
/** @import { PlayArea } from "../widgets/play-area.js" */

/** The latest hint's reason. @type {import("../widgets/show-me.js").Showing | null} */
let hinted = null;

/**
 * @param {PlayArea} area
 * @param {GameView} game
 */
export async function giveHint(area, { rules, pie, turn }) {
  const side = turn ?? "south";
  const { position } = area;
  /** @type {HintView} */
  const { pit, swap, sentence, why } = await get("hint", { rules, position, pie });
  if (position !== area.position || !area.board.offered({ side, pit })) return;
  const badge = { hole: { side, pit }, text: say("hint"), kind: "word hint", spoken: say("hint") };
  area.board.annotate(swap ? [] : [badge]);
  const play = say("hint-play", { pit });
  if (!why || pie === "choice") area.words.tell("aside remark", sentence);
  else
    area.words.tellWhatFits(
      "aside remark",
      `${play} ${contrast(why)}`,
      `${play} ${why.better.sentence}`,
    );
  hinted = why && { rules, position, why, isAdvice: true };
  offerToShowHint(area, true);
}

/**
 * "Show me" is there from a hint until the position changes.
 * @param {PlayArea} area
 * @param {boolean} mayMove
 */
export function offerToShowHint(area, mayMove) {
  if (!mayMove || hinted?.position !== area.position) hinted = null;
  byId("show").hidden = !hinted;
}

/** @param {PlayArea} area */
export const showHint = (area) => hinted && showMe(hinted, area.board);

export class Coach {
  /** The move that is being judged. @type {{moves: string, verdict: Promise<Judgement | null>} | null} */
  #watched = null;
  #live;

  /** @param {import("./live-game.js").LiveGame} live */
  constructor(live) {
    this.#live = live;
  }

  /** Starts judging a move, so that the verdict is ready once it has been played out. @param {number} pit */
  watch(pit) {
    const { game } = this.#live;
    if (preferred("coach") !== "on" || !game.can_be_helped || game.pie === "opening") return;
    // A coach who is too busy keeps quiet.
    const query = { rules: game.rules, position: game.position, pit };
    const verdict = get("judgement", query).catch(() => null);
    this.#watched = { moves: String([...game.moves, pit]), verdict };
  }

  /** The player has something else in mind, such as undoing the move unasked. */
  forget() {
    this.#watched = null;
  }

  /**
   * Warns of the move that the board has just shown, if it is still in the game.
   * @param {number} ply
   * @param {PlayArea} area
   */
  async speak(ply, { board }) {
    const watched = this.#watched;
    const judgement = await watched?.verdict;
    if (watched !== this.#watched) return;
    this.forget();
    const seen = this.#live.game;
    if (!judgement?.throws_away || String(seen.moves.slice(0, ply)) !== watched?.moves) return;
    const { sentence, why } = judgement;
    const before = { rules: seen.rules, position: seen.positions[ply - 1] ?? "" };
    const aside = why && { label: say("show-me"), run: () => showMe({ ...before, why }, board) };
    if (await confirmed(sentence ?? "", say("take-back"), say("play-on"), aside)) {
      await this.#live.act(() => undo(seen, true));
    }
  }
}
