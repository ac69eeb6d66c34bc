import { expect, test } from "vitest";
import { checkEnding } from "../../src/chart/check.js";
import { solvePuzzle } from "../../src/chart/solve.js";
import { lessonOf } from "../../src/families/registry.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { formatOf } from "../../src/render/print.js";
import { exampleFor, figures, teach } from "../../src/render/rules.js";
import { textsIn } from "../../src/render/scene.js";
import { FAMILY_IDS } from "../support/families.js";
import { ENGLISH, say } from "../support/lettering.js";

function lessonFor(family, row) {
  const blocks = teach([puzzleFromRows(family, [row])], formatOf({ width: 340, height: 520 }, ENGLISH));
  return blocks.flatMap(({ shapes }) => textsIn(shapes).map(({ text }) => text)).join(" ");
}

test.each(FAMILY_IDS)("every worked example of %s leads to its one solution", (family) => {
  for (const { rows, stages } of lessonOf(family).examples) {
    const { solutions } = solvePuzzle(puzzleFromRows(family, rows));
    expect(solutions).toEqual([stages.at(-1).marks]);
    for (const { marks } of stages) {
      expect(solutions[0].join("")).toMatch(
        new RegExp(`^${marks.join("").replaceAll(".", "\\.").replaceAll("?", ".")}$`),
      );
    }
  }
});

test("each figure breaks the rule that it shows and no other, even where islands must be Ls", () => {
  const broken = figures("sashikabe", say).map(({ board }) => checkEnding(board.puzzle, board.marks));
  expect(broken.map((faults) => faults.map(({ code }) => code))).toEqual([[], ["split-sea"], ["pool"]]);
  expect(broken[2][0].cells).toEqual(figures("sashikabe", say)[2].board.framed);
});

test.each([
  ["nurikabe", "1 .", /Islands do not touch.*A worked example/, /question mark/],
  ["nurikabe", "1 ?", /question mark.*A worked example/, /circle/],
  ["pairs", "1 1", /make the river/, /\bsea\b/],
  ["sashikabe", "> .", /An arrow is.*A worked example/, /circle|question mark/],
  ["sashikabe", "o3 .", /circled number.*A worked example/, /arrow|empty circle/],
  ["sashikabe", "o .", /empty circle/, /arrow|number|A worked example/],
])("the rules of %s with the clues %s teach those and no others", (family, row, said, unsaid) => {
  expect(lessonFor(family, row)).toMatch(said);
  expect(lessonFor(family, row)).not.toMatch(unsaid);
});

test("the example has every kind of clue where the puzzles do", () => {
  expect(exampleFor([puzzleFromRows("sashikabe", ["o o3 >"])]).rows.join(" ")).toMatch(/v.*o .*o5/);
});
