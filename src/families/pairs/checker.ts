import { checkArea, islandViolation } from "../../engines/checker/island.js";
import type { Island, Rules } from "../../engines/checker/rules.js";
import { numberOn } from "../../model/chart.js";
import type { Violation } from "../../model/problem.js";

function checkIsland(island: Island): Violation[] {
  const stones = island.clues.map((clue) => numberOn(clue) ?? 0);
  if (stones.length !== 2) {
    return [islandViolation(island, "stone-count", `must hold two stones, but holds ${stones.length}`)];
  }
  return checkArea(island, stones[0] + stones[1]);
}

export const rules: Rules = {
  clueTypes: ["number"],
  checkIsland,
};
