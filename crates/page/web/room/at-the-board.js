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

/** @import { GameView } from "../wire.js" */
/** @typedef {{label: string, run: () => unknown, isSoon?: boolean}} Step `isSoon` if it also comes by itself */

/** How long a result stays before the page goes on. A first move's limit allows for it. */
const RESULT_MILLISECONDS = 6000;

export class RoomAtBoard {
  #live;
  #begin;
  /** The game that the reader is yet to be taken to. */
  #awaited = "";
  #hasSeenTournament = false;
  /** The game whose result is showing, and since when. */
  #result = { id: "", since: 0 };
  #timer = 0;

  /**
   * @param {import("../game/live-game.js").LiveGame} live
   * @param {(game: GameView) => unknown} begin opens a game on this page
   */
  constructor(live, begin) {
    this.#live = live;
    this.#begin = begin;
    escort.openGamesBy((id) => (this.#awaited = id));
    escort.onPlace(() => this.show());
    onPress("result-next", () => this.#nextStep()?.run());
  }

  /** Call it whenever the game or its result's card has changed. */
  show() {
    const { game } = this.#live;
    if (game.room) escort.accompany(game.room);
    if (this.#awaited === game.id) this.#awaited = "";
    const place = escort.place?.id === game.room ? escort.place : null;
    if (place && isInTournament(place)) this.#hasSeenTournament = true;

    for (const id of ["room-link", "result-room"]) {
      set(byId(id), { hidden: !game.room, href: game.room && roomAddress(game.room) });
    }
    const step = place && this.#nextStep();
    write(set(byId("result-next"), { hidden: !step }), step?.label ?? "");
    const lines = place?.you && [
      this.#hasSeenTournament && standingInWords(place.you),
      waitInWords(place, place.you),
    ];
    write(byId("result-standing"), (lines ?? []).filter(Boolean).join("\n"));
    if (place && isInTournament(place)) write(byId("series"), roundInWords(place));
    escort.showSummons();
    this.#goOnInTime(step);
  }

  /** @returns {Step | null} */
  #nextStep() {
    const { place } = escort;
    if (!place?.you || place.you.state === "removed") return null;
    const { game, state, opponent, challenged } = place.you;
    if (game === this.#live.game.id) return null;
    if (game)
      return {
        label: say("room-next-game"),
        run: () => this.#open(game),
        isSoon: game === this.#awaited,
      };
    if (isInTournament(place)) {
      return state === "away" ? { label: say("room-come-back"), run: escort.comeBack } : null;
    }
    if (this.#hasSeenTournament) {
      return {
        label: say("room-to-podium"),
        run: () => leaveFor(roomAddress(place.id)),
        isSoon: true,
      };
    }
    if (challenged) return { label: say("withdraw"), run: escort.withdraw };
    return (
      opponent && { label: say("rematch"), run: () => escort.challenge({ player: opponent.id }) }
    );
  }

  /** A game that has just ended is seen to its end, and its result for a while. @param {Step | null} step */
  #goOnInTime(step) {
    const { game } = this.#live;
    const isResultShown = !byId("result").hidden || !byId("result-reopen").hidden;
    if (isResultShown && this.#result.id !== game.id)
      this.#result = { id: game.id, since: performance.now() };
    clearTimeout(this.#timer);
    const awaited = this.#awaited;
    if (awaited && !(game.room && game.result)) {
      this.#timer = setTimeout(() => this.#open(awaited));
    } else if (step?.isSoon && this.#result.id === game.id) {
      const left = this.#result.since + RESULT_MILLISECONDS - performance.now();
      this.#timer = setTimeout(() => this.#takeOnce(step), left);
    }
  }

  /** Or else Back could never return from the podium. @param {Step} step */
  #takeOnce(step) {
    if (!this.#awaited) this.#hasSeenTournament = false;
    step.run();
  }

  /** @param {string} id */
  async #open(id) {
    this.#awaited = "";
    /** @type {GameView} */
    const game = await get(`games/${id}`);
    if (id === this.#live.game.id) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#begin(game);
    sound("extra-move");
    const { place } = escort;
    const round = place && isInTournament(place) ? `${roundInWords(place)}. ` : "";
    notify(round + say("room-opponent", { name: place?.you?.opponent?.name ?? "" }));
  }
}
