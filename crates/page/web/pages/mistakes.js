// The player's own mistakes as puzzles. Any move that keeps the result is right.

import "../shell/frame.js";
import { get, pageAddress, post } from "../backend/index.js";
import { onStale } from "../backend/trouble.js";
import { counts } from "../board/position.js";
import { byId, enable } from "../shell/dom.js";
import { leaveFor, onPress } from "../shell/gestures.js";
import { language, say, stones } from "../shell/words.js";
import { PlayArea } from "../widgets/play-area.js";
import { Task } from "../widgets/task.js";

/** @import { Drills, DrillView, MoveView } from "../wire.js" */

const area = new PlayArea(tryMove);
const task = new Task(area);

/** @type {Drills} */
let drills = await get("mistakes");
/** The one on the board. @type {DrillView | undefined} */
let drill;
let isFirstTry = true;

async function next() {
  [drill, isFirstTry] = [drills.due[0], true];
  enable(byId("solution"), false);
  byId("task-count").textContent = "";
  showCounts();
  if (drill) return ask(drill);
  const date = new Date(drills.next ?? 0).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const position = area.position || (await get("position")).position;
  const state = drills.next ? "done" : drills.known > 0 ? "all-known" : "none";
  await task.pose(position, say(`drills-${state}`, { date }));
  area.offer([]);
  area.words.status("");
  task.offerNext(say("to-puzzles"), () => leaveFor(pageAddress("puzzles")));
}

/** @param {DrillView} asked */
async function ask({ rules, position, played, wins, loss }) {
  task.seat(rules, position);
  const lost = loss ? "stones" : wins ? "win" : "draw";
  const question = say(`drill-${lost}`, { pit: played, stones: stones(loss ?? 0) });
  if (!(await task.pose(position, question))) return;
  area.words.status(say("your-move"), counts(position).turn);
  enable(byId("solution"), true);
}

/** @param {MoveView} move */
async function tryMove({ pit }) {
  const asked = drill;
  if (!asked) return;
  enable(byId("solution"), false);
  const isRight = asked.best.includes(pit);
  const days = isRight && isFirstTry ? asked.days : 1;
  const reported = report(asked, isRight);
  if (!isRight) return task.refute(pit, say("wrong"), () => ask(asked));
  await answer(asked, pit, reported, () => {
    area.words.status(say("right"), "right");
    byId("task-count").textContent = days
      ? say("drill-returns", { count: days })
      : say("drill-known");
  });
}

/**
 * Plays a right pit, and says how it beats the one that was played in the game.
 * @param {DrillView} asked
 * @param {number} better
 * @param {Promise<void>} reported
 * @param {() => void} giveVerdict
 */
async function answer({ played, best }, better, reported, giveVerdict) {
  const comparison = task.ask({ pit: played, better });
  await Promise.all([reported, task.play([better])]);
  area.offer([]);
  giveVerdict();
  area.words.tell("aside remark", say("drill-answer", { pits: best.join(", ") }));
  task.offerNext(say("next"), next);
  const why = await comparison;
  if (why) task.explain(why, true, `${why.better.sentence} ${why.played.sentence}`);
}

/**
 * Only the first try counts, which the backend sees to.
 * @param {DrillView} asked
 * @param {boolean} solved
 */
async function report({ id }, solved) {
  isFirstTry = false;
  drills = await post(`mistakes/${id}/result`, { solved });
  showCounts();
}

function showCounts() {
  byId("due").textContent = String(drills.due.length);
  byId("known").textContent = String(drills.known);
}

onPress("solution", async () => {
  if (!drill) return;
  enable(byId("solution"), false);
  await answer(drill, drill.best[0] ?? 0, report(drill, false), () =>
    area.words.status(say("solution-shown")),
  );
});
onStale(async () => {
  drills = await get("mistakes");
  // One that has been tried stays, with its verdict, until the player goes on.
  const stays = drill && (!isFirstTry || drills.due.some(({ id }) => id === drill?.id));
  if (stays) showCounts();
  else next();
});
next();
