import type { Code } from "../../model/codes.js";
import { cellName } from "../../model/grid.js";
import type { Violation } from "../../model/problem.js";
import type { Island } from "./rules.js";

/** A violation whose message begins "The island at ..." and goes on with `fault`. */
export function islandViolation({ cells }: Island, code: Code, fault: string): Violation {
  return { code, message: `The island at ${cellName(cells[0])} ${fault}.`, cells };
}

export function checkArea(island: Island, area: number): Violation[] {
  if (island.cells.length === area) return [];
  return [islandViolation(island, "wrong-area", `has an area of ${island.cells.length}, not ${area}`)];
}
