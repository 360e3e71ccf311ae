// The page where a game is played: against the computer, at one screen, or over a link.

import "../shell/frame.js";
import { inOrder } from "../backend/in-order.js";
import { gameAddress, get } from "../backend/index.js";
import { prefer } from "../backend/preferences.js";
import { counts, SIDES } from "../board/position.js";
import { help, isCutShort, move, offer } from "../game/actions.js";
import { listenToSend, showLetter } from "../game/by-message.js";
import { Clocks } from "../game/clocks.js";
import { Coach, giveHint, offerToShowHint, showHint } from "../game/coaching.js";
import { draft, firstGame } from "../game/first-game.js";
import { watchForFirstWin } from "../game/first-win.js";
import { greeting, isNewGuest } from "../game/greeting.js";
import { Invitation, keepInvitation } from "../game/invitation.js";
import { openLetter } from "../game/letters.js";
import { LiveGame } from "../game/live-game.js";
import { newGameDialog } from "../game/new-game.js";
import { listenForAnswers, showOffer } from "../game/offers.js";
import { listenToPhrases, showPhrases, tellPhrases } from "../game/phrases.js";
import { pieRemark, swapInWords } from "../game/pie.js";
import {
  awaitsFriend,
  fullName,
  giveVoice,
  isLevel,
  ownSide,
  plateName,
  seatingAt,
  shortName,
  termsOf,
} from "../game/players.js";
import { ratingLine } from "../game/rating.js";
import { hideResult, seriesInWords, showResult } from "../game/result-card.js";
import { optionsOf, rulesAddressOf } from "../game/setup.js";
import { createGame, playAgain, storeLatestDraft } from "../game/starting.js";
import { doubtAbout, noteTables, showStatus } from "../game/status.js";
import { listenToTools, showTools } from "../game/tools.js";
import { byId, set } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { keepingAdvice } from "../shell/keeping.js";
import { notify } from "../shell/notices.js";
import { deleteGame } from "../shell/records.js";
import { say } from "../shell/words.js";
import { MoveList } from "../widgets/move-list.js";
import { offerPicture } from "../widgets/picture.js";
import { PlayArea } from "../widgets/play-area.js";
import { Replay } from "../widgets/replay.js";

/** @import { GameView, MoveView, ProgressView } from "../wire.js" */

/** Before the computer's move or a letter's, so that it can be told from the one before, in milliseconds. */
const THINKING_PAUSE = 650;
/** A move that takes longer than this to be stored is said to be on its way, in milliseconds. */
const SENDING_PAUSE = 300;

/** The ply being looked at, or `null` to follow the game. @type {number | null} */
let browsing = null;
/** The player's move, while it is on its way. @type {MoveView | null} */
let sending = null;
/** The game that the player is deleting, who needs no telling that it has gone. */
let cancelled = "";
/** The sides are swapped, but the board has yet to finish the turn before that. */
let isSwapAwaited = false;
/** Loaded with the first game of a room. @type {Promise<import("../room/at-the-board.js").RoomAtBoard> | undefined} */
let roomAtBoard;

const letter = await openLetter();
const live = new LiveGame(letter?.game ?? (await firstGame()), { onChange, onGone, onProgress });
const storing = inOrder();
const coach = new Coach(live);
const area = new PlayArea(makeMove);
const replay = new Replay(area, { beforeMove, afterMove: (ply) => coach.speak(ply, area), atRest });
const clocks = new Clocks(live, area);
const moveList = new MoveList(browse);
const invitation = new Invitation(live, {
  onJoin: begin,
  onMove: resume,
  onCancel: cancelInvitation,
});

/** @param {number} ply */
function showGameAt(ply) {
  browsing = null;
  coach.forget();
  hideResult();
  isSwapAwaited = false;
  area.board.face(ownSide(live.game) ?? "south");
  showSeats();
  return replay.go(live.game, ply, true);
}

