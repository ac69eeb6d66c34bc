import { checkArea, islandViolation } from "../../engines/checker/island.js";
import type { Island, Rules } from "../../engines/checker/rules.js";
import type { Violation } from "../../model/problem.js";

function checkIsland(island: Island): Violation[] {
  const [clue, ...others] = island.clues;
  if (!clue) return [islandViolation(island, "no-number", "has no number")];
  if (others.length > 0) return [islandViolation(island, "many-numbers", `holds ${island.clues.length} numbers`)];
  return clue.type === "number" ? checkArea(island, clue.value) : [];
}

export const rules: Rules = {
  clueTypes: ["number", "unknown"],
  checkIsland,
};
