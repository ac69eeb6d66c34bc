import { findViolations } from "../engines/checker/ending.js";
import type { Reasoner } from "../engines/repairer/chase.js";
import { Draft } from "../engines/repairer/draft.js";
import { findUnfittable } from "../engines/repairer/reclue.js";
import { findRepairs, type Start } from "../engines/repairer/search.js";
import type { Candidate, RepairRequest, Solve } from "../engines/repairer/shortlist.js";
import { editsOf, familyOf, placementsOf } from "../families/registry.js";
import { type Cell, type Chart, type ClueFace, type Ending, type Size, withoutPath } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { cellAt, cellName, differingCells, isOnBoard } from "../model/grid.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { Random } from "../model/random.js";
import { countOf } from "../model/text.js";
import { DEFAULT_TIMEOUT_SECONDS, Deadline } from "./deadline.js";
import { diagnose } from "./diagnose.js";
import { type Examination, examineChart } from "./examine.js";
import { deduce, difficultyOf } from "./grade.js";
import { withPath } from "./path/write.js";
import { isPastSizeLimit } from "./size-limit.js";
import { type SolveStatus, solvePuzzle } from "./solve.js";
import { findTrouble } from "./trouble.js";

export interface RepairOptions {
  /** Cells that must stay as they are, with a clue or without. */
  readonly locked?: readonly Cell[];
  /** How many repairs to offer besides the best: 2 by default. */
  readonly alternatives?: number;
  /** The most cells that a repair may change. No limit by default. */
  readonly maxEdits?: number;
  /** Lets a repair have another solution than the stored one. */
  readonly ignoreSolution?: boolean;
  /** For all of the work on the chart: 10 by default. */
  readonly timeoutSeconds?: number;
}

/** A changed cell. It has no `before` if it was empty, and no `after` if it now is. */
export interface ClueEdit extends Cell {
  readonly before?: ClueFace;
  readonly after?: ClueFace;
}

export interface Repair {
  /** Unique, with its solution, and with the id and other fields of the draft. */
  readonly chart: Chart;
  readonly edits: readonly ClueEdit[];
}

export interface RepairResult {
  /** `unique` needed no repair. `undecided` may or may not: the solver reached a limit on the chart as given. */
  readonly status: "unique" | "repaired" | "unrepaired" | "undecided";
  /** The verdict on the chart as given. */
  readonly before: SolveStatus | "invalid";
  /** The best repair's chart, or else the chart as given. */
  readonly chart: Chart;
  /** The best first, then the alternatives. */
  readonly repairs: readonly Repair[];
  /** Why an unrepaired chart is so. */
  readonly problems: readonly Problem[];
}

/** Shares of the time limit: for the search, which leaves some for grading, and for any one candidate or diagnosis. */
const SEARCH_SHARE = 0.92;
const CANDIDATE_SHARE = 0.03;
/** A candidate may always take this many times as long as the draft did. */
const CANDIDATE_SLACK = 4;

/** Finds the fewest clue edits that it can to make a chart unique. A stored solution stays the solution. */
export function repairChart(chart: Chart, options: RepairOptions = {}): RepairResult {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const deadline = new Deadline({ timeoutSeconds });
  const searchDeadline = new Deadline({ timeoutSeconds: SEARCH_SHARE * timeoutSeconds });
  const verdict = examineChart(chart, deadline);
  const unchanged = { before: verdict.status, chart, repairs: [], problems: [] };
  if (verdict.status === "invalid") return { status: "unrepaired", ...unchanged, problems: verdict.problems };
  checkOptions(chart, options);
  if (isPastSizeLimit(verdict)) return { status: "undecided", ...unchanged, problems: verdict.problems };
  if (verdict.status === "unique" || verdict.status === "undecided") return { status: verdict.status, ...unchanged };

  const secondsEach = Math.max(CANDIDATE_SHARE * timeoutSeconds, (CANDIDATE_SLACK * verdict.ms) / 1000);
  const allowedSeconds = (): number => (searchDeadline.isPast ? 0 : searchDeadline.rest(secondsEach).timeoutSeconds);
  const request = requestFor(chart, options, solverWithin(allowedSeconds));
  const obstacle = request.ending && findObstacleToKeeping(request, request.ending);
  if (obstacle) return { status: "unrepaired", ...unchanged, problems: [obstacle] };
  const reasons = verdict.status === "none" ? diagnose(chart, { timeoutSeconds: allowedSeconds() }) : [];
  const start = startOf(verdict, reasons, reasonerWithin(allowedSeconds));
  const found = findRepairs(request, start, () => allowedSeconds() === 0);
  if (found.length === 0) {
    const problems = [noRepairFound(request, options, allowedSeconds() === 0), ...reasons];
    return { status: "unrepaired", ...unchanged, problems };
  }
  const repairs = found.map((candidate) => repairOf(chart, request.draft, candidate, deadline));
  return { status: "repaired", ...unchanged, chart: repairs[0].chart, repairs };
}

