// The slow work, for the web worker.

import {
  type Cell,
  type ChartOptions,
  type Clue,
  completeChart,
  type Grade,
  generatePack,
  type Inspection,
  inspectPuzzle,
  type Puzzle,
  puzzleToRows,
  SkerryError,
  type SolveStatus,
  type Suggestion,
  solvePuzzle,
} from "../../index.js";
import { type Draft, includesCell, islandsNeedClues, puzzleOf } from "./draft.js";
import { applyEdits } from "./edits.js";
import { symmetryOf } from "./symmetry.js";

const TIME_LIMIT = { timeoutSeconds: 20 };
const GLANCE = { timeoutSeconds: 0.3 };

export interface Analysis extends Inspection {
  /** Present where the inspection allows for more clues: the status of the draft if none came. */
  readonly asItStands?: SolveStatus;
}

function isOpen({ open, chart }: Draft): boolean {
  return open && islandsNeedClues(chart.family);
}

/** A draft that is unique as it stands is shown so even while it is open, or its setter would not know to stop. */
export function analyse(draft: Draft, onProgress?: (sofar: Analysis) => void): Analysis {
  const puzzle = puzzleOf(draft.chart);
  const inspectClosed = (): Analysis => inspectPuzzle(puzzle, { ...TIME_LIMIT, onProgress });
  if (!isOpen(draft)) return inspectClosed();
  const { status: glimpsed } = solvePuzzle(puzzle, GLANCE);
  if (glimpsed === "unique") return inspectClosed();
  const report = (sofar: Inspection): void => onProgress?.({ ...sofar, asItStands: glimpsed });
  const inspection = inspectPuzzle(puzzle, { ...TIME_LIMIT, open: true, onProgress: report });
  const asItStands = glimpsed === "undecided" ? solvePuzzle(puzzle, TIME_LIMIT).status : glimpsed;
  return asItStands === "unique" ? inspectClosed() : { ...inspection, asItStands };
}

/** An edit of an open draft is called unique only if it needs no more clues, and those come first. */
export function suggest(draft: Draft): readonly Suggestion[] {
  const open = isOpen(draft);
  const inspect = (puzzle: Puzzle, asOpen: boolean): readonly Suggestion[] =>
    inspectPuzzle(puzzle, { ...TIME_LIMIT, open: asOpen, suggest: true, locked: draft.locked }).suggestions;
  const suggestions = inspect(puzzleOf(draft.chart), open);
  if (!open) return suggestions;
  const judged = suggestions.map((suggestion): Suggestion => {
    const { status, chart } = completeChart(applyEdits(draft, suggestion.edits).chart, { timeoutSeconds: 2 });
    if (status !== "unique") return { ...suggestion, status: "multiple" };
    return { ...suggestion, status, openCells: 0, count: 1, countIsExact: true, difficulty: chart.difficulty ?? null };
  });
  return judged.sort((a, b) => Number(b.status === "unique") - Number(a.status === "unique"));
}

export interface FinishRequest {
  readonly grade?: Grade;
  /** Locked cells stay as they are either way. */
  readonly keep: "locked" | "all";
  readonly seed: string;
}

const TIME_LIMIT_SECONDS = 60;

/** In a layout, a cell that gets no clue. */
const STAYS_EMPTY = "!";

function layoutOf({ chart, locked }: Draft, keep: FinishRequest["keep"]): string[] | undefined {
  const isLocked = (cell: Cell): boolean => includesCell(locked, cell);
  const clues = keep === "all" ? chart.clues : chart.clues.filter(isLocked);
  if (clues.length + locked.length === 0) return undefined;
  return puzzleToRows({ ...chart, clues }).map((line, row) =>
    line
      .split(" ")
      .map((token, col) => (token === "." && isLocked({ row, col }) ? STAYS_EMPTY : token))
      .join(" "),
  );
}

/** The clues of a unique chart that has what is to be kept. It throws where it finds none. */
export function finish(draft: Draft, { grade, keep, seed }: FinishRequest): readonly Clue[] {
  const { family, width, height } = draft.chart;
  const layout = layoutOf(draft, keep);
  // Clues that are kept give the chart its look, so the generator need not search for one.
  const style = layout && "plain";
  const options: ChartOptions = { family, width, height, grade, symmetry: symmetryOf(draft), layout, style };
  const { pack, shortfall = "" } = generatePack({ options, count: 1, seed, timeoutSeconds: TIME_LIMIT_SECONDS });
  if (pack.charts.length > 0) return pack.charts[0].clues;
  throw new SkerryError("no-chart", shortfall.replace(/^[^:]*/, "No chart was found"));
}
