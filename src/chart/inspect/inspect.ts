import { islandsWithClues } from "../../engines/checker/ending.js";
import { Draft } from "../../engines/repairer/draft.js";
import { cellsByNearness } from "../../engines/repairer/moves.js";
import { familyOf, openFamilyOf } from "../../families/registry.js";
import { type Cell, type Chart, LAND, type Marks, type Puzzle, UNMARKED } from "../../model/chart.js";
import { allCells, indexOf } from "../../model/grid.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import { findFlaws, requireWellFormed } from "../check.js";
import { Deadline } from "../deadline.js";
import { requireOnBoard } from "../repair.js";
import type { SolveStatus } from "../solve.js";
import { Census } from "./census.js";
import { findConflict } from "./conflict.js";
import { Deducer } from "./deducer.js";
import type { Inspection, InspectionStage, InspectOptions } from "./inspection.js";
import { gradeDraft, suggestEdits } from "./suggest.js";

const DEFAULT_MAX_COUNT = 1000;

/** How long the status may keep the first steps waiting. */
const GLANCE_SECONDS = 0.05;
/** The share of the time left that a stage may take. What the later ones leave over goes back to the solver. */
const STAGE_SHARE = 0.7;
/** The first steps take less, since the solver has yet to have its turn. They go on with the what-ifs. */
const FIRST_STEPS_SHARE = 0.15;
/** So does the status of an open draft as it stands. */
const AS_IT_STANDS_SHARE = 0.3;

/** What the later stages find, beyond the census and the steps. */
type Extras = Pick<Inspection, "asItStands" | "difficulty" | "conflict" | "suggestions" | "suggestionsAreExact">;

/** What a draft settles. Throws a `SkerryError` only for a puzzle that is not well formed, or a bad option. */
export function inspectPuzzle(puzzle: Puzzle, options: InspectOptions = {}): Inspection {
  const { open = false, maxCount = DEFAULT_MAX_COUNT, suggest = false, locked = [], onProgress } = options;
  const started = performance.now();
  const deadline = new Deadline(options);
  requireWellFormed(puzzle);
  requireOnBoard(puzzle, locked);
  if (!Number.isInteger(maxCount) || maxCount < 1) {
    throw new SkerryError("bad-option", `The most endings to count must be whole and at least 1, not ${maxCount}.`);
  }

  const family = open ? openFamilyOf(puzzle.family) : familyOf(puzzle.family);
  const census = new Census(family, puzzle, deadline);
  const deducer = new Deducer(family, puzzle);
  let extras: Extras = {
    asItStands: open ? "undecided" : null,
    difficulty: null,
    conflict: null,
    suggestions: [],
    suggestionsAreExact: false,
  };
  const sofar = (): Inspection => ({
    ...findingsOf(puzzle, census, deducer, maxCount),
    ...extras,
    ms: performance.now() - started,
  });
  const stage = (name: InspectionStage, work: (limit: Deadline) => void): void => {
    work(deadline.share(STAGE_SHARE));
    onProgress?.(sofar(), name);
  };

  const judgeAsItStands = (limit: Deadline): void => {
    if (extras.asItStands !== "undecided") return;
    const isKnown = census.status === "none" || family.rules === familyOf(puzzle.family).rules;
    extras = { ...extras, asItStands: isKnown ? census.status : statusOf(puzzle, limit) };
  };

  census.gather(2, new Deadline(deadline.rest(GLANCE_SECONDS)));
  judgeAsItStands(new Deadline(deadline.rest(GLANCE_SECONDS)));
  const isSlow = census.status === "undecided";
  if (!isSlow) onProgress?.(sofar(), "status");
  stage("steps", () => deducer.advance("medium", census, deadline.share(FIRST_STEPS_SHARE)));
  if (isSlow) {
    stage("status", (limit) => {
      census.gather(1, deadline);
      census.gather(2, limit);
    });
  }
  if (census.status === "none") {
    stage("conflict", (limit) => {
      extras = { ...extras, conflict: findConflict(puzzle, open, limit) };
    });
  } else {
    stage("forced", (limit) => census.settle(limit));
    stage("count", (limit) => census.gather(maxCount + 1, limit));
  }
  judgeAsItStands(deadline.share(AS_IT_STANDS_SHARE));
  stage("what-ifs", (limit) => {
    extras = { ...extras, difficulty: gradeDraft(puzzle, census, limit) };
    deducer.advance("expert", census, limit);
  });
  if (suggest) {
    stage("suggestions", () => {
      const isFinished = (extras.asItStands ?? census.status) === "unique";
      const cells = cellsToEdit(puzzle, census, extras.conflict);
      const request = { family, isOpen: open, draft: new Draft(puzzle, locked), census, cells, maxCount };
      extras = { ...extras, ...(isFinished ? { suggestionsAreExact: true } : suggestEdits(request, deadline)) };
    });
  }
  census.settle(deadline);
  census.gather(maxCount + 1, deadline);
  census.close();
  return sofar();
}

