import { expect, test } from "vitest";
import { generateSlot } from "../../../src/chart/generate.js";
import { firstSolution } from "../../../src/engines/solver/solver.js";
import { familyOf } from "../../../src/families/registry.js";
import { hashWords, Random } from "../../../src/model/random.js";
import { puzzleToRows } from "../../../src/model/tokens.js";
import { randomPuzzle } from "./random-puzzles.js";

// The generator starts a dense layout from the first solution, so users' recipes rest on these. All are those of
// generator version 1, and a change that alters one must raise GENERATOR_VERSION.

test.each([
  ["nurikabe", 3163349802],
  ["pairs", 845667004],
  ["sashikabe", 3455705624],
])("the first solution of a %s puzzle, and the work that it takes, are as they always were", (family, hash) => {
  const random = new Random("first solution", family);
  const firsts = Array.from({ length: 30 }, () => {
    const puzzle = randomPuzzle(random, family, { width: 8, height: 7 });
    return [20_000, 60_000, 180_000, 540_000].map((work) => firstSolution(familyOf(family).encoding, puzzle, work));
  });
  expect(hashWords(JSON.stringify(firsts))[0]).toBe(hash);
});

test("a seed gives a dense layout with several solutions the chart that it always has", () => {
  const layout = [
    ". . * . . . 2 . .",
    ". . . 3 . . . 8 .",
    ". . . . . . . . .",
    ". . 4 . . . . . .",
    ". . . . . . . . .",
    ". 3 . . . . . . 2",
    ". . . . * . . 3 .",
    ". . . . . . . . .",
    ". . . . * . . . .",
  ];
  const { puzzle } = generateSlot({ family: "nurikabe", width: 9, height: 9, layout }, "golden", 0);
  expect(puzzleToRows(puzzle)).toEqual([
    ". . 2 . . . 2 . .",
    ". . . 3 . . . 8 .",
    ". . . . . . . . .",
    ". . 4 . . . . . .",
    ". . . . . . . . .",
    ". 3 . . . . . . 2",
    ". . . . 1 . . 3 .",
    ". . . . . . . . .",
    ". . . . 5 . . . .",
  ]);
});
