import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import type { Puzzle } from "../../src/model/chart.js";
import { SkerryError } from "../../src/model/problem.js";
import { puzzleToRows } from "../../src/model/tokens.js";
import type { Answer } from "./corpus.js";

export type Solver = (puzzle: Puzzle, timeoutSeconds: number) => Answer;

/** Loads a module that exports `judge({ family, rows }, timeoutSeconds)`. A folder stands for its referee.mjs. */
export async function loadReferee(path: string): Promise<Solver> {
  const file = /\.m?js$/.test(path) ? path : `${path}/referee.mjs`;
  if (!existsSync(file)) throw new SkerryError("no-referee", `There is no ${file}. Name the referee with --referee.`);
  const { judge } = await import(pathToFileURL(file).href);
  return (puzzle, timeoutSeconds) => judge({ family: puzzle.family, rows: puzzleToRows(puzzle) }, timeoutSeconds);
}

/** The referee where one is named, and otherwise the second solver. */
export async function loadJudge(referee?: string): Promise<Solver> {
  return referee ? loadReferee(referee) : (puzzle, timeoutSeconds) => solveIndependently(puzzle, { timeoutSeconds });
}
