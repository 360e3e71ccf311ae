// The two ends of an invitation, to a friend or to one's own other browser: the link to send, and
// the card that accepts it. The secret travels after the `#`, which no server, log or referrer ever sees.

import { inOrder } from "../backend/in-order.js";
import { gameAddress, get, post } from "../backend/index.js";
import { addToList, listed, onPreferences, prefer, preferred } from "../backend/preferences.js";
import { byId, set } from "../shell/dom.js";
import { onPress, onSubmit } from "../shell/gestures.js";
import { notify } from "../shell/notices.js";
import { drawCode } from "../shell/qr.js";
import { linkTo, share } from "../shell/share.js";
import { say } from "../shell/words.js";
import { awaitsFriend, termsOf } from "./players.js";
import { rulesAddressOf } from "./setup.js";

/** @import { GameView } from "../wire.js" */

const INVITATIONS_KEPT = 20;

/**
 * The server keeps only a hash, so the link can be shown again only from here.
 * @param {string} id
 * @param {string} secret
 */
export function keepInvitation(id, secret) {
  addToList("invitations", `${id}:${secret}`, INVITATIONS_KEPT);
}

/** @param {string} id */
function keptInvitation(id) {
  const kept = listed("invitations").find((entry) => entry.startsWith(`${id}:`));
  return kept?.slice(id.length + 1);
}

/** A message may have put its own words after the link. @param {"invite" | "seat"} kind */
export function received(kind) {
  return new URLSearchParams(location.hash.slice(1)).get(kind)?.match(/\w*/)?.[0];
}

export class Invitation {
  #link = { href: "", isLocal: false };
  #inOrder = inOrder();
  #live;
  /** The id of the game that the reader was last seen to play. */
  #played = "";

  /**
   * @param {import("./live-game.js").LiveGame} live
   * @param {Record<"onJoin" | "onMove", (game: GameView) => unknown> & {onCancel: () => unknown}} listeners
   */
  constructor(live, { onJoin, onMove, onCancel }) {
    this.#live = live;
    onPress("invite-copy", () => share(this.#link));
    onPress("invite-cancel", onCancel);
    onPress("invite-renew", async () => {
      const { id } = live.game;
      keepInvitation(id, (await post(`games/${id}/invite`)).invite);
    });
    const name = byId("join-name", HTMLInputElement);
    name.value = preferred("name");
    onSubmit(byId("join", HTMLFormElement), async () => {
      prefer("name", name.value);
      const body = { invite: received("invite"), name: name.value };
      onJoin(await post(`games/${live.game.id}/join`, body));
    });
    onPress("seat-link", async () => {
      const { id } = live.game;
      const { invite } = await post(`games/${id}/seat`);
      await share(await linkTo(`${gameAddress(id)}#seat=${invite}`), say("seat-link-advice"));
    });
    onSubmit(byId("move-seat", HTMLFormElement), async () => {
      const invite = received("seat");
      try {
        onMove(await post(`games/${live.game.id}/join`, { invite }));
      } finally {
        this.#forgetSecret();
      }
    });
    onSubmit(byId("seat-taken", HTMLFormElement), () => this.#forgetSecret());
    onPreferences(() => this.show());
    addEventListener("hashchange", () => this.show());
  }

  #forgetSecret() {
    history.replaceState(null, "", location.pathname + location.search);
    this.show();
  }

  /** Shows whichever card the game calls for. Returns whether the address must keep its secret. */
  show() {
    const { game } = this.#live;
    const waits = game.turn !== null && awaitsFriend(game);
    const isSeated = game.yours.length > 0;
    const isInvited = !isSeated && Boolean(received("invite"));
    const cards = {
      invite: waits && isSeated,
      join: waits && isInvited,
      "seat-taken": isInvited && game.friend && !awaitsFriend(game),
      "move-seat": !isSeated && game.friend && Boolean(received("seat")),
    };
    for (const [id, isShown] of Object.entries(cards)) byId(id).hidden = !isShown;
    byId("seat-link").hidden =
      !isSeated || !game.friend || Boolean(game.by_message || game.rematch || game.room);
    if (!isSeated && game.friend && this.#played === game.id) notify(say("seat-moved"));
    this.#played = isSeated ? game.id : "";
    const host = game.seats.south.name ?? game.seats.north.name;
    byId("join-title").textContent = host ? say("invited-by", { name: host }) : say("invited");
    set(byId("join-rules"), { href: rulesAddressOf(game) }).textContent = termsOf(game);
    // Each time, as the server may have been restarted at another address.
    if (cards.invite) this.#inOrder(() => this.#draw(game.id));
    return cards.join || cards["seat-taken"] || cards["move-seat"];
  }

  /** @param {string} id */
  async #draw(id) {
    const secret = keptInvitation(id);
    const link = await linkTo(`${gameAddress(id)}#invite=${secret}`);
    if (secret && link.href !== this.#link.href) {
      byId("invite-code").replaceChildren(await drawCode(link.href));
      byId("invite-link", HTMLInputElement).value = link.href;
    }
    this.#link = link;
    const isShared = link.isLocal && (await get("server")).shared;
    byId("invite-unreachable").hidden = !link.isLocal || isShared;
    byId("invite-no-network").hidden = !isShared;
    byId("invite-renew").hidden = secret !== undefined;
    byId("invite-ready").hidden = secret === undefined;
  }
}
