// The people of a room, and its games in progress.

import { gameAddress } from "../backend/index.js";
import { byId, html, icon, write } from "../shell/dom.js";
import { newButton } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { challenge } from "./escort.js";
import { placeInWords, showPodium, showRows } from "./lists.js";
import { isInTournament, pointsInWords } from "./words.js";

/** @import { PlayerView, RoomView } from "../wire.js" */

/** @param {PlayerView} player */
function activityOf({ state, connected, game, seeking }) {
  if (state === "away") return "away";
  if (!connected) return "offline";
  return game ? "playing" : seeking ? "seeking" : "free";
}

/**
 * @param {RoomView} room
 * @param {import("./orders.js").Orders} orders
 */
export function showRoll(room, orders) {
  const { you, runs, tournament } = room;
  const isFree = you !== null && you.state !== "removed" && !you.game && !isInTournament(room);
  const people = room.players
    .filter(
      ({ id, state, place }) => runs || state === "active" || place !== null || id === you?.id,
    )
    .map((player) => {
      const [activity, isOwn] = [activityOf(player), player.id === you?.id];
      const isOpen =
        (activity === "free" || activity === "seeking") && player.id !== you?.challenged?.id;
      return {
        ...{
          id: player.id,
          name: player.name,
          isOwn,
          runs,
          mayChallenge: isFree && isOpen && !isOwn,
        },
        activity: activity === "free" && isInTournament(room) ? "waiting" : activity,
        place: tournament && placeInWords(player),
        points: pointsInWords(player.points),
        tiebreaks: player.tiebreaks.map(pointsInWords).join(" / "),
      };
    });
  showRows(byId("people"), people, ({ id, name, activity, place, points, tiebreaks, ...may }) => {
    const label = (/** @type {string} */ key) => `${say(key)}: ${name}`;
    const play = { class: "button primary", "aria-label": label("room-play") };
    const manage = {
      class: "button quiet square",
      title: say("room-manage"),
      "aria-label": label("room-manage"),
    };
    const parts = [
      place !== null && html("span", { class: "place" }, place),
      html(
        "div",
        {},
        html("strong", {}, name),
        html("small", { class: activity }, say(`room-is-${activity}`)),
      ),
      place !== null &&
        html("div", { class: "points" }, html("b", {}, points), html("small", {}, tiebreaks)),
      may.mayChallenge && newButton(() => challenge({ player: id }), play, say("room-play")),
      may.runs && newButton(() => orders.manage(id), manage, icon("more")),
    ];
    return html("li", { class: may.isOwn && "own" }, ...parts.filter((part) => part !== false));
  });
  write(
    byId("people-title"),
    say(tournament ? "room-standings" : "room-people", { count: room.people }),
  );
  byId("nobody").hidden = room.people > 0;
  byId("everyone").hidden = room.players.length === room.people;
  byId("tiebreaks").hidden = !tournament;

  const boards = room.boards.map((board) => ({ ...board, runs }));
  showRows(byId("boards"), boards, (board) => {
    const [south, north] = board.players.map(({ name }) => name);
    const title = say("versus", { south: south ?? "", north: north ?? "" });
    const watch = html(
      "a",
      { href: gameAddress(board.game) },
      html("strong", {}, title),
      html("small", {}, say("room-watch")),
    );
    const attributes = { class: "button", "aria-label": `${say("room-decide")}: ${title}` };
    const decide = runs
      ? [newButton(() => orders.decide(board), attributes, say("room-decide"))]
      : [];
    return html("li", {}, watch, ...decide);
  });
  showRows(byId("removed"), room.removed, ({ id, name }) => {
    const attributes = { class: "button", "aria-label": `${say("room-let-back")}: ${name}` };
    const letBack = newButton(() => orders.letBack(id), attributes, say("room-let-back"));
    return html("li", {}, html("div", {}, name), letBack);
  });
  showPodium(byId("podium"), room);
  for (const id of ["podium", "boards", "removed"]) byId(`${id}-section`).hidden = byId(id).hidden;
}
