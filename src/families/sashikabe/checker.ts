import { checkArea, islandViolation } from "../../engines/checker/island.js";
import type { Island, Rules } from "../../engines/checker/rules.js";
import type { Clue } from "../../model/chart.js";
import { cellName, distance } from "../../model/grid.js";
import type { Violation } from "../../model/problem.js";
import { type LShape, readL } from "./shape.js";

// The sea cannot be empty, and that needs no check of its own: a board of nothing but land is no L.
function checkIsland(island: Island): Violation[] {
  const shape = readL(island.cells);
  if (!shape) return [islandViolation(island, "not-an-l", "is not an L one cell wide")];
  return island.clues.flatMap((clue) => checkClue(island, shape, clue));
}

function checkClue(island: Island, { bend, arms }: LShape, clue: Clue): Violation[] {
  const cells = [{ row: clue.row, col: clue.col }];
  if (clue.type === "circle") {
    if (distance(clue, bend) === 0) return clue.value === undefined ? [] : checkArea(island, clue.value);
    return [{ code: "circle-off-bend", message: `The circle at ${cellName(clue)} is not its island's bend.`, cells }];
  }
  if (clue.type === "arrow" && !arms.some((arm) => distance(clue, arm.tip) === 0 && arm.direction === clue.direction)) {
    const message = `The arrow at ${cellName(clue)} is not the tip of an arm, pointing to the bend.`;
    return [{ code: "arrow-off-tip", message, cells }];
  }
  return [];
}

export const rules: Rules = {
  clueTypes: ["circle", "arrow", "unknown"],
  checkIsland,
};
