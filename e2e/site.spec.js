// What only the site does: working offline, updating itself, and keeping games on the device.

import { CHROMIUM } from "../playwright.config.js";
import {
  AFTER_THREE,
  expect,
  expectAccessible,
  expectPosition,
  gameOf,
  importLargeFile,
  inBackend,
  nextKey,
  openGame,
  PHONE,
  playable,
  playPit,
  playToTheEnd,
  Server,
  START,
  test,
} from "./fixtures.js";
import { NEXT_RELEASE } from "./static-host.js";

const LAST_MOVE = "0,0,0,0,0,1/1,0,2,0,3,0 24 17 S";
/** No proof is within reach, so `perfect` takes its whole half minute. */
const ENDLESS = { north: "perfect", pits: 12, stones: 9 };

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) =>
  page.evaluate(() => document.querySelector("script").src.match(/release-\w+/)[0]);

for (const prefix of ["/", "/gry/mankala/"]) {
  test(`under ${prefix}, one visit makes every screen work offline`, async ({ page, server }) => {
    server.prefix = prefix;
    await page.goto(prefix);
    await expect(playable(page)).toHaveCount(6);
    await untilKept(page);
    await server.kill();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.clearBrowserCache");

    // Small enough for the review to prove every move at once.
    const small = { south: "human", north: "easy", pits: 4, stones: 2, key: nextKey() };
    await page.goto(prefix);
    await expect(playable(page)).toHaveCount(6);
    await inBackend(page, "post", "games", small);
    await page.goto(prefix);
    await playToTheEnd(page, (target) => target.click());
    await page.locator("#result-review").click();
    await expect(page.locator("#certainty")).toHaveText("Every move is proved.");
    await page.locator("#language").click();
    for (const [name, shown] of [
      ["Nauka", "#lessons li"],
      ["Zadania", "button.target:not([aria-disabled])"],
      ["Analiza", ".badge"],
      ["Zasady", ".diagram .ring.landing"],
      ["Moje partie", "#games li"],
    ]) {
      await page.locator("#menu").getByRole("link", { name }).click();
      await expect(page.locator("h1")).toHaveText(name);
      await expect(page.locator(shown).first()).toBeVisible();
    }
  });
}

test("the browser finds it fit to install", async ({ playwright, server }) => {
  // Nothing can be installed from a private window, which is what other tests have.
  const profile = await playwright.chromium.launchPersistentContext("", {
    executablePath: CHROMIUM,
  });
  try {
    const page = await profile.newPage();
    await page.goto(server.url + server.prefix);
    await expect(playable(page)).toHaveCount(6);
    const session = await profile.newCDPSession(page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    const { manifest } = await session.send("Page.getAppManifest");
    expect(manifest.startUrl).toBe(server.url + server.prefix);
  } finally {
    await profile.close();
  }
});

test("a game that is gone, and a file that is too large, are named as such", async ({ page }) => {
  await page.goto(`/games/${"0".repeat(32)}/review`);
  await expect(page.locator("#notice")).toContainText("There is no such game");
  await page.goto("/games");
  await importLargeFile(page, Buffer.alloc(17 << 20, '[South "a"]\n1\n'));
  await expect(page.locator("#import-report .error")).toContainText("16 MiB");
});

test("an update comes whole or not at all, and a game goes on with its own release", async ({
  page,
  context,
  server,
}) => {
  await openGame(page, { north: "easy" });
  await untilKept(page);
  const [old, next] = [await releaseOf(page), NEXT_RELEASE];
  const renamed = server.nextRelease();
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (!/activated|redundant/.test(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      }
      return worker.state;
    });

  const stalePage = ["pl/rules.html", server.files.get("pl/rules.html")];
  for (const halfway of [stalePage, [`${next}/style/base.css`, Buffer.from("")]]) {
    server.files = new Map([...renamed, halfway]);
    expect(await update()).toBe("redundant");
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  }
  server.files = new Map(renamed);
  expect(await update()).toBe("activated");
  await server.kill();

  const other = await context.newPage();
  await other.goto(new URL("rules.html", page.url()).href);
  expect([await releaseOf(page), await releaseOf(other)]).toEqual([old, next]);
  // The old page has yet to fetch its worker.
  await playPit(page, "south", 1);
  await expect(page.getByRole("log")).toContainText("Computer sows");

  const address = page.url();
  await page.close();
  await other.goto(address);
  await expect(other.locator("#moves button").first()).toHaveText("1");
  await expect(async () => {
    await other.reload();
    expect(await other.evaluate(() => caches.keys())).toEqual([expect.stringContaining(next)]);
  }).toPass();
});

const clearCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

const occasions = {
  "the next page": (page) => page.reload(),
  "a return to the tab": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
};
for (const [name, occasion] of Object.entries(occasions)) {
  test(`a cache that another app deletes is refilled on ${name}`, async ({ page, server }) => {
    await page.goto("/");
    await untilKept(page);
    await clearCaches(page);
    await occasion(page);
    const countKept = async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    };
    // All but the service worker itself.
    await expect.poll(() => page.evaluate(countKept)).toBe(server.files.size - 1);
    await server.kill();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await expect(page.locator("#lessons li").first()).toBeVisible();
  });
}

test("pages work online while every call to the cache fails", async ({ page, context }) => {
  await page.goto("/");
  await untilKept(page);
  await context.serviceWorkers()[0].evaluate(() => {
    for (const call of ["open", "match", "keys", "has", "delete"]) {
      CacheStorage.prototype[call] = () => Promise.reject(new DOMException("", "UnknownError"));
    }
  });
  await page.reload();
  await playPit(page, "south", 1);
  await expect(page.getByRole("log")).toContainText("Computer sows");
});

