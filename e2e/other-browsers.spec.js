import { expect, nextKey, test } from "./fixtures.js";
import * as browsers from "./other-browsers.js";

const STATE = `({
  position: document.querySelector(".board")?.dataset.position,
  pit: [...document.querySelectorAll("button.target:not([aria-disabled])")].at(-1)?.dataset.hole,
  scores: [...document.querySelectorAll("#result:not([hidden]) b")].map((b) => Number(b.textContent)),
  isShielded: document.documentElement.classList.contains("shielded"),
})`;

/** Calls a function of the page's backend. The answer comes by the title, as no promise is awaited. */
async function inBackend(browser, name, ...values) {
  await browser.evaluate(`void import(new URL("../backend/index.js", document.scripts[0].src))
    .then((backend) => backend.${name}(...${JSON.stringify(values)}))
    .then((answer) => (document.title = JSON.stringify(answer)))`);
  await expect.poll(() => browser.evaluate("document.title")).toContain("{");
  return JSON.parse(await browser.evaluate("document.title"));
}

async function comeBackToMyGames(browser) {
  const until = (expression) => expect.poll(() => browser.evaluate(expression).catch(() => {}));
  const isReady = (selector) =>
    `!!document.querySelector("${selector}") && !document.querySelector(".shielded")`;
  await until(isReady("button.target:not([aria-disabled])")).toBe(true);
  await browser.click("#menu-games");
  await until(isReady("#no-games:not([hidden])")).toBe(true);
  await browser.click("#no-games a");
  await until(isReady("button.target:not([aria-disabled])")).toBe(true);
  await browser.click("[data-hole=south-3]");
  await until("document.querySelectorAll('#moves button').length").toBe(1);
  await browser.evaluate("history.back()");
  await until("document.querySelectorAll('#games li').length").toBe(1);
}

async function playWholeGame(browser, server) {
  await browser.evaluate(`localStorage.setItem("mankala-preferences-1", '{"speed":"0"}')`);
  const small = { south: "human", north: "easy", pits: 4, stones: 3, key: nextKey() };
  await inBackend(browser, "post", "games", small);
  await browser.goto(server.url);
  let [state, played] = [];
  do {
    await expect(async () => {
      state = await browser.evaluate(STATE);
      const isNext = state.position !== played && (state.pit || state.scores.length > 0);
      expect(Boolean(isNext) && !state.isShielded, JSON.stringify(state)).toBe(true);
    }).toPass({ intervals: [100], timeout: 30_000 });
    played = state.position;
    if (state.pit) await browser.click(`[data-hole=${state.pit}]`);
  } while (state.pit);

  const [game] = (await inBackend(browser, "get", "games", { limit: 1 })).games;
  expect(state.position).toBe(game.position);
  expect(state.scores).toEqual([game.result.north, game.result.south]);
  const paper = await browser.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(paper).toBe("rgb(245, 238, 226)");

  if (test.info().project.name !== "site") return;
  await expect.poll(() => browser.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
  await server.kill();
  await browser.goto(`${server.url}${server.prefix}pl/review.html?game=${game.id}`);
  const judged = `document.querySelectorAll("#moves [aria-description]").length`;
  await expect.poll(() => browser.evaluate(judged)).toBe(game.plies);
}

for (const [name, launch] of Object.entries(browsers)) {
  // One test, as starting the browser is half of the time.
  test(`in ${name}, My games is up to date after Back, and a whole game is played @both`, async ({
    server,
  }) => {
    test.slow();
    const browser = await launch();
    try {
      await browser.goto(server.hostLink ?? server.url);
      await comeBackToMyGames(browser);
      await playWholeGame(browser, server);
    } finally {
      await browser.close();
    }
  });
}
