import { type Chart, type Ending, LAND, type Marks, SEA, type Size, UNMARKED } from "../../src/model/chart.js";
import type { Random } from "../../src/model/random.js";

export function inRows({ width, height }: Size, cells: readonly string[]): Marks {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(""));
}

/** A board as a player might leave it: the path's first steps, some marks from further ahead, and `slips` wrong ones. */
export function partPlayed(
  chart: Chart & { readonly solution: Ending },
  random: Random,
  slips = 0,
  steps?: number,
): Marks {
  const { path = [], solution } = chart;
  const truth = solution.join("");
  const done = path.slice(0, steps ?? random.below(path.length));
  const known = new Set(done.flatMap(({ sea = [], land = [] }) => [...sea, ...land]));
  const ahead = random.pick([0, 0.1, 0.3, 0.6]);
  const cells = Array.from(truth, (mark, at) => (known.has(at) || random.chance(ahead) ? mark : UNMARKED));
  for (let slip = 0; slip < slips; slip++) {
    const at = random.below(cells.length);
    cells[at] = truth[at] === SEA ? LAND : SEA;
  }
  return inRows(chart, cells);
}
