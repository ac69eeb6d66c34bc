import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diagnose } from "../../../src/chart/diagnose.js";
import { difficultyOf, gradePuzzle } from "../../../src/chart/grade.js";
import { repairChart } from "../../../src/chart/repair.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { fingerprintOf } from "../../../src/model/fingerprint.js";
import { allCells } from "../../../src/model/grid.js";
import { puzzleFromRows, tokenGrid } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { FAMILY_PARTS } from "../../support/families.js";
import { byTier, IS_SLOW } from "../../support/tier.js";
import { nearlySolvable } from "../second-solver/puzzles.js";

const chartOf = (family, rows, fields = {}) => ({ id: "draft", ...puzzleFromRows(family, rows), ...fields });
const repair = (chart, options = {}) => repairChart(chart, { timeoutSeconds: Infinity, alternatives: 0, ...options });

function changedCells(before, after) {
  const [a, b] = [tokenGrid(before), tokenGrid(after)];
  return allCells(before).filter(({ row, col }) => a[row][col] !== b[row][col]);
}

function expectSound(draft, { chart, edits }) {
  expect(solveIndependently(chart)).toMatchObject({ status: "unique", solutions: [chart.solution] });
  expect(edits.map(({ row, col }) => ({ row, col }))).toEqual(changedCells(draft, chart));
}

