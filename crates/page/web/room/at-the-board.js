// A room's part of the page where a game is played: what comes after each game, and the way to the next.

import { get } from "../backend/index.js";
import { roomAddress } from "../backend/server/rooms.js";
import { byId, set, write } from "../shell/dom.js";
import { leaveFor, onPress } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { sound } from "../shell/sound.js";
import { say } from "../shell/words.js";
import * as escort from "./escort.js";
import { isInTournament, roundInWords, standingInWords, waitInWords } from "./words.js";

/** @import { GameView, PlaceView } from "../wire.js" */
/** @typedef {{label: string, run: () => unknown, isSoon?: boolean}} Step `isSoon` if it also comes by itself */

/** How long a result stays before the page goes on. A first move's limit allows for it. */
const RESULT_MILLISECONDS = 6000;
/** How long after the end it goes on in any case: the reader may be looking through the moves. */
const MOST_MILLISECONDS = 15_000;

export class RoomAtBoard {
  #live;
  #begin;
  #hasSeenTournament = false;
  /** The last game that has ended here, and when to go on from it. */
  #ended = { id: "", until: 0 };
  #timer = 0;

  /**
   * @param {import("../game/live-game.js").LiveGame} live
   * @param {(game: GameView) => unknown} begin opens a game on this page
   */
  constructor(live, begin) {
    this.#live = live;
    this.#begin = begin;
    escort.onPlace(() => this.show(), true);
    onPress("result-next", () => escort.place && this.#nextStep(escort.place)?.run());
  }

  /** Call it whenever the game or its result's card has changed. */
  show() {
    const { game } = this.#live;
    if (game.room) escort.accompany(game.room, game.turn ? game.id : undefined);
    const place = escort.place?.id === game.room ? escort.place : null;
    const isRunning = place !== null && isInTournament(place);
    this.#hasSeenTournament ||= isRunning;

    for (const id of ["room-link", "result-room"]) {
      set(byId(id), { hidden: !game.room, href: game.room && roomAddress(game.room) });
    }
    write(byId("room-link-text"), isRunning ? roundInWords(place) : say("room-title"));
    const step = place && this.#nextStep(place);
    write(set(byId("result-next"), { hidden: !step }), step?.label ?? "");
    const you = place?.you?.game === game.id ? null : place?.you;
    const standing = you && this.#hasSeenTournament ? standingInWords(you) : "";
    const lines = [standing, place && you && waitInWords(place, you)];
    write(byId("result-standing"), lines.filter(Boolean).join("\n"));
    byId("result").classList.toggle("before-game", Boolean(you?.game));
    escort.showSummons();
    this.#goOnInTime(step);
  }

  /**
   * @param {PlaceView} place
   * @returns {Step | null}
   */
  #nextStep(place) {
    if (!place.you || place.you.state === "removed") return null;
    const { game, state, opponent, challenged } = place.you;
    if (game === this.#live.game.id) return null;
    if (game) {
      const isSoon = game === escort.awaitedGame();
      return { label: say("room-next-game"), run: () => this.#open(game), isSoon };
    }
    if (isInTournament(place)) {
      return state === "away" ? { label: say("room-come-back"), run: escort.comeBack } : null;
    }
    if (this.#hasSeenTournament) {
      return { label: say("room-to-podium"), run: () => this.#seePodium(place), isSoon: true };
    }
    if (challenged) return { label: say("withdraw"), run: escort.withdraw };
    return (
      opponent && { label: say("rematch"), run: () => escort.challenge({ player: opponent.id }) }
    );
  }

  /** The reader's own game is seen to its end, and its result for a while. @param {Step | null} step */
  #goOnInTime(step) {
    const [{ game }, awaited, now] = [this.#live, escort.awaitedGame(), performance.now()];
    clearTimeout(this.#timer);
    if (awaited && !game.room) this.#timer = setTimeout(() => this.#open(awaited));
    if (!game.result) return;
    if (this.#ended.id !== game.id) this.#ended = { id: game.id, until: now + MOST_MILLISECONDS };
    if (!byId("result").hidden)
      this.#ended.until = Math.min(this.#ended.until, now + RESULT_MILLISECONDS);
    if (step?.isSoon) this.#timer = setTimeout(step.run, this.#ended.until - now);
  }

  /** Only once, or Back could never return from it. @param {PlaceView} place */
  #seePodium(place) {
    clearTimeout(this.#timer);
    this.#hasSeenTournament = false;
    return leaveFor(roomAddress(place.id));
  }

  /** @param {string} id */
  async #open(id) {
    /** @type {GameView} */
    const game = await get(`games/${id}`);
    if (id === this.#live.game.id) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#begin(game);
    sound("extra-move");
    const you = escort.place?.you;
    notify(
      say(you?.second_game ? "room-second-game" : "room-opponent", {
        name: you?.opponent?.name ?? "",
      }),
    );
  }
}
