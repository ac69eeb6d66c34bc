import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMistakes } from "../../../src/chart/assist.js";
import { checkEnding } from "../../../src/chart/check.js";
import { explainContradiction } from "../../../src/chart/explain.js";
import { boardOf, deduce } from "../../../src/chart/grade.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { plainContext } from "../../../src/chart/trial-context.js";
import { firstFault } from "../../../src/engines/grader/faults.js";
import { Findings } from "../../../src/engines/grader/findings.js";
import { techniquesOf } from "../../../src/engines/grader/run.js";
import { familyOf } from "../../../src/families/registry.js";
import { drawEnding } from "../../../src/model/grid.js";
import { ORIENTATIONS, orientPuzzle } from "../../../src/model/orientation.js";
import { Random } from "../../../src/model/random.js";
import { puzzleFromRows, puzzleToRows } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier } from "../../support/tier.js";
import { randomPuzzle } from "../solver/random-puzzles.js";
import { agrees, orientMarks, revealed } from "./positions.js";

// SKERRY_RUNS=50 makes these properties try fifty times as many puzzles.
const RUNS = Number(process.env.SKERRY_RUNS ?? 1);
const SMALL = [
  { width: 4, height: 3 },
  { width: 3, height: 5 },
  { width: 5, height: 2 },
  { width: 6, height: 1 },
];
const LARGER = [
  { width: 5, height: 5 },
  { width: 6, height: 4 },
  { width: 4, height: 7 },
];
/** Positions for techniques that random ones seldom call on. */
const RARE_POSITIONS = {
  nurikabe: [[". 9 ./. . ./. . ./. . ./? . .", "?../?.?/#??/???/.#."]],
  pairs: [
    [". . 1/. 3 ./. . ./. 3 ./. . 1", "??./?.?/???/?.#/???"],
    [". . 1/. 3 ./. . ./2 . 3/. . .", "???/?.?/#??/?#?/?.?"],
  ],
  sashikabe: [["o3 . . ./. . . ./. . . .", "?.??/.???/????"]],
};
const MOST_SOLUTIONS = 200;
const findings = new Findings();

function forRandomPuzzles(family, sizes, runs, check) {
  const property = fc.property(fc.noShrink(fc.integer()), fc.constantFrom(...sizes), (seed, size) => {
    const random = new Random(seed);
    check(randomPuzzle(random, family, size), random);
  });
  fc.assert(property, { seed: 4, numRuns: runs * RUNS });
}

/** Holds each technique to every solution that agrees with some marks, and notes which had something to say. */
function checkPosition(puzzle, marks, solutions, techniques, fired) {
  const context = `${puzzleToRows(puzzle).join("\n")}\n${marks.join("\n")}`;
  const possible = solutions.filter((ending) => agrees(marks, ending));
  const board = boardOf(puzzle, marks);
  expect(firstFault(board)?.fault.code, context).toBeUndefined();
  expect(findMistakes(puzzle, marks), context).toEqual([]);
  for (const technique of techniques) {
    findings.clear();
    findings.collect(technique, board, { ...plainContext(), onlySolution: () => possible[0] });
    const wrong = findings
      .list()
      .filter(({ cell, state }) => possible.some((ending) => board.stateIn(ending, cell) !== state));
    if (findings.clash || wrong.length > 0) expect.fail(`${technique.id} is unsound in\n${context}`);
    if (findings.count > 0) fired.add(technique.id);
  }
}

function marksAfter(technique, puzzle, marks) {
  const board = boardOf(puzzle, marks);
  findings.clear();
  findings.collect(technique, board, plainContext());
  findings.applyTo(board);
  return board.toMarks();
}

describe.each(FAMILY_IDS)("%s", (family) => {
  const { reasoning } = familyOf(family);
  // The search reasons about nothing: it copies from the solver.
  const techniques = techniquesOf(reasoning).filter(({ id }) => id !== "search");

  function checkTechniques(sizes, runs, solutionsOf) {
    const fired = new Set();
    forRandomPuzzles(family, sizes, runs, (puzzle, random) => {
      const solutions = solutionsOf(puzzle);
      if (solutions.length === 0) return;
      for (const share of [0, 0.2, 0.4, 0.7]) {
        // What-ifs cost more than all the rest together.
        const tried = share === 0.4 ? techniques : reasoning.techniques;
        checkPosition(puzzle, revealed(random, random.pick(solutions), share), solutions, tried, fired);
      }
    });
    return fired;
  }

  test("every technique is sound against brute force, and is put to the test", () => {
    const fired = checkTechniques(SMALL, 70, bruteForce);
    for (const [rows, marks] of RARE_POSITIONS[family]) {
      const puzzle = puzzleFromRows(family, rows.split("/"));
      checkPosition(puzzle, marks.split("/"), bruteForce(puzzle), techniques, fired);
    }
    expect(techniques.map(({ id }) => id).filter((id) => !fired.has(id))).toEqual([]);
  });

  test("every technique is sound against the solver's full list, on larger boards", () => {
    const fired = checkTechniques(LARGER, 12, (puzzle) => {
      const { solutions } = solvePuzzle(puzzle, { limit: MOST_SOLUTIONS });
      return solutions.length < MOST_SOLUTIONS ? solutions : [];
    });
    expect(fired.size).toBeGreaterThan(techniques.length / 2);
  });

  test("every technique that tries no marks finds the same cells in another orientation", () => {
    let compared = 0;
    forRandomPuzzles(family, LARGER, 16, (puzzle, random) => {
      const [solution] = solvePuzzle(puzzle).solutions;
      if (!solution) return;
      const orientation = random.pick(ORIENTATIONS.slice(1));
      const marks = revealed(random, solution, 0.3);
      const turned = [orientPuzzle(puzzle, orientation), orientMarks(marks, orientation)];
      // Which argument by cases is met first depends on the order of the cells. The board fixes that by its clues.
      for (const technique of reasoning.techniques.filter(({ triesMarks }) => !triesMarks)) {
        const expected = orientMarks(marksAfter(technique, puzzle, marks), orientation);
        expect(marksAfter(technique, ...turned), technique.id).toEqual(expected);
      }
      compared++;
    });
    expect(compared).toBeGreaterThan(2);
  });

  test("deduction never gives a verdict that brute force denies", () => {
    const statuses = new Set();
    forRandomPuzzles(family, SMALL, byTier(25, 60), (puzzle) => {
      const solutions = bruteForce(puzzle);
      const { status, marks } = deduce(puzzle, { upTo: "expert" });
      statuses.add(status);
      if (status === "solved") expect(solutions).toEqual([marks]);
      if (status === "contradiction" || explainContradiction(puzzle)) expect(solutions).toEqual([]);
    });
    expect(statuses.size).toBe(3);
  });

  test("a full board shows a fault, and a mistake, exactly when the checker rejects it", () => {
    const verdicts = new Set();
    forRandomPuzzles(family, SMALL, byTier(50, 150), (puzzle, random) => {
      const solution = solvePuzzle(puzzle).solutions[0];
      const ending = drawEnding(puzzle, (row, col) => {
        if (puzzle.clues.some((clue) => clue.row === row && clue.col === col)) return true;
        return solution ? (solution[row][col] === ".") !== random.chance(0.1) : random.chance(0.4);
      });
      const isWrong = checkEnding(puzzle, ending).length > 0;
      verdicts.add(isWrong);
      expect(firstFault(boardOf(puzzle, ending)) !== undefined).toBe(isWrong);
      expect(findMistakes(puzzle, ending).length > 0).toBe(isWrong);
    });
    expect(verdicts.size).toBe(2);
  });
});
