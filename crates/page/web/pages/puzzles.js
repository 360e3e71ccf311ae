// Puzzles: the player is to move and win, and at each move only one pit does.
// The address names the puzzle and any theme, and its history entry holds how far the player has got.

import "../shell/frame.js";
import { get, post } from "../backend/index.js";
import { addToList, listed, onPreferences, prefer, preferred } from "../backend/preferences.js";
import { onStale } from "../backend/trouble.js";
import { counts } from "../board/position.js";
import { byId, enable } from "../shell/dom.js";
import { onPress } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { PlayArea } from "../widgets/play-area.js";
import { linkToMistakes, Task } from "../widgets/task.js";

/** @import { MoveView, PuzzleProgress, PuzzleView, Side } from "../wire.js" */

/**
 * @typedef {object} Attempt
 * @property {number} id the puzzle's
 * @property {number} ply how many moves of the solution are made
 * @property {string} position after them
 * @property {boolean} [solved] once it is over
 */

const MOST_REVEALED = 500;

const area = new PlayArea(tryMove);
const task = new Task(area);
const theme = byId("puzzle-theme", HTMLSelectElement);

/** @type {PuzzleView} */
let puzzle;
/** @type {Attempt} */
let attempt;
/** @type {Side} */
let side = "south";
/** The date of the puzzle of the day, if this is one. */
let day = "";

const today = () => new Date().toISOString().slice(0, 10);

/** @param {string} which `next`, `daily` or an id */
async function load(which) {
  puzzle = await get(`puzzles/${which}`, { theme: (which === "next" && theme.value) || null });
  enable(byId("solution"), false);
  day = which === "daily" ? today() : "";
  const fresh = { id: puzzle.id, ply: 0, position: puzzle.position };
  attempt = history.state?.id === puzzle.id ? history.state : fresh;
  history.replaceState(attempt, "", day ? "#daily" : `#${puzzle.id}`);
  side = task.seat("mankala", puzzle.position);
  byId("task-title").textContent = say(day ? "daily-puzzle" : "puzzle");
  byId("task-count").textContent = puzzle.grade_text;
  showProgress(puzzle.progress);
  await ask();
}

/** @param {Partial<Attempt>} change */
function note(change) {
  attempt = { ...attempt, ...change };
  history.replaceState(attempt, "");
}

async function ask() {
  if (attempt.solved !== undefined) return conclude();
  byId("theme-text").hidden = true;
  if (await task.pose(attempt.position, say("puzzle-task"))) awaitMove();
}

function awaitMove() {
  area.words.status(
    say(attempt.ply > 0 ? "keep-going" : "your-move"),
    attempt.ply > 0 ? "right" : side,
  );
  enable(byId("solution"), true);
}

/** @param {MoveView} move */
async function tryMove({ pit }) {
  enable(byId("solution"), false);
  if (pit !== puzzle.solution[attempt.ply]) {
    report(false);
    return task.refute(pit, say("not-winning"), ask);
  }
  const pits = [pit, ...(await repliesAfter(pit))];
  if (!(await task.play(pits))) return;
  note({ ply: attempt.ply + pits.length, position: area.position });
  if (attempt.ply < puzzle.solution.length) {
    area.offer((await area.view(area.position)).moves);
    return awaitMove();
  }
  // Playing a solution back is not finding it.
  const solved = !listed("revealed").includes(String(puzzle.id));
  note({ solved });
  if (day && solved) prefer("daily", day);
  const reported = report(solved);
  if (await task.linger()) await conclude();
  await reported;
}

/**
 * The opponent's moves of the solution that follow the player's.
 * @param {number} pit
 */
async function repliesAfter(pit) {
  const replies = [];
  let move = await area.move(area.position, pit);
  for (const reply of puzzle.solution.slice(attempt.ply + 1)) {
    if (!move || counts(move.after).turn === side) break;
    move = await area.move(move.after, reply);
    replies.push(reply);
  }
  return replies;
}

/** The reason speaks of the first move, so the board goes back to where that was made. */
async function conclude() {
  const { solved } = attempt;
  if (!(await task.pose(puzzle.position, puzzle.theme_text))) return;
  area.offer([]);
  const [hole, text] = [{ side, pit: puzzle.solution[0] ?? 0 }, say("wins-pit")];
  area.board.annotate([{ hole, text, kind: "word win", spoken: text }]);
  area.words.status(say(solved ? "solved" : "solution-shown"), solved ? "right" : null);
  Object.assign(byId("theme-text"), {
    hidden: false,
    textContent: `${puzzle.theme_text} ${puzzle.explanation}`,
  });
  if (puzzle.why) task.explain(puzzle.why, true);
  task.offerNext(say("next-puzzle"), () => load("next"));
}

/** Only a puzzle's first try counts, which the backend sees to. @param {boolean} solved */
async function report(solved) {
  showProgress(await post(`puzzles/${puzzle.id}/result`, { solved, grade: puzzle.grade }));
}

/** @param {PuzzleProgress} progress */
function showProgress({ rating, solved, tried, streak }) {
  byId("rating").textContent = String(rating);
  byId("solved").textContent = `${solved} / ${tried}`;
  byId("streak").textContent = String(streak);
}

async function countMistakes() {
  linkToMistakes((await get("mistakes")).due.length);
}

function tickDaily() {
  byId("daily-done").hidden = preferred("daily") !== today();
}

function loadFromAddress() {
  const named = location.hash.match(/^#(daily|\d+)$/)?.[1];
  return load(named ?? "next").catch((error) => (named ? load("next") : Promise.reject(error)));
}

enable(byId("solution"), false);
onPress("solution", async () => {
  enable(byId("solution"), false);
  // At once, as the page may be left while the stones are moving.
  addToList("revealed", String(puzzle.id), MOST_REVEALED);
  report(false);
  if (!(await task.play(puzzle.solution.slice(attempt.ply)))) return;
  note({ ply: puzzle.solution.length, position: area.position, solved: false });
  if (await task.linger()) await conclude();
});
onPress("open-daily", () => load("daily").then(() => scrollTo(0, 0)));
theme.value = new URLSearchParams(location.search).get("theme") ?? "";
// An unknown one leaves nothing chosen.
theme.selectedIndex = Math.max(0, theme.selectedIndex);
theme.addEventListener("change", () => {
  history.replaceState(null, "", location.pathname + (theme.value && `?theme=${theme.value}`));
  load("next");
});
countMistakes();
onStale(async () => {
  const [{ puzzles }] = await Promise.all([get("progress"), countMistakes()]);
  showProgress(puzzles);
});
onPreferences(tickDaily);
addEventListener("hashchange", loadFromAddress);
tickDaily();
loadFromAddress();
