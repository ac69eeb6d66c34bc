import { islandsWithClues } from "../engines/checker/ending.js";
import { type Chart, type Ending, numberOn, type Puzzle } from "../model/chart.js";
import type { ClueKind } from "../model/options.js";

export type SolvedChart = Chart & { readonly solution: Ending };

export function hasUnmarkedIsland(chart: SolvedChart): boolean {
  return islandsWithClues(chart, chart.solution).some((island) => island.clues.length === 0);
}

export function usesKind({ clues }: Puzzle, kind: ClueKind): boolean {
  return clues.some((clue) => kind === (numberOn(clue) === undefined ? clue.type : "number"));
}
