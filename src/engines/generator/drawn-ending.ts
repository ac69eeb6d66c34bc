import { type Ending, LAND, SEA } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { findViolations, islandsWithClues } from "../checker/ending.js";
import { islandViolation } from "../checker/island.js";
import type { Rules } from "../checker/rules.js";
import type { Design } from "./design.js";
import { layoutOf, pinnedCells } from "./layout.js";
import { findUnmetSizes } from "./unmet.js";

/** The first rule or option that a designer's drawing breaks, whatever clues it gets. */
export function findEndingFault(
  rules: Rules,
  design: Design,
  options: ChartOptions,
  ending: Ending,
): Problem | undefined {
  const layout = layoutOf(options);
  // Where every island needs clues, its own rule cannot be judged before it has them.
  const [violation] = findViolations(
    design.hasOptionalClues ? rules : { ...rules, checkIsland: () => [] },
    layout,
    ending,
  );
  if (violation) return violation;
  if (![SEA, LAND].every((symbol) => ending.some((row) => row.includes(symbol)))) {
    return { code: "bare-ending", message: "An ending must have both sea and land." };
  }
  const drowned = pinnedCells(options).find(({ row, col }) => ending[row][col] === SEA);
  if (drowned)
    return { code: "clue-in-sea", message: `The clue at ${cellName(drowned)} must be land.`, cells: [drowned] };
  const islands = islandsWithClues(layout, ending);
  const cramped = islands.find(({ cells }) => cells.length < design.smallestIsland);
  if (cramped) return islandViolation(cramped, "island-size", `must have at least ${design.smallestIsland} cells`);
  const [misfit] = islands
    .filter(({ clues }) => clues.length >= design.cluesPerIsland)
    .flatMap((island) => rules.checkIsland(island));
  return misfit ?? findUnmetSizes(options, ending)[0];
}
