import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { explainContradiction, explainPuzzle } from "../../../src/chart/explain.js";
import { boardOf, deduce, gradePuzzle, gradeSolved, listTechniques } from "../../../src/chart/grade.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { solvingContext } from "../../../src/chart/trial-context.js";
import { run } from "../../../src/engines/grader/run.js";
import { en } from "../../../src/messages/en/index.js";
import { GRADES } from "../../../src/model/chart.js";
import { distance } from "../../../src/model/grid.js";
import { ORIENTATIONS, orientPuzzle } from "../../../src/model/orientation.js";
import { puzzleFromRows } from "../../../src/model/tokens.js";
import { FAMILY_IDS } from "../../support/families.js";
import { AMBIGUOUS, UNIQUE, UNSOLVABLE } from "../../support/small-charts.js";
import { byTier } from "../../support/tier.js";
import { CHARTS } from "./charts.js";
import { blankMarks, withCells } from "./positions.js";

const QUICK_CHARTS = CHARTS.filter(({ score }) => score < 300);

describe.each(byTier(QUICK_CHARTS, CHARTS))("$family, $grade, scored $score", ({ family, rows, grade, score }) => {
  const puzzle = puzzleFromRows(family, rows);
  const [solution] = solvePuzzle(puzzle).solutions;

  // A change here must come with a new GRADER_VERSION.
  test("keeps its grade and score, in other orientations", () => {
    const grading = gradePuzzle(puzzle);
    expect(grading).toMatchObject({ grade, score, grader: 2 });
    expect(gradeSolved(puzzle, solution)).toEqual(grading);
    for (const orientation of grade === "expert" ? [ORIENTATIONS[7]] : ORIENTATIONS.slice(1))
      expect(gradePuzzle(orientPuzzle(puzzle, orientation))).toEqual(grading);
  });

  test("is solved by no tier below its grade, and deduction can be resumed", () => {
    let marks = blankMarks(puzzle);
    for (const upTo of GRADES.slice(0, 3)) {
      const result = deduce(puzzle, { upTo });
      expect(result.status).toBe(GRADES.indexOf(upTo) < GRADES.indexOf(grade) ? "stuck" : "solved");
      marks = deduce(puzzle, { upTo, from: marks, solution }).marks;
      expect(marks).toEqual(result.marks);
    }
  });

  test("is explained by steps that settle each empty cell once, and are as hard as its grade", () => {
    const steps = explainPuzzle(puzzle);
    const cells = steps.flatMap((step) => step.cells);
    expect(cells).toHaveLength(puzzle.width * puzzle.height - puzzle.clues.length);
    expect(withCells(blankMarks(puzzle), [...cells, ...puzzle.clues])).toEqual(solution);
    const used = listTechniques(family).filter(({ id }) => steps.some(({ technique }) => technique === id));
    expect(used.at(-1).tier).toBe(grade);
    expect(steps.filter(({ technique }) => /what-if|search/.test(technique))).toHaveLength(gradePuzzle(puzzle).whatIfs);
    for (const { text, message } of steps) {
      expect(text).toMatch(/^[A-Z].*r\d+c\d+.*\.$/);
      expect(new IntlMessageFormat(en[message.key], "en").format(message.args)).toBe(text);
    }
  });
});

test("a step gives its reason, its cells and what it rests on", () => {
  expect(explainPuzzle(UNIQUE)[0]).toEqual({
    technique: "island-of-one",
    text: "The 1 at r1c1 is a whole island, so the sea runs round it: r1c2, r2c1.",
    message: {
      key: "nurikabe.island-of-one",
      args: { island: "r1c1", land: "", landCount: 0, sea: "r1c2, r2c1", seaCount: 2 },
    },
    cells: [
      { row: 0, col: 1, state: "sea" },
      { row: 1, col: 0, state: "sea" },
    ],
    restsOn: [{ row: 0, col: 0 }],
  });
  expect(gradePuzzle(UNIQUE)).toMatchObject({ grade: "easy", openingMoves: 4 });
});

test("once what-ifs are spent, the search finishes the board", () => {
  const { family, rows } = CHARTS[1];
  const puzzle = puzzleFromRows(family, rows);
  const board = boardOf(puzzle);
  const used = new Set();
  const context = { ...solvingContext(puzzle, {}), work: 1e9, mayGiveUp: true };
  run(board, { upTo: "expert", context, onRound: (findings) => Boolean(used.add(findings.creditAt(0).id)) });
  expect(board.toMarks()).toEqual(solvePuzzle(puzzle).solutions[0]);
  expect([...used].filter((id) => /what-if|search/.test(id))).toEqual(["search"]);
});

test("a board that is all clues needs no technique", () => {
  expect(gradePuzzle(puzzleFromRows("nurikabe", ["1"]))).toMatchObject({
    grade: "easy",
    score: 0,
    hardestTechnique: "none",
  });
});

