// What lessons, puzzles, the editor and the review keep, and what they say.

import {
  board,
  expect,
  expectAccessible,
  expectPosition,
  fixPuzzles,
  gameOf,
  openGame,
  PHONE,
  pit,
  playable,
  playPit,
  query,
  test,
} from "./fixtures.js";

const WAITING = "1,0,0,0,0,5/0,0,0,0,0,1 19 22 S";

/** Makes the player's moves of a puzzle's solution, from one ply up to another. */
async function solve(page, { position, solution }, from = 0, until = solution.length) {
  let current = position;
  for (const [ply, number] of solution.slice(0, until).entries()) {
    const { turn, moves } = await query(page, "position", { position: current });
    if (ply >= from && current.at(-1) === position.at(-1)) {
      await expectPosition(page, current);
      await playPit(page, turn, number);
    }
    current = moves.find((move) => move.pit === number).after;
  }
}

async function findPuzzle(page, isWanted) {
  for (let id = 0; ; id++) {
    const puzzle = await query(page, `puzzles/${id}`);
    if (isWanted(puzzle)) return puzzle;
  }
}

test("a puzzle outlives a reload, a change of language and a visit to the analysis", async ({
  page,
}) => {
  const isWanted = ({ position, solution }) => position.endsWith("N") && solution.length > 4;
  const puzzle = await findPuzzle(page, isWanted);
  await page.goto(`/puzzles#${puzzle.id}`);
  await solve(page, puzzle, 0, 1);
  const status = page.locator("#status");
  await expect(status).toHaveText("Right! Keep going");
  await expect(status).toHaveClass(/right/);
  const reached = await board(page).getAttribute("data-position");
  await page.reload();
  await expectPosition(page, reached);
  await page.locator("#language").click();
  await expect(status).toHaveText("Dobrze! Graj dalej");
  await page.locator("#analyse").click();
  await expectPosition(page, puzzle.position);
  await expect(board(page)).toHaveAttribute("data-near", "north");
  await page.goBack();
  await expectPosition(page, reached);
  await solve(page, puzzle, 1);
  await expect(page.locator("#theme-text")).toContainText("wygrywasz o");
  await expect(page.getByRole("log")).toContainText(`z pola ${puzzle.solution[0]} `);
  await expectPosition(page, puzzle.position);
  await expect(page.locator("#solved")).toHaveText("1 / 1");
});

test("the next puzzle is the same after a reload, and the day's is ticked", async ({ page }) => {
  const daily = await fixPuzzles(page);
  await page.goto("/puzzles");
  await expect(playable(page).first()).toBeVisible();
  const position = await board(page).getAttribute("data-position");
  await page.reload();
  await expectPosition(page, position);
  await expect(page.locator("#daily-done")).toBeHidden();
  await page.getByRole("button", { name: "Puzzle of the day" }).click();
  await solve(page, daily);
  await expect(page.locator("#daily-done")).toBeVisible();
});

test("lessons finished in two tabs are both kept, and so is a first win @both", async ({
  page,
  context,
}) => {
  const lessons = await query(page, "lessons");
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) await tab.goto(`/learn#${lessons[index].id}`);
  for (const [index, tab] of tabs.entries()) {
    for (const { position, tries } of lessons[index].steps) {
      await expectPosition(tab, position);
      await playPit(tab, "south", tries.find(({ right }) => right).pit);
      await tab.locator("#go-on").click();
    }
  }
  await openGame(page, { north: "beginner", position: "0,0,0,0,0,1/1,0,2,0,3,0 24 17 S" });
  await playPit(page, "south", 6);
  await expect(page.locator("#result-title")).toHaveText("You win!");
  await page.goto("/learn");
  await expect(page.locator("#lessons .done")).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Your first win (done)" })).toBeVisible();
});

test("the editor keeps what is pressed or typed, and forgets an old error", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 422/;
  await page.goto("/analysis?position=1,2,3,1,2,3/1,1,1,1,1,1");
  await expect(playable(page)).toHaveCount(6);
  await page.locator("#edit").click();
  const text = page.locator("#position-text");
  await page.getByLabel("Pits a side").selectText();
  await page.keyboard.type("10");
  await expect(text).toHaveValue("1,2,3,1,2,3,0,0,0,0/1,1,1,1,1,1,0,0,0,0 0 0 S");

  const held = [];
  await page.route(/api\/position/, (route) => held.push(route), { times: 1 });
  await text.fill("2 2 2 2 2 2 2 2 2 2 / 1 1 1 1 1 1 1 1 1 1");
  await page.getByRole("radio", { name: "North" }).click();
  await pit(page, "south", 2).dblclick();
  await page.locator("#pad [value='4']").click();
  await held[0]?.continue();
  await expect(text).toHaveValue("2,4,2,2,2,2,2,2,2,2/1,1,1,1,1,1,1,1,1,1 0 0 N");

  await text.fill("4,4/4");
  await text.blur();
  await expect(page.locator("#editor-error")).not.toBeEmpty();
  await page.locator("#edit-cancel").click();
  await page.locator("#edit").click();
  await expect(page.locator("#editor-error")).toBeEmpty();
});

test("a pasted list that could mean two boards shows both", async ({ page }) => {
  await page.goto("/analysis?position=1,1/1,1");
  await expect(playable(page)).toHaveCount(2);
  await page.locator("#edit").click();
  await page.locator("#position-text").fill("[0, 1, 2, 3, 4, 5]");
  await page.keyboard.press("Enter");
  await expect(page.locator(".reading")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: "South: 1 2, store 3. North: 4 5, store 0." }).click();
  await expect(page.locator("#pad")).toBeHidden();
  await expectPosition(page, "1,2/4,5 3 0 S");
});

test.describe("the review on a phone", () => {
  test.use(PHONE);

  test("shows the mistake that is chosen, and tries again on one's own side", async ({ page }) => {
    await openGame(page, { north: "hard", position: WAITING });
    await playPit(page, "south", 6);
    await expect.poll(async () => (await gameOf(page)).turn).toBe("south");
    await page.locator("#resign").tap();
    await page.locator("#confirm-yes").tap();
    await page.locator("#result-review").tap();
    await expect(page.locator("#outcome")).toHaveText("Computer wins · You resigned.");
    await expect(page.locator("#status")).toHaveText("Move 1: the win slips away");

    const mistakes = ["#moves [data-number='1']", "#graph circle.changes >> nth=0"];
    for (const mistake of mistakes) {
      await page.keyboard.press("End");
      await expect(page.locator("#status")).toHaveText(/^Computer wins/);
      await page.locator(mistake).click();
      await expectPosition(page, WAITING);
      await expect(page.locator(".badge")).toHaveText(["played", "better"]);
      await expect(page.locator("#commentary .remark")).toBeInViewport({ ratio: 1 });
    }

    await page.locator("#moves [data-number='2']").tap();
    await expect(page.locator("#commentary .remark")).toContainText("Your opponent played pit");
    await page.locator("#retry").tap();
    await expect(page.locator("#game-title")).toHaveText("You vs Computer · hard");
  });

  test("of no moves says so", async ({ page }) => {
    const { id } = await openGame(page);
    await page.goto(`/games/${id}/review`);
    await expect(page.locator("#status")).toHaveText("No moves to review yet");
  });
});
