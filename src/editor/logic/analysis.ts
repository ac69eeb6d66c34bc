// The slow work, for the web worker.

import {
  completeChart,
  type Inspection,
  inspectPuzzle,
  type Puzzle,
  type SolveStatus,
  type Suggestion,
  solvePuzzle,
} from "../../index.js";
import { puzzleOf, type Sketch } from "../data/draft.js";
import { applyEdits } from "./edits.js";
import { islandsNeedClues } from "./families.js";

const TIME_LIMIT = { timeoutSeconds: 20 };
const GLANCE = { timeoutSeconds: 0.3 };

export interface Analysis extends Inspection {
  /** Present where the inspection allows for more clues: the status of the draft if none came. */
  readonly asItStands?: SolveStatus;
}

function isOpen({ open, chart }: Sketch): boolean {
  return open && islandsNeedClues(chart.family);
}

/** A draft that is unique as it stands is shown so even while it is open, or its setter would not know to stop. */
export function analyse(sketch: Sketch, onProgress?: (sofar: Analysis) => void): Analysis {
  const puzzle = puzzleOf(sketch.chart);
  const inspectClosed = (): Analysis => inspectPuzzle(puzzle, { ...TIME_LIMIT, onProgress });
  if (!isOpen(sketch)) return inspectClosed();
  const { status: glimpsed } = solvePuzzle(puzzle, GLANCE);
  if (glimpsed === "unique") return inspectClosed();
  const report = (sofar: Inspection): void => onProgress?.({ ...sofar, asItStands: glimpsed });
  const inspection = inspectPuzzle(puzzle, { ...TIME_LIMIT, open: true, onProgress: report });
  const asItStands = glimpsed === "undecided" ? solvePuzzle(puzzle, TIME_LIMIT).status : glimpsed;
  return asItStands === "unique" ? inspectClosed() : { ...inspection, asItStands };
}

/** An edit of an open draft is called unique only if it needs no more clues, and those come first. */
export function suggest(sketch: Sketch): readonly Suggestion[] {
  const open = isOpen(sketch);
  const inspect = (puzzle: Puzzle, asOpen: boolean): readonly Suggestion[] =>
    inspectPuzzle(puzzle, { ...TIME_LIMIT, open: asOpen, suggest: true, locked: sketch.locked }).suggestions;
  const suggestions = inspect(puzzleOf(sketch.chart), open);
  if (!open) return suggestions;
  const judged = suggestions.map((suggestion): Suggestion => {
    const { status, chart } = completeChart(applyEdits(sketch, suggestion.edits).chart, { timeoutSeconds: 2 });
    if (status !== "unique") return { ...suggestion, status: "multiple" };
    return { ...suggestion, status, openCells: 0, count: 1, countIsExact: true, difficulty: chart.difficulty ?? null };
  });
  return judged.sort((a, b) => Number(b.status === "unique") - Number(a.status === "unique"));
}
