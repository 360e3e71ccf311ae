// Why a turn that "What do I play?" has proved is better than the most tempting other pit.

import { get } from "../backend/index.js";
import { byId } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { contrast, showMe } from "../widgets/show-me.js";

export class Reason {
  /** @type {import("../widgets/show-me.js").Showing | null} */
  #showing = null;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    onPress("show", () => this.#showing && showMe(this.#showing, board));
  }

  hide() {
    this.#showing = null;
    for (const id of ["reason", "show"]) byId(id).hidden = true;
  }

  /**
   * @param {{rules: string, position: string}} where
   * @param {number[]} pits the turn
   * @param {AbortSignal} signal
   */
  async give({ rules, position }, pits, signal) {
    const query = { rules, position, better: pits.join("-") };
    /** The turn stands without its reason. @type {import("../wire.js").Explanation | null} */
    const answer = await get("why", query, signal).catch(() => null);
    if (!answer?.why || signal.aborted) return;
    const { why } = answer;
    this.#showing = { rules, position, why, isAdvice: true };
    byId("reason-text").textContent = contrast(why);
    for (const id of ["reason", "show"]) byId(id).hidden = false;
  }
}
