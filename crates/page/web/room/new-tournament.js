// The dialog that starts a tournament.

import { listenToCounters } from "../shell/counters.js";
import { byId, field, write } from "../shell/dom.js";
import { onPress, onSubmit } from "../shell/gestures.js";
import { reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";

/** @import { NewTournament, RoomView } from "../wire.js" */

const USUAL_ROUNDS = 5;

const dialog = byId("tournament", HTMLDialogElement);
const form = byId("tournament-form", HTMLFormElement);

const rounds = () => Math.max(1, Math.round(Number(field(form, "rounds").value)));

/** People may still be coming in while it is open. @param {RoomView} room */
export function showNewTournament({ entrants, rounds_for_all, tournament, clock, people, boards }) {
  const system = entrants < 2 ? "too-few" : rounds() < rounds_for_all ? "swiss" : "round-robin";
  write(
    byId("tournament-system"),
    say(`room-${system}`, { count: entrants, rounds: rounds_for_all }),
  );
  const notes = [
    people > entrants && say("room-sitting-out", { count: people - entrants }),
    say("room-starts-at-once"),
    !clock && say("room-no-clock"),
    boards.length > 0 && say("room-interrupts"),
    tournament && say("room-replaces-standings"),
  ];
  write(byId("tournament-notes"), notes.filter(Boolean).join(" "));
}

/**
 * @param {() => RoomView} room
 * @param {import("./orders.js").Orders} orders
 */
export function listenToNewTournament(room, orders) {
  listenToCounters(form, () => showNewTournament(room()));
  form.addEventListener("input", () => showNewTournament(room()));
  onPress("open-tournament", () => {
    const { rounds_for_all, has_fair_start, pie, layout } = room();
    field(form, "rounds").value = String(Math.max(1, Math.min(USUAL_ROUNDS, rounds_for_all)));
    field(form, "fairness").value = pie ? "pie" : layout.start === "fair" ? "fair" : "turns";
    form.querySelector("[value=fair]")?.parentElement?.toggleAttribute("hidden", !has_fair_start);
    write(byId("tournament-error"), "");
    showNewTournament(room());
    dialog.showModal();
  });
  onSubmit(form, async () => {
    const fairness = field(form, "fairness").value;
    // A random start stays whatever else is chosen, as it is no remedy for the first move.
    const otherwise = room().layout.start === "random" ? "random" : "usual";
    /** @type {NewTournament} */
    const terms = {
      rounds: rounds(),
      two_games: fairness === "two-games",
      pie: fairness === "pie",
      start: fairness === "fair" ? "fair" : otherwise,
    };
    try {
      await orders.give("tournament", terms, "tournament-running");
      dialog.close();
    } catch (error) {
      write(byId("tournament-error"), reasonFor(error));
    }
  });
}
