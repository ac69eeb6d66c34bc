import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hint } from "../../../../src/chart/assist.js";
import { explainPuzzle } from "../../../../src/chart/explain.js";
import { boardOf } from "../../../../src/chart/grade.js";
import { solvePuzzle } from "../../../../src/chart/solve.js";
import { explainingContext, plainContext } from "../../../../src/chart/trial-context.js";
import { cellsOf, infer, movesOf } from "../../../../src/engines/grader/moves.js";
import { run } from "../../../../src/engines/grader/run.js";
import { solveInSteps } from "../../../../src/engines/grader/telling/solve.js";
import { walk, walkToFault } from "../../../../src/engines/grader/telling/walk.js";
import { TRIALS } from "../../../../src/engines/grader/trials/index.js";
import { familyOf, gameOf, openFamilyOf } from "../../../../src/families/registry.js";
import { termsOf } from "../../../../src/messages/format.js";
import { Random } from "../../../../src/model/random.js";
import { puzzleFromRows } from "../../../../src/model/tokens.js";
import { FAMILY_IDS } from "../../../support/families.js";
import { byTier } from "../../../support/tier.js";
import { randomPuzzle } from "../../solver/random-puzzles.js";
import { CHARTS } from "../charts.js";
import { blankMarks, revealed } from "../positions.js";
import { Audit } from "./audit.js";
import { Reader } from "./reader.js";
import { SAMPLES } from "./samples.js";

// SKERRY_RUNS=50 tries fifty times as many puzzles.
const RUNS = byTier(4, 60) * Number(process.env.SKERRY_RUNS ?? 1);
const SIZES = [
  { width: 4, height: 3 },
  { width: 3, height: 5 },
  { width: 4, height: 4 },
];

const puzzleOf = (family, rows) => puzzleFromRows(family, rows.split("/"));

function explain(audit, puzzle) {
  const [board, hinted] = [boardOf(puzzle), boardOf(puzzle)];
  const steps = audit.walk(board, solveInSteps(board, explainingContext(puzzle, {})));
  const hints = audit.walk(hinted, walk(hinted, { upTo: "expert", context: explainingContext(puzzle, {}) }));
  expect(explainPuzzle(puzzle)).toEqual(steps);
  expect(hint(puzzle, blankMarks(puzzle))).toEqual({ kind: "step", ...hints[0] });
  return steps;
}

function forRandomPuzzles(family, runs, check) {
  const property = fc.property(fc.noShrink(fc.integer()), fc.constantFrom(...SIZES), (seed, size) => {
    const random = new Random(seed);
    check(randomPuzzle(random, family, size), random);
  });
  fc.assert(property, { seed: 15, numRuns: runs });
}

describe.each(FAMILY_IDS)("%s", (family) => {
  const { reasoning } = familyOf(family);
  const open = openFamilyOf(family).reasoning;

  test("every claim is true of the board as the reader has it, and every technique and fault is met", {
    timeout: 600_000,
  }, () => {
    const audit = new Audit();
    forRandomPuzzles(family, RUNS, (puzzle, random) => {
      const [solution] = solvePuzzle(puzzle).solutions;
      const scribbled = blankMarks(puzzle).map((row) => row.replace(/./g, () => random.pick([..."#.??"])));
      audit.position(puzzle, scribbled);
      audit.position(puzzle, scribbled, open);
      for (const share of solution ? [0, 0.2, 0.5] : [])
        audit.position(puzzle, revealed(random, solution, share), random.chance(0.2) ? open : reasoning);
      if (solution) {
        const board = boardOf(puzzle, revealed(random, solution, 0.3));
        audit.walk(board, walk(board, { upTo: "medium", context: plainContext() }));
      }
      const chain = walkToFault(boardOf(puzzle), { upTo: "hard", context: plainContext(solution) });
      if (chain) audit.chain(boardOf(puzzle), new Reader(boardOf(puzzle)), chain);
    });
    for (const [rows, marks] of SAMPLES[family])
      for (const used of new Set([reasoning, open])) audit.position(puzzleOf(family, rows), marks.split("/"), used);
    const all = [reasoning, open].flatMap(({ techniques, faults, mistakes }) => [
      ...techniques,
      ...faults,
      ...mistakes,
    ]);
    const unmet = all.filter((one) => !audit.met.has(one));
    expect(unmet.map(({ id, code }) => id ?? code)).toEqual([]);
  });

  test("its words for the sea are those of its game", () => {
    expect(termsOf(family).sea).toBe(gameOf(family).tools.sea.toLowerCase());
  });
});

test("whole explanations are true step by step, through every kind of what-if and the search", {
  timeout: 600_000,
}, () => {
  const audit = new Audit();
  for (const { family, rows } of byTier([], CHARTS)) explain(audit, puzzleFromRows(family, rows));
  const small = puzzleOf("nurikabe", "1 . ./. . ./. . ./. 5 .");
  const board = boardOf(small);
  for (const technique of TRIALS)
    for (const move of movesOf(board, technique, explainingContext(small, {})))
      audit.step(board, new Reader(board), infer(board, move));
  expect(TRIALS.filter((technique) => !audit.met.has(technique)).map(({ id }) => id)).toEqual([]);
});

describe("sentences that were once untrue", () => {
  test("an island is not offered an end that has just become sea", () => {
    const rows =
      "9 . . 4 . . . . 1 ./. . 3 . . . . 2 . ./. . . . . . . . . ./. . . . . . . 2 . ./. . . . 4 . . . . ./" +
      ". . . . . . . . 5 ./. . . . . . . . . ./4 . 2 . . . 3 . . 4/. . . . . 3 . . . ./. . . . . . . . . .";
    const puzzle = puzzleOf("nurikabe", rows);
    explain(new Audit(), puzzle);

    // The steps of a round, all worded from the position before it, do not pass.
    const board = boardOf(puzzle);
    let reader = new Reader(board);
    const onRound = () => {
      for (const move of board.reasoning.techniques.flatMap((one) => (one.tier === "easy" ? movesOf(board, one) : [])))
        if (cellsOf(move).every((cell) => reader.isOpen(cell)))
          reader = new Audit().step(board, reader, infer(board, move));
      return true;
    };
    expect(() => run(board, { upTo: "easy", context: plainContext(), onRound })).toThrow(/^Untrue|not as described/);
  });

  test("a step does not wall cells that earlier steps made island", () => {
    explain(new Audit(), puzzleOf("sashikabe", ". . . . ./. . > . ./. . . . ./o3 . . . ./. . . . ."));
  });

  test("an arm that must turn is not said to run on", () => {
    const puzzle = puzzleOf("sashikabe", "> . . . v/. . . . ./. . . . ./. o4 . . ./. . . . .");
    expect(explain(new Audit(), puzzle).map(({ text }) => text)).toContain(
      "The arrow at r1c5 can be part of an L in just one way. That way, r2c4 is part of an island, and r3c5 is wall.",
    );
  });
});
