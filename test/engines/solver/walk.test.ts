import { expect, test } from "vitest";
import { checkEnding } from "../../../src/chart/check.js";
import { Budget } from "../../../src/engines/solver/core/budget.js";
import { Walk } from "../../../src/engines/solver/walk/walk.js";
import { familyOf } from "../../../src/families/registry.js";
import { Random } from "../../../src/model/random.js";
import { puzzleToRows } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { byTier } from "../../support/tier.js";
import { numbers, randomPuzzle, within } from "./random-puzzles.js";

const SPARSE = [
  numbers("nurikabe", 13, [2, 3, 44], [9, 8, 38]),
  numbers("pairs", 13, [1, 2, 20], [4, 10, 18], [9, 3, 22], [11, 9, 19]),
];

test.each(["nurikabe", "pairs"])("every ending that the walk offers for a %s puzzle is a solution", (family) => {
  const random = new Random("walk", family);
  let [solvable, solved] = [0, 0];
  for (let round = 0; round < byTier(60, 150); round++) {
    const puzzle = randomPuzzle(random, family, { width: 4, height: 3 });
    const expected = new Set(bruteForce(puzzle).map(String));
    if (expected.size < 2) continue;
    const walk = new Walk(puzzle, familyOf(family).encoding.areas.cluesPerIsland);
    const budget = new Budget();
    const offered = new Set();
    while (budget.spent < 50_000) offered.add(walk.step(budget)?.join());
    offered.delete(undefined);
    expect(
      [...offered].filter((ending) => !expected.has(ending)),
      puzzleToRows(puzzle).join("\n"),
    ).toEqual([]);
    solvable++;
    if (offered.size > 0) solved++;
  }
  expect(solved).toBeGreaterThan(0.7 * solvable);
});

test.each(SPARSE)("a sparse $family draft soon has several endings, and always the same", (puzzle) => {
  const { solutions } = within(puzzle, 10_000_000, { limit: 20 });
  expect(new Set(solutions.map(String)).size).toBe(20);
  expect(solutions.flatMap((ending) => checkEnding(puzzle, ending))).toEqual([]);
  expect(within(puzzle, 10_000_000, { limit: 20 }).solutions).toEqual(solutions);
});

test("an ending that the checker refuses does not count", () => {
  let offers = 0;
  const isSolution = () => ++offers < 0;
  expect(within(SPARSE[0], 5_000_000, { isSolution })).toMatchObject({ solutions: [], finished: false });
  expect(offers).toBeGreaterThan(0);
});
