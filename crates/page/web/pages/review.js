// A game as the reader's story. It opens on their worst moment, once the findings are in.
// The history entry holds the reader's place, so that Back from "Try again" returns to it.

import "../shell/frame.js";
import { gameAddress, gameInAddress, get, pageAddress, post, stream } from "../backend/index.js";
import { keepReview, keptReview } from "../backend/kept-reviews.js";
import { onStale } from "../backend/trouble.js";
import { counts, SIDES } from "../board/position.js";
import { LiveGame } from "../game/live-game.js";
import { listenForAnswers, showOffer } from "../game/offers.js";
import {
  endingInWords,
  fullName,
  giveVoice,
  ownSide,
  shortName,
  verdict,
} from "../game/players.js";
import { playOn } from "../game/starting.js";
import {
  certainty,
  describe,
  isMistake,
  leads,
  showFigures,
  showNames,
} from "../review/figures.js";
import { byId, enable, html, icon, set } from "../shell/dom.js";
import { leaveFor, newButton, onPress } from "../shell/gestures.js";
import { notify, reasonFor } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { Graph } from "../widgets/graph.js";
import { MoveList } from "../widgets/move-list.js";
import { offerPicture } from "../widgets/picture.js";
import { PlayArea } from "../widgets/play-area.js";
import { Replay } from "../widgets/replay.js";
import { contrast, showMe } from "../widgets/show-me.js";

/** @import { GameView, Moment, ReviewView, Side } from "../wire.js" */

/** For "try again" in a game between two people. */
const STAND_IN = "hard";

/** @type {GameView} */
const game = await get(`games/${gameInAddress()}`);
/** @type {ReviewView | undefined} */
let review;
/** Whose side it is told from. With no one side of their own, the reader chooses. @type {Side} */
let reader = ownSide(game) ?? history.state?.reader ?? "south";
let momentsDrawn = "";

const area = new PlayArea(() => {});
const replay = new Replay(area, { beforeMove: () => 0, atRest: async () => showPosition() });
const moveList = new MoveList((ply) => go(ply, ply !== replay.ply + 1), study);
const graph = new Graph(study);

/** @type {() => Moment[]} */
const moments = () => review?.stories[reader].moments ?? [];

/**
 * Goes where the reader wants to, and keeps that place.
 * @param {number} ply
 * @param {boolean} jump
 */
function go(ply, jump = true) {
  history.replaceState({ ply, reader }, "");
  return show(ply, jump);
}

/**
 * @param {number} ply
 * @param {boolean} jump
 */
function show(ply, jump = true) {
  area.board.annotate([]);
  moveList.show(game, ply);
  return replay.go(game, ply, jump);
}

/** Brings the board into view, before the move that was picked. @param {number} ply */
function study(ply) {
  scrollTo(0, 0);
  return go(ply);
}

/** The reader's place, or else their worst moment, or until that is known the end. */
function place() {
  const worst = review?.done ? review.stories[reader].opens_on : null;
  return Math.min(history.state?.ply ?? worst ?? game.moves.length, game.moves.length);
}

/** How the game did end, as against how it should have. */
function outcome() {
  const { result } = game;
  if (!result) return say(game.moves.length > 0 ? "unfinished" : "nothing-to-review");
  const score = [result.south, result.north];
  if (result.winner === "north") score.reverse();
  const isCounted = counts(game.position).turn === null;
  if (isCounted) return `${verdict(game, result.winner)} ${score.join("–")}`;
  const how = endingInWords(game, "ended");
  return result.winner ? `${verdict(game, result.winner)} · ${how}` : how;
}

/** What "Show me" plays at a ply, if anything. @param {number} ply */
function whyAt(ply) {
  const move = review?.moves[ply];
  const own = move?.side === reader && isMistake(move) ? move.why : null;
  return moments().find((moment) => moment.ply === ply)?.why ?? own;
}

