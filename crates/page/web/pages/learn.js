// The lessons, a first game, and the strategy course. The backend has played every try through the rules, and says what each one earns.

import "../shell/frame.js";
import { finishedLessons, finishLessons, get, onLessons, pageAddress } from "../backend/index.js";
import { prefer } from "../backend/preferences.js";
import { playOn } from "../game/starting.js";
import { byId, html, icon } from "../shell/dom.js";
import { leaveFor, newButton } from "../shell/gestures.js";
import { say } from "../shell/words.js";
import { PlayArea } from "../widgets/play-area.js";
import { Task } from "../widgets/task.js";

/** @import { LessonView, MoveView } from "../wire.js" */

/** @type {LessonView[][]} */
const [basics = [], chapters = []] = await Promise.all([get("lessons"), get("course")]);
/** The one with no steps is the first real game. @type {LessonView[]} */
const lessons = [
  ...basics,
  { id: "game", title: say("first-game"), steps: [], rule: null },
  ...chapters,
];
let finished = await finishedLessons();
const isFinished = (/** @type {string} */ id) => finished.includes(id);
const area = new PlayArea(attempt);
const task = new Task(area);
area.voice = { rules: "mankala", you: "south", north: say("opponent") };
area.board.name({ south: say("you"), north: say("opponent") });

let lessonIndex = 0;
let stepIndex = 0;

/**
 * @param {number} lesson
 * @param {number} step
 */
async function begin(lesson, step = 0) {
  [lessonIndex, stepIndex] = [lesson, step];
  const shown = lessons[lesson];
  if (!shown) return;
  const { id, title, steps, rule } = shown;
  byId("rule").hidden = !rule;
  byId("rule-text").textContent = rule;
  byId("strategy", HTMLDetailsElement).open ||= lesson > basics.length || isFinished("game");
  history.replaceState({ step }, "", `#${id}`);
  drawList();
  byId("task-title").textContent = title;
  byId("task-count").textContent = steps.length > 0 ? `${step + 1} / ${steps.length}` : "";
  area.words.status(steps.length > 0 ? say("your-move") : "", "south");
  const position = steps[step]?.position ?? (await get("position")).position;
  const isPosed = await task.pose(position, steps[step]?.task ?? say("first-game-text"));
  if (!isPosed || steps.length > 0) return;
  area.offer([]);
  task.offerNext(say("first-game-start"), () => {
    prefer("coach", "on");
    return playOn("mankala", area.position, "beginner");
  });
}

/** @param {MoveView} move */
async function attempt({ pit }) {
  const lesson = lessons[lessonIndex];
  const outcome = lesson?.steps[stepIndex]?.tries.find((each) => each.pit === pit);
  if (!lesson || !outcome || !(await task.play([pit, ...outcome.sequel]))) return;
  const verdict = outcome.right ? "right" : "wrong";
  area.words.status(say(verdict), verdict);
  if (outcome.why) task.explain(outcome.why, false, outcome.remark);
  else area.words.tell("remark", outcome.remark);
  if (!outcome.right) return task.offerNext(say("try-again"), () => begin(lessonIndex, stepIndex));
  if (stepIndex + 1 < lesson.steps.length)
    return task.offerNext(say("next"), () => begin(lessonIndex, stepIndex + 1));
  await finishLessons([lesson.id]);
  if (lesson.rule) task.offerNext(say("next"), () => sumUp(lesson.rule ?? ""));
  else offerNextLesson();
}

/** On a phone, the panel with the rule of thumb is out of sight. @param {string} rule */
function sumUp(rule) {
  area.words.clear();
  area.words.status(say("rule-of-thumb"));
  area.words.tell("remark", rule);
  offerNextLesson();
}

function offerNextLesson() {
  if (lessonIndex + 1 < lessons.length)
    task.offerNext(say("next-lesson"), () => begin(lessonIndex + 1));
  else task.offerNext(say("to-puzzles"), () => leaveFor(pageAddress("puzzles")));
}

function drawList() {
  const hadFocus = document.activeElement?.closest(".lessons");
  const items = lessons.map(({ id, title }, index) => {
    const done = isFinished(id);
    const mark = html(
      "span",
      { class: done ? "number done" : "number" },
      done ? icon("check") : String(index + 1),
    );
    const open = () => begin(index).then(() => scrollTo(0, 0));
    const button = newButton(
      open,
      { "aria-current": index === lessonIndex && "step" },
      mark,
      title,
    );
    if (done) button.append(html("span", { class: "unseen" }, say("lesson-done")));
    return html("li", {}, button);
  });
  byId("lessons").replaceChildren(...items.slice(0, basics.length + 1));
  byId("chapters").replaceChildren(...items.slice(basics.length + 1));
  if (hadFocus) items[lessonIndex]?.querySelector("button")?.focus({ preventScroll: true });
}

function openAddress() {
  const named = lessons.findIndex(({ id }) => `#${id}` === location.hash);
  const unfinished = lessons.findIndex(({ id }) => !isFinished(id));
  if (named >= 0) begin(named, history.state?.step);
  else begin(unfinished >= 0 ? unfinished : basics.length);
}

prefer("welcomed", "yes");
onLessons(async () => {
  finished = await finishedLessons();
  drawList();
});
addEventListener("hashchange", openAddress);
openAddress();