function oneEditMends(family, puzzle) {
  return allCells(puzzle).some((cell) => {
    const others = puzzle.clues.filter(({ row, col }) => row !== cell.row || col !== cell.col);
    const clueSets = [others, ...family.edits.faces(9).map((face) => [...others, { ...cell, ...face }])];
    return clueSets.some((clues) => /^[^|]*#[^|]*$/.test(bruteForce({ ...puzzle, clues }).join("|")));
  });
}

// The 3 must cover the centre, and has two ways to it.
const LOOSE = ["3 . .", ". . .", ". . ."];

describe.each(FAMILY_PARTS)("repair of $id", (family) => {
  it("gives a unique chart, with one edit whenever one is enough", () => {
    const mends = (puzzle) => {
      fc.pre(bruteForce(puzzle).length !== 1);
      const [best] = repair({ id: "draft", ...puzzle }).repairs;
      expectSound(puzzle, best);
      expect(best.edits.length === 1).toBe(oneEditMends(family, puzzle));
    };
    fc.assert(fc.property(nearlySolvable(family, [{ width: 3, height: 3 }]), mends), {
      seed: 4,
      numRuns: byTier(1, 5),
    });
  });
});

describe("repairChart", () => {
  it("leaves a unique chart as it is", () => {
    const chart = chartOf("nurikabe", ["1 .", ". ."], { solution: ["##", "#."] });
    const result = repair(chart);
    expect(result).toMatchObject({ status: "unique", repairs: [] });
    expect(result.chart).toBe(chart);
  });

  it("offers different alternatives, the fewest edits first, and the same each time", () => {
    const draft = chartOf("nurikabe", LOOSE);
    const { repairs, before, chart } = repair(draft, { alternatives: 2 });
    expect(before).toBe("multiple");
    expect(chart).toBe(repairs[0].chart);
    expect(new Set(repairs.map(({ chart }) => fingerprintOf(chart))).size).toBe(3);
    for (const each of repairs) expectSound(draft, each);
    expect(repairs.map(({ edits }) => edits.length)).toEqual([1, 1, 1]);
    expect(repair(draft, { alternatives: 2 }).repairs).toEqual(repairs);
  });

  it.each([
    ["nurikabe", ["2 . .", ". . .", ". . ."], ["..#", "###", "#.#"], 1],
    ["nurikabe", ["? . .", ". . .", ". 9 ."], ["..#", "###", "#.#"], 2],
    ["pairs", ["1 . 5", ". . .", ". . ."], ["...", "###", "#.."], 3],
    ["sashikabe", [". . . .", ". ? . .", ". . . ."], ["####", "#..#", "##.#"], 2],
  ])("keeps the stored solution of a %s chart", (family, rows, solution, most) => {
    const draft = chartOf(family, rows, { solution });
    const [best] = repair(draft).repairs;
    expectSound(draft, best);
    expect(best.chart.solution).toEqual(solution);
    expect(best.edits.length).toBeLessThanOrEqual(most);
  });

  it("says why a stored solution cannot be kept, and can be told to ignore it", () => {
    const draft = chartOf("nurikabe", LOOSE, { solution: ["...", "###", "###"] });
    expect(repair(draft)).toMatchObject({
      status: "unrepaired",
      chart: draft,
      problems: [{ code: "solution-not-kept", message: expect.stringContaining("2x2 square at r2c1") }],
    });
    expect(repair(draft, { ignoreSolution: true }).status).toBe("repaired");
  });

  it("names a locked clue that the stored solution drowns", () => {
    const draft = chartOf("nurikabe", LOOSE, { solution: ["###", "#.#", "###"] });
    expect(repair(draft, { locked: [{ row: 0, col: 0 }] }).problems[0].message).toContain("locked clue at r1c1");
  });

  it.runIf(IS_SLOW)("changes no locked cell, with a clue or without", () => {
    const draft = chartOf("nurikabe", LOOSE);
    const locked = repair(draft, { alternatives: 2 }).repairs.flatMap(({ edits }) => edits);
    const { repairs } = repair(draft, { locked });
    expectSound(draft, repairs[0]);
    for (const { row, col } of locked) expect(changedCells(draft, repairs[0].chart)).not.toContainEqual({ row, col });
  });

  it("gives up at once when every cell is locked", () => {
    const draft = chartOf("pairs", ["1 . .", ". . ."]);
    const { status, problems } = repair(draft, { locked: allCells(draft) });
    expect(status).toBe("unrepaired");
    expect(problems.map(({ code }) => code)).toEqual(["no-repair", "odd-stones"]);
  });

  it.runIf(IS_SLOW)("builds a chart from an empty board, unless that takes too many edits", () => {
    const draft = chartOf("pairs", [". . .", ". . .", ". . ."]);
    expectSound(draft, repair(draft).repairs[0]);
    expect(repair(draft, { maxEdits: 1 }).problems[0].message).toContain("at most 1 cell");
  });

  it.runIf(IS_SLOW)("mends faults that are far apart", () => {
    const [gap, ones] = [". . . . . . . . . . .", ". 1 . 1 . 1 . 1 . 1 ."];
    const draft = chartOf("nurikabe", [gap, ones.replace("1", "30"), gap, ones.replace(/1 \.$/, "30 ."), gap]);
    const [best] = repair(draft).repairs;
    expectSound(draft, best);
    expect(best.edits).toHaveLength(2);
  });

  it("keeps a chart's other fields, and renews its fingerprint and grade", () => {
    const fields = { title: "Reef", shelf: "small", fingerprint: "0", difficulty: { grade: "expert", score: 999 } };
    const { chart } = repair(chartOf("nurikabe", LOOSE, fields));
    const renewed = { fingerprint: fingerprintOf(chart), difficulty: difficultyOf(gradePuzzle(chart)) };
    expect(chart).toMatchObject({ id: "draft", ...fields, ...renewed });
  });

  it("reports an ill-formed chart, and refuses bad options", () => {
    expect(repair(chartOf("pairs", ["o ."]))).toMatchObject({ status: "unrepaired", before: "invalid" });
    const draft = chartOf("nurikabe", LOOSE);
    expect(() => repair(draft, { locked: [{ row: 3, col: 0 }] })).toThrow(/r4c1/);
    expect(() => repair(draft, { alternatives: -1 })).toThrow(/alternatives/);
    expect(() => repair(draft, { maxEdits: 0 })).toThrow(/most edits/);
  });
});

describe("diagnose", () => {
  it.each([
    ["pairs", ["1 . 1", ". 2 ."], "odd-stones", "3 stones"],
    ["pairs", ["4 . 4", ". . ."], "too-much-land", "8 cells of land, but the board has only 6"],
    ["nurikabe", ["3 . 3", ". . ."], "too-much-land", "no sea between"],
    ["nurikabe", ["1 . . .", ". . . ."], "too-little-land", "at least 2"],
    ["sashikabe", ["^ .", ". ."], "impossible-clue", "r1c1 points off the board"],
    ["sashikabe", ["o2 .", ". ."], "impossible-clue", "at least 3 cells"],
    ["sashikabe", ["o4 .", ". ."], "impossible-clue", "at most 3 cells"],
    ["nurikabe", [". 1 .", "1 . .", ". . 2"], "contradiction", "r1c1"],
  ])("explains %s %j", (family, rows, code, words) => {
    expect(diagnose(puzzleFromRows(family, rows))).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  it.each(FAMILY_PARTS)("finds no fault with a $id chart that has a solution", (family) => {
    const sizes = [3, 2, 1].map((height) => ({ width: 3, height }));
    const isSound = (puzzle) => diagnose(puzzle).length === 0 || bruteForce(puzzle).length === 0;
    fc.assert(fc.property(nearlySolvable(family, sizes), isSound), { seed: 5, numRuns: 100 });
  });
});
