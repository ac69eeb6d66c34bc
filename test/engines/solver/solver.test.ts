import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { canonicalEndingKey, ORIENTATIONS, orientEnding, orientPuzzle } from "../../../src/model/orientation.js";
import { Random } from "../../../src/model/random.js";
import { puzzleFromRows, puzzleToRows } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier } from "../../support/tier.js";
import { randomPuzzle, searchAlone, sorted } from "./random-puzzles.js";

const EVERY = { limit: Number.POSITIVE_INFINITY, timeoutSeconds: Number.POSITIVE_INFINITY };

const sizesOf = (...sizes) => sizes.map(([width, height]) => ({ width, height }));
const number = (row, col, value) => ({ row, col, type: "number", value });

describe.each(FAMILY_IDS)("%s", (family) => {
  test("has the solutions that brute force finds, on small boards", () => {
    const random = new Random("brute force", family);
    const sizes = sizesOf([1, 1], [6, 1], [1, 7], [2, 2], [5, 2], [3, 3], [4, 3], [3, 4], ...byTier([], [[3, 5]]));
    const statuses = new Set();
    for (let round = 0; round < byTier(150, 500); round++) {
      const puzzle = randomPuzzle(random, family, random.pick(sizes));
      const { status, solutions } = solvePuzzle(puzzle, EVERY);
      const expected = sorted(bruteForce(puzzle));
      expect(sorted(solutions), puzzleToRows(puzzle).join("\n")).toEqual(expected);
      expect(sorted(searchAlone(puzzle)), puzzleToRows(puzzle).join("\n")).toEqual(expected);
      statuses.add(status);
    }
    expect([...statuses].sort()).toEqual(["multiple", "none", "unique"]);
  });

  // An unsound learned clause loses solutions, and only boards like these make the search learn much.
  test("has the solutions that the second solver finds, on larger boards and in any orientation", () => {
    const random = new Random("second solver", family);
    const sizes = family === "sashikabe" ? sizesOf([5, 5], [6, 5], [9, 3]) : sizesOf([5, 4], [5, 5], [11, 2], [8, 3]);
    let compared = 0;
    for (let round = 0; round < byTier(10, 60); round++) {
      const puzzle = randomPuzzle(random, family, random.pick(sizes));
      const orientation = random.pick(ORIENTATIONS);
      const { solutions } = solvePuzzle(orientPuzzle(puzzle, orientation), { ...EVERY, limit: 300 });
      if (solutions.length === 300) continue;
      const expected = solveIndependently(puzzle, EVERY).solutions.map((ending) => orientEnding(ending, orientation));
      expect(sorted(solutions), puzzleToRows(puzzle).join("\n")).toEqual(sorted(expected));
      expect(sorted(searchAlone(orientPuzzle(puzzle, orientation)))).toEqual(sorted(expected));
      compared += solutions.length;
    }
    expect(compared).toBeGreaterThan(byTier(20, 200));
  });
});

test.each([[4, 4, 64, 8], [5, 4, 164, 44], [5, 5, 568, 76], [6, 5, 2526, 643], ...byTier([], [[6, 6, 10796, 1350]])])(
  "a blank %ix%i Sashikabe has %i endings",
  (width, height, endings, distinct) => {
    const { solutions } = solvePuzzle({ family: "sashikabe", width, height, clues: [] }, EVERY);
    expect(new Set(sorted(solutions)).size).toBe(endings);
    expect(solutions).toHaveLength(endings);
    expect(new Set(solutions.map(canonicalEndingKey)).size).toBe(distinct);
  },
);

// Rows of these widths end on, or next to, a word boundary of the bitsets.
test.each([30, 31, 32, 33, 63, 64, 95, 100])("solves a board %i wide with an island as long as a row", (width) => {
  const clues = [number(0, 0, width)];
  for (let col = 0; col < width; col += 2) clues.push(number(2, col, 1));
  const bottom = ".#".repeat(50).slice(0, width);
  const { solutions } = solvePuzzle({ family: "nurikabe", width, height: 3, clues });
  expect(solutions).toEqual([[".".repeat(width), "#".repeat(width), bottom]]);
});

test("solves a 100x100 board", () => {
  const clues = [];
  for (let row = 0; row < 100; row += 2) for (let col = 0; col < 100; col += 2) clues.push(number(row, col, 1));
  const { status, solutions } = solvePuzzle({ family: "nurikabe", width: 100, height: 100, clues });
  expect(status).toBe("unique");
  expect(solutions[0].slice(98)).toEqual([".#".repeat(50), "#".repeat(100)]);
});

test("a board with no sea is a solution", () => {
  expect(solvePuzzle(puzzleFromRows("nurikabe", ["4 .", ". ."])).solutions).toEqual([["..", ".."]]);
});

test.each([
  ["nurikabe", "4000000000 . ."],
  ["pairs", "4000000000 . 1"],
  ["sashikabe", "o4000000000 . ."],
])("a %s number far too large for the board has no solution", (family, row) => {
  expect(solvePuzzle(puzzleFromRows(family, [row, ". . .", ". . ."])).status).toBe("none");
});

test("running out of time is no verdict, and leaves the solver fit for the next chart", () => {
  const vast = { family: "nurikabe", width: 60, height: 60, clues: [number(5, 5, 700), number(50, 40, 800)] };
  expect(solvePuzzle(vast, { timeoutSeconds: 1e-6 }).status).toBe("undecided");
  expect(solvePuzzle(puzzleFromRows("nurikabe", ["1 . 2", ". . .", "1 . ."])).status).toBe("unique");
});

test("a chart that would take too much memory is undecided", () => {
  const clues = [];
  for (let row = 0; row < 100; row += 5)
    for (let col = 0; col < 100; col += 5) clues.push({ row, col, type: "unknown" });
  const puzzle = { family: "nurikabe", width: 100, height: 100, clues };
  expect(solvePuzzle(puzzle, EVERY)).toMatchObject({ status: "undecided", isTooLarge: true });
});

test("refuses an ill-formed chart, and limits that could prove nothing", () => {
  const puzzle = puzzleFromRows("nurikabe", ["1 ."]);
  expect(() => solvePuzzle({ ...puzzle, clues: [number(3, 3, 1)] })).toThrow("off the 2x1 board");
  expect(() => solvePuzzle(puzzle, { limit: 1 })).toThrow("at least 2");
  expect(() => solvePuzzle(puzzle, { timeoutSeconds: 0 })).toThrow("above 0");
});
