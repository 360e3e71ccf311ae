// A class in Polish: the teacher's laptop, a projector, and the children's phones.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, playable, test } from "./fixtures.js";

const PHONE = { locale: "pl", viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

test.use({ locale: "pl" });

/** Eight browsers would take long to paint the wood. */
function plainLook() {
  localStorage["mankala-preferences-1"] ??= '{"board":"plain","pebbles":"discs"}';
}

async function join(visit, link, name) {
  const phone = await visit(link, PHONE);
  await phone.evaluate(plainLook);
  await phone.locator("#join-name").fill(name);
  await phone.locator("#join-button").click();
  await expect(phone.locator("#own")).toBeVisible();
  return phone;
}

async function openRoom(page, terms = {}) {
  await page.goto("/rooms");
  const made = await page.request.post("/api/rooms", { data: { name: "4b", ...terms } });
  await page.goto(`/rooms/${(await made.json()).id}`);
  return page.url();
}

const row = (page, name) =>
  page.locator("#people li").filter({ has: page.getByText(name, { exact: true }) });

test("a class joins and plays a tournament to its podium", async ({ page, context, visit }) => {
  test.slow();
  await page.goto("/");
  await page.locator("#friend").click();
  await page.locator("#to-rooms").click();
  await page.locator("#new-room").click();
  await page.locator("[name=title]").fill("<b>4b</b>");
  await page.locator("[name=clock][value='5+3']").check();
  await page.locator("#new-game-rules summary").click();
  // Whoever begins wins, with their one move.
  for (const name of ["pits", "stones"]) await page.locator(`[name=${name}]`).fill("1");
  await page.locator("#new-game .primary").dblclick();
  await expect(page.locator("#room-name")).toHaveText("<b>4b</b>");
  const link = page.url();
  const [wall] = await Promise.all([
    context.waitForEvent("page"),
    page.locator("#projector").click(),
  ]);
  await expect(wall.locator("#qr svg")).toBeVisible();

  const typist = await visit(`http://${await wall.locator("#address").textContent()}`, PHONE);
  await expect(typist.locator("#host-only")).toBeVisible();
  await typist.locator("#find-code").fill(await wall.locator("#code").textContent());
  await typist.keyboard.press("Enter");
  await typist.locator("#join-name").fill("=Ala");
  await expectAccessible(typist);
  await typist.keyboard.press("Enter");
  const phones = [typist];
  for (const name of ["Ola", "ola", "Jaś", "Ż".repeat(40)])
    phones.push(await join(visit, link, name));
  await expect(wall.locator("#names li")).toHaveText([
    "=Ala",
    "Ola",
    "ola 2",
    "Jaś",
    "Ż".repeat(40),
  ]);

  await page.locator("#open-tournament").click();
  await page.locator("[name=rounds]").fill("2");
  await expectAccessible(page);
  await page.locator("#tournament .primary").dblclick();
  await expect(wall.locator("#boards li")).toHaveCount(2);
  await expect(wall.locator("#round")).toHaveText("Runda 1 z 2");
  await expectAccessible(wall);
  const latecomer = await join(visit, link, "Iga");
  await expect(latecomer.locator("#own-state")).toContainText("gdy skończy się ta runda");

  const movers = async () => {
    const counts = await Promise.all(phones.map((phone) => playable(phone).count()));
    return phones.filter((_, index) => counts[index] > 0);
  };
  await expect.poll(async () => (await movers()).length).toBe(2);
  const [reviewer] = await movers();
  await playable(reviewer).click();
  await expect(reviewer.locator("#result-standing")).toContainText("Twoje miejsce");
  await expectAccessible(reviewer);
  await reviewer.locator("#result-review").click();
  await reviewer.waitForURL(/review/);
  await page
    .getByRole("button", { name: "Rozstrzygnij" })
    .and(page.locator("#boards li:only-child *"))
    .click();
  await page.locator("#choice-answers button").first().click();

  // From the review, the room's page and a result's card alike.
  phones.push(latecomer);
  for (const phone of phones) await expect(phone.locator("#room-link")).toHaveText("Runda 2 z 2");
  await expect.poll(async () => (await movers()).length).toBe(3);
  for (const phone of await movers()) await playable(phone).click();
  for (const screen of [wall, page, ...phones])
    await expect(screen.locator("#podium")).toBeVisible();
  for (const screen of [wall, page, typist]) await expectAccessible(screen);

  const download = async (id) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.locator(id).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await download("#download-standings")).toContain(";'=Ala;");
  expect((await download("#download-games")).match(/\[Result /g)).toHaveLength(5);
});

test("each result is seen before the next game, which a review cannot keep one from", async ({
  page,
  visit,
}) => {
  const link = await openRoom(page, { pits: 1, stones: 1 });
  const phones = [await join(visit, link, "Ala"), await join(visit, link, "Ola")];
  await page.request.post(`${link.replace("/rooms", "/api/rooms")}/tournament`, {
    data: { rounds: 2, two_games: true },
  });
  await Promise.any(phones.map((phone) => playable(phone).waitFor()));
  if (await playable(phones[1]).count()) phones.reverse();
  for (const [mover, other] of [phones, phones.toReversed()]) {
    await playable(mover).click();
    await expect(mover.locator("#result-next")).toHaveText("Następna partia");
    await expect(mover.locator("#result-review")).toBeHidden();
    const finished = other.url();
    await mover.locator("#result-next").click();
    await other.goto(`${finished}/review`);
    await other.waitForURL(mover.url() === finished ? /games\/\w+$/ : mover.url());
  }
});

test("people challenge each other, watch, and keep their seats through a restart", async ({
  page,
  visit,
  server,
  consoleErrors,
}) => {
  consoleErrors.expected = /ERR_/;
  const link = await openRoom(page, { clock: { seconds: 300 } });
  const [ala, ola] = [await join(visit, link, "Ala"), await join(visit, link, "Ola")];
  await row(ala, "Ola").getByRole("button").click();
  await ola.getByRole("button", { name: "Odrzuć" }).click();
  await expect(ala.locator("#notice")).toHaveText("Ola nie może teraz zagrać.");
  await ala.locator("#own-anyone").click();
  await expect(row(ola, "Ala")).toContainText("szuka");
  await ola.locator("#own-anyone").click();
  await playable(ola).first().click();
  await playable(ala).first().click();

  // Back leaves the game, and nothing throws the reader into it again.
  await ala.goBack();
  await expect(ala.locator("#own-game")).toBeVisible();
  await server.kill();
  await server.start(server.port);
  await page.locator("#boards a").click();
  await expect(page.locator("#watching")).toBeVisible();
  await playable(ola).first().click();
  await expect(page.locator("#moves button")).toHaveCount(3);
  await ala.goto(new URL("/rules", link).href);
  await ala.locator(".summons a").click();
  await ala.locator("#resign").click();
  await ala.locator("#confirm-yes").click();

  await ala.locator("#result-next").click();
  await ola.locator(".summons .primary").click();
  await expect(playable(ala)).toHaveCount(6);
  await expect(ola.locator("#status")).toHaveText("Ruch ma Ala");
});

test("the teacher renames, hands a place back, removes, closes and deletes", async ({
  page,
  visit,
}) => {
  const link = await openRoom(page);
  const phone = await join(visit, link, "Głupek");
  await page.locator("#door").click();
  await row(page, "Głupek").getByRole("button").click();
  await page.locator("#person-name").fill("Jaś");
  await page.locator("#person .primary").click();
  await expect(phone.locator("#own-name")).toHaveText("Grasz jako Jaś");

  await row(page, "Jaś").getByRole("button").click();
  await page.locator("#person-hand-back").click();
  await expect(page.locator("#person-qr svg")).toBeVisible();
  const other = await visit(await page.locator("#person-address").inputValue(), PHONE);
  await other.locator("#join-button").click();
  await expect(other.locator("#own-name")).toHaveText("Grasz jako Jaś");
  await other.reload();
  await expect(other.locator("#own-name")).toHaveText("Grasz jako Jaś");
  await expect(phone.locator("#join-text")).toContainText("Drzwi są zamknięte");
  await page.keyboard.press("Escape");

  await row(page, "Jaś").getByRole("button").click();
  await page.locator("#person-remove").click();
  await page.locator("#confirm-yes").click();
  await expect(other.locator("#own-state")).toHaveText("Usunięto cię z tego pokoju.");
  await page.locator("#removed button").click();
  await expect(other.locator("#own-anyone")).toBeVisible();
  await page.locator("#delete-room").click();
  await page.locator("#confirm-yes").click();
  await page.waitForURL(/rooms$/);
  await expect(other.locator("#room-gone")).toBeVisible();
});
