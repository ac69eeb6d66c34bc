import { describe, expect, it } from "vitest";
import { checkChartOptions } from "../../../src/chart/generate.js";
import { deduce, gradePuzzle } from "../../../src/chart/grade.js";
import { asPromised, findUnmetOptions } from "../../../src/chart/promise-check.js";
import { distance } from "../../../src/model/grid.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier, IS_SLOW } from "../../support/tier.js";
import { areasOf, chartFor, chartsFor, placesOf, square } from "./support.js";

const mixed = (family, side, more) => square(family, side, { style: "mixed", ...more });
const numbersOf = ({ clues }) => clues.flatMap(({ value }) => value ?? []).sort((a, b) => a - b);
const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

describe("numbers", () => {
  it.each([
    ["nurikabe", 7, [4]],
    ["nurikabe", 10, [1]],
    ["pairs", 7, [1, 2]],
    ["sashikabe", 6, [4]],
  ])("are the only ones that %s clues carry", (family, side, numbers) => {
    expect([...new Set(numbersOf(chartFor(mixed(family, side, { numbers }))))]).toEqual(numbers);
  });

  it.each([
    ["nurikabe", 7, [1, 2, 3, 4, 5, 6]],
    ["pairs", 5, [1, 2, 3, 4]],
    ["sashikabe", 6, [3, 4, 5]],
  ])("are on one %s clue each, if asked", (family, side, numbers) => {
    expect(numbersOf(chartFor(mixed(family, side, { numbers, eachOnce: true })))).toEqual(numbers);
  });

  it("go together with a symmetry and a grade, in the plain style too", () => {
    const chart = chartFor(square("nurikabe", 8, { numbers: [3], symmetry: "rotate180", grade: "hard" }));
    expect(placesOf(chart.clues)).toEqual(
      placesOf(chart.clues.map(({ row, col }) => ({ row: 7 - row, col: 7 - col }))),
    );
    expect([new Set(areasOf(chart)), deduce(chart, { upTo: "medium" }).status]).toEqual([new Set([3]), "stuck"]);
  });
});

it("makes an island as large as asked", () => {
  expect(Math.max(...areasOf(chartFor(mixed("nurikabe", 7, { minLargest: 12 }))))).toBeGreaterThanOrEqual(12);
});

describe("a layout", () => {
  const layout = ["* . . . * .", ". . . . . .", ". . * . . *", ". . . . . .", "* . . * . .", ". . . . . *"];
  const stars = layout.flatMap((line, row) =>
    line.split(" ").flatMap((token, col) => (token === "*" ? { row, col } : [])),
  );

  it.each(["nurikabe", "sashikabe"])("gains no %s clue if it is exact", (family) => {
    expect(placesOf(chartFor(mixed(family, 6, { layout, exactLayout: true })).clues)).toEqual(placesOf(stars));
  });

  it.each(byTier(["nurikabe"], FAMILY_IDS))("keeps %s clues off a barred cell and its images", (family) => {
    const barred = Array.from({ length: 6 }, (_, row) => (row === 1 ? "! ! ! . . ." : ". . . . . ."));
    const { clues } = chartFor(mixed(family, 6, { layout: barred, symmetry: "mirror" }));
    expect(clues.filter(({ row }) => row === 1)).toEqual([]);
  });
});

describe("fairness", () => {
  it("keeps to a ceiling on what-ifs, and to one on technique", () => {
    const hard = gradePuzzle(chartFor(square("nurikabe", 7, { grade: "hard", maxWhatIfs: 0 })));
    expect(hard).toMatchObject({ grade: "hard", whatIfs: 0 });
    const { hardestTechnique } = gradePuzzle(
      chartFor(square("nurikabe", 7, { grade: "medium", maxTechnique: "unreachable" })),
    );
    expect(["overfull-join", "last-cell-diagonal", "unreachable"]).toContain(hardestTechnique);
  });

  it.runIf(IS_SLOW).each(FAMILY_IDS)("makes an expert %s with no search and at most four what-ifs", (family) => {
    const { grade, whatIfs, techniqueCounts } = gradePuzzle(chartFor(mixed(family, 8, { grade: "expert" })));
    expect([grade, whatIfs <= 4, techniqueCounts.search]).toEqual(["expert", true, undefined]);
  });
});

