import type { Cell, Puzzle } from "../../src/model/chart.js";
import { allCells, distance } from "../../src/model/grid.js";
import type { Random } from "../../src/model/random.js";

/** A setter's half-made chart: a few large numbers, none beside another, that ask for about half of the board. */
export function sparseDraft(random: Random, family: "nurikabe" | "pairs", width: number, height: number): Puzzle {
  const land = width * height * (0.44 + 0.18 * random.fraction());
  const islands = Math.max(2, Math.round(land / random.pick([6, 8, 10, 14, 20, 30])));
  const wanted = family === "pairs" ? 2 * islands : islands;
  const cells: Cell[] = [];
  for (const cell of random.shuffle(allCells({ width, height }))) {
    if (cells.length < wanted && cells.every((other) => distance(cell, other) > 1)) cells.push(cell);
  }
  const shares = cells.map(() => 1 + random.below(4));
  const unit = land / shares.reduce((sum, share) => sum + share);
  const values = shares.map((share) => Math.max(1, Math.round(share * unit)));
  return {
    family,
    width,
    height,
    clues: cells.map((cell, index) => ({ ...cell, type: "number", value: values[index] })),
  };
}
