// The lessons. The server has played every try through the rules, and says what each one earns.

import { get } from "../api.js";
import { byId, html, icon, onPress, set } from "../dom.js";
import { playOn } from "../play-on.js";
import { prefer, preferences } from "../preferences.js";
import { Table } from "../table.js";
import { Task } from "../task.js";
import { say } from "../words.js";

/** @import { LessonView, MoveView } from "../wire.js" */

/** @type {LessonView[]} */
const lessons = await get("lessons");
const finished = new Set(
  preferences.lessons.split(" ").filter((id) => lessons.some((l) => l.id === id)),
);
const table = new Table(attempt);
const task = new Task(table);
table.voice = { rules: "mankala", you: "south", north: say("opponent") };
table.board.name({ south: say("you"), north: say("opponent") });

/** One past the last lesson is the first real game. */
let lessonIndex = 0;
let stepIndex = 0;

/**
 * @param {number} lesson
 * @param {number} step
 */
async function begin(lesson, step = 0) {
  [lessonIndex, stepIndex] = [lesson, step];
  const { id, title, steps } = lessons[lesson] ?? {
    id: "game",
    title: say("first-game"),
    steps: [],
  };
  history.replaceState(null, "", `#${id}`);
  drawList();
  byId("task-title").textContent = title;
  byId("task-count").textContent = steps.length > 0 ? `${step + 1} / ${steps.length}` : "";
  byId("task-text").textContent = steps[step]?.task ?? say("first-game-text");
  table.status(steps.length > 0 ? say("your-move") : "", "south");
  await task.pose(steps[step]?.position ?? (await get("position")).position);
  if (steps.length > 0) return;
  table.offer([]);
  task.goOn(say("first-game-start"), () => {
    prefer("coach", "on");
    return playOn("mankala", table.position, "beginner");
  });
}

/** @param {MoveView} move */
async function attempt({ pit }) {
  const lesson = lessons[lessonIndex];
  const outcome = lesson?.steps[stepIndex]?.tries.find((each) => each.pit === pit);
  if (!lesson || !outcome || !(await task.play([pit, ...outcome.sequel]))) return;
  table.status(say(outcome.right ? "right" : "wrong"), outcome.right ? "south" : "north");
  table.tell("remark", outcome.remark);
  if (!outcome.right) return task.goOn(say("try-again"), () => begin(lessonIndex, stepIndex));
  if (stepIndex + 1 < lesson.steps.length)
    return task.goOn(say("next"), () => begin(lessonIndex, stepIndex + 1));
  prefer("lessons", [...finished.add(lesson.id)].join(" "));
  drawList();
  task.goOn(say("next-lesson"), () => begin(lessonIndex + 1));
}

function drawList() {
  const hadFocus = byId("lessons").contains(document.activeElement);
  const items = [...lessons, { id: "game", title: say("first-game") }].map(
    ({ id, title }, index) => {
      const done = finished.has(id);
      const mark = html(
        "span",
        { class: done ? "number done" : "number" },
        done ? icon("check") : String(index + 1),
      );
      const button = html("button", { type: "button" }, mark, title);
      if (done) button.append(html("span", { class: "unseen" }, say("lesson-done")));
      set(button, { "aria-current": index === lessonIndex && "step" });
      return html(
        "li",
        {},
        onPress(button, () => begin(index).then(() => scrollTo(0, 0))),
      );
    },
  );
  byId("lessons").replaceChildren(...items);
  if (hadFocus) items[lessonIndex]?.querySelector("button")?.focus({ preventScroll: true });
}

prefer("welcomed", "yes");
const named = lessons.findIndex(({ id }) => `#${id}` === location.hash);
const unfinished = lessons.findIndex(({ id }) => !finished.has(id));
begin([named, unfinished].find((index) => index >= 0) ?? lessons.length);
