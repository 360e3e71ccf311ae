// The two ends of an invitation: the link and QR code to send, and the card that accepts it.
// The secret travels after the `#`, which no server, log or referrer ever sees.

import { get, post } from "./api.js";
import { byId, onPress, svg } from "./dom.js";
import { awaitsFriend } from "./players.js";
import { prefer, preferences } from "./preferences.js";
import { share } from "./share.js";
import { say } from "./words.js";

/** @import { GameView, QrView, ServerView } from "./wire.js" */

const QUIET_ZONE = 3;
const INVITATIONS_KEPT = 20;

/**
 * The server keeps only a hash, so the link can be shown again only from here.
 * @param {string} id
 * @param {string} secret
 */
export function keepInvitation(id, secret) {
  const kept = [`${id}:${secret}`, ...preferences.invitations.split(" ")];
  prefer("invitations", kept.slice(0, INVITATIONS_KEPT).join(" "));
}

/** @param {string} id */
function keptInvitation(id) {
  const kept = preferences.invitations.split(" ").find((entry) => entry.startsWith(`${id}:`));
  return kept?.slice(id.length + 1);
}

/** @param {QrView} code */
function drawCode({ rows }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x},${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": say("qr-code") },
    svg("path", { d: squares.join("") }),
  );
}

export class Invitation {
  #link = byId("invite-link", HTMLInputElement);
  /** @type {GameView | undefined} */
  #game;
  #drawn = "";
  /** The secret in the address that this page was opened with. */
  #received = new URLSearchParams(location.hash.slice(1)).get("invite");

  /** @param {(game: GameView) => unknown} onJoin */
  constructor(onJoin) {
    onPress("invite-copy", () => share(this.#link.value));
    onPress("invite-renew", async () => {
      const id = this.#game?.id ?? "";
      keepInvitation(id, (await post(`games/${id}/invite`)).invite);
      await this.#draw(id);
    });
    const name = byId("join-name", HTMLInputElement);
    name.value = preferences.name;
    byId("join").addEventListener("submit", async (event) => {
      event.preventDefault();
      prefer("name", name.value);
      onJoin(
        await post(`games/${this.#game?.id}/join`, { invite: this.#received, name: name.value }),
      );
    });
  }

  /**
   * Shows whichever card the game calls for.
   * @param {GameView} game
   * @returns {boolean} whether the address must keep its secret
   */
  show(game) {
    this.#game = game;
    const waits = game.turn !== null && awaitsFriend(game);
    const [sends, receives] = [
      waits && game.yours.length > 0,
      waits && game.yours.length === 0 && Boolean(this.#received),
    ];
    byId("invite").hidden = !sends;
    byId("join").hidden = !receives;
    const host = game.seats.south.name ?? game.seats.north.name;
    byId("join-title").textContent = host ? say("invited-by", { name: host }) : say("invited");
    if (sends && this.#drawn !== game.id) this.#draw(game.id);
    return receives;
  }

  /** @param {string} id */
  async #draw(id) {
    this.#drawn = id;
    const secret = keptInvitation(id);
    /** @type {ServerView} */
    const { address } = await get("server");
    byId("invite-unreachable").hidden = address !== null;
    byId("invite-lost").hidden = secret !== undefined;
    byId("invite-ready").hidden = secret === undefined;
    this.#link.value = new URL(`/games/${id}#invite=${secret}`, address ?? location.origin).href;
    if (secret)
      byId("invite-code").replaceChildren(drawCode(await post("qr", { text: this.#link.value })));
  }
}