/** Opens a game at its start, so that an opponent who begins is seen to. @param {GameView} game */
async function begin(game) {
  live.open(game);
  await showGameAt(0);
  follow();
  area.board.focus();
}

/** Opens a game as it stands. @param {GameView} game */
async function resume(game) {
  live.open(game);
  await showGameAt(game.moves.length);
}

function showSeats() {
  const { game } = live;
  const seating = isSwapAwaited ? seatingAt(game, 0) : game;
  giveVoice(area, game);
  clocks.show();
  area.board.name({ south: plateName(seating, "south"), north: plateName(seating, "north") });
  const [south = "", north = ""] = SIDES.map((side) => fullName(game, side));
  byId("game-title").textContent = say("versus", { south, north });
  byId("game-rules").textContent = termsOf(game);
  for (const id of ["game-rules", "menu-rules"]) set(byId(id), { href: rulesAddressOf(game) });
  showOffer(game);
  showPhrases(game);
  showRoom();
  const address = new URL(gameAddress(game.id), location.href);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) address.searchParams.set("lang", language);
  if (invitation.show()) address.hash = location.hash;
  history.replaceState(null, "", address);
}

async function showRoom() {
  if (live.game.room) {
    roomAtBoard ??= import("../room/at-the-board.js").then(
      ({ RoomAtBoard }) => new RoomAtBoard(live, begin),
    );
  }
  (await roomAtBoard)?.show();
}

/** Turns the board for a swap of sides, once it has got that far. @param {number} ply */
function showSwap(ply) {
  if (!isSwapAwaited || ply < live.game.plies_before_swap) return;
  isSwapAwaited = false;
  notify(swapInWords(live.game));
  area.board.face(ownSide(live.game) ?? "south");
  showSeats();
}

/** Brings the board to the ply that it should show. */
function follow() {
  const { game } = live;
  if (browsing !== null && browsing >= game.moves.length) browsing = null;
  replay.go(game, browsing ?? game.moves.length);
}

/** @param {GameView} before */
function onChange(before) {
  const { game } = live;
  if (game.rematch && !before.rematch) openRematch(game.rematch);
  showOffer(game, before);
  tellPhrases(game, before);
  isSwapAwaited = game.pie === "swapped" && (isSwapAwaited || before.pie !== "swapped");
  const isReseated = ownSide(game) !== ownSide(before);
  if (isReseated && game.yours.length === 0) area.words.clear();
  if (isReseated && !isSwapAwaited) area.board.face(ownSide(game) ?? "south");
  showSeats();
  follow();
}

/** @param {string} id */
async function openRematch(id) {
  begin(await get(`games/${id}`));
}

async function onGone() {
  if (live.game.id === cancelled) return;
  notify(say("game-gone"));
  begin(await draft());
}

async function cancelInvitation() {
  cancelled = live.game.id;
  await deleteGame(cancelled);
  notify(say("invitation-cancelled"));
  begin(await draft());
}

/** @param {ProgressView} progress */
function onProgress(progress) {
  noteTables(progress);
  if (replay.isAtRest) showStatus(area.words, live.game, replay.ply, sending !== null);
}

/** @param {number} ply */
function browse(ply) {
  browsing = ply < live.game.moves.length ? ply : null;
  area.skip();
  moveList.show(live.game, ply);
  replay.go(live.game, ply, ply !== replay.ply + 1);
}

/** @param {number} ply */
function beforeMove(ply) {
  const { game } = live;
  const side = counts(game.positions[ply] ?? "").turn ?? "south";
  // Not the whole list: it would give away moves that are yet to be seen.
  if (browsing === null) moveList.show({ ...game, moves: game.moves.slice(0, ply + 1) }, ply + 1);
  hideResult();
  showTools(game, false);
  offerToShowHint(area, false);
  showLetter(game, false);
  showSwap(ply);
  const seating = seatingAt(game, ply);
  const [name, isOwn] = [shortName(seating, side), side === ownSide(seating)];
  area.words.status(isOwn ? say("you-sow") : say("sowing", { name }), side);
  const isUnforeseen = isLevel(seating.seats[side]) || (game.by_message && !isOwn);
  return browsing === null && isUnforeseen ? THINKING_PAUSE : 0;
}

