import { describe, expect, it } from "vitest";
import { enumerateCharts, enumerateClueSets, enumerateEndings } from "../../../src/chart/enumerate.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { findPools, findSplitSea, islandsWithClues } from "../../../src/engines/checker/ending.js";
import { drawEnding, islandsOf } from "../../../src/model/grid.js";
import { canonicalEndingKey, puzzleKey } from "../../../src/model/orientation.js";
import { tokenOf } from "../../../src/model/tokens.js";
import { bruteForce } from "../../support/brute-force.js";
import { byTier } from "../../support/tier.js";

const hasUnmarkedIsland = ({ puzzle, solution }) =>
  islandsWithClues(puzzle, solution).some(({ clues }) => clues.length === 0);

function expectUniqueAndMinimal({ puzzle, solution }) {
  expect(solveIndependently(puzzle)).toMatchObject({ status: "unique", solutions: [solution] });
  for (const dropped of puzzle.clues) {
    const clues = puzzle.clues.filter((clue) => clue !== dropped);
    expect(solveIndependently({ ...puzzle, clues }).status).not.toBe("unique");
  }
}

describe("enumerateEndings", () => {
  it.each([[4, 4, 64, 8], [5, 4, 164, 44], [5, 5, 568, 76], [6, 5, 2526, 643], ...byTier([], [[6, 6, 10796, 1350]])])(
    "counts the Sashikabe endings of %ix%i",
    (width, height, all, distinct) => {
      const endings = enumerateEndings("sashikabe", { width, height });
      expect(endings).toHaveLength(all);
      expect(new Set(endings.map(canonicalEndingKey)).size).toBe(distinct);
    },
  );

  it.each([
    ["nurikabe", {}, 1, 12],
    ["nurikabe", { minIsland: 2, maxIsland: 3 }, 2, 3],
    ["pairs", {}, 2, 12],
  ])("lists for %s with %j the drawings that obey the rules", (family, options, least, most) => {
    const size = { width: 4, height: 3 };
    const drawings = Array.from({ length: 2 ** 12 - 2 }, (_, index) =>
      drawEnding(size, (row, col) => (((index + 1) >> (row * 4 + col)) & 1) === 1),
    );
    const expected = drawings
      .filter((ending) => findPools(ending).length + findSplitSea(ending).length === 0)
      .filter((ending) => islandsOf(ending).every(({ length }) => length >= least && length <= most));
    expect(enumerateEndings(family, size, options).map(String)).toEqual(expected.map(String).sort());
  });

  it("refuses a board that is too large, or no board", () => {
    expect(() => enumerateEndings("pairs", { width: 20, height: 20 })).toThrow(/20x20 board has too many endings/);
    expect(() => enumerateEndings("pairs", { width: 0, height: 2 })).toThrow(/each side/);
  });
});

describe("enumerateCharts", () => {
  it.each([
    [4, 4, 0],
    [5, 4, 5],
    [5, 5, 25],
  ])("finds the %ix%i Sashikabe endings that can be unique with an unmarked island", (width, height, count) => {
    const charts = [...enumerateCharts("sashikabe", { width, height }, { unmarked: "required" })];
    expect(charts).toHaveLength(count);
    expect(charts.every(hasUnmarkedIsland)).toBe(true);
    charts.slice(0, 5).forEach(expectUniqueAndMinimal);
  });

  it("marks every island when asked, with all kinds of clue and no ending twice", () => {
    const charts = [...enumerateCharts("sashikabe", { width: 4, height: 4 }, { seed: "a", unmarked: "forbidden" })];
    expect(charts).toHaveLength(8);
    expect(new Set(charts.map(({ solution }) => canonicalEndingKey(solution))).size).toBe(charts.length);
    expect(charts.some(hasUnmarkedIsland)).toBe(false);
    charts.slice(0, 5).forEach(expectUniqueAndMinimal);
    const tokens = charts.flatMap(({ puzzle }) => puzzle.clues.map(tokenOf));
    for (const kind of [/^o$/, /^o\d/, /^[<>^v]$/]) expect(tokens).toContainEqual(expect.stringMatching(kind));
  });

  it.each(["nurikabe", "pairs"])("makes unique, minimal %s charts", (family) => {
    const charts = [...enumerateCharts(family, { width: 3, height: 3 })];
    expect(charts.length).toBeGreaterThan(5);
    charts.forEach(expectUniqueAndMinimal);
  });

  it("depends on the seed and nothing else", () => {
    const make = (seed) => [...enumerateCharts("sashikabe", { width: 4, height: 4 }, { seed })];
    expect(make("a")).toEqual(make("a"));
    expect(make("a")).not.toEqual(make("b"));
  });
});

describe("enumerateClueSets", () => {
  it("lists every clue set of the allowed kinds that singles out an ending", () => {
    const ending = ["####", "#..#", "##.#"];
    const [bend, west, south] = [
      { row: 1, col: 2, type: "circle" },
      { row: 1, col: 1, type: "arrow", direction: "right" },
      { row: 2, col: 2, type: "arrow", direction: "up" },
    ];
    const subsets = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bend, west, south].filter((_, bit) => (bits >> bit) & 1));
    const expected = subsets
      .map((clues) => ({ family: "sashikabe", width: 4, height: 3, clues }))
      .filter((puzzle) => String(bruteForce(puzzle)) === String(ending));
    const found = [...enumerateClueSets("sashikabe", ending, { minimal: false, clueKinds: ["circle", "arrow"] })];
    expect(expected.length).toBeGreaterThan(1);
    expect(found.map(puzzleKey).sort()).toEqual(expected.map(puzzleKey).sort());
  });

  it("has none for an ending that breaks a rule", () => {
    expect([...enumerateClueSets("nurikabe", [".##", "###"])]).toEqual([]);
    expect([...enumerateClueSets("sashikabe", ["..", "##"])]).toEqual([]);
  });
});
