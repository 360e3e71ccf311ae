// "Show me", and the review as a story.

import {
  board,
  expect,
  expectAccessible,
  expectPosition,
  openGame,
  PHONE,
  query,
  test,
} from "./fixtures.js";

const FEEDING = "0,1,0,9,8,0/0,0,0,1,9,8 9 3 S";

test.use(PHONE);

test("Show me plays both lines, can be stepped and skipped, and leaves the game as it was", async ({
  page,
}) => {
  await openGame(page, { north: "hard", position: FEEDING });
  const { why } = await query(page, "hint", { position: FEEDING });
  await page.locator("#hint").tap();
  await page.locator("#show").tap();
  const dialog = page.locator(".show-me");
  const [shown, caption] = [dialog.locator(".board"), dialog.locator(".caption")];
  const press = (name) => dialog.getByRole("button", { name }).tap();
  await expect(caption).toHaveText(why.better.sentence);
  await expect(shown).toHaveAttribute("data-position", "1,1,1,10,9,0/0,0,0,0,0,9 11 6 S");
  await press("Forward");
  await expect(caption).toHaveText(why.played.sentence);
  await expect(shown).toHaveAttribute("data-position", FEEDING);
  await press("Skip");
  await expect(shown).toHaveAttribute("data-position", /24 24 -$/);
  await expect(dialog.locator(".badge")).toHaveText(/\+15$/);
  await expect(dialog.locator(".ring.cursor")).toHaveCount(why.played.marked.length);
  await expectAccessible(page);
  await press("Back");
  await expect(shown).toHaveAttribute("data-position", /[SN]$/);
  await press("Better: pit 2");
  await expect(caption).toHaveText(why.better.sentence);
  await press("Done");
  await expectPosition(page, FEEDING);
  await expect(page.locator("#stage .badge")).toHaveText("Hint");
});

test("on a wide screen, a tap beside Show me closes it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openGame(page, { north: "hard", position: FEEDING });
  await page.locator("#hint").tap();
  await page.locator("#show").tap();
  await expect(page.locator(".show-me")).toBeVisible();
  await expect(page.locator("html")).not.toHaveClass("shielded");
  await page.touchscreen.tap(2, 400);
  await expect(page.locator(".show-me")).toBeHidden();
  await expectPosition(page, FEEDING);
});

test("a review opens on the reader's worst moment, keeps their place, and is worked out once @both", async ({
  page,
}) => {
  const { id } = await openGame(page, { position: "1,7,1,1,4,0/0,0,0,9,2,1 10 12 S" });
  await page.keyboard.press("5");
  for (const [ply, pit] of [6, 4].entries()) {
    await expect(page.locator("#moves button")).toHaveCount(ply + 1);
    await expect(page.locator(`#stage [data-hole=north-${pit}]`)).not.toHaveAttribute(
      "aria-disabled",
    );
    await page.keyboard.press(String(pit));
  }
  await expect(page.locator("#moves button")).toHaveCount(3);
  await page.goto(`/games/${id}/review`);
  const status = page.locator("#status");
  await expect(status).toHaveText("Move 1: the win slips away");
  await expect(page.locator("#commentary")).toContainText(
    "Pit 5 feeds 2 stones to the other row, and at the end it is you who runs out.",
  );
  await expect(page.locator("#moves sup")).toHaveText([/^−16/, /^\+/]);

  await page.locator("#north-reads").check();
  await expect(status).toHaveText("Move 3: a chance to win");
  await expect(board(page)).toHaveAttribute("data-near", "north");
  await expect(page.locator("#opening")).toContainText("lost from the start, by 12 stones");
  await expect(page.locator("#moves sup")).toHaveText([/^\+16/, /^−/]);
  await page.locator("#undo").tap();
  await expect(status).toHaveText("Move 2: well found");
  await page.locator("#retry").tap();
  await expect(status).toHaveText("Your move");

  await page.route(/api.*review/, (route) => route.abort());
  await page.goBack();
  await page.reload();
  await expect(status).toHaveText("Move 2: well found");
  await expect(page.locator("#certainty")).toHaveText("Every move is proved.");
});

test("own mistakes say so when all are learned, and What do I play? gives its reason", async ({
  page,
}) => {
  await page.route(/api\/mistakes/, (route) =>
    route.fulfill({ json: { due: [], next: null, known: 2 } }),
  );
  await page.goto("/mistakes");
  await expect(page.locator("#commentary")).toContainText("You have learned every one");
  await page.goto(`/analysis?ask&rules=mankala&position=${FEEDING}`);
  await expect(page.locator("#reason-text")).toContainText(
    "After pit 2 your opponent runs out of waiting moves",
  );
});
