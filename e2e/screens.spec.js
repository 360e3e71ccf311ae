// Every screen can be read, and a tap that closes one does nothing else. No screen is listed: the
// tour follows the site's links, presses its buttons, and opens its dialogs, menus and folds.

import { expect, fixPuzzles, openGame, playPit, test } from "./fixtures.js";
import { layoutFaults } from "./layout.js";

const LAYERS = "dialog[open], :popover-open";
/** It would turn the tour into one of the other language. */
const LEFT_ALONE = ["#language"];

/** Links that differ only in a game or in their values lead to one screen. */
function screenOf(link) {
  const { pathname, searchParams } = new URL(link);
  const modes = [...searchParams].filter(([, value]) => !value).map(([name]) => `?${name}`);
  return pathname.replace(/[0-9a-f]{32}/, "ID") + modes.join("");
}

class Tour {
  /** The first link found to each screen. */
  links = new Map();
  /** The buttons, dialogs and menus that have been tried. */
  tried = new Set(LEFT_ALONE);
  /** The first fault of each kind, with where it was seen. */
  faults = new Map();
  #requests = new Set();

  constructor(page) {
    this.page = page;
    // A stream never ends, so a request counts only until it is answered.
    page.on(
      "request",
      (request) => request.resourceType() === "fetch" && this.#requests.add(request),
    );
    page.on("response", (response) => this.#requests.delete(response.request()));
    page.on("requestfailed", (request) => this.#requests.delete(request));
    page.on("request", (request) => request.isNavigationRequest() && this.#requests.clear());
  }

  async run(...starts) {
    for (const link of starts) this.#note(link);
    for (const [screen, link] of this.links) {
      this.screen = screen;
      await this.page.goto(link);
      await this.#explore();
    }
  }

  async #settle() {
    const twoFrames = () =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await expect(async () => {
      await this.page.waitForLoadState();
      await this.page.evaluate(twoFrames);
      expect(this.#requests.size).toBe(0);
    }).toPass({ intervals: [10] });
  }

  /** Looks at the page, then at what each new button makes of it, then at the dialogs that are left. */
  async #explore() {
    const { page } = this;
    await page.evaluate(stayHere);
    for (;;) {
      await this.#settle();
      await this.#look();
      const step = await page.evaluate(takeStep, [[...this.tried], LAYERS, this.screen]);
      if (step) this.tried.add(step);
      else if (await page.locator(LAYERS).count()) await this.#tapOutside();
      else return;
    }
  }

  async #look() {
    const { page } = this;
    for (const fault of await layoutFaults(page)) this.#blame(fault);
    const links = await page.evaluate(() =>
      [...document.querySelectorAll("a[href]:not([download])")]
        .filter(({ origin }) => origin === location.origin)
        .map(({ href }) => href)
        .concat(window.ledTo),
    );
    for (const link of links) this.#note(link);
  }

  #note(link) {
    if (!this.links.has(screenOf(link))) this.links.set(screenOf(link), link);
  }

  #blame(fault) {
    const kind = fault.replace(/“.*?”/g, "");
    if (!this.faults.has(kind)) this.faults.set(kind, `${this.screen} ${fault}`);
  }

  /** Taps beside the open dialog or menu, on a control if one is there, and closes it in any case. */
  async #tapOutside() {
    const { page } = this;
    await expect(page.locator("html")).not.toHaveClass("shielded");
    const { id, x, y, staysOpen } = await page.evaluate(aimOutside, LAYERS);
    this.tried.add(`#${id}`);
    await page.touchscreen.tap(x, y);
    await this.#settle();
    const layer = page.locator(`#${id}`);
    if (await page.evaluate("window.strayed")) this.#blame(`a tap beside #${id} went through`);
    if ((await layer.isVisible()) !== staysOpen) this.#blame(`a tap beside #${id} misfired`);
    await layer.evaluate((open) => (open.close ? open.close() : open.togglePopover(false)));
  }
}

/** In the page: a button that leads to another page only notes it, to have a turn of its own. */
function stayHere() {
  window.ledTo = [];
  navigation.addEventListener("navigate", (event) => {
    const { url, sameDocument } = event.destination;
    if (sameDocument) return;
    event.preventDefault();
    if (url.startsWith(location.origin) && event.downloadRequest === null) window.ledTo.push(url);
  });
}