function statusOf(puzzle: Puzzle, limit: Deadline): SolveStatus {
  const census = new Census(familyOf(puzzle.family), puzzle, limit);
  census.gather(2, limit);
  census.close();
  return census.status;
}

/** The islands that forced sea encloses, and that break a finished chart's rules. */
function uncluedIslands(puzzle: Puzzle, forced: Marks): (readonly Cell[])[] {
  const { rules } = familyOf(puzzle.family);
  const allLand = forced.map((row) => row.replaceAll(UNMARKED, LAND));
  return islandsWithClues(puzzle, allLand)
    .filter((island) => island.cells.every(({ row, col }) => forced[row][col] === LAND))
    .filter((island) => rules.checkIsland(island).length > 0)
    .map(({ cells }) => cells);
}

/** Only an edit to one of its clues can end a clash. Otherwise the cells nearest the trouble come first. */
function cellsToEdit(puzzle: Puzzle, census: Census, conflict: Inspection["conflict"]): readonly Cell[] {
  if (conflict?.kind === "clash") return conflict.clues;
  const open = allCells(puzzle).filter((_, index) => census.isOpen(index));
  const trouble = conflict?.cells ?? [...uncluedIslands(puzzle, census.forced).flat(), ...open];
  return cellsByNearness(puzzle, trouble).map(({ cell }) => cell);
}

function findingsOf(
  puzzle: Puzzle,
  census: Census,
  deducer: Deducer,
  maxCount: number,
): Omit<Inspection, keyof Extras | "ms"> {
  const { status, isSettled } = census;
  const deduced = deducer.marks;
  const forced = isSettled || deducer.isBroken ? census.forced : overlaid(census.forced, deduced);
  const isUnproved = (cell: Cell): boolean =>
    forced[cell.row][cell.col] === UNMARKED && !census.isOpen(indexOf(puzzle, cell));
  const unproved = isSettled ? [] : allCells(puzzle).filter(isUnproved);
  return {
    status,
    solutions: [...census.solutions],
    ...census.countUpTo(maxCount),
    forced: status === "none" ? null : forced,
    forcedIsExact: isSettled || (census.found > 0 && unproved.length === 0),
    unproved,
    unclued: census.found > 0 ? uncluedIslands(puzzle, forced) : [],
    isTooLarge: census.isTooLarge,
    deduced,
    deducedIsExact: deducer.isFinished,
    steps: [...deducer.steps],
    tier: deducer.tier,
  };
}

/** What the techniques reach is proved too, even where the solver has had no time for it. */
function overlaid(forced: Marks, deduced: Marks): Marks {
  return forced.map((row, index) =>
    [...row].map((mark, col) => (mark === UNMARKED ? deduced[index][col] : mark)).join(""),
  );
}

export interface InspectJob extends Omit<InspectOptions, "onProgress"> {
  readonly chart: Chart;
}

/** `inspectPuzzle` as a task for a batch. A chart that is not well formed gets its flaws instead. */
export function inspectJob({ chart, ...options }: InspectJob): Inspection | Problem[] {
  const flaws = findFlaws(chart);
  return flaws.length > 0 ? flaws : inspectPuzzle(chart, options);
}
