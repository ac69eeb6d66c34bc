import { type Cell, type Marks, type Puzzle, SEA } from "../../index.js";
import { svg } from "./dom.js";

function seaPath(marks: Marks): string {
  const runs = marks.flatMap((line, row) =>
    [...line.matchAll(new RegExp(`${SEA}+`, "g"))].map(
      ({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`,
    ),
  );
  return runs.join("");
}

function dotsPath(cells: readonly Cell[]): string {
  return cells.map(({ row, col }) => `M${col + 0.5} ${row + 0.5}h0`).join("");
}

/** A chart at a glance: a dot for each clue, and the sea marked so far. */
export function thumbnail({ width, height, clues }: Puzzle, marks: Marks = []): SVGElement {
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    svg("rect", { width, height }),
    svg("path", { class: "water", d: seaPath(marks) }),
    svg("path", { class: "dots", d: dotsPath(clues) }),
  );
}
