// The page where a game is played: against the computer, at one screen, or over a link.

import { get, post } from "../api.js";
import { giveHint, mayBeCoached, watchMove } from "../coaching.js";
import { byId, enable, html, onPress, set } from "../dom.js";
import { draft, firstGame } from "../first-game.js";
import { confirmed, notify, Refusal } from "../frame.js";
import { Invitation } from "../invitation.js";
import { follower } from "../live.js";
import { MoveList } from "../move-list.js";
import { newGameDialog } from "../new-game.js";
import { listenForAnswers, noticeLapse, showOffer } from "../offers.js";
import {
  awaitsFriend,
  fullName,
  ownSide,
  plateName,
  shortName,
  verdict,
  voiceOf,
} from "../players.js";
import { counts, opponent, SIDES } from "../position.js";
import { prefer, preferences } from "../preferences.js";
import { Replay } from "../replay.js";
import { hideResult, seriesInWords, showResult } from "../result-card.js";
import { Table } from "../table.js";
import { say } from "../words.js";

/** @import { GameView, MoveView, ProgressView, Side } from "../wire.js" */

const STALE = 409;
/** Before the computer's move, so that it can be told from the one before, in milliseconds. */
const THINKING_PAUSE = 650;

/** A game with no id is a draft: it is stored when its first move is made. @type {GameView} */
let game;
/** The ply being looked at, or `null` to follow the game. @type {number | null} */
let browsing = null;
/** The table that the computer is building, if any. @type {ProgressView | null} */
let building = null;
/** Whether a move is on its way to the server. */
let sending = false;
/** The coach's verdict on the player's last move. */
let wantsMoveBack = async () => false;

const table = new Table(makeMove);
const replay = new Replay(table, { beforeMove, afterMove, atRest });
const moveList = new MoveList(browse);
const invitation = new Invitation(begin);
const follow = follower(update, startOver, showProgress);

/** @param {Side} side */
const isComputer = (side) => !game.friend && game.seats[side].player !== "human";

/** @param {GameView} opened */
function open(opened) {
  game = opened;
  browsing = null;
  hideResult();
  table.board.face(ownSide(game) ?? "south");
  watch();
  return replay.go(game, game.moves.length, true);
}

/** From the start, so that an opponent who begins is seen to. @param {GameView} created */
async function begin(created) {
  await open({ ...created, moves: [], positions: [created.start], revision: 0 });
  update(created);
  table.board.focus();
}

function watch() {
  const hash = showSeats() ? location.hash : "";
  history.replaceState(null, "", (game.id ? `/games/${game.id}` : "/") + location.search + hash);
  follow(game.id);
}

/** Returns whether an invitation awaits the reader's answer. */
function showSeats() {
  table.voice = voiceOf(game);
  table.board.name({ south: plateName(game, "south"), north: plateName(game, "north") });
  const [south = "", north = ""] = SIDES.map((side) => fullName(game, side));
  const pits = counts(game.start).rows.south.length;
  byId("game-title").textContent = say("versus", { south, north });
  byId("game-rules").textContent = say("game-rules", { rules: say(`rules-${game.rules}`), pits });
  showOffer(game);
  return invitation.show(game);
}

/** @param {GameView} newer */
function update(newer) {
  if (newer.id !== game.id || newer.revision < game.revision) return;
  noticeLapse(game, newer);
  if (newer.rematch && !game.rematch) openRematch(newer.rematch);
  game = newer;
  if (browsing !== null && browsing >= game.moves.length) browsing = null;
  showSeats();
  replay.go(game, browsing ?? game.moves.length);
}

/** @param {string} id */
async function openRematch(id) {
  await begin(await get(`games/${id}`));
}

async function startOver() {
  notify(say("game-gone"));
  await open(await draft());
}

/** @param {ProgressView} progress */
function showProgress(progress) {
  if (progress.percent === null) return notify(progress.text);
  building = progress.percent < 100 ? progress : null;
  if (replay.isAtRest) showStatus(replay.ply);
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
  hideResult();
  table.status(
    side === ownSide(game) ? say("you-sow") : say("sowing", { name: shortName(game, side) }),
    side,
  );
  return browsing === null && isComputer(side) ? THINKING_PAUSE : 0;
}

async function afterMove() {
  const asking = wantsMoveBack;
  wantsMoveBack = async () => false;
  if (await asking()) await change("undo", { revision: undefined });
}