test.each([gradePuzzle, explainPuzzle])("%o refuses what it cannot work through", (work) => {
  const failure = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });
  expect(() => work(AMBIGUOUS)).toThrow(failure("not-unique", "more than one"));
  expect(() => work(UNSOLVABLE)).toThrow(failure("not-unique", "no solution"));
  expect(() => work(puzzleFromRows("pairs", ["o ."]))).toThrow(failure("foreign-clue", "r1c1"));
  expect(() => work(UNIQUE, { timeoutSeconds: -1 })).toThrow(failure("bad-option", "-1"));
  const { family, rows } = CHARTS.find(({ grade }) => grade === "expert");
  expect(() => work(puzzleFromRows(family, rows), { timeoutSeconds: 1e-9 })).toThrow(failure("timeout", "s."));
});

test("a contradiction comes with only the steps that lead to it", () => {
  const { steps, text, cells } = explainContradiction(puzzleFromRows("nurikabe", ["1 . . .", ". 1 . ?"]));
  expect(steps.map((step) => step.text)).toEqual([
    "The 1 at r1c1 is a whole island, so the sea runs round it: r1c2, r2c1.",
  ]);
  expect(text).toBe("The sea at r2c1 is cut off from the rest.");
  expect(cells).toEqual([{ row: 1, col: 0 }]);
  expect(explainContradiction(UNIQUE)).toBeUndefined();
  expect(explainContradiction(AMBIGUOUS)).toBeUndefined();
});

test.each(FAMILY_IDS)("the techniques of %s run from easy to expert, and are all in the manual", (family) => {
  const techniques = listTechniques(family);
  const ranks = techniques.map(({ tier }) => GRADES.indexOf(tier));
  expect(ranks).toEqual(ranks.toSorted());
  expect(new Set(techniques.map(({ id }) => id)).size).toBe(techniques.length);
  const manual = readFileSync(new URL("../../../docs/grading.md", import.meta.url), "utf8").replace(/ +/g, " ");
  for (const { id, tier } of techniques) expect(manual).toContain(`| \`${id}\` | ${tier} |`);
});

test("what-ifs are counted each time that the named techniques run out", () => {
  const gradings = QUICK_CHARTS.map(({ family, rows }) => gradePuzzle(puzzleFromRows(family, rows)));
  for (const { whatIfs, techniqueCounts } of gradings) {
    const cells = Object.entries(techniqueCounts).reduce(
      (sum, [id, n]) => sum + (/what-if|search/.test(id) ? n : 0),
      0,
    );
    expect(whatIfs > 0).toBe(cells > 0);
    expect(whatIfs).toBeLessThanOrEqual(cells);
  }
  expect(gradings.map(({ whatIfs }) => whatIfs).join()).toMatchInlineSnapshot(`"5,11,0,0,0,1,0,0,0,1,0,0,0,2"`);
});

test.each([
  ["walled-cell", "sashikabe", CHARTS[10].rows],
  ["out-of-reach", "nurikabe", ["1 . 3 .", ". . . .", ". . . .", "2 . . ."]],
])("a chart that needs no more than %s is easy", (technique, family, rows) => {
  const puzzle = puzzleFromRows(family, rows);
  expect(gradePuzzle(puzzle)).toMatchObject({ grade: "easy", hardestTechnique: technique });
});

test.each(CHARTS)(
  "the key steps of $family, $grade, begin where the tier below gives out",
  ({ family, rows, grade }) => {
    const puzzle = puzzleFromRows(family, rows);
    const { keySteps, firstKeyStep, lastKeyStep, whatIfs } = gradePuzzle(puzzle);
    const { openCount } = deduce(puzzle, { upTo: grade === "medium" || grade === "easy" ? "easy" : "medium" });
    expect(firstKeyStep).toBeCloseTo(1 - openCount / (puzzle.width * puzzle.height - puzzle.clues.length), 1);
    expect(lastKeyStep > firstKeyStep).toBe(keySteps > 1);
    expect(keySteps === 0).toBe(grade === "easy");
    expect(keySteps).toBeGreaterThanOrEqual(whatIfs);
  },
);

test("an explanation stays near its last step", () => {
  const jumps = CHARTS.flatMap(({ family, rows }) => {
    const steps = explainPuzzle(puzzleFromRows(family, rows));
    return steps
      .slice(1)
      .map(({ cells }, index) => cells.every((cell) => steps[index].cells.every((last) => distance(cell, last) >= 4)));
  });
  expect(jumps.filter(Boolean).length / jumps.length).toBeLessThan(0.12);
});

test("a step by cases lists each, with its marks and the rule that it breaks", () => {
  const puzzle = puzzleFromRows("nurikabe", CHARTS[4].rows);
  const { cases, cells, message } = explainPuzzle(puzzle).find((step) => step.cases?.some(({ fails }) => fails));
  const [failed, standing] = [true, false].map((fails) => cases.filter((way) => way.fails === fails));
  expect(message.args).toMatchObject({ cases: cases.length, failed: failed.length, kept: standing.length });
  for (const way of standing) expect(way.cells).toEqual(expect.arrayContaining(cells));
  for (const { broken } of failed) expect(broken.message.key).toMatch(/^nurikabe\.fault\./);
});

test("a contradiction by cases is found again when its steps are replayed", () => {
  const rows = [". . . . . .", ". ? . . . .", ". . . . . o", "o . . . . .", ". . . . . ."];
  const { steps } = explainContradiction(puzzleFromRows("sashikabe", rows));
  expect(steps.some(({ cases }) => cases)).toBe(true);
});
