import { islandViolation } from "../../engines/checker/island.js";
import type { Island } from "../../engines/checker/rules.js";
import { openAreaReasoning } from "../../engines/grader/areas/open.js";
import { numberOn } from "../../model/chart.js";
import type { Violation } from "../../model/problem.js";
import type { Family } from "../family.js";
import { rules } from "./checker.js";
import { reasoning } from "./grader/index.js";
import { openEncoding } from "./solver.js";

function checkIsland(island: Island): Violation[] {
  const { cells, clues } = island;
  if (clues.length >= 2) return rules.checkIsland(island);
  const stone = clues.length === 0 ? 1 : (numberOn(clues[0]) ?? 0);
  return cells.length > stone ? [] : [islandViolation(island, "wrong-area", "has no room for two stones")];
}

/** In an open draft, an island may have one stone and a larger area than that, or no stone and at least two cells. */
export function openParts(): Partial<Family> {
  return { rules: { ...rules, checkIsland }, encoding: openEncoding, reasoning: openAreaReasoning(reasoning) };
}