/** @param {number} ply */
async function atRest(ply) {
  const { moves } = await table.view(table.position);
  // The game has moved on meanwhile, and the board is about to follow.
  if (game.positions[ply] !== table.position || (browsing ?? game.moves.length) !== ply) return;
  const present = ply === game.moves.length;
  const isOwnTurn = game.turn !== null && game.yours.includes(game.turn);
  const mayMove = present && isOwnTurn && !sending && !awaitsFriend(game);
  table.offer(mayMove ? moves : []);
  moveList.show(game, ply);
  showTools(mayMove);
  showStatus(ply);
  byId("note").textContent = game.comments.find((comment) => comment.ply === ply)?.text ?? "";
  byId("series").textContent = seriesInWords(game);
  if (present && game.result) {
    prefer("welcomed", "yes");
    table.board.lightTurn(null);
    showResult(game, game.result, table.board.near);
  } else {
    hideResult();
    table.board.lightTurn(counts(table.position).turn);
  }

  if (endsUnprovenTurn(ply)) table.tell("aside", say("unproven"));
  if (ply === 0 && mayMove && !byId("commentary").hasChildNodes()) {
    const lessons = html("a", { href: "/learn" }, say("welcome-link"));
    const isNew = preferences.welcomed !== "yes" && !game.friend;
    table.tell("aside", ...(isNew ? [say("welcome"), " ", lessons] : [say("how-to-start")]));
  }
}

/** @param {boolean} mayMove */
function showTools(mayMove) {
  const plays = Boolean(game.id && game.turn && game.yours.length > 0);
  enable(byId("undo"), game.can_undo);
  enable(byId("redo"), game.can_redo);
  enable(byId("resign"), plays);
  enable(byId("hint"), mayMove);
  enable(byId("draw"), plays && !awaitsFriend(game));
  byId("hint").hidden = !mayBeCoached(game);
  byId("redo").hidden = game.friend;
  byId("draw").hidden = !game.friend;
  set(byId("export"), { href: `/api/games/${game.id}/record`, hidden: !game.id });
  const hidden = game.moves.length === 0 || (game.friend && !game.result);
  for (const id of ["review", "result-review"])
    set(byId(id), { href: `/games/${game.id}/review`, hidden });
}

/** @param {number} ply */
function showStatus(ply) {
  const { turn, result, moves } = game;
  if (ply < moves.length) return table.status(say("browsing", { ply, plies: moves.length }));
  if (turn === null) return table.status(verdict(game, result?.winner ?? null), result?.winner);
  if (awaitsFriend(game)) return table.status(say("awaiting-friend"));
  if (turn === ownSide(game)) return table.status(say("your-move"), turn);
  const words = say(isComputer(turn) ? "thinking" : "to-move", { name: shortName(game, turn) });
  table.status(
    building?.id === game.id && building.revision === game.revision ? building.text : words,
    turn,
  );
}

/**
 * Whether the turn that led to a ply holds a move of `perfect`'s that has no proof.
 * @param {number} ply
 */
function endsUnprovenTurn(ply) {
  const last = game.unproven.findLast((move) => move <= ply);
  const movers = last
    ? game.positions.slice(last - 1, ply).map((before) => counts(before).turn)
    : [];
  return new Set(movers).size === 1;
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
    if (!(error instanceof Refusal && error.status === STALE)) throw error;
    update(await get(`games/${game.id}`));
  }
}

/** @param {MoveView} move */
async function makeMove({ pit }) {
  sending = true;
  try {
    if (!game.id) {
      game = await createLike(game);
      watch();
    }
    wantsMoveBack = watchMove(game, pit);
    await change("moves", { ply: replay.ply, pit });
  } finally {
    sending = false;
    update(game);
  }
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

const openNewGame = newGameDialog(begin);
onPress("new", () => openNewGame());
onPress("friend", () => openNewGame("invite"));
onPress("again", async () => {
  if (game.rematch) return openRematch(game.rematch);
  return game.friend
    ? change("offer", { kind: "rematch", revision: undefined })
    : begin(await createLike(game));
});
// The computer may have moved since the board last did, and that must not defeat an undo.
onPress("undo", () =>
  game.friend ? change("offer", { kind: "take-back" }) : change("undo", { revision: undefined }),
);
onPress("redo", () => change("redo"));
onPress("draw", () => change("offer", { kind: "draw" }));
onPress("hint", () => giveHint(table, ownSide(game) ?? "south"));
onPress("flip", () => {
  table.board.face(opponent(table.board.near));
  update(game);
});
onPress("resign", async () => {
  if (await confirmed(say("resign-question"), say("resign"))) await change("resign");
});
listenForAnswers((accept) => change("answer", { accept }));
open(await firstGame());
