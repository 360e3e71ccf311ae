// The longest form of each message that is told beside a board, worked out from the catalogues.

import { readdirSync, readFileSync } from "node:fs";

const NAME = "Aleksandra Kons…";

function catalogue(language) {
  const folder = `crates/text/locales/${language}`;
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  const entries = source.join("\n").matchAll(/^([\w-]+) = ?(.*(?:\n +.*)*)/gm);
  return new Map([...entries].map(([, key, pattern]) => [key, pattern]));
}

const longestOf = (texts) => texts.reduce((a, b) => (b.length > a.length ? b : a));

export function longestMessages(language) {
  const patterns = catalogue(language);
  const family = (prefix) => [...patterns.keys()].filter((key) => key.match(`^${prefix}`));
  const longest = (prefix, values) => longestOf(family(prefix).map((key) => form(key, values)));

  function form(key, values = {}) {
    const fill = (_, inside) => {
      const [selector, variants] = inside.split("->");
      if (variants) return longestOf(variants.trim().split(/\s*\*?\[[\w-]+\] */));
      const name = selector.trim();
      if (name.startsWith('"')) return name.slice(1, -1).replace(" ", "\u00a0");
      if (!name.startsWith("$")) return form(name, values);
      return (
        { $name: NAME, $loser: NAME, $pit: "6", $opposite: "6", $first: "6", ...values }[name] ??
        "22"
      );
    };
    let text = patterns.get(key);
    while (text.includes("{")) text = text.replace(/\{([^{}]*)\}/g, fill);
    return text.replace(/\s+/g, " ");
  }

  const told = (...keys) => keys.map((key) => form(key)).join(" ");
  const filled = {
    $sweep: longest("why-sweep-(own|theirs)"),
    $items: told(...family("why-item-")),
  };
  const halves = family("why-(?!item|sweep|only|extra-count)").map((key) => form(key, filled));
  const moves = [...family("highlight-"), "move-pass"].map((key) => form(key));
  const asides = "other-row empty-pit unproven pie-opening pie-choice".split(" ");
  const statuses = "to-move thinking sowing browsing wins sending awaiting-friend building".split(
    " ",
  );
  return {
    statuses: statuses.map((key) => form(`ui-${key}`)),
    inGame: [
      ...moves,
      ...asides.map((key) => form(`ui-${key}`)),
      told("ui-goal", "ui-how-to-start", "ui-welcome-link"),
      form("building-once"),
      `${form("ui-hint-play")} ${longestOf(halves)}`,
    ],
    inTask: [
      ...moves,
      ...family("lesson-.*-\\d").map((key) => form(key)),
      ...family("course-.*-(\\d|\\d-right)$").map((key) =>
        `${form(key)} ${key.match(/\d$/) ? "" : longest("prospect-exact")}`.trim(),
      ),
      ...family("course-.*-rule$").map((key) => form(key)),
      ...family("ui-drills?-").map((key) => form(key)),
      form("ui-first-game-text"),
      `${longestOf(halves)} ${longest("prospect-exact")}`,
    ],
  };
}