/** The board shows a position with the move that was played from it, and any better one of the reader's. */
function showPosition() {
  const { ply } = replay;
  const points = leads(game, review, reader);
  const [point, move] = [points[ply], review?.moves[ply]];
  const moment = moments().find((each) => each.ply === ply);
  graph.draw(points, ply, reader);
  markMoment();
  enable(byId("retry"), counts(area.position).turn !== null);
  enable(byId("show"), Boolean(whyAt(ply)));
  const query = {
    rules: game.rules,
    position: game.start,
    moves: game.moves.join("-"),
    ply: String(ply),
    near: area.board.near,
  };
  set(byId("analyse"), { href: `${pageAddress("analysis")}?${new URLSearchParams(query)}` });
  if (ply === game.moves.length) {
    area.words.status(outcome(), game.result?.winner);
    const remark = review?.done ? review.stories[reader].opening : ply > 0 && say("reviewing");
    if (remark) area.words.tell("aside remark", remark);
    return;
  }
  if (!move || !point) return area.words.status(say("reviewing"));
  if (moment) area.words.status(moment.title, moment.praised ? "right" : "wrong");
  else area.words.status(prospect(ply, point));

  /** @type {(pit: number, key: string, kind: string) => import("../board/board.js").Badge} */
  const badge = (pit, key, kind) => ({
    hole: { side: move.side, pit },
    text: say(key),
    kind: `${kind} word ${move.exact ? "exact" : "estimate"}`,
    spoken: say(key),
  });
  const [isOwn, why] = [move.side === reader, whyAt(ply)];
  const isOwnMistake = isOwn && isMistake(move);
  const better = isOwnMistake ? move.best.map((pit) => badge(pit, "better", "win")) : [];
  area.board.annotate([
    badge(move.pit, "played", isOwnMistake ? "loss" : isOwn ? "win" : "level"),
    ...better,
  ]);
  const plainly = `${describe(move, reader)} ${isOwnMistake ? move.better : ""}`.trim();
  const reason =
    why && (moment?.praised ? contrast(why) : `${why.played.sentence} ${why.better.sentence}`);
  const half = why && (moment?.praised ? why.better : why.played).sentence;
  area.words.tellWhatFits("aside remark", reason ?? plainly, half ?? plainly);
}

/**
 * @param {number} ply
 * @param {{lead: number, exact: boolean}} point
 */
function prospect(ply, { lead, exact }) {
  const key = lead > 0 ? "ahead" : lead < 0 ? "behind" : "even";
  return say(`review-${key}${exact ? "" : "-estimate"}`, {
    number: ply + 1,
    count: Math.abs(lead),
  });
}

/** @param {ReviewView} latest */
function showReview(latest) {
  const here = () =>
    JSON.stringify([
      review?.moves[replay.ply],
      review?.done,
      moments().find(({ ply }) => ply === replay.ply),
    ]);
  const before = here();
  review = latest;
  byId("certainty").textContent = certainty(latest);
  byId("opening").textContent = latest.done ? latest.stories[reader].opening : "";
  byId("learn").hidden = !latest.done || ownMistakes().length === 0;
  showFigures(latest, moveList.buttons, reader);
  drawMoments();
  if (latest.done && history.state?.ply === undefined) show(place());
  else if (here() !== before && replay.isAtRest) showPosition();
  else graph.draw(leads(game, review, reader), replay.ply, reader);
}

/** While the findings come in, only what is proved is a moment. */
function drawMoments() {
  const shown = moments().filter(({ why }) => why || review?.done);
  enable(byId("moment"), shown.length > 0);
  if (JSON.stringify(shown) === momentsDrawn) return;
  momentsDrawn = JSON.stringify(shown);
  const item = (/** @type {Moment} */ { ply, praised, title, sentence, why }) => {
    const actions = [
      why &&
        newButton(
          () => go(ply).then(() => showWhy(ply)),
          { class: "button" },
          icon("show"),
          say("show-me"),
        ),
      newButton(() => retry(ply), { class: "button" }, icon("retry"), say("retry")),
    ];
    return html(
      "li",
      { class: praised ? "right" : "wrong", "data-ply": ply },
      html(
        "h3",
        {},
        newButton(() => study(ply), {}, title),
      ),
      html("p", {}, sentence),
      html("div", { class: "actions" }, ...actions.filter((action) => action !== null)),
    );
  };
  byId("moments").replaceChildren(...shown.map(item));
  markMoment();
}