test("of two tabs' moves at the same moment, one counts", async ({ page, context }) => {
  const { id } = await openGame(page);
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(page.url());
  for (let ply = 0; ply < 6; ply++) {
    const { legal } = await gameOf(page);
    const tries = tabs.flatMap((tab) =>
      legal.map((pit) => inBackend(tab, "post", `games/${id}/moves`, { ply, pit })),
    );
    const made = (await Promise.allSettled(tries)).filter(({ value }) => value);
    expect(made).toHaveLength(1);
    for (const tab of tabs) await expectPosition(tab, made[0].value.position);
  }
});

test("a move is not shown until it is stored", async ({ page, context }) => {
  await openGame(page);
  const other = await context.newPage();
  await other.goto("/rules");
  await other.evaluate(async () => {
    const request = indexedDB.open("mankala");
    await new Promise((opened) => request.addEventListener("success", opened));
    const games = request.result.transaction("games", "readwrite").objectStore("games");
    const hold = () => window.isFree || games.count().addEventListener("success", hold);
    hold();
  });
  await playPit(page, "south", 3);
  await expect(page.locator("#status")).toHaveText("Sending your move…");
  await expectPosition(page, START);
  await other.evaluate("window.isFree = true");
  await expectPosition(page, AFTER_THREE);
});

test("a page that is put away for Back in mid-transaction holds up no other", async ({
  page,
  context,
}) => {
  await openGame(page);
  const left = await context.newPage();
  await left.goto("/rules");
  await left.evaluate(async () => {
    const module = new URL("../backend/device/connection.js", document.scripts[0].src);
    const { inTransaction, resultOf } = await import(module);
    let tries = 0;
    await new Promise((begun) =>
      inTransaction("readonly", async (transaction) => {
        if (tries++ > 0) return;
        for (;;) begun(await resultOf(transaction.objectStore("games").count()));
      }),
    );
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  });
  await playPit(page, "south", 3);
  await expectPosition(page, AFTER_THREE);
});

test("undo stops the search, and the worker lives to think again", async ({ page }) => {
  const started = page.waitForEvent("worker");
  await openGame(page, ENDLESS);
  const worker = await started;
  await playPit(page, "south", 1);
  await expect(page.locator("#status")).toContainText("thinking");
  await page.locator("#undo").click();
  await page.locator("#hint").click();
  await expect(page.locator(".badge.hint")).toBeVisible();
  expect(page.workers()).toEqual([worker]);
});

test("a move from the book does not wait for the table", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (String(message.question).includes("prepare")) window.isBuildingForEver = true;
      else postMessage.call(this, message);
    };
  });
  await openGame(page, { north: "perfect" });
  await page.waitForFunction("window.isBuildingForEver");
  await playPit(page, "south", 1);
  await expect.poll(async () => (await gameOf(page)).moves.length).toBeGreaterThan(1);
});

test("a worker that dies in the middle of a turn is replaced", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!String(message.question).includes("computer-turn") || window.hasKilled)
        postMessage.call(this, message);
      else window.doomed = this;
    };
  });
  await openGame(page, { north: "expert" });
  await playPit(page, "south", 1);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length))
    .toBe(1);
  await page.evaluate("window.hasKilled = true; window.doomed.terminate()");
  await expect(page.getByRole("log")).toContainText("Computer sows");
  expect((await gameOf(page)).moves[0]).toBe(1);
});

test.describe("on a small phone in Polish", () => {
  test.use({ ...PHONE, locale: "pl-PL" });

  test("lasting storage is asked for, and a result offers to install or export", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
    });
    await openGame(page, { position: LAST_MOVE });
    expect(await page.evaluate("sessionStorage.asked")).toBe("yes");
    await page.evaluate(() => {
      const prompt = () => sessionStorage.setItem("prompted", "yes");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await playPit(page, "south", 6);
    await page.getByRole("button", { name: "Zabezpiecz je" }).tap();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Zainstaluj" }).tap();
    expect(await page.evaluate("sessionStorage.prompted")).toBe("yes");
  });
});

test("games and progress move from the site to a server, and back", async ({ page, visit }) => {
  const server = new Server();
  await server.start();
  try {
    const remote = await visit(server.hostLink);
    await remote.goto(`${server.url}/games`);
    const practise = async (tab, lesson, puzzle) => {
      const game = { south: "human", north: "hard", name: lesson };
      const { id } = await inBackend(tab, "post", "games", game);
      await inBackend(tab, "post", `games/${id}/moves`, { ply: 0, pit: 3 });
      await inBackend(tab, "finishLessons", [lesson]);
      await inBackend(tab, "post", `puzzles/${puzzle}/result`, { solved: puzzle === 1 });
    };
    const carry = async (from, to) => {
      const download = from.waitForEvent("download");
      await from.locator("#export-all").click();
      await to.locator("#import-file").setInputFiles(await (await download).path());
      await expect(to.locator("#import-report")).toContainText("progress imported");
      await expect(to.locator("#games li")).toHaveCount(2);
      expect((await inBackend(to, "finishedLessons")).sort()).toEqual(["game", "sowing"]);
      const { progress } = await inBackend(to, "get", "puzzles/1");
      expect([progress.solved, progress.tried]).toEqual([1, 2]);
    };
    await page.goto("/games");
    await practise(page, "game", 1);
    await practise(remote, "sowing", 2);
    await carry(page, remote);
    await carry(remote, page);
    await expect(page.locator("#import-report")).toContainText("here already: 1");
  } finally {
    await server.remove();
  }
});
