import { expect, it } from "vitest";
import { checkChartOptions } from "../../../src/chart/generate.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { imagesOf } from "../../../src/engines/generator/request.js";
import { allCells, indexOf } from "../../../src/model/grid.js";

/** Every choice of places that has the symmetry. */
function placingsOf(size, symmetry) {
  return allCells(size)
    .map((cell) => imagesOf(size, cell, symmetry))
    .filter((orbit) => orbit.every((cell) => indexOf(size, cell) >= indexOf(size, orbit[0])))
    .reduce((placings, orbit) => placings.flatMap((cells) => [cells, [...cells, ...orbit]]), [[]])
    .slice(1);
}

it.each([
  ["nurikabe", "mirror", 4, 3, false],
  ["nurikabe", "mirror", 6, 2, false],
  ["nurikabe", "rotate90", 4, 4, false],
  ["pairs", "rotate90", 4, 4, false],
  ["nurikabe", "mirror", 4, 1, true],
  ["nurikabe", "mirror", 3, 2, true],
  ["nurikabe", "rotate90", 3, 3, true],
  ["nurikabe", "rotate180", 4, 4, true],
  ["pairs", "mirror", 4, 3, true],
])(
  "takes one number in %s with %s on %ix%i only if some chart is unique",
  (family, symmetry, width, height, exists) => {
    const board = { family, width, height };
    const isUnique = (cells, value) =>
      solvePuzzle({ ...board, clues: cells.map((cell) => ({ ...cell, type: "number", value })) }).status === "unique";
    const placings = placingsOf(board, symmetry);
    const value = [1, 2, 3].find((value) => placings.some((cells) => isUnique(cells, value)));
    const check = () => checkChartOptions({ ...board, symmetry, numbers: [value ?? 2] });
    expect(value !== undefined).toBe(exists);
    if (exists) expect(check).not.toThrow();
    else expect(check).toThrow("middle would be a pool");
  },
);
