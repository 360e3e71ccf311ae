// The true lead, move by move. What it shows is also in the move list, for those who cannot see it.

import { byId, svg } from "./dom.js";

/** @typedef {{lead: number, exact: boolean, mark: string} | null} Point South's lead; `null` until known */

const [WIDTH, HEIGHT, MARGIN] = [300, 110, 7];
const SMALLEST_RANGE = 6;

export class Graph {
  #element = byId("graph");
  #count = 1;

  /** @param {(ply: number) => unknown} onPick */
  constructor(onPick) {
    this.#element.addEventListener("click", (event) => {
      const { left, width } = this.#element.getBoundingClientRect();
      const share = (((event.clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
      onPick(Math.round(Math.min(1, Math.max(0, share)) * (this.#count - 1)));
    });
  }

  /**
   * @param {Point[]} points one for each position of the game
   * @param {number} current the ply on the board
   */
  draw(points, current) {
    this.#count = points.length;
    const range = Math.max(SMALLEST_RANGE, ...points.map((point) => Math.abs(point?.lead ?? 0)));
    const x = (/** @type {number} */ ply) =>
      MARGIN + (ply / Math.max(1, points.length - 1)) * (WIDTH - 2 * MARGIN);
    const y = (/** @type {number} */ lead) => HEIGHT / 2 - (lead / range) * (HEIGHT / 2 - MARGIN);

    const [areas, lines, marks] = [svg("g"), svg("g"), svg("g")];
    for (const [ply, point] of points.entries()) {
      const before = points[ply - 1];
      if (!point || !before) continue;
      const d = `M${x(ply - 1)},${y(before.lead)}L${x(ply)},${y(point.lead)}`;
      const area = `${d}V${y(0)}H${x(ply - 1)}Z`;
      for (const side of ["south", "north"]) {
        areas.append(
          svg("path", { d: area, class: `area ${side}`, "clip-path": `url(#half-${side})` }),
        );
      }
      lines.append(
        svg("path", { d, class: point.exact && before.exact ? "lead" : "lead estimate" }),
      );
      if (point.mark) {
        const r = point.mark === "changes" ? 4 : 2;
        marks.append(svg("circle", { cx: x(ply), cy: y(point.lead), r, class: point.mark }));
      }
    }
    const half = (/** @type {string} */ side, /** @type {number} */ top) =>
      svg(
        "clipPath",
        { id: `half-${side}` },
        svg("rect", { y: top, width: WIDTH, height: HEIGHT / 2 }),
      );
    const scale = [y(range) + 4, y(-range) + 2].map((top) =>
      svg(
        "text",
        { x: WIDTH - 3, y: top, "text-anchor": "end" },
        document.createTextNode(`+${range}`),
      ),
    );
    this.#element.replaceChildren(
      svg(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
        half("south", 0),
        half("north", HEIGHT / 2),
        areas,
        svg("path", { d: `M0,${y(0)}H${WIDTH}`, class: "axis" }),
        svg("path", { d: `M${x(current)},0V${HEIGHT}`, class: "cursor" }),
        lines,
        marks,
        ...scale,
      ),
    );
  }
}
