import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import type { Marks, Puzzle } from "../../src/model/chart.js";
import { SkerryError } from "../../src/model/problem.js";
import { puzzleToRows } from "../../src/model/tokens.js";
import type { Answer } from "./corpus.js";

export type Solver = (puzzle: Puzzle, timeoutSeconds: number) => Answer;

/** `forced` is null with no ending, and absent if time ran out. */
export interface ForcedAnswer {
  readonly forced?: Marks | null;
  readonly ms: number;
}

export type Referee = Solver & {
  readonly forcedCells?: (puzzle: Puzzle, open: boolean, timeoutSeconds: number) => ForcedAnswer;
};

/** Loads a module that exports `judge({ family, rows }, timeoutSeconds)`, and perhaps `forcedCells`. A folder stands for its referee.mjs. */
export async function loadReferee(path: string): Promise<Referee> {
  const file = /\.m?js$/.test(path) ? path : `${path}/referee.mjs`;
  if (!existsSync(file)) throw new SkerryError("no-referee", `There is no ${file}. Name the referee with --referee.`);
  const { judge, forcedCells } = await import(pathToFileURL(file).href);
  const chartOf = (puzzle: Puzzle): object => ({ family: puzzle.family, rows: puzzleToRows(puzzle) });
  const solver: Solver = (puzzle, timeoutSeconds) => judge(chartOf(puzzle), timeoutSeconds);
  const forced: Referee["forcedCells"] = (puzzle, open, seconds) => forcedCells({ ...chartOf(puzzle), open }, seconds);
  return Object.assign(solver, { forcedCells: forcedCells && forced });
}

/** The referee where one is named, and otherwise the second solver. */
export async function loadJudge(referee?: string): Promise<Solver> {
  return referee ? loadReferee(referee) : (puzzle, timeoutSeconds) => solveIndependently(puzzle, { timeoutSeconds });
}
