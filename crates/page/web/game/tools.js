// The buttons around a game: which of them apply, and what they do.

import { gameAddress, installation, reviewAddress } from "../backend/index.js";
import { byId, enable, set } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { confirmed } from "../shell/notices.js";
import { offerExport } from "../shell/records.js";
import { linkTo, share } from "../shell/share.js";
import { say } from "../shell/words.js";
import { offer, redo, resign, swap, undo } from "./actions.js";
import { awaitsFriend, ownSide, shortName } from "./players.js";

/** @import { GameView } from "../wire.js" */

/**
 * @param {import("./live-game.js").LiveGame} live
 * @param {() => void} beforeAction
 */
export function listenToTools(live, beforeAction) {
  /** @type {typeof live.act} */
  const act = (plan) => {
    beforeAction();
    return live.act(plan);
  };
  onPress("undo", () =>
    act((game) => (game.friend && !game.by_message ? offer(game, "take-back") : undo(game))),
  );
  onPress("redo", () => act(redo));
  onPress("draw", () => act((game) => offer(game, "draw")));
  onPress("swap", () => {
    const seen = live.game;
    return live.act(() => swap(seen));
  });
  onPress("resign", async () => {
    const { game } = live;
    const side = ownSide(game) ?? game.turn ?? "south";
    const question = ownSide(game)
      ? say("resign-question")
      : say("resign-side-question", { name: shortName(game, side) });
    if (await confirmed(question, say("resign"))) await act((now) => resign(now, side));
  });
  onPress("watch-link", async () => share(await linkTo(gameAddress(live.game.id))));
}

/**
 * @param {GameView} game
 * @param {boolean} mayMove
 */
export function showTools(game, mayMove) {
  const isSeated = game.yours.length > 0;
  const plays = isSeated && Boolean(game.id && game.turn) && !awaitsFriend(game);
  const enabled = {
    undo: game.can_undo,
    redo: game.can_redo,
    resign: plays,
    draw: plays,
    hint: mayMove,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) enable(byId(id), isEnabled);

  // Once the game has begun, a tool keeps its place, or the next would slip under a finger.
  const hasBegun = game.moves.length > 0 || game.can_undo || game.can_redo;
  const shown = {
    undo: isSeated && hasBegun,
    redo: isSeated && hasBegun && !game.friend,
    draw: (plays || (isSeated && hasBegun)) && game.friend && !game.by_message,
    resign: plays || (isSeated && hasBegun),
    hint: game.can_be_helped,
    swap: mayMove && game.pie === "choice",
    watching: !isSeated && byId("join").hidden,
    "watch-link": Boolean(game.id) && !awaitsFriend(game) && !installation,
    export: Boolean(game.id),
    "save-picture": hasBegun,
    review: game.can_review && !game.clock?.running,
    "result-review": game.can_review,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  const isContested = game.friend && !game.by_message && game.turn !== null && !awaitsFriend(game);
  document.body.classList.toggle("contested", isContested);
  offerExport(byId("export"), game.id);
  for (const id of ["review", "result-review"])
    set(byId(id), { href: game.can_review && reviewAddress(game.id) });
}