/** `board` names the board in the error. */
export function requireOnBoard(size: Size, locked: readonly Cell[], board = "board"): void {
  const stray = locked.find(
    (cell) => !Number.isInteger(cell.row) || !Number.isInteger(cell.col) || !isOnBoard(size, cell),
  );
  if (!stray) return;
  const message = `The locked cell ${cellName(stray)} is not on the ${size.width}x${size.height} ${board}.`;
  throw new SkerryError("bad-option", message);
}

function checkOptions(chart: Chart, { locked = [], alternatives = 0, maxEdits = 1 }: RepairOptions): void {
  requireOnBoard(chart, locked, `board of "${chart.id}"`);
  if (!Number.isInteger(alternatives) || alternatives < 0) {
    throw new SkerryError(
      "bad-option",
      `The number of alternatives must be whole and not below 0, not ${alternatives}.`,
    );
  }
  if (!(maxEdits >= 1)) throw new SkerryError("bad-option", `The most edits must be at least 1, not ${maxEdits}.`);
}

function solverWithin(allowedSeconds: () => number): Solve {
  return (puzzle, limit) => {
    const timeoutSeconds = allowedSeconds();
    const result = timeoutSeconds > 0 ? solvePuzzle(puzzle, { timeoutSeconds, limit }) : undefined;
    return result?.status === "undecided" ? undefined : result?.solutions;
  };
}

function reasonerWithin(allowedSeconds: () => number): Reasoner {
  return {
    progress: (puzzle) => puzzle.width * puzzle.height - deduce(puzzle, { upTo: "medium" }).openCount,
    trouble: (puzzle) => findTrouble(puzzle, { timeoutSeconds: allowedSeconds() }),
  };
}

function requestFor(chart: Chart, options: RepairOptions, solve: Solve): RepairRequest {
  return {
    draft: new Draft(chart, options.locked ?? []),
    family: { ...familyOf(chart.family), placements: placementsOf(chart.family), edits: editsOf(chart.family) },
    solve,
    random: new Random("repair", fingerprintOf(chart)),
    ending: options.ignoreSolution ? undefined : chart.solution,
    maxEdits: options.maxEdits ?? Infinity,
    wanted: 1 + (options.alternatives ?? 2),
  };
}

function findObstacleToKeeping(request: RepairRequest, ending: Ending): Problem | undefined {
  const anyIslands = { ...request.family.rules, checkIsland: () => [] };
  const [broken] = findViolations(anyIslands, { ...request.draft.puzzle, clues: [] }, ending);
  const cause = broken ?? findUnfittable(request, ending);
  return (
    cause && {
      ...cause,
      code: "solution-not-kept",
      message: `No repair can keep the stored solution. ${cause.message}`,
    }
  );
}

function startOf({ solutions: [first, second] }: Examination, reasons: readonly Problem[], reasoner: Reasoner): Start {
  if (second) return { isSolvable: true, trouble: differingCells(first, second), reasoner };
  return { isSolvable: false, trouble: reasons.flatMap(({ cells }) => cells ?? []), reasoner };
}

function noRepairFound(
  { ending, maxEdits }: RepairRequest,
  { locked = [] }: RepairOptions,
  isOutOfTime: boolean,
): Problem {
  const terms = [
    ending && "keeps the stored solution",
    locked.length > 0 && "keeps the locked cells",
    maxEdits < Infinity && `changes at most ${countOf(maxEdits, "cell")}`,
  ].filter(Boolean);
  const that = terms.length > 0 ? ` that ${terms.join(" and ")}` : "";
  const code = ending ? "solution-not-kept" : "no-repair";
  return { code, message: `No repair${that} was found${isOutOfTime ? " within the time limit" : ""}.` };
}

/** What the draft stored about its clues is brought up to date, and a grade or path that cannot be is dropped. */
function repairOf(given: Chart, draft: Draft, { changes, solutions }: Candidate, deadline: Deadline): Repair {
  const puzzle = draft.puzzleWith(changes);
  const { difficulty: oldDifficulty, ...kept } = withoutPath(given);
  const asked = { grade: oldDifficulty !== undefined, path: given.path !== undefined };
  const { grading, path } = asked.grade || asked.path ? examineChart(puzzle, deadline, asked) : {};
  const chart: Chart = {
    ...kept,
    clues: puzzle.clues,
    solution: solutions[0],
    ...(given.fingerprint !== undefined && { fingerprint: fingerprintOf(puzzle) }),
    ...(grading && { difficulty: difficultyOf(grading) }),
  };
  const edits = [...changes]
    .sort(([a], [b]) => a - b)
    .map(([index, after]) => ({ ...cellAt(puzzle, index), before: draft.contentAt(index), after }));
  return { chart: path ? withPath(chart, path) : chart, edits };
}

/** `repairChart` as a task for a batch. */
export function repairJob({ chart, ...options }: RepairOptions & { readonly chart: Chart }): RepairResult {
  return repairChart(chart, options);
}
