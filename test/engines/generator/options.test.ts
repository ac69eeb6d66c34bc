import { describe, expect, it } from "vitest";
import { checkChartOptions, generateSlot } from "../../../src/chart/generate.js";
import { deduce, gradePuzzle } from "../../../src/chart/grade.js";
import { findUnmetOptions } from "../../../src/chart/promise-check.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { islandsWithClues } from "../../../src/engines/checker/ending.js";
import { GRADES, UNMARKED } from "../../../src/model/chart.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier, IS_SLOW } from "../../support/tier.js";
import { areasOf, chartFor, chartsFor, placesOf, square } from "./support.js";

const openCells = (chart, upTo) => [...deduce(chart, { upTo }).marks.join("")].filter((mark) => mark === UNMARKED);

describe.each(FAMILY_IDS)("%s", (family) => {
  it.each(byTier(["easy", "hard"], GRADES))("is steered to %s, with no bypass by the tier below", (grade) => {
    const chart = chartFor(square(family, 7, { grade }));
    const grading = gradePuzzle(chart);
    expect([grading.grade, chart.difficulty.grade]).toEqual([grade, grade]);
    if (grade !== "easy") expect(openCells(chart, GRADES[GRADES.indexOf(grade) - 1]).length).toBeGreaterThan(5);
    if (grade !== "expert") expect(grading.openingMoves).toBeGreaterThan(0);
  });

  it.each([
    ["rotate180", ({ row, col }) => ({ row: 6 - row, col: 6 - col })],
    ...byTier([], [["rotate90", ({ row, col }) => ({ row: col, col: 6 - row })]]),
    ["mirror", ({ row, col }) => ({ row, col: 6 - col })],
  ])("places its clues under %s", (symmetry, image) => {
    const { clues } = chartFor(square(family, 7, { symmetry }));
    expect(placesOf(clues.map(image))).toEqual(placesOf(clues));
  });

  it("keeps to the island sizes", () => {
    const areas = chartsFor(square(family, 7, { minIsland: 3, maxIsland: 4 }), byTier(2, 3)).flatMap(areasOf);
    expect(new Set(areas)).toEqual(new Set([3, 4]));
  });

  it("fills a board that is not square", () => {
    expect(chartFor({ family, width: 11, height: 3 }).solution.map((row) => row.length)).toEqual([11, 11, 11]);
  });
});

it.runIf(IS_SLOW)("reaches a range of scores", () => {
  const { score } = chartFor(square("nurikabe", 7, { grade: "hard" })).difficulty;
  const chart = chartFor(square("nurikabe", 7, { minScore: score - 2, maxScore: score + 2 }));
  expect(Math.abs(gradePuzzle(chart).score - score)).toBeLessThanOrEqual(2);
});

it("makes charts that need a named technique", () => {
  for (const chart of chartsFor(square("nurikabe", 7, { technique: "pool-owner" }), 3)) {
    expect(gradePuzzle(chart).techniqueCounts["pool-owner"]).toBeGreaterThan(0);
  }
});

describe("Sashikabe's own options", () => {
  const unmarkedIn = (chart) => islandsWithClues(chart, chart.solution).filter(({ clues }) => clues.length === 0);

  it("uses only the clue kinds allowed", () => {
    for (const clue of chartFor(square("sashikabe", 6, { clueKinds: ["arrow"] })).clues)
      expect(clue.type).toBe("arrow");
    for (const clue of chartFor(square("sashikabe", 6, { clueKinds: ["number"] })).clues) {
      expect(clue).toMatchObject({ type: "circle", value: expect.any(Number) });
    }
  });

  it.runIf(IS_SLOW)("requires or forbids an unmarked island", () => {
    for (const chart of chartsFor(square("sashikabe", 7, { unmarked: "required" }), 3)) {
      expect(unmarkedIn(chart)).not.toEqual([]);
    }
    expect(chartsFor(square("sashikabe", 7, { unmarked: "forbidden" }), 3).flatMap(unmarkedIn)).toEqual([]);
  });

  it("leaves no clue that can be dropped", () => {
    const chart = chartFor(square("sashikabe", 6, { minimal: true }));
    const statuses = chart.clues.map((_, index) => solvePuzzle({ ...chart, clues: chart.clues.toSpliced(index, 1) }));
    expect(new Set(statuses.map(({ status }) => status))).toEqual(new Set(["multiple"]));
  });
});

it("names the options that a chart does not meet", () => {
  const options = square("nurikabe", 7, { grade: "easy", minIsland: 2 });
  const chart = chartFor(options);
  expect(findUnmetOptions(options, chart)).toEqual([]);
  for (const change of [{ grade: "hard" }, { maxIsland: 1 }, { symmetry: "rotate90" }, { width: 8 }]) {
    expect(findUnmetOptions({ ...options, ...change }, chart)).not.toEqual([]);
  }
});

describe("a request that cannot be met", () => {
  it.each([
    [square("nurikabe", 7, { minIsland: 5, maxIsland: 3 }), "at least 5 cells and at most 3"],
    [square("sashikabe", 7, { maxIsland: 2 }), "have at least 3 cells"],
    [square("sashikabe", 4, { minIsland: 8 }), "No L of 8 cells fits"],
    [square("nurikabe", 7, { minScore: 9, maxScore: 1 }), "at least 9 and at most 1"],
    [square("nurikabe", 7, { maxIsland: 1, maxOnesShare: 0.2 }), "share of ones"],
    [square("nurikabe", 7, { width: 8, symmetry: "rotate90" }), "needs a square board"],
    [square("pairs", 7, { unmarked: "required" }), "does not apply to pairs"],
    [square("pairs", 31), "generated up to 900"],
    [square("nurikabe", 7, { grade: "easy", technique: "pool-owner" }), "no easy chart needs it"],
    [square("nurikabe", 7, { technique: "luck" }), 'no technique "luck"'],
    [square("nurikabe", 7, { grade: "fiendish" }), "Choose from easy"],
    [square("nurikabe", 7, { minIsland: 1.5 }), "whole number"],
  ])("is refused at once where that is plain: %j", (options, message) => {
    expect(() => checkChartOptions(options)).toThrow(message);
  });

  it("otherwise names the goal that failed, and the nearest request that works", () => {
    const options = square("nurikabe", 3, { maxIsland: 1, grade: "hard" });
    const { goal, nearest } = generateSlot(options, "test", 0);
    expect([goal, nearest]).toEqual(["grade", { grade: "easy" }]);
  });
});
