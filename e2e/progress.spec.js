// The rating, "My match", own mistakes, the course and the opening explorer.

import {
  expect,
  expectAccessible,
  expectPosition,
  gameOf,
  inBackend,
  openGame,
  PHONE,
  playable,
  playPit,
  query,
  test,
} from "./fixtures.js";

test.use({ ...PHONE, locale: "pl-PL" });

/** Presses a button or a link by keyboard. */
async function enter(target) {
  await expect(target).toBeVisible();
  await expect(target).toBeEnabled();
  await target.focus();
  await target.press("Enter");
}

test("a game against My match is rated and studied, leads to a lesson, and is forgotten @both", async ({
  page,
}) => {
  await page.goto("/");
  await page.locator("#new").click();
  await page.locator("[value=match]").check();
  await page.locator("#new-game .primary").click();
  await expect(page.locator(".plate.north")).toContainText("dopasowany");
  // The opening book knows what this move costs, so studying it takes no search.
  await playPit(page, "south", 1);
  await expect.poll(async () => (await gameOf(page)).moves[0]).toBe(1);
  await expect(page.locator("#status")).toHaveText("Twój ruch");
  await page.locator("#resign").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#result-rating")).toHaveText(/^Twój pierwszy ranking: \d+$/);

  await page.goto("/games");
  await enter(page.getByRole("link", { name: "Postępy" }));
  await expect(page.locator("#rating")).toHaveText(/^\d+$/);
  await expect(page.locator("#results tr")).toHaveCount(1);
  await expect(page.locator("#studied")).toContainText("Zbadane partie: 1");
  await expectAccessible(page);
  const { chapter } = (await query(page, "progress")).mistakes[0];
  await enter(page.locator("#dearest a").first());
  const { title } = (await query(page, "course", { lang: "pl" })).find(({ id }) => id === chapter);
  await expect(page.locator("#task-title")).toHaveText(title);

  await page.goBack();
  await enter(page.locator("#reset"));
  await enter(page.locator("#confirm-yes"));
  await expect(page.locator("#rating")).toHaveText("–");
  await expect(page.locator("#dearest li")).toHaveCount(0);
  expect((await query(page, "games", { limit: 9 })).games).toHaveLength(1);
});

test("a hint before the first move takes the game out of the rating", async ({ page }) => {
  await page.goto("/");
  await enter(page.locator("#hint"));
  await expect(page.locator(".badge.hint")).toBeVisible();
  await expect(page.locator("#notice")).toContainText("nie liczy się do rankingu");
  await playPit(page, "south", 3);
  await expect.poll(() => gameOf(page)).toMatchObject({ moves: [3], rated: false });
  expect((await query(page, "games", { limit: 9 })).games).toHaveLength(1);

  await inBackend(page, "post", `games/${(await gameOf(page)).id}/resign`, {});
  await expect(page.locator("#result-rating")).toContainText("z radą lub cofaniem nie liczy się");
  await page.goto("/progress");
  await expect(page.locator("#rating-note")).toContainText("(masz ich 1)");
  await expect(page.locator("#studied")).toContainText("Za wcześnie na ocenę");
  await expect(page.locator("#loss")).toBeHidden();
});

/** Resigns after one move. */
async function lose(page, options) {
  const game = { south: "human", north: "easy", ...options };
  const { id } = await inBackend(page, "post", "games", game);
  await inBackend(page, "post", `games/${id}/moves`, { ply: 0, pit: 3 });
  await inBackend(page, "post", `games/${id}/resign`, {});
  return id;
}

test("a result card has its own game's change in rating, whenever it is opened", async ({
  page,
}) => {
  const ids = [await lose(page), await lose(page), await lose(page)];
  const [before, after] = (await query(page, "progress")).history.map(({ rating }) => rating);
  await page.goto(`/games/${ids[1]}`);
  await expect(page.locator("#result-rating")).toHaveText(
    `Twój ranking: ${after} −${before - after}`,
  );
  await expectAccessible(page);
});

