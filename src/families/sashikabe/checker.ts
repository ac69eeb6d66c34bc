import { checkArea, islandViolation } from "../../engines/checker/island.js";
import { type Island, type Rules, SEA_RULES_TEXT } from "../../engines/checker/rules.js";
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
  text: [
    "Make every cell land or sea. Cells with a clue are land.",
    "Each island is an L, one cell wide: a bend and two straight arms. An island may have no clue, one or several.",
    "A circle is a bend, and a number in it is the island's area. An arrow is the tip of an arm and points to the bend.",
    ...SEA_RULES_TEXT,
  ],
  clueTypes: ["circle", "arrow", "unknown"],
  checkIsland,
};
