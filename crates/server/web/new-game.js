// The "New game" dialog.

import { post } from "./api.js";
import { byId } from "./dom.js";
import { field, Refusal } from "./frame.js";
import { keepInvitation } from "./invitation.js";
import { prefer, preferences } from "./preferences.js";

/** @import { GameView } from "./wire.js" */

/**
 * @param {(game: GameView) => unknown} onStart
 * @returns {(opponent?: string) => void} opens the dialog
 */
export function newGameDialog(onStart) {
  const dialog = byId("new-game", HTMLDialogElement);
  const form = byId("new-game-form", HTMLFormElement);
  const value = (/** @type {string} */ name) => field(form, name).value;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const opponent = value("opponent");
    const first =
      value("first") === "random" ? (Math.random() < 0.5 ? "south" : "north") : value("first");
    const [rules, pits, stones] = [value("rules"), Number(value("pits")), Number(value("stones"))];
    try {
      const game = await post("games", {
        south: "human",
        north: opponent,
        first,
        rules,
        pits,
        stones,
        name: opponent === "invite" ? value("name") : undefined,
      });
      prefer("name", value("name"));
      if (game.invite) keepInvitation(game.id, game.invite);
      else prefer("opponent", opponent);
      dialog.close();
      onStart(game);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId("new-game-error").textContent = error.message;
    }
  });

  return (opponent = preferences.opponent) => {
    field(form, "opponent").value = opponent;
    field(form, "name").value = preferences.name;
    byId("new-game-error").replaceChildren();
    dialog.showModal();
  };
}
