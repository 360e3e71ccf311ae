import {
  expect,
  expectAccessible,
  expectPosition,
  openGame,
  PHONE,
  pit,
  playable,
  playPit,
  test,
} from "./fixtures.js";

const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S";
const AFTER_THREE = "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S";
const NAME = "<i>Ala</i>";

async function visitor(browser, consoleErrors, link, options = {}) {
  const context = await browser.newContext(options);
  consoleErrors.watch(context);
  const page = await context.newPage();
  await page.goto(link);
  return page;
}

test("two friends play over a link, through offers, a restart and a rematch", async ({
  page,
  browser,
  server,
  consoleErrors,
}) => {
  consoleErrors.expected = /net::ERR_/;
  await page.goto("/");
  await page.locator("#friend").click();
  await page.locator("#new-game [name=name]").fill(NAME);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.locator("#invite")).toContainText("mankala serve --share");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  const link = await page.locator("#invite-link").inputValue();

  // Opening the link, as a preview does, takes no seat.
  const watcher = await visitor(browser, consoleErrors, link);
  await expect(watcher.locator("#join")).toBeVisible();
  const friend = await visitor(browser, consoleErrors, link, { ...PHONE, locale: "pl-PL" });
  await expect(friend.locator("#join-title")).toHaveText(`${NAME} zaprasza cię do gry`);
  await expectAccessible(friend);
  await friend.locator("#join-name").fill("Bolek");
  await friend.getByRole("button", { name: "Przyjmij i graj" }).tap();
  await expect(page.locator(".plate.north")).toHaveText("online · Bolek");
  await expect(friend.locator("#stage .board")).toHaveAttribute("data-near", "north");
  await expect(watcher.locator("#join")).toBeHidden();
  for (const id of ["#hint", "#review"]) await expect(page.locator(id)).toBeHidden();

  await playPit(page, "south", 3);
  await expectPosition(friend, AFTER_THREE);
  await expectPosition(watcher, AFTER_THREE);
  await expect(playable(watcher)).toHaveCount(0);
  await watcher.context().close();
  await page.locator("#undo").click();
  await expect(friend.locator("#offer")).toContainText("prosi o cofnięcie");
  await expectAccessible(friend);
  await friend.locator("#offer-accept").tap();
  await expectPosition(page, START);

  await server.kill();
  await playPit(page, "south", 6);
  await server.start(server.port);
  await expect(playable(friend)).toHaveCount(6);
  await pit(friend, "north", 1).tap();
  await expect(page.locator("#moves button")).toHaveText(["6", "1"]);

  await page.locator("#draw").click();
  await friend.locator("#offer-accept").tap();
  await expect(page.locator("#result-title")).toHaveText("A draw");
  await expect(friend.locator("#result-review")).toBeVisible();
  await friend.locator("#again").tap();
  await page.locator("#offer-accept").click();
  await expect(friend.locator("#status")).toHaveText("Twój ruch");
  await expect(page.locator("#stage .board")).toHaveAttribute("data-near", "north");
  await expect(page.locator("#series")).toContainText("0.5 : 0.5");
  await friend.context().close();
  await expect(page.locator(".plate.south")).toHaveText("offline · Bolek");
});

test("eight open tabs do not stall the page", async ({ page, context }) => {
  await openGame(page);
  const tabs = [];
  for (let count = 0; count < 7; count++) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
  }
  await playPit(page, "south", 3);
  for (const tab of tabs) await expectPosition(tab, AFTER_THREE);
});

test("a browser without shared workers follows a game too", async ({ page }) => {
  await page.addInitScript(() => delete window.SharedWorker);
  await openGame(page, { north: "easy" });
  await playPit(page, "south", 6);
  await expect(page.getByRole("log")).toContainText("Computer sows");
});
