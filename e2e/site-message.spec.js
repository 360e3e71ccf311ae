// A friend by message.

import {
  board,
  expect,
  expectAccessible,
  expectPosition,
  gameOf,
  PHONE,
  playable,
  playPit,
  query,
  START,
  test,
} from "./fixtures.js";

test.use(PHONE);

/** Presses the button, and returns the link that the share sheet was given. */
async function send(page) {
  await page.evaluate(() => {
    window.shared = undefined;
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await page.locator("#letter-send, #result-send").filter({ visible: true }).click();
  await expect(page.locator("#letter-send")).toContainText(/again|ponownie/);
  return (await page.waitForFunction("window.shared")).jsonValue();
}

async function invite(page, pits = "6") {
  await page.goto("/");
  await page.locator("#friend").click();
  await expect(page.locator("#new-game")).toContainText("with mankala serve --share.");
  await page.locator("#new-game [name=name]").fill("<i>Ala</i>");
  await page.locator("#new-game-rules summary").click();
  await page.getByLabel("Pits a side").fill(pits);
  await page.getByRole("button", { name: "Start", exact: true }).click();
}

/** Opens a link in a browser that has no copy of its game. */
async function accept(visit, link, role = "recipient") {
  const page = await visit(link);
  await page.locator(`#reader-${role}`).click();
  return page;
}

async function playTurn(page) {
  const letter = page.locator("#letter-send, #result-send").filter({ visible: true });
  for (;;) {
    await expect(playable(page).last().or(letter).filter({ visible: true })).toBeVisible();
    if (await letter.isVisible()) return send(page);
    const before = await board(page).getAttribute("data-position");
    await playable(page).last().click();
    await expect(board(page)).not.toHaveAttribute("data-position", before);
  }
}

test("a whole game, which is one game in each list, and a rematch", async ({ page, visit }) => {
  await invite(page, "3");
  const friend = await visit(await playTurn(page), { ...PHONE, locale: "pl" });
  await expectAccessible(page);
  await expect(friend.locator("#reader-title")).toHaveText("<i>Ala</i> zaprasza cię do gry");
  await expectAccessible(friend);
  await friend.locator("#reader-name").fill("Olo");
  await friend.keyboard.press("Enter");
  await expect(friend.locator("#signature-name")).toHaveValue("Olo");
  await expect(friend.getByRole("log")).toContainText("<i>Ala</i> rozsiewa");
  await expect(friend.locator("#status")).toHaveText("Twój ruch");
  await expect(friend.getByRole("log")).toContainText("Zbierz w swoim domu");
  await friend.locator("#signature-name").fill("Olek");
  await friend.locator("#signature-name").blur();

  let [mover, waiter] = [friend, page];
  while (!(await gameOf(mover)).result) {
    await waiter.goto(await playTurn(mover));
    await expectPosition(waiter, (await gameOf(mover)).position);
    [mover, waiter] = [waiter, mover];
  }
  await expect(mover.locator("#result")).toBeVisible();
  await expect(mover.locator("#letter")).toBeHidden();
  await expect(page.locator("#game-title")).toHaveText("<i>Ala</i> vs Olek");
  for (const tab of [page, friend])
    expect((await query(tab, "games", { limit: 9 })).games).toHaveLength(1);

  await page.locator("#again").click();
  await expect(page.locator("#letter-send")).toHaveText("Send the invitation");
  const invitation = await send(page);
  await friend.locator("#again").click();
  await expect(playable(friend)).toHaveCount(3);
  await friend.goto(invitation);
  await page.goto(await playTurn(friend));
  await expect(page.locator("#game-title")).toHaveText("Olek vs <i>Ala</i>");
  await expect(page.locator("#series")).toHaveText(/Olek (0 : 1|1 : 0|0.5 : 0.5) <i>Ala/);
  for (const tab of [page, friend])
    expect((await query(tab, "games", { limit: 9 })).games).toHaveLength(2);
});

test("a turn can be undone until it is sent, and an ending goes before a rematch", async ({
  page,
}) => {
  await invite(page);
  await playPit(page, "south", 1);
  await expect(page.locator("#status")).toHaveText("Not sent yet");
  await page.locator("#undo").click();
  await expectPosition(page, START);
  await playPit(page, "south", 6);
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await page.locator("#letter-send").click();
  await page.goto("/games");
  await expect(page.locator("#games li")).toContainText("Not sent yet");
  await page.goBack();
  await send(page);
  await page.reload();
  await expect(page.locator("#status")).toHaveText("Sent, awaiting a reply");
  expect((await gameOf(page)).can_undo).toBe(false);
  await page.goto("/games");
  await expect(page.locator("#games li")).toContainText("Sent, awaiting a reply");

  await page.goBack();
  await page.locator("#resign").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#result-send")).toBeVisible();
  await expect(page.locator("#again")).toBeHidden();
  await send(page);
  await expect(page.locator("#again")).toBeVisible();
});

test("your own latest link asks in another browser who you are", async ({ page, visit }) => {
  await invite(page);
  await page.goto(await playTurn(await accept(visit, await playTurn(page))));
  const other = await visit(await playTurn(page));
  await expect(other.locator("#reader-title")).toHaveText("Who are you?");
  await other.getByRole("button", { name: "I am <i>Ala</i>" }).click();
  await expect(other.locator("#status")).toHaveText("Sent, awaiting a reply");
  expect((await gameOf(other)).yours).toEqual(["south"]);
});

test("an own, old, cut or different link changes nothing", async ({ page, visit }) => {
  await invite(page);
  const first = await playTurn(page);
  const [friend, twin] = [await accept(visit, first), await accept(visit, first)];
  const answer = await playTurn(friend);
  await playPit(twin, "north", 1);
  const secondThought = await playTurn(twin);
  await page.goto("/games");
  await page.getByLabel("Paste a friend's link").fill(`Your move: ${answer}.`);
  await page.keyboard.press("Enter");
  const latest = await playTurn(page);
  const { position, moves } = await gameOf(page);

  for (const [link, place, words] of [
    [latest, "#notice", "your own link"],
    [first, "#notice", "link is old"],
    [answer, "#notice", "link is old"],
    [secondThought, "#bad-letter[open]", "moves differ"],
    [answer.slice(0, -12), "#bad-letter[open]", "cut short or altered"],
  ]) {
    await page.goto(link);
    await expect(page.locator(place)).toContainText(words);
    await expectPosition(page, position);
    expect((await gameOf(page)).moves).toEqual(moves);
  }
  expect((await query(page, "games", { limit: 9 })).games).toHaveLength(1);
});

test("moves made on another device are taken only with a yes", async ({ page, visit }) => {
  await invite(page);
  const friend = await accept(visit, await playTurn(page));
  const { position } = await gameOf(page);
  await friend.goto(await playTurn(await accept(visit, await playTurn(friend))));
  const latest = await playTurn(friend);
  for (const [answer, wanted] of [
    ["no", position],
    ["yes", (await gameOf(friend)).position],
  ]) {
    await page.goto(latest);
    await page.locator(`#confirm-${answer}`).click();
    await expectPosition(page, wanted);
  }
});

test("a later copy that is imported takes the game on", async ({ page, visit }) => {
  await invite(page);
  const friend = await accept(visit, await playTurn(page));
  const installed = await visit(new URL("games.html", page.url()).href);
  const carry = async () => {
    const download = page.waitForEvent("download");
    await page.locator("#export").click();
    await installed.locator("#import-file").setInputFiles(await (await download).path());
    const { moves } = await gameOf(page);
    await expect(installed.locator("#games li small")).toHaveText([RegExp(` ${moves.length} ·`)]);
  };
  await carry();
  await page.goto(await playTurn(friend));
  await friend.goto(await playTurn(page));
  await carry();
  await installed.goto(await playTurn(friend));
  await expect(installed.locator("#status")).toHaveText("Your move");
});
