// The true lead, move by move. What it shows is also in the move list, for those who cannot see it.

import { opponent, SIDES } from "../board/position.js";
import { byId, html, svg } from "../shell/dom.js";

/** @typedef {{lead: number, exact: boolean, mark: string} | null} Point the reader's lead; `null` until known */

const [WIDTH, HEIGHT, MARGIN] = [300, 110, 7];
const SMALLEST_RANGE = 6;
const REACH = 8;

export class Graph {
  #element = byId("graph");
  /** @type {Point[]} */
  #points = [];

  /** @param {(ply: number) => unknown} onPick is given the ply before the move that was pressed */
  constructor(onPick) {
    this.#element.addEventListener("click", (event) => {
      const { left, width } = this.#element.getBoundingClientRect();
      const pressed = ((event.clientX - left) / width) * WIDTH;
      // A finger is wider than a move, so a move that changed the result is picked from nearby too.
      const distances = this.#points.slice(1).map((point, ply) => {
        const distance = Math.abs(this.#x(ply + 1) - pressed);
        return point?.mark === "changes" && distance < REACH ? distance - REACH : distance;
      });
      onPick(Math.max(0, distances.indexOf(Math.min(...distances))));
    });
  }

  /** @param {number} ply */
  #x(ply) {
    return MARGIN + (ply / Math.max(1, this.#points.length - 1)) * (WIDTH - 2 * MARGIN);
  }

  /**
   * @param {Point[]} points one for each position of the game
   * @param {number} current the ply on the board; the cursor marks where its move leads
   * @param {import("../wire.js").Side} reader whose leads are above the axis
   */
  draw(points, current, reader) {
    this.#points = points;
    const range = Math.max(SMALLEST_RANGE, ...points.map((point) => Math.abs(point?.lead ?? 0)));
    const x = (/** @type {number} */ ply) => this.#x(ply);
    const cursor = x(Math.min(current + 1, points.length - 1));
    const y = (/** @type {number} */ lead) => HEIGHT / 2 - (lead / range) * (HEIGHT / 2 - MARGIN);

    const [areas, lines, marks] = [svg("g"), svg("g"), svg("g")];
    for (const [ply, point] of points.entries()) {
      const before = points[ply - 1];
      if (!point || !before) continue;
      const d = `M${x(ply - 1)},${y(before.lead)}L${x(ply)},${y(point.lead)}`;
      const area = `${d}V${y(0)}H${x(ply - 1)}Z`;
      for (const side of SIDES) {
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
    // Not in the drawing, where they would shrink with it.
    const scale = ["+", "−"].map((sign) => html("small", {}, `${sign}${range}`));
    this.#element.replaceChildren(
      svg(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
        half(reader, 0),
        half(opponent(reader), HEIGHT / 2),
        areas,
        svg("path", { d: `M0,${y(0)}H${WIDTH}`, class: "axis" }),
        svg("path", { d: `M${cursor},0V${HEIGHT}`, class: "cursor" }),
        lines,
        marks,
      ),
      ...scale,
    );
  }
}