function markMoment() {
  for (const item of byId("moments").children) {
    set(item, { "aria-current": item.getAttribute("data-ply") === String(replay.ply) && "step" });
  }
}

/** @param {number} ply */
function showWhy(ply) {
  const why = whyAt(ply);
  const [position, isAdvice] = [game.positions[ply] ?? "", review?.moves[ply]?.loss === 0];
  return why && showMe({ rules: game.rules, position, why, isAdvice }, area.board);
}

/** @param {Side} side */
function tellTo(side) {
  reader = side;
  area.board.face(side);
  byId(`${side}-reads`, HTMLInputElement).checked = true;
  showNames(game, side);
  const names = { south: fullName(game, "south"), north: fullName(game, "north") };
  if (!ownSide(game)) names[side] = say("as-you", { name: shortName(game, side) });
  area.board.name(names);
}

/** The reader's own turning points and moments, where they are proved mistakes. */
function ownMistakes() {
  const plies = new Set([...(review?.turning_points ?? []), ...moments().map(({ ply }) => ply)]);
  const moves = [...plies].sort((a, b) => a - b).flatMap((ply) => review?.moves[ply] ?? []);
  return moves.filter((move) => game.yours.includes(move.side) && move.exact && isMistake(move));
}

async function learnFromMistakes() {
  let isAnyProved = false;
  for (const { ply, pit } of ownMistakes()) {
    const mistake = { rules: game.rules, position: game.positions[ply], pit };
    if ((await post("mistakes", mistake)).proved) isAnyProved = true;
  }
  if (isAnyProved) await leaveFor(pageAddress("mistakes"));
  else notify(say("drills-unproved"));
}

/** The reader keeps their own side, whoever is to move. @param {number} ply */
function retry(ply) {
  history.replaceState({ ply, reader }, "");
  const level = SIDES.map((side) => game.seats[side].player).find((player) => player !== "human");
  return playOn(game.rules, game.positions[ply] ?? "", level ?? STAND_IN, reader);
}

onPress("learn", learnFromMistakes);
onPress("retry", () => retry(replay.ply));
onPress("show", () => showWhy(replay.ply));
onPress("moment", () => {
  const next = moments().find(({ ply }) => ply > replay.ply) ?? moments()[0];
  if (next) go(next.ply);
});
onPress("undo", () => byId("back").click());
onPress("redo", () => byId("forward").click());
offerPicture(area);
onPress("flip", () => {
  scrollTo(0, 0);
  area.flip();
  if (replay.isAtRest) showPosition();
});
enable(byId("moment"), false);
giveVoice(area, game);
tellTo(reader);
byId("readers").hidden = ownSide(game) !== undefined;
for (const side of SIDES) {
  byId(`${side}-reader`).textContent = shortName(game, side);
  byId(`${side}-reads`).addEventListener("change", () => {
    history.replaceState({ reader: side }, "");
    tellTo(side);
    if (review) showReview(review);
  });
}
byId("outcome").textContent = outcome();

// A friend may offer a rematch while the game is being looked over.
if (game.friend) {
  const live = new LiveGame(game, {
    onChange: (before) => {
      showOffer(live.game, before);
      if (live.game.rematch && !before.rematch) leaveFor(gameAddress(live.game.rematch));
    },
    onGone: () => {},
  });
  listenForAnswers(live);
}

// All that the page shows is of one version of the game.
onStale(async () => {
  /** @type {GameView} */
  const now = await get(`games/${game.id}`);
  const course = (/** @type {GameView} */ { positions, result }) =>
    JSON.stringify([positions, result]);
  if (course(now) !== course(game)) location.reload();
});

const kept = keptReview(game);
await show(place());
if (game.moves.length > 0) {
  // Before the end, a review is as good as a hint.
  if (game.rated && !game.result && ownSide(game)) await post(`games/${game.id}/help`, {});
  if (kept) showReview(kept);
  else await workOut();
}

async function workOut() {
  try {
    await stream(`games/${game.id}/review`, {}, showReview);
    if (review?.whole) keepReview(game, review);
  } catch (error) {
    area.words.tell("remark", reasonFor(error));
  }
}