test("My games tells endings and terms, skips games with no move, and names what it deletes", async ({
  page,
}) => {
  await lose(page, { rules: "kalah", stones: 5, handicap: "south:2" });
  // More than a page of them.
  for (let count = 0; count < 31; count++) {
    await inBackend(page, "post", "games", { south: "human", north: "human" });
  }
  await page.reload();
  await expect(page.locator("#games .state")).toHaveText(["Poddajesz partię. Wygrywa Komputer"]);
  await expect(page.locator("#games .score")).toHaveText("");
  await expect(page.locator(".special")).toHaveText("Kalah · 6 pól po 5 kamieni · fory: Ty +2");
  await page.getByRole("button", { name: /^Usuń/ }).click();
  await expect(page.locator("#confirm")).toContainText(/„Ty kontra Komputer.*łatwy” \(ruchów: \d/);
});

test("a mistake becomes a puzzle that takes any winning pit, and is then put off @both", async ({
  page,
}) => {
  const position = "1,0,1,0,10,2/0,0,0,0,0,1 15 18 S";
  await openGame(page, { position });
  await playPit(page, "south", 6);
  await expect.poll(async () => (await gameOf(page)).moves).toEqual([6]);
  await page.goto(`/games/${(await gameOf(page)).id}/review`);
  await enter(page.locator("#learn"));
  await page.waitForURL(/mistakes/);
  await expectPosition(page, position);
  await expect(page.locator("#commentary")).toContainText("z pola 6");
  await expectAccessible(page);
  await page.goto("/puzzles");
  await enter(page.getByRole("link", { name: "Twoje błędy: 1" }));

  await playPit(page, "south", 5);
  await expect(page.locator("#status")).toHaveClass(/wrong/);
  await expect(page.locator("#commentary")).toContainText("Ruch z pola 5 rozsypuje twój stos");
  await enter(page.locator("#go-on"));
  await expectPosition(page, position);
  await playPit(page, "south", 1);
  await expect(page.locator("#task-count")).toHaveText("dni do powtórki: 1");
  await expect(page.locator("#commentary")).toContainText("z pola 1 ");
  await page.reload();
  await expect(page.locator("#commentary")).toContainText("Następna powtórka");
  await expect(playable(page)).toHaveCount(0);
});

test("a review before the end is help, and a move that only cost stones becomes a puzzle", async ({
  page,
}) => {
  await openGame(page, { north: "easy" });
  await playPit(page, "south", 3);
  await expect.poll(() => gameOf(page)).toMatchObject({ moves: [3], rated: true });
  const { id } = await gameOf(page);
  await enter(page.locator("#review"));
  await expect(page.locator("#certainty")).toHaveText("Wszystkie ruchy są sprawdzone.");
  expect((await query(page, `games/${id}`)).rated).toBe(false);

  await openGame(page, { position: "1,0,1,0,0,0/0,0,0,0,9,0 32 5 S" });
  await playPit(page, "south", 3);
  await enter(page.locator("#review"));
  await enter(page.locator("#learn"));
  await expect(page.locator("#commentary")).toContainText("z pola 3 kosztował tu 8 kamieni");
  await playPit(page, "south", 1);
  await expect(page.locator("#status")).toHaveClass(/right/);
});

test("a chapter keeps its place through a reload, and follows the address", async ({ page }) => {
  await page.goto("/learn#order");
  const [{ steps }, next] = await query(page, "course", { lang: "pl" });
  await playPit(page, "south", steps[0].tries.find(({ right }) => right).pit);
  await enter(page.locator("#go-on"));
  await expect(page.locator("#task-count")).toHaveText("2 / 3");
  await page.reload();
  await expectPosition(page, steps[1].position);
  await page.evaluate((id) => location.assign(`#${id}`), next.id);
  await expectPosition(page, next.steps[0].position);
});

test("puzzles keep to the theme chosen", async ({ page }) => {
  const theme = async () =>
    (await query(page, `puzzles/${new URL(page.url()).hash.slice(1)}`)).theme;
  await page.goto("/puzzles");
  await page.waitForURL(/#\d+/);
  await page.locator("#puzzle-theme").selectOption("lap");
  await page.waitForURL(/theme=lap#\d+/);
  expect(await theme()).toBe("lap");
  await page.reload();
  await expect(page.locator("#puzzle-theme")).toHaveValue("lap");
});

test("the whole course can be taken by keyboard", async ({ page }) => {
  test.slow();
  await page.goto("/learn");
  await enter(page.locator("#strategy summary"));
  await enter(page.locator("#chapters button").first());
  await expect(page.locator("#rule")).toContainText(/w \d+ pozycjach na 100/);
  await expectAccessible(page);
  const course = await query(page, "course");
  for (const { position, tries } of course.flatMap(({ steps }) => steps)) {
    await expectPosition(page, position);
    await expect(playable(page)).toHaveCount(tries.length);
    await page.keyboard.press(String(tries.find(({ right }) => right).pit));
    await expect(page.locator("#status")).toHaveClass(/right/);
    await expect(page.locator("#go-on")).toBeFocused();
    const chapter = course.find(({ steps }) => steps.at(-1).position === position);
    if (chapter?.rule) {
      await page.keyboard.press("Enter");
      await expect(page.locator("#commentary")).toContainText("pozycjach na 100");
    }
    if (chapter !== course.at(-1)) await page.keyboard.press("Enter");
  }
  await expect(page.locator("#chapters .done")).toHaveCount(8);
});

test("the explorer plays whole turns for as long as it knows them", async ({ page }) => {
  await page.goto("/analysis");
  const best = page.locator("#openings tr").first();
  await expect(best).toContainText("3-6+8");
  await expectAccessible(page);
  await enter(best.locator("button"));
  await expectPosition(page, "4,4,0,5,5,0/5,5,5,5,4,4 2 0 N");
  await expect(best).toContainText("−8");
  await page.keyboard.press("Enter");
  await expect(best).toContainText("+8");
  await page.keyboard.press("Enter");
  await expect(page.locator("#explorer")).toBeHidden();
});

test("a loss behind the coach's dialog is taken back with the move", async ({
  page,
  consoleErrors,
}) => {
  // If the computer replies after the warning, the undo is stale at first, and is sent again.
  consoleErrors.expected = /status of 409/;
  const moves =
    "1 4 6 2 4 3 6 6 2 1 1 5 3 5 6 6 4 4 1 5 2 3 2 5 3 6 4 3 4 6 6 2 1 3 5 5 3 6 4 4 5 1 6 5 2 6 1";
  await page.addInitScript(() => localStorage.setItem("mankala-preferences-1", '{"coach":"on"}'));
  await page.goto("/games");
  await expect(page.locator("#no-games")).toBeVisible();
  const buffer = Buffer.from(`[North hard] ${moves}`);
  await page.locator("#import-file").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await page.locator(".summary").click();
  await expectPosition(page, "0,0,1,1,0,0/0,1,0,0,0,0 22 23 S");
  await playPit(page, "south", 3);
  await expect.poll(async () => (await query(page, "progress")).history).toHaveLength(1);
  await page.locator("#confirm-yes").click();
  await playPit(page, "south", 4);
  await expect(page.locator("#result-title")).toHaveText("Wygrywasz!");
  expect((await query(page, "progress")).history).toEqual([]);
});
