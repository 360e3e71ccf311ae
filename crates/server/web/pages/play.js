// The page where a game is played.

import { get, post } from "../api.js";
import { giveHint, mayBeCoached, watchMove } from "../coaching.js";
import { byId, enable, html, onPress, set } from "../dom.js";
import { confirmed, notify, Refusal } from "../frame.js";
import { follow } from "../live.js";
import { MoveList } from "../move-list.js";
import { newGameDialog } from "../new-game.js";
import { fullName, ownSide, shortName, verdict, voiceOf } from "../players.js";
import { counts, opponent, SIDES } from "../position.js";
import { prefer, preferences } from "../preferences.js";
import { Replay } from "../replay.js";
import { Table } from "../table.js";
import { say } from "../words.js";

/** @import { GameList, GameView, MoveView, ProgressView, Side } from "../wire.js" */

const STALE = 409;
const MISSING = 404;
/** Before the computer's move, so that it can be told from the one before, in milliseconds. */
const THINKING_PAUSE = 650;

/** A game with no id is a draft: it is stored when its first move is made. @type {GameView} */
let game;
/** The ply being looked at, or `null` to follow the game. @type {number | null} */
let browsing = null;
let stopFollowing = () => {};
/** The table that the computer is building, if any. @type {ProgressView | null} */
let building = null;
/** Whether the status line is waiting for the computer's move. */
let awaitingComputer = false;
/** The coach's verdict on the player's last move. */
let wantsMoveBack = async () => false;

const table = new Table(makeMove);
const replay = new Replay(table, { beforeMove, afterMove, atRest });
const moveList = new MoveList(browse);

/** @param {Side} side */
const isComputer = (side) => game.seats[side].player !== "human";

/** @param {GameView} opened */
function open(opened) {
  game = opened;
  browsing = null;
  table.voice = voiceOf(game);
  table.board.face(ownSide(game) ?? "south");
  table.board.name({ south: fullName(game, "south"), north: fullName(game, "north") });
  const size = counts(game.start).rows.south;
  byId("game-title").textContent = say("versus", {
    south: fullName(game, "south"),
    north: fullName(game, "north"),
  });
  byId("game-rules").textContent = say("game-rules", {
    rules: say(`rules-${game.rules}`),
    pits: size.length,
  });
  watch();
  return replay.go(game, game.moves.length, true);
}

function watch() {
  stopFollowing();
  history.replaceState(null, "", (game.id ? `/games/${game.id}` : "/") + location.search);
  if (game.id) stopFollowing = follow(game.id, update, startOver, showProgress);
}

/** @param {GameView} newer */
function update(newer) {
  if (newer.id !== game.id || newer.revision < game.revision) return;
  game = newer;
  if (browsing !== null && browsing >= game.moves.length) browsing = null;
  replay.go(game, browsing ?? game.moves.length);
}

/** @param {ProgressView} progress */
function showProgress(progress) {
  if (progress.percent === null) return notify(progress.text);
  building = progress.percent < 100 ? progress : null;
  if (awaitingComputer && game.turn) showThinking(game.turn);
}

/** @param {Side} side */
function showThinking(side) {
  const current = building?.id === game.id && building.revision === game.revision;
  table.status(
    (current && building?.text) || say("thinking", { name: shortName(game, side) }),
    side,
  );
}

/**
 * Whether the turn that led to a ply holds a move of `perfect`'s that has no proof.
 * @param {GameView} shown
 * @param {number} ply
 */
function endsUnprovenTurn({ unproven, positions }, ply) {
  const last = unproven.findLast((move) => move <= ply);
  const movers = last ? positions.slice(last - 1, ply).map((before) => counts(before).turn) : [];
  return new Set(movers).size === 1;
}

/** @param {number} ply */
function browse(ply) {
  browsing = ply < game.moves.length ? ply : null;
  table.skip();
  moveList.show(game, ply);
  replay.go(game, ply, ply !== replay.ply + 1);
}

/** @param {number} ply */
function beforeMove(ply) {
  const side = counts(game.positions[ply] ?? "").turn ?? "south";
  // Not the whole list: it would give away moves that are yet to be seen.
  if (browsing === null) moveList.show({ ...game, moves: game.moves.slice(0, ply + 1) }, ply + 1);
  byId("result").hidden = true;
  awaitingComputer = false;
  table.status(
    side === ownSide(game) ? say("you-sow") : say("sowing", { name: shortName(game, side) }),
    side,
  );
  return browsing === null && isComputer(side) ? THINKING_PAUSE : 0;
}

async function afterMove() {
  const verdict = wantsMoveBack;
  wantsMoveBack = async () => false;
  if (await verdict()) await change("undo", { revision: undefined });
}

