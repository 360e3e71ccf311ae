// A room on a wall: the way in, the round, the top boards and the standings, in figures as large as they go.

import "../shell/frame.js";
import { gamesFollower, roomFollower, roomInAddress } from "../backend/server/rooms.js";
import { keepInTab } from "../backend/tab.js";
import { counts } from "../board/position.js";
import { placeInWords, showPodium, showRows } from "../room/lists.js";
import { showWayIn } from "../room/way-in.js";
import { pointsInWords, roundInWords } from "../room/words.js";
import { byId, html, set, write } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { say } from "../shell/words.js";

/** @import { GameView, RoomView, Side } from "../wire.js" */

const MOST_BOARDS = 6;
const MOST_BOARDS_WITH_NAMES = 2;
const MOST_NAMES = 48;
/** Longer standings are shown a page at a time. style/room-projector.css sizes the rows to fit. */
const ROWS_A_PAGE = 12;
const PAGE_MILLISECONDS = 7000;

/** @type {RoomView | undefined} */
let room;
/** Those on show, as last heard. @type {Map<string, GameView>} */
let games = new Map();
let ticks = 0;

// The wall must not be taken to a game, even if whoever opened it plays.
keepInTab({});

const followGames = gamesFollower((game) => {
  games.set(game.id, game);
  showBoards();
});

/** The pages go round. @type {<Item>(items: Item[], size: number, page: number) => Item[]} */
function pageOf(items, size, page) {
  const start = size * (page % Math.ceil(items.length / size) || 0);
  return items.slice(start, start + size);
}

/** Numbers and no stones, which could not be counted from afar. @param {GameView} game */
function drawBoard({ position, seats, turn }) {
  const { rows, stores } = counts(position);
  /** @type {(side: Side, kind: string, ...content: (Node | string)[]) => HTMLElement} */
  const part = (side, kind, ...content) =>
    html("div", { class: `${kind} ${side}`, "data-to-move": side === turn }, ...content);
  const pits = (/** @type {number[]} */ row) =>
    row.map((stones) => html("span", { class: stones === 0 && "none" }, String(stones)));
  const board = html(
    "li",
    {},
    part("north", "name", seats.north.name ?? ""),
    html(
      "div",
      { class: "slab" },
      part("north", "home", String(stores.north)),
      part("north", "row", ...pits(rows.north.toReversed())),
      part("south", "row", ...pits(rows.south)),
      part("south", "home", String(stores.south)),
    ),
    part("south", "name", seats.south.name ?? ""),
  );
  board.style.setProperty("--pits", String(rows.south.length));
  return board;
}

/** More boards than fit are shown in turn, each set for two pages of the standings. */
function shownIds() {
  const ids = room?.tournament?.done ? [] : (room?.boards.map(({ game }) => game) ?? []);
  const most = room?.tournament ? MOST_BOARDS : MOST_BOARDS_WITH_NAMES;
  return pageOf(ids, most, Math.floor(ticks / 2));
}

function showBoards() {
  followGames(...shownIds());
  const shown = shownIds().flatMap((id) => games.get(id) ?? []);
  games = new Map(shown.map((game) => [game.id, game]));
  showRows(byId("boards"), shown, drawBoard);
}

function showStandings() {
  const players = room?.tournament
    ? room.players.filter((it) => it.state === "active" || it.place)
    : [];
  const rows = pageOf(players, ROWS_A_PAGE, ticks).map((player) => ({
    place: placeInWords(player),
    name: player.name,
    points: player.points,
  }));
  showRows(byId("standings"), rows, ({ place, name, points }) =>
    html(
      "li",
      {},
      html("span", {}, place),
      html("strong", {}, name),
      html("b", {}, pointsInWords(points)),
    ),
  );
}

/** @param {RoomView} now */
function show(now) {
  if (!room) {
    const [qr, address, code] = [byId("qr"), byId("address"), byId("code")];
    showWayIn(now, {
      qr,
      address,
      code,
      unreachable: byId("unreachable"),
      noNetwork: byId("no-network"),
    });
  }
  room = now;
  const { tournament, people } = room;
  document.title = `${room.name} · Mankala`;
  write(byId("room-name"), room.name);
  write(byId("round"), roundInWords(room));
  const stage = tournament ? (tournament.done ? "podium" : "games") : "gathering";
  set(byId("room"), { hidden: false, "data-stage": stage });
  byId("way-in").hidden = !room.open;
  write(byId("headcount"), stage === "gathering" ? say("room-people", { count: people }) : "");
  const present = room.players.filter(({ state }) => stage === "gathering" && state === "active");
  const names = present.slice(-MOST_NAMES).map(({ name }) => name);
  showRows(byId("names"), names, (name) => html("li", {}, name));
  showPodium(byId("podium"), room);
  showStandings();
  showBoards();
}

setInterval(() => {
  ticks++;
  showStandings();
  showBoards();
}, PAGE_MILLISECONDS);
onPress("full-screen", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
byId("full-screen").hidden = !document.fullscreenEnabled;
roomFollower(show, () => {
  [byId("room").hidden, byId("room-gone").hidden] = [true, false];
})(roomInAddress());
