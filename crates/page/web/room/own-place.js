// The reader's own part of a room's page: joining it, and what they can do there.

import { gameAddress, post, reviewAddress } from "../backend/index.js";
import { prefer, preferred } from "../backend/preferences.js";
import { received } from "../game/invitation.js";
import { byId, set, write } from "../shell/dom.js";
import { onPress, onSubmit } from "../shell/gestures.js";
import { confirmed, reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { accompany, challenge, comeBack, latestGame, withdraw } from "./escort.js";
import { isInTournament, standingInWords, waitInWords } from "./words.js";

/** @import { RoomView } from "../wire.js" */

const form = byId("join", HTMLFormElement);
const name = byId("join-name", HTMLInputElement);
/** Whether whoever runs the room has asked to play in it too. */
let isJoiningToo = false;

/**
 * @param {() => RoomView} room
 * @param {(room: RoomView) => void} onChange
 */
export function listenToOwnPlace(room, onChange) {
  name.value = preferred("name");
  name.addEventListener("input", () => write(byId("join-error"), ""));
  onSubmit(form, async () => {
    const invite = received("seat");
    try {
      const joined = await post(
        `rooms/${room().id}/join`,
        invite ? { invite } : { name: name.value },
      );
      if (!invite) prefer("name", name.value);
      onChange(joined);
    } catch (error) {
      write(byId("join-error"), reasonFor(error));
    }
    if (invite) history.replaceState(null, "", location.pathname + location.search);
    onChange(room());
  });
  addEventListener("hashchange", () => onChange(room()));
  onPress("play-too", () => {
    isJoiningToo = true;
    onChange(room());
    name.focus();
  });
  onPress("own-anyone", () => challenge({ anyone: true }));
  onPress("own-withdraw", withdraw);
  onPress("own-back", async () => onChange(await comeBack()));
  onPress("own-leave", async () => {
    const question = say(room().you?.game ? "room-leave-game-question" : "room-leave-question");
    if (await confirmed(question, say("room-leave"))) await post(`rooms/${room().id}/leave`);
  });
}

/** @param {RoomView} room */
export function showOwnPlace(room) {
  const { you, runs, open } = room;
  const isHandedBack = Boolean(received("seat"));
  form.hidden = !isHandedBack && (you !== null || (runs && !isJoiningToo));
  byId("play-too").hidden = you !== null || !form.hidden;
  byId("join-naming").hidden = isHandedBack || !open;
  byId("join-button").hidden = !isHandedBack && !open;
  write(byId("join-text"), isHandedBack ? say("room-handed-back") : open ? "" : say("room-closed"));
  write(byId("join-button"), say(isHandedBack ? "room-take-place" : "room-join"));

  byId("own").hidden = !you || isHandedBack;
  if (!you || isHandedBack) return;
  accompany(room.id);
  if (preferred("room") !== room.id) prefer("room", room.id);
  const [isActive, isAsking] = [you.state === "active", you.seeking || you.challenged !== null];
  const finished = you.game ? undefined : latestGame(room.id);
  write(byId("own-name"), say("room-playing-as", { name: you.name }));
  byId("own-name").hidden = you.state === "removed";
  const idle = say(room.tournament ? "room-choose-after" : "room-choose");
  write(byId("own-state"), waitInWords(room, you) || idle);
  write(byId("own-standing"), standingInWords(you));
  set(byId("own-game"), { hidden: !you.game, href: you.game && gameAddress(you.game) });
  set(byId("own-review"), { hidden: !finished, href: finished && reviewAddress(finished) });
  byId("own-back").hidden = you.state !== "away";
  byId("own-anyone").hidden = !isActive || isAsking || Boolean(you.game) || isInTournament(room);
  byId("own-withdraw").hidden = !isAsking;
  byId("own-leave").hidden = !isActive;
}
