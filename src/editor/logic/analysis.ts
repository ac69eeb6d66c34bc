// The slow work, for the web worker.

import {
  type Cell,
  type ChartOptions,
  type Clue,
  type Grade,
  generatePack,
  type Inspection,
  inspectPuzzle,
  puzzleToRows,
  SkerryError,
  type Suggestion,
  solvePuzzle,
} from "../../index.js";
import { type Draft, includesCell, isOpen, puzzleOf } from "../data/draft.js";
import { checkChart } from "./files.js";
import { symmetryOf } from "./symmetry.js";
import { STATUS_NAMES, uniqueText } from "./words.js";

const TIME_LIMIT = { timeoutSeconds: 20 };
const GLANCE = { timeoutSeconds: 0.3 };
const LIST_LIMIT = { timeoutSeconds: 3 };

/** A draft that is unique as it stands is shown so even while it is open, or its setter would not know to stop. */
export function analyse(draft: Draft, onProgress?: (sofar: Inspection) => void): Inspection {
  const puzzle = puzzleOf(draft.chart);
  const inspect = (open: boolean): Inspection => inspectPuzzle(puzzle, { ...TIME_LIMIT, open, onProgress });
  const inspection = inspect(isOpen(draft) && solvePuzzle(puzzle, GLANCE).status !== "unique");
  return inspection.asItStands === "unique" ? inspect(false) : inspection;
}

export function suggest(draft: Draft): readonly Suggestion[] {
  const options = { ...TIME_LIMIT, open: isOpen(draft), suggest: true, locked: draft.locked };
  return inspectPuzzle(puzzleOf(draft.chart), options).suggestions;
}

/** How a draft stands, in a word or two for the list of charts. */
export function statusTextOf(draft: Draft): string {
  if (draft.chart.clues.length === 0) return "Empty";
  const { status, chart } = checkChart(draft.chart, LIST_LIMIT);
  if (status === "unique") return uniqueText(chart.difficulty);
  if (status === "invalid" || !isOpen(draft)) return STATUS_NAMES[status];
  const clashes = status === "none" && inspectPuzzle(chart, { ...GLANCE, open: true, maxCount: 1 }).status === "none";
  return clashes ? STATUS_NAMES.none : "In progress";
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
