// "What do I play?": follows a game on another board, where the reader is South, and tells each turn.
//
// The reader may have played a turn as soon as it is shown. So it is changed only at their wish, and
// is kept in the address with the game: a phone may reload the page while they are in the other app.

import { pageAddress, stream } from "../backend/index.js";
import { prefer, preferred } from "../backend/preferences.js";
import { counts } from "../board/position.js";
import { byId, enable, set } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { notify, reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { Answer, finalOutlook, outlookOf } from "../widgets/answer.js";
import { tally } from "../widgets/stone-count.js";
import { LineBoard, pitsIn } from "./line-board.js";
import { Reason } from "./reason.js";
import { WhichGame } from "./which-game.js";

/** @import { AnalysisView, MoveView, PositionView } from "../wire.js" */
/** @import { Draft } from "../widgets/editor.js" */
/** @import { Turn } from "../widgets/answer.js" */

/** How long an answer that may yet change is held back, in the hope of one that will not. */
const PATIENCE_MILLISECONDS = 2000;

/** @type {LineBoard} */
let board;
/** @type {Answer} */
let answer;
/** @type {Reason} */
let reason;
/** @type {WhichGame} */
let whichGame;
/** The turns that were shown in this game, by the position that each starts from. @type {Map<string, Turn>} */
const told = new Map();

/** @param {URLSearchParams} asked */
export async function openAsking(asked) {
  const draft = history.state?.draft;
  setUpPage();
  const isBare = !asked.has("rules") && !asked.has("position");
  const query = isBare && remembered().has("position") ? remembered() : asked;
  board.face(query);
  const rules = query.get("rules");
  try {
    if (query.has("position") && (await takeUp(query))) {
      await board.go();
      if (query !== asked) notify(say("ask-resumed"));
    } else if (rules === null || query.has("position")) {
      return whichGame.askRules();
    } else if (!draft) {
      return await whichGame.askStart(rules);
    }
    if (draft) board.edit(draft);
  } catch (error) {
    notify(reasonFor(error));
    whichGame.askRules();
  }
}

function setUpPage() {
  document.body.classList.add("asking");
  document.title = document.title.replace(byId("page-title").textContent ?? "", say("ask"));
  byId("page-title").textContent = say("ask");
  for (const link of byId("menu").querySelectorAll("a")) {
    set(link, { "aria-current": link.search === "?ask" && "page" });
  }
  // Beside the board there is room only for what each turn needs.
  byId("other-tools").prepend(byId("flip"), byId("share"));
  board = new LineBoard({
    voice: (rules) => ({ rules, you: "south", north: say("opponent") }),
    onMove,
    onArrive,
    onLeave,
    onEdited,
    address,
  });
  board.area.board.name({ south: say("you"), north: say("opponent") });
  answer = new Answer(board.area.board);
  reason = new Reason(board.area.board);
  whichGame = new WhichGame({
    lastRules: () => remembered().get("rules") || preferred("rules"),
    onRules: forgetGame,
    onStart: (setUp) => onEdited(setUp),
    onTyping: (draft) => board.edit(draft),
    onReturn: () => board.go(),
  });
  onPress("step", () => board.play(toldHere()?.pits.slice(0, 1) ?? []));
  onPress("whole-turn", () => playTold());
  // Whoever types their board in wants their own move, whoever's it was here.
  onPress("edit", () =>
    board.edit({ rules: board.rules, position: board.position.replace(/\S+$/, "S") }),
  );
  onPress("new", () => {
    board.leave();
    whichGame.askRules(true);
  });
}

/** The preference has the rules, and after them the rest of an unfinished game's address. */
const remembered = () => new URLSearchParams(`rules=${preferred("elsewhere")}`);

/** @param {URLSearchParams} query */
const remember = (query) => prefer("elsewhere", String(query).replace(/^rules=/, ""));

/** @param {URLSearchParams} query */
function address(query) {
  set(byId("analyse"), { href: `${pageAddress("analysis")}?${query}` });
  const turn = toldHere();
  if (turn) query.set("told", turn.pits.join("-"));
  const isOver = counts(board.position).turn === null;
  remember(isOver ? new URLSearchParams({ rules: board.rules }) : query);
  return `ask&${query}`;
}

/** From here on, nothing leads back to the last game. @param {string} rules those of the next */
function forgetGame(rules) {
  const query = new URLSearchParams({ rules });
  board.line = { moves: [], positions: [] };
  remember(query);
  history.replaceState(null, "", `?ask&${query}`);
}

/** Resolves to whether the game in an address can be followed to its end. @param {URLSearchParams} query */
async function takeUp(query) {
  const [moves, pits] = [pitsIn(query.get("moves")), pitsIn(query.get("told"))];
  const isWhole = await board.load(
    query.get("rules"),
    query.get("position"),
    moves,
    query.get("ply"),
  );
  const { positions } = await board.extended({ moves: [], positions: [board.position] }, pits);
  const after = positions[pits.length];
  if (after && pits.length > 0 && positions.slice(0, -1).every(isMine)) {
    told.set(board.position, { pits, after, outlook: "", isFinal: false });
  }
  return isWhole;
}

/** @param {Draft | null} setUp */
async function onEdited(setUp) {
  if (setUp) {
    told.clear();
    await board.load(setUp.rules, setUp.position);
  }
  if (board.position) return board.go();
  return whichGame.askStart(new URLSearchParams(location.search).get("rules") ?? "");
}

/** @param {string} position */
const isMine = (position) => counts(position).turn === "south";

/** The moves that the reader has made so far in this turn. */
function playedThisTurn() {
  const { moves, positions } = board.line;
  const start = positions.slice(0, board.ply).findLastIndex((each) => !isMine(each)) + 1;
  return moves.slice(start, board.ply);
}

/** What is left of a turn that was shown, if the reader has kept to it. @returns {Turn | undefined} */
function toldHere() {
  const { line, ply } = board;
  for (let start = ply; start >= ply - playedThisTurn().length; start--) {
    const turn = told.get(line.positions[start] ?? "");
    if (!turn) continue;
    const played = line.moves.slice(start, ply);
    const pits = turn.pits.slice(played.length);
    const isKept = played.every((pit, index) => pit === turn.pits[index]);
    return isKept && pits.length > 0 ? { ...turn, pits } : undefined;
  }
  return undefined;
}

/** The reader has seen these moves on their own board, so only a reply is acted out. @param {number[]} reply */
function playTold(...reply) {
  const pits = toldHere()?.pits ?? [];
  return board.play([...pits, ...reply], pits.length);
}

/** @param {MoveView} move */
function onMove({ side, pit }) {
  return side === "north" ? playTold(pit) : board.play([pit]);
}

function onLeave() {
  answer.hide();
  reason.hide();
  for (const id of ["step", "whole-turn"]) enable(byId(id), false);
}

/**
 * @param {PositionView} view
 * @param {AbortSignal} signal
 */
async function onArrive(view, signal) {
  const { rules, position, turn, result } = view;
  const { words } = board.area;
  if (turn === "north") {
    words.status(say("tap-reply"), turn);
    // While the opponent thinks, the search prepares the next answer.
    return stream("analysis", { rules, position }, () => {}, signal);
  }
  const { isWhole } = await tally(position);
  signal.throwIfAborted();
  if (!result) return advise(view, isWhole, signal);
  words.status(say("game-over"));
  words.tell("remark", finalOutlook(result, isWhole));
}

/**
 * @param {PositionView} view
 * @param {boolean} isWhole whether all of a game's stones are on the board
 * @param {AbortSignal} signal
 */
function advise({ rules, position, moves }, isWhole, signal) {
  /** @param {Turn} turn */
  function explain({ pits, isProved }) {
    if (isProved) reason.give({ rules, position }, pits, signal);
  }

  /** @param {Turn} turn */
  async function tell(turn) {
    told.set(position, turn);
    board.writeAddress();
    answer.show(playedThisTurn(), turn);
    explain(turn);
    for (const id of ["step", "whole-turn"]) enable(byId(id), true);
    // A tap on a reply says that this turn was played, so those to another turn go at once.
    board.area.offer(moves);
    const { moves: next } = await board.area.view(turn.after);
    if (signal.aborted || toldHere()?.after !== turn.after) return;
    board.area.offer([...moves, ...next.filter(({ side }) => side === "north")]);
  }

  /** @type {Turn | undefined} */
  let latest;
  let isPatient = true;
  function weigh() {
    if (signal.aborted || !latest) return;
    const [found, shown] = [latest, toldHere()];
    if (!shown) {
      if (found.isFinal || !isPatient) tell(found);
    } else if (String(shown.pits) !== String(found.pits)) {
      if (found.isFinal) answer.offerSurer(() => tell(found));
    } else if (shown.outlook !== found.outlook) {
      told.set(position, found);
      answer.show(playedThisTurn(), found);
      explain(found);
    }
  }

  const shown = toldHere();
  if (shown) tell(shown);
  else answer.wait();
  if (shown?.isFinal) return;
  setTimeout(() => {
    isPatient = false;
    weigh();
  }, PATIENCE_MILLISECONDS);
  const take = (/** @type {AnalysisView} */ analysis) => {
    const { pits, after, exact } = analysis.turn;
    latest = {
      pits,
      after,
      outlook: outlookOf(analysis, isWhole),
      isFinal: exact || analysis.done,
      isProved: exact,
    };
    weigh();
  };
  return stream("analysis", { rules, position }, take, signal);
}