/** @param {number} ply */
async function atRest(ply) {
  // Stored before it is shown, as the player may leave at once.
  await watchForFirstWin(live.game);
  // Asked first, so that the card's buttons do not move under a finger.
  const rating = await ratingLine(live.game);
  const { moves } = await area.view(area.position);
  const { game } = live;
  // The game has moved on meanwhile, and the board is about to follow.
  if (game.positions[ply] !== area.position || (browsing ?? game.moves.length) !== ply) return;
  showSwap(ply);
  const present = ply === game.moves.length;
  const isOwnTurn = game.turn !== null && game.yours.includes(game.turn);
  const mayMove = present && isOwnTurn && !sending && !awaitsFriend(game);
  area.offer(mayMove ? moves : []);
  area.board.mark("pending", present && sending ? [sending] : []);
  area.board.lightTurn(present ? game.turn : counts(area.position).turn);
  moveList.show(game, ply);
  showTools(game, mayMove);
  offerToShowHint(area, mayMove);
  showLetter(game, present);
  showStatus(area.words, game, ply, sending !== null);
  byId("note").textContent = game.comments.find((comment) => comment.ply === ply)?.text ?? "";
  byId("series").textContent = seriesInWords(game);
  if (present && game.result) {
    prefer("welcomed", "yes");
    // What was said of the last move, or of the next, is not how this game ended.
    if (isCutShort(game)) area.words.clear();
    showResult(game, game.result, area.board.near, rating);
    showRoom();
    const advice = keepingAdvice();
    if (advice.length > 0 && !game.by_message?.letter) area.words.tell("aside", ...advice);
  } else {
    hideResult();
  }

  const doubt = doubtAbout(game, ply);
  if (doubt) area.words.tell("aside", doubt);
  const remark = pieRemark(game, ply, mayMove);
  if (remark) area.words.tell("aside", remark);
  else if (mayMove && (ply === 0 ? area.words.isEmpty : isNewGuest(game)))
    area.words.tell("aside", ...greeting(game));
}

/** Does nothing to a game that is stored already. */
function storeDraft() {
  return storing(async () => {
    if (live.game.id) return;
    live.open(await storeLatestDraft());
    showSeats();
  });
}

/** @param {MoveView} chosen */
async function makeMove(chosen) {
  sending = chosen;
  const timer = setTimeout(follow, SENDING_PAUSE);
  try {
    await storeDraft();
    const seen = live.game;
    coach.watch(chosen.pit);
    await live.act(() => move(seen, chosen.pit));
  } finally {
    clearTimeout(timer);
    sending = null;
    follow();
  }
}

const openNewGame = newGameDialog(async (setup) => {
  const game = await createGame(optionsOf(setup));
  if (game.invite) keepInvitation(game.id, game.invite);
  return game;
}, begin);
onPress("new", () => openNewGame());
onPress("friend", () => openNewGame("invite"));
onPress("again", async () => {
  const { game } = live;
  if (game.rematch) await openRematch(game.rematch);
  else if (game.friend && !game.by_message) await live.act((now) => offer(now, "rematch"));
  else begin(await playAgain(game));
});
onPress("hint", async () => {
  await storeDraft();
  if (live.game.rated) {
    await live.act(help);
    notify(say("hint-unrates"));
  }
  await giveHint(area, live.game);
});
onPress("show", () => showHint(area));
offerPicture(area);
onPress("flip", () => {
  area.flip();
  follow();
});
listenToTools(live, () => {
  browsing = null;
  coach.forget();
});
listenForAnswers(live);
listenToPhrases(live);
listenToSend(live);
// An invitation may be opened over this very page.
addEventListener("hashchange", follow);
showGameAt(letter?.seen ?? live.game.moves.length).then(follow);
