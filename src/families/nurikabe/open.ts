import type { Rules } from "../../engines/checker/rules.js";
import { openAreaReasoning } from "../../engines/grader/areas/open.js";
import type { Family } from "../family.js";
import { rules } from "./checker.js";
import { islandOfOne, reasoning } from "./grader/index.js";
import { openEncoding } from "./solver.js";

const openRules: Rules = {
  ...rules,
  checkIsland: (island) => (island.clues.length === 0 ? [] : rules.checkIsland(island)),
};

/** In an open draft, an island may have no number. */
export function openParts(): Partial<Family> {
  return { rules: openRules, encoding: openEncoding, reasoning: openAreaReasoning(reasoning, [islandOfOne]) };
}
