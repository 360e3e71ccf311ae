import {
  board,
  expect,
  expectAccessible,
  friends,
  gameOf,
  openGame,
  playPit,
  test,
} from "./fixtures.js";

test.use({ locale: "pl", viewport: { width: 360, height: 640 } });

const clock = (page, side) => page.locator(`.plate.${side} .clock`);

test("a clock is off by default, is only for people, and leaves the board its size @both", async ({
  page,
}) => {
  await page.goto("/");
  await expect(board(page).locator(".slab-shadow")).toBeVisible();
  const size = await board(page).locator(".slab-shadow").boundingBox();
  await page.locator("#new").click();
  await expect(page.locator("#clock-choice")).toHaveAttribute("hidden");
  await page.locator("[name=company][value=human]").check();
  await page.locator("[name=south]").fill("W".repeat(40));
  await page.locator("#new-game-rules summary").click();
  await expect(page.locator("[name=clock]:checked")).toHaveValue("none");
  await page.locator("[name=clock][value=custom]").check();
  await page.locator("[name=minutes]").fill("90");
  await page.locator("[name=increment]").fill("0");
  await page.locator("#new-game .primary").click();
  await expect(clock(page, "south")).toHaveText("1:30:00");
  expect((await gameOf(page)).clock).toMatchObject({ seconds: 5400, increment: 0 });
  expect(await board(page).locator(".slab-shadow").boundingBox()).toEqual(size);
  await expectAccessible(page);

  await playPit(page, "south", 1);
  await playPit(page, "north", 1);
  await expect(clock(page, "south")).toHaveText(/^1:29:5\d$/);
  await expect(clock(page, "south")).not.toHaveAttribute("data-low");
  await expect(clock(page, "north")).toHaveText("1:30:00");
});

test("time runs out on the page, and with it closed @both", async ({ page }) => {
  for (const leaves of [true, false]) {
    await openGame(page, { clock: { seconds: 2 } });
    await expect(clock(page, "south")).toHaveAttribute("data-low");
    await playPit(page, "south", 1);
    await playPit(page, "north", 1);
    await expect(page.locator("#moves button")).toHaveCount(2);
    if (!leaves) break;
    await page.goto("/games");
    await expect(async () => {
      await page.reload();
      await expect(page.locator(".state")).toHaveText(/^Południe przegrywa na czas\./, {
        timeout: 500,
      });
    }).toPass();
  }
  await expect(page.locator("#result-reason")).toHaveText("Południe przekracza czas.");
  await expect(clock(page, "south")).toHaveText("0,0");
});

test("friends have their phrases, and no way to an analysis until the end", async ({
  page,
  visit,
}) => {
  const friend = await friends(page, visit, { name: "Ala", clock: { seconds: 300 } });
  const advice = friend.locator("#menu-analysis, #menu-ask, #hint").filter({ visible: true });
  await expect(advice).toHaveCount(0);
  await page.getByRole("button", { name: "Powodzenia!" }).click();
  await expect(friend.locator("#notice")).toHaveText(/^Ala: (Good luck|Powodzenia)!$/);
  await expect(page.getByRole("button", { name: "Powodzenia!" })).toBeDisabled();
  await friend.setViewportSize({ width: 1200, height: 700 });
  await expect(advice).toHaveCount(0);
  await friend.locator("#resign").click();
  await friend.locator("#confirm-yes").click();
  await expect(advice).toHaveCount(2);
});
