import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { TRUE } from "../../../src/engines/solver/core/assignment.js";
import { IntList } from "../../../src/engines/solver/core/buffers.js";
import { Engine } from "../../../src/engines/solver/core/engine.js";
import { holds, not } from "../../../src/engines/solver/core/literals.js";
import { pose, takeEnding } from "../../../src/engines/solver/posing.js";
import { Chains } from "../../../src/engines/solver/shape/chains.js";
import { Perimeter } from "../../../src/engines/solver/shape/perimeter.js";
import { familyOf } from "../../../src/families/registry.js";
import { Random } from "../../../src/model/random.js";
import { puzzleToRows } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { byTier } from "../../support/tier.js";
import { numbers, randomPuzzle, sorted, within } from "./random-puzzles.js";

const MOST = 200;

/** Has the engine list a puzzle's solutions, and writes down each deduction of one rule as a clause. */
function listen(puzzle, Rule) {
  const engine = new Engine();
  const board = pose(engine, familyOf(puzzle.family).encoding, puzzle, {});
  const { assignment } = engine;
  const rule = engine.propagators.find((each) => each instanceof Rule);
  if (!rule) return undefined;
  const clauses = [];
  const imply = assignment.imply.bind(assignment);
  assignment.imply = (literal, cause, note) => {
    if (cause === rule.cause && assignment.values[literal] !== TRUE) {
      const causes = new IntList();
      rule.explain(literal, note, causes);
      const literals = [...causes.items.subarray(0, causes.length)].map(holds);
      clauses.push([literal, ...literals.map((each) => (assignment.values[each] === TRUE ? not(each) : each))]);
    }
    return imply(literal, cause, note);
  };
  const [solutions, models] = [[], []];
  while (solutions.length < MOST && engine.findSolution()) {
    models.push(assignment.values.slice());
    solutions.push(takeEnding(engine, board));
  }
  return { solutions, models, clauses };
}

const brokenAmong = (clauses, models) =>
  clauses.filter((clause) => models.some((values) => clause.every((literal) => values[literal] !== TRUE)));

const secondSolver = (puzzle) => solveIndependently(puzzle, { limit: Infinity, timeoutSeconds: Infinity }).solutions;

describe.each([
  ["chains", Chains],
  ["perimeter", Perimeter],
])("the argument from %s", (_, Rule) => {
  test.each([
    ["brute force", bruteForce, [[6, 1], [5, 2], [3, 3], [4, 3], ...byTier([], [[4, 4]])], byTier(150, 400)],
    ["the second solver", secondSolver, [[5, 4], [5, 5], ...byTier([], [[7, 4]])], byTier(16, 100)],
  ])(
    "loses none of the solutions that %s finds, and each of its reasons holds in them all",
    (name, oracle, sizes, rounds) => {
      const random = new Random("shape", name);
      let tested = 0;
      for (let round = 0; round < rounds; round++) {
        const [width, height] = random.pick(sizes);
        const puzzle = randomPuzzle(random, random.pick(["nurikabe", "nurikabe", "pairs"]), { width, height });
        const heard = listen(puzzle, Rule);
        if (!heard?.clauses.length || heard.solutions.length === MOST) continue;
        const rows = puzzleToRows(puzzle).join("\n");
        expect(sorted(heard.solutions), rows).toEqual(sorted(oracle(puzzle)));
        expect(brokenAmong(heard.clauses, heard.models), rows).toEqual([]);
        if (heard.solutions.length > 0) tested++;
      }
      expect(tested).toBeGreaterThan(rounds / 8);
    },
  );
});

// Random boards seldom have a chain of two inland islands in which neither touching cell is a clue.
test("a reason names both cells of each link in its chain", () => {
  const { models, clauses } = listen(numbers("nurikabe", 6, [1, 1, 3], [1, 4, 3], [4, 1, 4], [4, 4, 3]), Chains);
  expect(models.length).toBeGreaterThan(1);
  expect(brokenAmong(clauses, models)).toEqual([]);
});

// The ring of sea round the 25 is as short as it can be. Without the arguments this takes hundreds of times the work.
test("proves that a short sea encloses a large island in only one way", () => {
  const { solutions, finished } = within(numbers("nurikabe", 9, [1, 1, 33], [2, 2, 25]), 2_000_000);
  expect(finished).toBe(true);
  expect(solutions).toEqual([[".........", "..######.", ...Array(5).fill(".#.....#."), ".#######.", "........."]]);
});

test("with one cell less of sea, there is no way", () => {
  expect(solvePuzzle(numbers("nurikabe", 9, [1, 1, 34], [2, 2, 25]), { timeoutSeconds: Infinity }).status).toBe("none");
});
