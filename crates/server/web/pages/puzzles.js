// Puzzles: the player is to move and win, and at each move only one pit does.

import { get, post } from "../api.js";
import { byId, enable, onPress, set } from "../dom.js";
import { counts, opponent } from "../position.js";
import { Table } from "../table.js";
import { Task } from "../task.js";
import { say } from "../words.js";

/** @import { Judgement, MoveView, PuzzleProgress, PuzzleView, Side } from "../wire.js" */

const table = new Table(attempt);
const task = new Task(table);

/** @type {PuzzleView} */
let puzzle;
/** @type {Side} */
let side = "south";
/** How many moves of the solution are on the board. */
let ply = 0;
/** Only the first try counts towards the rating. */
let reported = false;

/** @param {"next" | "daily"} which */
async function load(which) {
  puzzle = await get(`puzzles/${which}`);
  history.replaceState(null, "", which === "daily" ? "#daily" : location.pathname);
  side = counts(puzzle.position).turn ?? "south";
  [ply, reported] = [0, false];
  table.voice = { rules: "mankala", you: side, [opponent(side)]: say("opponent") };
  table.board.face(side);
  table.board.name({ south: say("opponent"), north: say("opponent"), [side]: say("you") });
  byId("task-title").textContent = say(which === "daily" ? "daily-puzzle" : "puzzle");
  byId("task-count").textContent = puzzle.grade_text;
  byId("task-text").textContent = say("puzzle-task");
  set(byId("analyse"), { href: `/analysis?${new URLSearchParams({ position: puzzle.position })}` });
  showProgress(puzzle.progress);
  await ask(puzzle.position);
}

/** @param {string} position */
async function ask(position) {
  await task.pose(position);
  table.status(say("your-move"), side);
  enable(byId("solution"), true);
}

/** @param {MoveView} move */
async function attempt({ pit }) {
  enable(byId("solution"), false);
  if (pit !== puzzle.solution[ply]) return refute(pit);
  const replies = await repliesAfter(pit);
  if (!(await task.play([pit, ...replies]))) return;
  ply += 1 + replies.length;
  if (ply >= puzzle.solution.length) return finish(true);
  table.offer((await table.view(table.position)).moves);
  table.status(say("keep-going"), side);
  enable(byId("solution"), true);
}

/**
 * The opponent's moves of the solution that follow the player's.
 * @param {number} pit
 */
async function repliesAfter(pit) {
  const replies = [];
  let move = await table.move(table.position, pit);
  for (const reply of puzzle.solution.slice(ply + 1)) {
    if (!move || counts(move.after).turn === side) break;
    move = await table.move(move.after, reply);
    replies.push(reply);
  }
  return replies;
}

/** @param {number} pit */
async function refute(pit) {
  const before = table.position;
  /** @type {Judgement} */
  const { sentence, line } = await get("judgement", { position: before, pit });
  report(false);
  if (!(await task.play([pit, ...line]))) return;
  table.status(say("not-winning"), opponent(side));
  if (sentence) table.tell("remark", sentence);
  task.goOn(say("try-again"), () => ask(before));
}

/** @param {boolean} solved */
function finish(solved) {
  table.status(say(solved ? "solved" : "solution-shown"), solved ? side : null);
  table.tell("remark", puzzle.theme_text);
  task.goOn(say("next-puzzle"), () => load("next"));
  return report(solved);
}

/** @param {boolean} solved */
async function report(solved) {
  if (reported) return;
  reported = true;
  showProgress(await post(`puzzles/${puzzle.id}/result`, { solved }));
}

/** @param {PuzzleProgress} progress */
function showProgress({ rating, solved, tried, streak }) {
  byId("rating").textContent = String(rating);
  byId("solved").textContent = `${solved} / ${tried}`;
  byId("streak").textContent = String(streak);
}

onPress("solution", async () => {
  enable(byId("solution"), false);
  if (await task.play(puzzle.solution.slice(ply))) await finish(false);
});
onPress("daily", () => load("daily").then(() => scrollTo(0, 0)));
load(location.hash === "#daily" ? "daily" : "next");