/** In the page: does the first thing that has not been tried, and returns its name. */
function takeStep([tried, layers, screen]) {
  const layer = [...document.querySelectorAll(layers)].at(-1);
  const nameOf = (element) => {
    // The header and the dialogs are shared between screens, and are tried once.
    const owner = element.matches("main *:not(dialog, dialog *, [popover])") ? screen : "";
    if (element.id) return `${owner}#${element.id}`;
    const home = element.closest("[id]")?.id;
    if (element.type === "radio") return `${home} ${element.name}=${element.value}`;
    // Of a list of like buttons, one is enough.
    return `${owner}#${home} ${element.localName}.${element.classList[0]}`;
  };
  const untried = (selector, scope) =>
    [...scope.querySelectorAll(selector)].filter((each) => !tried.includes(nameOf(each)));
  const usable = (selector) =>
    untried(selector, layer ?? document).find((each) => each.checkVisibility());

  const fold = [...(layer ?? document).querySelectorAll("details:not([open], [name])")].find(
    (each) => each.checkVisibility(),
  );
  if (fold) {
    fold.open = true;
    return "a fold";
  }
  const control =
    usable("details[name] > summary, dialog:not(#settings) input[type=radio]:enabled") ??
    usable("button[type=button]:enabled:not([aria-disabled], [data-close], .target)");
  if (control) {
    const name = nameOf(control);
    control.click();
    return name;
  }
  const [unopened] = layer ? [] : untried("dialog, [popover]", document);
  if (unopened?.showModal) unopened.showModal();
  else unopened?.showPopover();
  return unopened && nameOf(unopened);
}

/** In the page: finds a spot beside the open layer, and notes whether a click gets to anything there. */
function aimOutside(layers) {
  const layer = [...document.querySelectorAll(layers)].at(-1);
  const { left, right, top, bottom } = layer.getBoundingClientRect();
  const spots = [...document.querySelectorAll("main button")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const isBeside = ({ x, y }) =>
    x > 0 &&
    y > 0 &&
    x < innerWidth &&
    y < innerHeight &&
    (x < left - 20 || x > right + 20 || y < top - 20 || y > bottom + 20);
  window.strayed = false;
  document.onclick = ({ target }) => {
    window.strayed ||= !layer.contains(target);
  };
  const spot = spots.find(isBeside) ?? { x: 2, y: 2 };
  const fillsScreen = right - left >= innerWidth && bottom - top >= innerHeight;
  return { ...spot, id: layer.id, staysOpen: fillsScreen || layer.matches("[data-needs-answer]") };
}

for (const [locale, width, height] of [
  ["pl", 360, 640],
  ["en", 640, 360],
]) {
  test.describe(`in ${locale} at ${width}×${height}`, () => {
    test.use({ locale, viewport: { width, height }, hasTouch: true });

    test("every screen is legible, and no closing tap strays", async ({ page, consoleErrors }) => {
      // Pressing everything asks for things that are refused.
      consoleErrors.expected = /status of 4\d\d/;
      test.slow();
      // It is laid out as the others are, and is far quicker to paint.
      await page.addInitScript(() => {
        localStorage["mankala-preferences-1"] ??= '{"board":"plain","pebbles":"discs"}';
      });
      await fixPuzzles(page);
      // A lost game gives the lists, the review and the progress something to show.
      await openGame(page, { north: "hard", position: "1,0,0,0,0,5/0,0,0,0,0,1 19 22 S" });
      await playPit(page, "south", 6);
      await expect(page.locator("#moves button")).toHaveCount(2);
      await page.locator("#resign").click();
      await page.locator("#confirm-yes").click();
      await expect(page.locator("#result")).toBeVisible();

      const tour = new Tour(page);
      await tour.run(new URL("/?rules=mankala", page.url()).href, page.url());
      expect([...tour.faults.values()]).toEqual([]);
      // The tour did get about.
      expect([...tour.links.keys()]).toEqual(
        expect.arrayContaining(["/mistakes", "/games/ID/review"]),
      );
      expect([...tour.tried]).toEqual(expect.arrayContaining(["#menu", "#settings", "#confirm"]));
    });
  });
}