/** @param {number} ply */
async function atRest(ply) {
  const shown = game;
  const { moves } = await table.view(table.position);
  const present = ply === shown.moves.length;
  const turn = present ? shown.turn : null;
  table.offer(turn && shown.yours.includes(turn) ? moves : []);
  moveList.show(shown, ply);
  enable(byId("undo"), shown.can_undo);
  enable(byId("redo"), shown.can_redo);
  enable(byId("resign"), Boolean(shown.id && shown.turn && shown.yours.length > 0));
  set(byId("export"), { href: `/api/games/${shown.id}/record`, hidden: !shown.id });
  enable(byId("hint"), turn !== null && turn === ownSide(shown));
  byId("hint").hidden = !mayBeCoached(shown);
  for (const id of ["review", "result-review"]) {
    set(byId(id), { href: `/games/${shown.id}/review`, hidden: shown.moves.length === 0 });
  }
  byId("note").textContent = shown.comments.find((comment) => comment.ply === ply)?.text ?? "";
  showResult(present ? shown.result : null);
  if (endsUnprovenTurn(shown, ply)) table.tell("aside", say("unproven"));
  awaitingComputer = turn !== null && isComputer(turn);

  if (!present) table.status(say("browsing", { ply, plies: shown.moves.length }));
  else if (turn === null)
    table.status(verdict(shown, shown.result?.winner ?? null), shown.result?.winner);
  else if (turn === ownSide(shown)) table.status(say("your-move"), turn);
  else if (awaitingComputer) showThinking(turn);
  else table.status(say("to-move", { name: shortName(shown, turn) }), turn);
  if (ply === 0 && turn && shown.yours.includes(turn) && !byId("commentary").hasChildNodes()) {
    const lessons = html("a", { href: "/learn" }, say("welcome-link"));
    const isNew = preferences.welcomed !== "yes";
    table.tell("aside", ...(isNew ? [say("welcome"), " ", lessons] : [say("how-to-start")]));
  }
}

/** @param {GameView["result"]} result */
function showResult(result) {
  const card = byId("result");
  const appears = result && card.hidden;
  card.hidden = !result;
  if (!appears) return;
  prefer("welcomed", "yes");
  table.board.lightTurn(null);
  const loser = result.winner ? shortName(game, opponent(result.winner)) : "";
  const youLost = result.winner && ownSide(game) === opponent(result.winner);
  const reason =
    youLost && result.reason === "resigned"
      ? say("you-resigned")
      : say(`reason-${result.reason}`, { loser });
  const scores = SIDES.map((side) =>
    html(
      "div",
      { class: side },
      html("b", {}, String(result[side])),
      " ",
      html("span", {}, fullName(game, side)),
      " ",
    ),
  );
  byId("result-title").textContent = verdict(game, result.winner);
  // Each score on the side of its own store.
  byId("result-scores").replaceChildren(
    ...(table.board.near === "south" ? scores.reverse() : scores),
  );
  byId("result-reason").textContent = reason;
  byId("again").hidden = game.yours.length === 0;
  card.focus({ preventScroll: true });
}

/**
 * @param {string} action
 * @param {object} details
 */
async function change(action, details = {}) {
  browsing = null;
  try {
    update(await post(`games/${game.id}/${action}`, { revision: game.revision, ...details }));
  } catch (error) {
    // The game moved on, in another tab or by an answer that got lost: just show how it stands.
    const stale = error instanceof Refusal && error.status === STALE;
    update(stale ? await get(`games/${game.id}`) : game);
    if (!stale) throw error;
  }
}

/** @param {MoveView} move */
async function makeMove({ pit }) {
  if (!game.id) {
    game = await createLike(game).finally(() => update(game));
    table.offer([]);
    watch();
  }
  wantsMoveBack = watchMove(game, pit);
  await change("moves", { ply: replay.ply, pit });
}

/**
 * @param {GameView} model
 * @returns {Promise<GameView>}
 */
function createLike({ seats, rules, start }) {
  return post("games", {
    south: seats.south.player,
    north: seats.north.player,
    rules,
    position: start,
  });
}

async function openDraft() {
  /** @type {import("../wire.js").PositionView} */
  const { position, legal } = await get("position");
  const seat = (/** @type {string} */ player) => ({ player, name: null });
  await open({
    id: "",
    revision: 0,
    rules: "mankala",
    start: position,
    position,
    positions: [position],
    moves: [],
    comments: [],
    unproven: [],
    legal,
    turn: "south",
    result: null,
    result_text: null,
    seats: { south: seat("human"), north: seat(preferences.opponent) },
    yours: preferences.opponent === "human" ? SIDES : ["south"],
    can_undo: false,
    can_redo: false,
  });
}

function startOver() {
  notify(say("game-gone"));
  return openDraft();
}

/** The game in the address, else the last one if it is unfinished, else a fresh board. */
async function openFirst() {
  let id = location.pathname.split("/")[2];
  if (!id) {
    /** @type {GameList} */
    const { games } = await get("games", { limit: 1 });
    id = games.find(({ result, yours }) => result === null && yours.length > 0)?.id;
  }
  try {
    await (id ? open(await get(`games/${id}`)) : openDraft());
  } catch (error) {
    if (!(error instanceof Refusal && error.status === MISSING)) throw error;
    await startOver();
  }
}

/** @param {GameView} created */
async function begin(created) {
  // From the start, so that a computer that begins is seen to.
  await open({ ...created, moves: [], positions: [created.start], revision: 0 });
  table.board.focus();
}

const openNewGame = newGameDialog(begin);
onPress("new", openNewGame);
onPress("hint", () => giveHint(table, ownSide(game) ?? "south"));
onPress("again", async () => begin(await createLike(game)));
onPress("undo", () => change("undo", { revision: undefined }));
onPress("redo", () => change("redo"));
onPress("flip", () => table.board.face(opponent(table.board.near)));
onPress("resign", async () => {
  if (await confirmed(say("resign-question"), say("resign"))) await change("resign");
});
openFirst();
