import { describe, expect, it } from "vitest";
import { checkEnding, findFlaws } from "../../../src/chart/check.js";
import { canonicalPuzzleKey, ORIENTATIONS, orientEnding, orientPuzzle } from "../../../src/model/orientation.js";
import { puzzleFromRows } from "../../../src/model/tokens.js";

const codes = (family, rows, ending) => checkEnding(puzzleFromRows(family, rows), ending).map(({ code }) => code);

describe("the checker", () => {
  it.each([
    ["nurikabe", ["2 . .", ". . .", ". . 1"], ["..#", "###", "##."], ["pool"]],
    ["nurikabe", [". 3 ."], ["..."], []],
    ["nurikabe", [". 1 ."], ["#.#"], ["split-sea"]],
    ["nurikabe", ["1 . ."], [".#."], ["no-number"]],
    ["nurikabe", ["2 2 ."], ["..#"], ["many-numbers"]],
    ["nurikabe", ["3 . ."], ["..#"], ["wrong-area"]],
    ["nurikabe", ["? . ."], ["..#"], []],
    ["nurikabe", ["1 . ."], ["###"], ["clue-in-sea"]],
    ["nurikabe", ["1 . ."], [".#"], ["ending-shape"]],
    ["pairs", ["1 . 2 ."], ["...#"], []],
    ["pairs", ["1 1 1 ."], ["...#"], ["stone-count"]],
    ["pairs", ["1 . 1 ."], ["...#"], ["wrong-area"]],
    ["sashikabe", ["> o3 .", ". . .", ". . ."], ["..#", "#.#", "###"], []],
    ["sashikabe", ["o . .", ". . .", ". . ."], ["..#", "#.#", "###"], ["circle-off-bend"]],
    ["sashikabe", [". . .", ". v .", ". . ."], ["..#", "#.#", "###"], ["arrow-off-tip"]],
    ["sashikabe", [". o4 .", ". . .", ". . ."], ["..#", "#.#", "###"], ["wrong-area"]],
    ["sashikabe", [". .", ". ."], ["..", ".."], ["not-an-l"]],
    ["sashikabe", [". . ."], ["..#"], ["not-an-l"]],
  ])("judges %s %j with %j as %j", (family, rows, ending, expected) => {
    expect(codes(family, rows, ending)).toEqual(expected);
  });

  it("names the cells of a broken rule", () => {
    const [violation] = checkEnding(puzzleFromRows("nurikabe", [". . 1 ."]), ["##.#"]);
    expect(violation.cells).toEqual([{ row: 0, col: 3 }]);
  });
});

describe("well-formedness", () => {
  const one = { row: 0, col: 0, type: "number", value: 1 };
  it.each([
    [{ width: 101 }, "bad-size"],
    [{ clues: [{ ...one, col: 3 }] }, "clue-off-board"],
    [{ clues: [one, one] }, "clue-repeated"],
    [{ clues: [{ row: 0, col: 0, type: "unknown" }] }, "foreign-clue"],
    [{ clues: [{ ...one, value: 0 }] }, "bad-number"],
  ])("finds in %j the flaw %s", (change, code) => {
    const flaws = findFlaws({ family: "pairs", width: 3, height: 3, clues: [], ...change });
    expect(flaws.map((flaw) => flaw.code)).toEqual([code]);
  });
});

describe("orientations", () => {
  it("turn clues and endings together", () => {
    const puzzle = puzzleFromRows("sashikabe", ["> . o4 .", ". . ^ .", ". . . ."]);
    for (const orientation of ORIENTATIONS) {
      const turned = orientPuzzle(puzzle, orientation);
      expect(checkEnding(turned, orientEnding(["...#", "##.#", "####"], orientation)).map(({ code }) => code)).toEqual([
        "pool",
      ]);
      expect(canonicalPuzzleKey(turned)).toBe(canonicalPuzzleKey(puzzle));
    }
  });
});
