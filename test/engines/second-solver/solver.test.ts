import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkEnding } from "../../../src/chart/check.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { Deadline } from "../../../src/engines/second-solver/deadline.js";
import { PlacementSearch } from "../../../src/engines/second-solver/search.js";
import { allCells } from "../../../src/model/grid.js";
import { puzzleFromRows } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { FAMILY_PARTS } from "../../support/families.js";
import { byTier, IS_SLOW } from "../../support/tier.js";
import { nearlySolvable } from "./puzzles.js";

const SMALL_SIZES = [
  { width: 1, height: 1 },
  { width: 5, height: 1 },
  { width: 2, height: 5 },
  { width: 3, height: 3 },
  { width: 4, height: 3 },
];

const sorted = (endings) => endings.map((ending) => ending.join("/")).sort();

/** The family as the solver meets it on a large board, where some islands have too many placements to list. */
function withUnlisted(family, isUnlisted) {
  const sources = (board, clues) =>
    [...family.placements.sources(board, clues)].map((source, index) =>
      isUnlisted(index) ? { optional: source.optional, reach: () => source.reach(), list: () => false } : source,
    );
  return { ...family, placements: { ...family.placements, sources } };
}

describe.each(FAMILY_PARTS)("the second solver on $id", (family) => {
  it("finds exactly the solutions that brute force finds", () => {
    const statuses = new Set();
    const agrees = (puzzle) => {
      const { status, solutions } = solveIndependently(puzzle, { limit: Infinity });
      const expected = bruteForce(puzzle);
      expect(sorted(solutions)).toEqual(sorted(expected));
      expect(status).toBe(["none", "unique"][expected.length] ?? "multiple");
      statuses.add(status);
    };
    fc.assert(fc.property(nearlySolvable(family, SMALL_SIZES), agrees), { seed: 1, numRuns: byTier(50, 120) });
    expect(statuses.size).toBe(3);
  });

  it("finds the same with some or all islands unlisted", () => {
    const agrees = (puzzle, period) => {
      const limited = withUnlisted(family, (index) => index % period === 0);
      const solutions = [...new PlacementSearch(puzzle, limited, new Deadline(Infinity)).solutions()];
      expect(sorted(solutions)).toEqual(sorted(bruteForce(puzzle)));
    };
    fc.assert(fc.property(nearlySolvable(family, SMALL_SIZES), fc.constantFrom(1, 2), agrees), {
      seed: 2,
      numRuns: byTier(20, 50),
    });
  });

  it("agrees with the main solver beyond the reach of brute force", () => {
    const agrees = (puzzle) => {
      const [first, second] = [solvePuzzle, solveIndependently].map((solve) => solve(puzzle, { limit: Infinity }));
      expect(sorted(second.solutions)).toEqual(sorted(first.solutions));
    };
    fc.assert(fc.property(nearlySolvable(family, [{ width: 4, height: 4 }]), agrees), {
      seed: 3,
      numRuns: byTier(8, 20),
    });
  });
});

describe("the second solver", () => {
  it.runIf(IS_SLOW)("proves a 100x100 chart", () => {
    const size = { width: 100, height: 100 };
    const clues = allCells(size)
      .filter(({ row, col }) => row % 2 === 1 && col % 2 === 1)
      .map((cell) => ({ ...cell, type: "number", value: 1 }));
    const puzzle = { family: "nurikabe", ...size, clues };
    const { status, solutions } = solveIndependently(puzzle, { timeoutSeconds: Infinity });
    expect(status).toBe("unique");
    expect(checkEnding(puzzle, solutions[0])).toEqual([]);
  });

  it("says undecided when its time runs out", () => {
    const blank = { family: "sashikabe", width: 100, height: 100, clues: [] };
    expect(solveIndependently(blank, { timeoutSeconds: 0.001 })).toMatchObject({ status: "undecided", solutions: [] });
  });

  it("does not try for long lists of the islands of ? clues", () => {
    const rows = ["? . . . . . ?", ". . . . . . .", ". . . ? . . .", ". . . . . . .", ". ? . . . . ."];
    const puzzle = puzzleFromRows("nurikabe", rows);
    const family = FAMILY_PARTS.find(({ id }) => id === "nurikabe");
    let listed = 0;
    const counting = (source) => {
      const list = source.list.bind(source);
      source.list = ({ add, step }) => list({ step, add: (spots) => ++listed && add(spots) });
      return source;
    };
    const placements = { sources: (board, clues) => family.placements.sources(board, clues).map(counting) };
    const [first] = new PlacementSearch(puzzle, { ...family, placements }, new Deadline(Infinity)).solutions();
    expect(checkEnding(puzzle, first)).toEqual([]);
    expect(listed).toBeLessThan(20_000);
  });

  it("stops at two solutions unless told otherwise", () => {
    const puzzle = puzzleFromRows("nurikabe", [". . .", ". ? .", ". . ."]);
    expect(solveIndependently(puzzle).solutions).toHaveLength(2);
  });

  it("refuses an ill-formed chart and senseless limits", () => {
    expect(() => solveIndependently(puzzleFromRows("pairs", ["o ."]))).toThrow(/r1c1/);
    expect(() => solveIndependently(puzzleFromRows("pairs", ["1 1"]), { limit: 1 })).toThrow(/at least 2/);
  });
});
