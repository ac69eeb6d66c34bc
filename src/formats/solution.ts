import { checkEnding, findFlaws } from "../chart/check.js";
import type { Ending, Puzzle } from "../model/chart.js";

/** Whether marks that someone left in a file are a whole solution, and not just progress or notes. */
export function isSolution(puzzle: Puzzle, ending: Ending): boolean {
  return findFlaws(puzzle).length === 0 && checkEnding(puzzle, ending).length === 0;
}
