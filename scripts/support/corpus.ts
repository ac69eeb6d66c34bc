import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkEnding } from "../../src/chart/check.js";
import type { Step } from "../../src/chart/explain.js";
import { type Ending, type FamilyId, type Puzzle, SEA } from "../../src/model/chart.js";
import { indexOf, sameEnding } from "../../src/model/grid.js";
import { SkerryError } from "../../src/model/problem.js";
import { puzzleFromRows } from "../../src/model/tokens.js";

export const PUBLISHED_FILES = ["nurikabe", "pairs", "sashikabe"] as const;
export const CORPUS_FILES = [...PUBLISHED_FILES, "drafts"] as const;

export type CorpusFile = (typeof CORPUS_FILES)[number];

export interface CorpusChart {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** `unproven` is published as unique, with no known proof. Of an `unknown` chart nothing is known. */
  readonly status: "unique" | "multiple" | "none" | "unproven" | "unknown";
  readonly solution?: Ending;
  /** The author's difficulty level, from 1 up, and the set of charts within which levels compare. */
  readonly level?: number;
  readonly set?: string;
  /** The cells, as indexes in reading order, in the order in which a person settled them. */
  readonly order?: readonly number[];
}

/** What some solver said of a chart. Another program's may come without solutions. */
export interface Answer {
  readonly status: string;
  readonly solutions?: readonly Ending[];
  readonly ms: number;
}

export function corpusPath(folder: string, file: CorpusFile | "sparse" | "levels"): string {
  const path = join(folder, `${file}.jsonl`);
  if (!existsSync(path)) throw new SkerryError("no-corpus", `There is no ${path}. Name the corpus with --corpus.`);
  return path;
}

export function readCorpus(folder: string, file: CorpusFile | "sparse" | "levels"): CorpusChart[] {
  const lines = readFileSync(corpusPath(folder, file), "utf8").trim().split("\n");
  return lines.map((line) => {
    const record: Omit<CorpusChart, "puzzle"> & { family: FamilyId; rows: string[] } = JSON.parse(line);
    return { ...record, puzzle: puzzleFromRows(record.family, record.rows) };
  });
}

export function isDecided({ status }: Answer): boolean {
  return status !== "undecided" && status !== "unsupported";
}

/** What is wrong with an answer, if anything. No verdict is not a wrong one. */
export function faultIn(answer: Answer, { id, puzzle, status, solution }: CorpusChart): string | undefined {
  const { solutions = [] } = answer;
  if (solutions.some((ending) => checkEnding(puzzle, ending).length > 0)) return `${id}: a solution breaks a rule`;
  if (!isDecided(answer)) return undefined;
  const allowed = status === "unproven" ? ["unique", "multiple"] : [status];
  if (status !== "unknown" && !allowed.includes(answer.status)) return `${id}: ${answer.status}, but it is ${status}`;
  if (solutions.length === 2 && sameEnding(solutions[0], solutions[1])) return `${id}: one solution was given twice`;
  if (answer.status === "unique" && solution && solutions.some((ending) => !sameEnding(ending, solution))) {
    return `${id}: the solution is not the expected one`;
  }
  return undefined;
}

/** Whether the steps settle each cell without a clue once, as the published solution has it. */
export function stepsGiveSolution(steps: readonly Step[], { puzzle, solution }: CorpusChart): boolean {
  if (!solution) return false;
  const cells = steps.flatMap((step) => step.cells);
  const settled = [...cells, ...puzzle.clues].map((cell) => indexOf(puzzle, cell));
  const area = puzzle.width * puzzle.height;
  const isRight = cells.every(({ row, col, state }) => (solution[row][col] === SEA) === (state === "sea"));
  return isRight && settled.length === area && new Set(settled).size === area;
}
