import { expect, test } from "vitest";
import { abridge, cutShort } from "../../src/chart/abridge.js";
import { explainPuzzle } from "../../src/chart/explain.js";
import { listTechniques } from "../../src/chart/grade.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { CHARTS } from "../engines/grader/charts.js";
import { blankMarks, withCells } from "../engines/grader/positions.js";

test.each(CHARTS.filter(({ grade }) => grade !== "expert"))(
  "the key steps of $family, $grade, are its hardest, each on the board that the full explanation gives it",
  ({ family, rows, grade }) => {
    const puzzle = puzzleFromRows(family, rows);
    const [all, folded] = [false, true].map((keySteps) => explainPuzzle(puzzle, { keySteps }));
    const keys = folded.filter(({ technique }) => technique !== "routine");
    const tierOf = ({ technique }) => listTechniques(family).find(({ id }) => id === technique).tier;
    if (grade === "easy") expect([1, 2, 3]).toContain(keys.length);
    else expect(keys).toEqual(all.filter((step) => tierOf(step) === grade));

    const boardBefore = (steps, text) => {
      const end = text ? steps.findIndex((step) => step.text === text) : steps.length;
      return withCells(
        blankMarks(puzzle),
        steps.slice(0, end).flatMap(({ cells }) => cells),
      );
    };
    for (const { text } of [...keys, {}]) expect(boardBefore(folded, text)).toEqual(boardBefore(all, text));
    expect(folded.map(({ technique }) => technique).join()).not.toContain("routine,routine");
  },
);

const stepsOf = (count, techniqueAt) =>
  Array.from({ length: count }, (_, index) => ({
    technique: techniqueAt(index),
    text: `${index}.`,
    cells: [{ row: Math.floor(index / 99), col: index % 99, state: "sea" }],
    restsOn: [],
  }));

test("a drawing shows every step while there is room, then the key steps, then the first of those", () => {
  const mixed = (count) => stepsOf(count, (index) => (index % 10 === 0 ? "every-shape" : "sea-exit"));
  expect(abridge("nurikabe", mixed(500), false)).toEqual({ steps: mixed(500), keyStepsOnly: false });
  expect(abridge("nurikabe", mixed(501), false)).toMatchObject({
    keyStepsOnly: true,
    leftOut: [{ key: "print.step.folded", args: { steps: 501 } }],
  });
  const { steps, leftOut } = abridge("nurikabe", mixed(9000), true);
  expect(leftOut).toEqual([{ key: "left-out", args: { shown: 100, all: 900, kind: "key" } }]);
  expect([steps.length, steps.flatMap(({ cells }) => cells).length]).toEqual([201, 9000]);
});

test("the links of a what-if count towards a drawing's limit", () => {
  const whatIf = { steps: stepsOf(99, () => "sea-exit") };
  const steps = stepsOf(8, () => "long-what-if").map((step) => ({ ...step, whatIf }));
  expect(cutShort(steps, false).leftOut).toMatchObject([{ args: { shown: 5, all: 8 } }]);
});
