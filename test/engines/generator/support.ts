import { expect } from "vitest";
import { generateSlot } from "../../../src/chart/generate.js";
import { gradePuzzle } from "../../../src/chart/grade.js";
import { solveIndependently } from "../../../src/chart/solve-independently.js";
import { islandsOf } from "../../../src/model/grid.js";

export const square = (family, side, more = {}) => ({ family, width: side, height: side, ...more });

/** One chart, which the second solver has found unique with the stored solution, and whose stamp is a fresh grading's. */
export function chartFor(options, slot = 0) {
  const result = generateSlot(options, "test", slot);
  expect(result).toMatchObject({ ok: true });
  const { puzzle, solution, difficulty } = result;
  expect(solveIndependently(puzzle, { timeoutSeconds: Infinity })).toMatchObject({
    status: "unique",
    solutions: [solution],
  });
  expect(gradePuzzle(puzzle, { timeoutSeconds: Infinity })).toMatchObject(difficulty);
  return { id: "made", ...puzzle, solution, difficulty };
}

export const chartsFor = (options, count) => Array.from({ length: count }, (_, slot) => chartFor(options, slot));

export const areasOf = ({ solution }) => islandsOf(solution).map((cells) => cells.length);

export const placesOf = (cells) => cells.map(({ row, col }) => `${row},${col}`).sort();
