// What prints, and pictures.

import { readFile } from "node:fs/promises";
import { expect, openGame, playPit, test } from "./fixtures.js";

async function sheetsOf(page) {
  const pdf = await page.pdf({ format: "A4", printBackground: true });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

test.describe("on paper @both", () => {
  test.use({ colorScheme: "dark", locale: "pl" });

  test("the rules are one sheet with a board, and a puzzle is one light one", async ({ page }) => {
    await page.goto("/rules");
    await expect(page.locator("#print")).toBeEnabled();
    expect(await sheetsOf(page)).toBe(1);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#blank-board")).toBeVisible();

    await page.emulateMedia({ media: null });
    await page.goto("/puzzles");
    await expect(page.locator(".ring.offered").first()).toBeAttached();
    expect(await sheetsOf(page)).toBe(1);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("body")).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  });

  test("a worksheet is six boards a sheet and then the answers, the same on a reload", async ({
    page,
  }) => {
    await page.goto("/worksheet?seed=1&pits=4&grade=1");
    await page.locator("[name=count]").selectOption("12");
    const boards = page.locator("#pages svg");
    await expect(boards).toHaveCount(12);
    await expect(page.locator(".solutions li")).toHaveCount(12);
    expect(await sheetsOf(page)).toBe(3);
    const made = await boards.allTextContents();
    await page.reload();
    await expect(boards).toHaveText(made);
    await page.locator("#other").click();
    await expect(boards).toHaveCount(12);
    expect(await boards.allTextContents()).not.toEqual(made);
    await page.goBack();
    await expect(boards).toHaveText(made);
  });

  test("the position on the board is saved as a picture", async ({ page }) => {
    await openGame(page, { north: "human" });
    await playPit(page, "south", 3);
    const after = "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S";
    await expect(page.locator(".board")).toHaveAttribute("data-position", after);
    const saved = page.waitForEvent("download");
    await page.locator("#save-picture").click();
    expect(await readFile(await (await saved).path(), "utf8")).toContain(`<title>${after}</title>`);
  });
});
