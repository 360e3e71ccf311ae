import {
  board,
  expect,
  expectAccessible,
  expectPosition,
  fixPuzzles,
  openGame,
  PHONE,
  pit,
  playable,
  playPit,
  query,
  test,
} from "./fixtures.js";

const WAITING = "1,0,0,0,0,5/0,0,0,0,0,1 19 22 S";

test("a newcomer is offered the lessons, and takes them by keyboard to a first game", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Learn in five minutes" }).click();
  const goOn = page.locator("#go-on");
  await playPit(page, "south", 1);
  await expect(page.locator("#commentary p")).toContainText([
    "You sow 2 stones from pit 1.",
    "The stones ran out",
  ]);
  await expectAccessible(page);

  for (const { steps } of await query(page, "lessons")) {
    for (const { position, tries } of steps) {
      await expect(goOn).toBeFocused();
      await page.keyboard.press("Enter");
      await expectPosition(page, position);
      await expect(playable(page).first()).toBeFocused();
      await page.keyboard.press(String(tries.find(({ right }) => right).pit));
      await expect(page.locator("#status")).toHaveText("Well done!");
    }
  }
  await page.goto("/learn");
  await expect(page.locator("#lessons .done")).toHaveCount(7);
  await goOn.click();
  await expect(page.locator("#game-title")).toContainText("beginner");
});

test("a hint, the coach's warning, and the review after the game @both", async ({ page }) => {
  await openGame(page, { north: "hard", position: WAITING });
  await page.locator("#hint").click();
  await expect(page.getByRole("log")).toContainText("Play pit 1. After pit 1");
  await expect(page.locator("#show")).toBeVisible();
  await page.locator("#open-settings").click();
  await page.locator("[name=coach][value=on]").check();
  await page.keyboard.press("Escape");

  await playPit(page, "south", 6);
  await expect(page.locator("#confirm")).toContainText("throws away the win");
  await page.locator("#confirm-aside").click();
  await expect(page.locator(".show-me .board")).toHaveAttribute("data-position", WAITING);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Take it back" }).click();
  await expectPosition(page, WAITING);
  await expect(page.locator("#show")).toBeHidden();
  await playPit(page, "south", 6);
  await page.getByRole("button", { name: "Play on" }).click();
  await page.locator("#resign").click();
  await page.locator("#confirm-yes").click();

  await page.locator("#result-review").click();
  await expect(page.locator("#certainty")).toHaveText("Every move is proved.");
  await expect(page.locator("#moments li")).toContainText(["instead of winning by 2"]);
  await expect(page.locator("#moves button").first()).toHaveAttribute("data-verdict", "changes");
  await expectAccessible(page);
  await page.locator("#moments").getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#status")).toHaveText("Your move");
  await expectPosition(page, WAITING);
});

test("the analysis board proves, follows its line, and lives in its address @both", async ({
  page,
}) => {
  await page.goto(`/analysis?position=${encodeURIComponent("1,1,1,1,1,0/0,1,0,0,0,2 21 19 S")}`);
  await expect(page.locator(".badge.exact")).toHaveText(["+4", "+4", "+2", "+8", "+4"]);
  await expect(pit(page, "south", 4)).toHaveAccessibleName(/With best play: South \+8/);
  await expectAccessible(page);
  await page.locator("#best").click();
  await expect(page.locator("#moves button")).toHaveText(["4"]);
  await expect(page.locator("#status")).toHaveText("With best play: South +8");
  const reached = await board(page).getAttribute("data-position");
  await page.reload();
  await expectPosition(page, reached);
  await page.keyboard.press("ArrowLeft");
  await playPit(page, "south", 3);
  await expect(page.locator("#status")).toHaveText("With best play: South +2");
  await page.locator("#best-line button").last().click();
  await expect(page.locator("#status")).toHaveText("The game is over");
});

test("a position is set up by pasting and clicking, estimated, and played on @both", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 422/;
  await page.goto("/analysis?position=1,1/1,1");
  await expect(page.locator(".badge")).toHaveCount(2);
  await page.locator("#edit").click();
  const text = page.locator("#position-text");
  await text.fill("4,4/4");
  await text.press("Enter");
  await expect(page.locator("#editor-error")).toContainText("North");
  await text.fill("9 9 9 9 9 9 9 9 / 9 9 9 9 9 9 9 9 0 0 n");
  await text.blur();
  await pit(page, "north", 8).click();
  await page.keyboard.type("+0");
  await expectAccessible(page);
  await page.locator("#edit-done").click();
  await expect(page.locator(".badge.estimate")).toHaveCount(8);
  await expect(page.locator(".badge").first()).toContainText("≈");

  // A worker is free to answer only once its search has stopped, which would take half a minute.
  const abandoned =
    test.info().project.name === "server" &&
    page.waitForEvent("requestfailed", (request) => request.url().includes("/api/analysis"));
  await playPit(page, "north", 1);
  await abandoned;
  await expect(pit(page, "south", 1)).toHaveAccessibleName(/≈|about|estimate/i);
  await page.keyboard.press("Home");
  await expectPosition(page, "9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,10 0 0 N");
  await page.locator("#play-on").click();
  await expect(page.locator("#game-title")).toHaveText("Computer · medium vs You");
});

test.describe("on a small phone in Polish", () => {
  test.use({ ...PHONE, locale: "pl-PL", colorScheme: "dark" });

  test("a puzzle refutes a wrong try, is solved, and its progress outlives the server", async ({
    page,
    server,
  }) => {
    const { position, solution } = await fixPuzzles(page);
    await page.goto("/puzzles#daily");
    const side = position.endsWith("S") ? "south" : "north";
    await playable(page)
      .and(page.locator(`:not([data-hole=${side}-${solution[0]}])`))
      .first()
      .tap();
    await expect(page.getByRole("log")).toContainText("przeciwnik od razu zbije twoje pole 3");
    await expect(page.locator("#go-on")).toBeInViewport();
    await expectAccessible(page);
    await page.locator("#go-on").tap();
    await expectPosition(page, position);
    await page.locator("#solution").tap();
    await expect(page.locator("#solved")).toHaveText("0 / 1");

    await page.getByRole("button", { name: "Następne zadanie" }).tap();
    await page.waitForURL(/#\d+$/);
    const puzzle = await query(page, `puzzles/${page.url().split("#")[1]}`);
    let current = puzzle.position;
    for (const number of puzzle.solution) {
      const { turn, moves } = await query(page, "position", { position: current });
      if (current.at(-1) === puzzle.position.at(-1)) {
        await expectPosition(page, current);
        await playPit(page, turn, number);
      }
      current = moves.find((move) => move.pit === number).after;
    }
    await expect(page.locator("#status")).toHaveText("Rozwiązane!");
    await expect(page.locator("#solved")).toHaveText("1 / 2");
    await server.kill();
    await server.start(server.port);
    await page.goto(`${server.url}/puzzles`);
    await expect(page.locator("#solved")).toHaveText("1 / 2");
  });
});