it("keeps Pairs stones apart, unless the board is too small for that", () => {
  const touches = ({ clues }) => clues.some((one) => clues.some((other) => distance(one, other) === 1));
  expect(chartsFor(mixed("pairs", 6), 3).filter(touches)).toEqual([]);
  expect(touches(chartFor({ family: "pairs", style: "mixed", width: 3, height: 1 }))).toBe(true);
});

it("holds a plain chart to the habits, unless it was promised none", () => {
  const chart = chartFor({ family: "pairs", width: 6, height: 6, maxIsland: 3, numbers: [1], adjacentStones: true });
  const unmet = (style, generator) =>
    findUnmetOptions(asPromised(square("pairs", 6, { style }), generator), chart).map(({ code }) => code);
  expect([unmet("plain", 2), unmet("mixed", 1)]).toEqual([["adjacent-stones"], ["adjacent-stones"]]);
  expect([unmet("plain", 1), unmet(undefined, 2)]).toEqual([[], []]);
});

it.runIf(IS_SLOW)("mixes themes and grades by default", () => {
  const charts = chartsFor(mixed("nurikabe", 7), 30);
  const countOf = (style) =>
    charts.filter((chart) => findUnmetOptions(square("nurikabe", 7, { style }), chart).length === 0).length;
  for (const style of ["symmetric", "few-numbers", "small-islands", "large-islands"]) {
    expect(countOf(style), style).toBeGreaterThan(0);
    expect(countOf(style), style).toBeLessThan(20);
  }
  expect(new Set(charts.map(({ difficulty }) => difficulty.grade))).toEqual(new Set(["easy", "medium", "hard"]));
});

it.each([
  [{ minScore: 100000 }, "can score more than"],
  [{ grade: "easy", minScore: 60 }, "that is easy can score more than"],
  [{ grade: "hard", maxScore: 10 }, "scores at least 16"],
  [{ grade: "expert", maxWhatIfs: 0 }, "allows hard at the most"],
  [{ technique: "what-if", maxTechnique: "unreachable" }, "stay under the ceiling"],
  [{ maxTechnique: "guess" }, 'no technique "guess"'],
  [{ maxWhatIfs: 1.5 }, "whole number"],
  [{ style: "baroque" }, "is not a style"],
  [{ numbers: [] }, "at least one whole number"],
  [{ eachOnce: true }, "say which numbers"],
  [{ numbers: [...NINE, 10, 11, 12], eachOnce: true }, "78 cells of land"],
  [{ numbers: [200] }, "200 cells of land"],
  [{ numbers: [1, 2, 3], eachOnce: true }, "too few to keep"],
  [{ numbers: NINE, eachOnce: true, symmetry: "rotate180" }, "9 clues cannot have the symmetry"],
  [{ numbers: [5], symmetry: "mirror" }, "middle would be a pool"],
  [{ minIsland: 4, maxIsland: 4, symmetry: "rotate90" }, "middle would be a pool"],
  [{ numbers: NINE, eachOnce: true, family: "pairs" }, "cannot be 9 in all"],
  [{ numbers: [2], family: "sashikabe" }, "can carry the number 2"],
  [{ numbers: [5], maxIsland: 4 }, "can carry the number 5"],
  [{ numbers: [5], minLargest: 6 }, "no island of 6"],
  [{ minLargest: 20, family: "sashikabe" }, "No L of 20"],
  [{ style: "small-islands", minIsland: 5 }, "no island of more than 4"],
  [{ style: "large-islands", maxIsland: 6 }, "at least 12 cells"],
  [{ exactLayout: true }, "needs a layout"],
  [{ width: 3, height: 1, layout: ["* . !"], symmetry: "mirror" }, "to get a clue and to get none"],
  [{ width: 3, height: 1, layout: ["2 . ."], numbers: [1] }, "not among the numbers"],
  [{ width: 3, height: 1, layout: ["* . ."], exactLayout: true, family: "pairs" }, "cannot be all that there are"],
])("refuses %j at once", (more, message) => {
  expect(() => checkChartOptions(mixed("nurikabe", 10, more))).toThrow(message);
});
