import { describe, expect, test } from "vitest";
import { findMistakes, hint, isSolved } from "../../src/chart/assist.js";
import { solvePuzzle } from "../../src/chart/solve.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { CHARTS } from "../engines/grader/charts.js";
import { agrees, blankMarks, withCells } from "../engines/grader/positions.js";
import { AMBIGUOUS, UNIQUE } from "../support/small-charts.js";

describe("mistakes", () => {
  test.each([
    ["nurikabe", ". . ./. . ./. . 4", "##?/##?/???", "pool", 4],
    ["nurikabe", "2 . 3/. . ./. . .", "?.?/???/???", "many-numbers", 3],
    ["nurikabe", "2 . ./. . ./. . .", "?../???/???", "too-large", 3],
    ["nurikabe", "3 . ./. . ./. . .", "??#/##?/???", "walled-in", 1],
    ["nurikabe", ". 2 ./3 . ./. . .", "#??/???/??#", "split-sea", 1],
    ["nurikabe", "1 . ./. . ./. . .", "#??/???/???", "clue-in-sea", 1],
    ["pairs", "2 2 ./. . 2/. . 2", "??./???/???", "many-numbers", 5],
    ["pairs", "1 1 ./. . ./. . .", "??./???/???", "too-large", 3],
    ["pairs", "2 2 ./. . ./. . .", "???/###/???", "walled-in", 2],
    ["sashikabe", ". . ./. . ./. . .", ".../?.?/???", "not-an-l", 4],
    ["sashikabe", ". . ./. . ./. . .", "..?/..?/???", "not-an-l", 4],
    ["sashikabe", ". o ./. . ./. . .", ".?./???/???", "contradicted-clue", 3],
    ["sashikabe", "o3 . ./. . ./. . .", "?../.??/???", "contradicted-clue", 4],
    ["sashikabe", "> . ./. . ./. . .", "?#?/???/???", "contradicted-clue", 2],
    ["sashikabe", ". . ./. . ./. . .", "..#/##?/???", "walled-in", 2],
  ])("%s %s marked %s shows %s", (family, rows, marks, code, cells) => {
    const mistakes = findMistakes(puzzleFromRows(family, rows.split("/")), marks.split("/"));
    expect(mistakes.map((mistake) => [mistake.code, mistake.cells.length])).toEqual([[code, cells]]);
  });

  test("a wrong mark that breaks no rule yet is not given away", () => {
    expect(findMistakes(UNIQUE, ["???", "??#", "???"])).toEqual([]);
  });

  test.each([[["???"]], [["???", "???", "??x"]], [undefined]])("marks of the wrong shape are refused", (marks) => {
    for (const assist of [findMistakes, isSolved, hint])
      expect(() => assist(UNIQUE, marks)).toThrow(/3 rows of 3 cells/);
  });
});

describe.each(CHARTS.filter(({ grade }) => grade === "hard"))("$family", ({ family, rows }) => {
  const puzzle = puzzleFromRows(family, rows);
  const [solution] = solvePuzzle(puzzle).solutions;

  test("one cell of each hint, applied in turn, solves the chart", () => {
    let marks = blankMarks(puzzle);
    for (let next = hint(puzzle, marks); next; next = hint({ ...puzzle, solution }, marks)) {
      const [{ row, col }] = next.cells;
      expect([next.kind, marks[row][col]]).toEqual(["step", "?"]);
      marks = withCells(marks, next.cells.slice(0, 1));
      expect(agrees(marks, solution)).toBe(true);
    }
    expect(isSolved(puzzle, marks)).toBe(true);
  });

  test("the sea alone solves only Nurikabe", () => {
    const seaOnly = solution.map((row) => row.replaceAll(".", "?"));
    expect(isSolved(puzzle, seaOnly)).toBe(family === "nurikabe");
    expect(isSolved(puzzle, solution)).toBe(true);
    expect(isSolved(puzzle, blankMarks(puzzle))).toBe(false);
  });
});

test("a hint corrects wrong sea, then wrong land, before it goes on", () => {
  expect(hint(UNIQUE, ["?.?", "??#", "???"])).toMatchObject({
    kind: "correction",
    cells: [{ row: 1, col: 2, state: "land" }],
  });
  expect(hint(UNIQUE, ["?.?", "???", "???"])).toMatchObject({
    text: "The mark at r1c2 is wrong: that cell is sea, not land.",
    mistake: {
      message: "The numbers at r1c1, r1c3 are joined in one island.",
      key: "nurikabe.fault.many-numbers",
      args: { clues: "r1c1, r1c3" },
    },
  });
  expect(hint(UNIQUE, blankMarks(UNIQUE))).toMatchObject({ kind: "step", technique: "island-of-one" });
});

test("a hint does not trust a stored solution that breaks the rules", () => {
  expect(hint({ ...UNIQUE, solution: ["...", "...", "..."] }, ["?#?", "???", "???"]).kind).toBe("step");
  expect(() => hint(AMBIGUOUS, blankMarks(AMBIGUOUS))).toThrow(/more than one solution/);
});

test("corrections and mistakes are in each game's own words", () => {
  expect(hint(puzzleFromRows("pairs", ["1 1 ."]), ["??."]).text).toMatch(/that cell is river, not land\.$/);
  const elbow = puzzleFromRows("sashikabe", ["> o3 .", ". . .", ". . ."]);
  expect(hint(elbow, ["???", "?#?", "???"]).text).toMatch(/that cell is part of an island, not wall\.$/);
  expect(findMistakes(elbow, ["#??", "?##", "?##"]).map(({ message }) => message)).toEqual([
    "The clue at r1c1 is marked as wall, but every clue stands on an island.",
    "The square r2c2-r3c3 is all wall, which makes a pool.",
    "The circled 3 at r1c2 has no way for an arm to go.",
  ]);
});
