// What whoever runs a room can do, with the questions that each takes.

import { pageAddress, post, remove } from "../backend/index.js";
import { roomAddress } from "../backend/server/rooms.js";
import { isRefused } from "../backend/trouble.js";
import { byId, html, write } from "../shell/dom.js";
import { leaveFor, onPress, onSubmit } from "../shell/gestures.js";
import { confirmed, reasonFor } from "../shell/notices.js";
import { drawCode } from "../shell/qr.js";
import { linkTo } from "../shell/share.js";
import { say } from "../shell/words.js";

/** @import { BoardView, RoomView } from "../wire.js" */

/**
 * @template Value
 * @param {string} question
 * @param {[string, Value][]} answers each with its label
 * @returns {Promise<Value | undefined>} nothing if the dialog is closed instead
 */
function chosen(question, answers) {
  const dialog = byId("choice", HTMLDialogElement);
  write(byId("choice-question"), question);
  const buttons = answers.map(([label], index) =>
    html("button", { class: "button", value: index }, label),
  );
  byId("choice-answers").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = () => resolve(answers[Number.parseInt(dialog.returnValue, 10)]?.[1]);
    dialog.addEventListener("close", answer, { once: true });
  });
}

export class Orders {
  #room;
  #onChange;
  #dialog = byId("person", HTMLDialogElement);
  #name = byId("person-name", HTMLInputElement);
  /** The id of the person whom that dialog is about. */
  #player = 0;

  /**
   * @param {() => RoomView} room
   * @param {(room: RoomView) => void} onChange
   */
  constructor(room, onChange) {
    this.#room = room;
    this.#onChange = onChange;
    onPress("door", () => this.give("door", { open: !room().open }));
    onPress("open-stop", () => this.#stop());
    onPress("delete-room", () => this.#delete());
    onSubmit(byId("person-form", HTMLFormElement), () => this.#rename());
    onPress("person-hand-back", () => this.#handBack());
    onPress("person-hand-to", () => this.#handTo());
    onPress("person-back", () => this.#change({ removed: false }));
    onPress("person-remove", () => this.#remove());
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {string[]} repeats the refusals which mean that an earlier try has worked
   */
  async give(route, body, ...repeats) {
    try {
      this.#onChange(await post(`rooms/${this.#room().id}/${route}`, body));
    } catch (error) {
      if (!isRefused(error, ...repeats)) throw error;
    }
  }

  /** @param {number} player */
  manage(player) {
    this.#player = player;
    const { players } = this.#room();
    const person = players.find(({ id }) => id === player);
    this.#name.value = person?.name ?? "";
    byId("person-back").hidden = person?.state !== "away";
    // Whoever has joined again is most likely among the latest.
    const later = players.filter(({ id }) => id > player).sort((a, b) => b.id - a.id);
    const options = later.map(({ id, name }) => html("option", { value: id }, name));
    byId("person-second").replaceChildren(html("option"), ...options);
    byId("person-seconds").hidden = later.length === 0;
    write(byId("person-title"), this.#name.value);
    write(byId("person-error"), "");
    [byId("person-tools").hidden, byId("person-link").hidden] = [false, true];
    this.#dialog.showModal();
  }

  /** @param {number} player */
  letBack(player) {
    return this.give("player", { player, removed: false });
  }

  /** @param {BoardView} board */
  async decide({ game, players }) {
    const [south, north] = [players[0].name, players[1].name];
    /** @type {[string, {winner?: number}][]} */
    const wins = players.map(({ id, name }) => [say("wins", { name }), { winner: id }]);
    const verdict = await chosen(say("room-decide-question", { south, north }), [
      ...wins,
      [say("draw"), {}],
    ]);
    if (verdict) await this.give("decide", { game, ...verdict });
  }

  async #stop() {
    const stop = await chosen(say("room-stop-question"), [
      [say("room-stop-after-round"), { now: false }],
      [say("room-stop-now"), { now: true }],
    ]);
    if (stop) await this.give("stop", stop, "no-tournament");
  }

  async #delete() {
    const { id, name } = this.#room();
    if (!(await confirmed(say("room-delete-question", { name }), say("room-delete")))) return;
    await remove(`rooms/${id}`).catch((error) => {
      if (!isRefused(error, "no-such-room")) throw error;
    });
    await leaveFor(pageAddress("rooms"));
  }

  /** Closes the person's dialog, unless that is refused. @param {object} change */
  async #change(change) {
    try {
      await this.give("player", { player: this.#player, ...change });
      this.#dialog.close();
    } catch (error) {
      write(byId("person-error"), reasonFor(error));
    }
  }

  #rename() {
    const isSame = this.#name.value === byId("person-title").textContent;
    return isSame ? this.#dialog.close() : this.#change({ name: this.#name.value });
  }

  #handTo() {
    const second = byId("person-second", HTMLSelectElement);
    return second.value ? this.#change({ hand_to: Number(second.value) }) : second.focus();
  }

  async #handBack() {
    const { id } = this.#room();
    const { invite } = await post(`rooms/${id}/seat`, { player: this.#player });
    const { href } = await linkTo(`${roomAddress(id)}#seat=${invite}`);
    byId("person-qr").replaceChildren(await drawCode(href));
    byId("person-address", HTMLInputElement).value = href;
    [byId("person-tools").hidden, byId("person-link").hidden] = [true, false];
  }

  async #remove() {
    const name = byId("person-title").textContent ?? "";
    this.#dialog.close();
    if (await confirmed(say("room-remove-question", { name }), say("room-remove"))) {
      await this.give("player", { player: this.#player, removed: true });
    }
  }
}
