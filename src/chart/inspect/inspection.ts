import {
  type Cell,
  type Clue,
  type Difficulty,
  type Ending,
  type Grade,
  type Marks,
  UNMARKED,
} from "../../model/chart.js";
import { allCells, sizeOf } from "../../model/grid.js";
import type { TimeLimit } from "../deadline.js";
import type { Step } from "../explain.js";
import type { ClueEdit } from "../repair.js";
import type { SolveStatus } from "../solve.js";

export interface InspectOptions extends TimeLimit {
  /** More clues may follow. */
  readonly open?: boolean;
  /** Stop counting endings here: 1,000 by default. */
  readonly maxCount?: number;
  /** Also look for single edits that would leave less open. */
  readonly suggest?: boolean;
  /** Cells that no suggestion may change, with a clue or without. */
  readonly locked?: readonly Cell[];
  /** Hears all that is known after each stage. Its own time counts against the limit. */
  readonly onProgress?: (sofar: Inspection, stage: InspectionStage) => void;
}

/** Those that apply come in this order, but `steps` comes first where the status is slow to find. */
export type InspectionStage = "status" | "steps" | "conflict" | "forced" | "count" | "what-ifs" | "suggestions";

/** What a draft settles. */
export interface Inspection {
  readonly status: SolveStatus;
  /** For an open draft: its status if no more clues came. Otherwise null. */
  readonly asItStands: SolveStatus | null;
  /** Up to two endings, each passed by the checker. */
  readonly solutions: readonly Ending[];
  /** The number of endings or, if that is not exact, the least that there are. */
  readonly count: number;
  readonly countIsExact: boolean;
  /** `#` or `.` where all endings agree, and `?` where they do not or that is unproved. Null with no ending. */
  readonly forced: Marks | null;
  readonly forcedIsExact: boolean;
  /** The cells not yet known to be open or forced. Every other `?` of `forced` is proved open. */
  readonly unproved: readonly Cell[];
  /** The islands that every ending of an open draft has, and that still lack a clue. */
  readonly unclued: readonly (readonly Cell[])[];
  /** Whether the draft is past what the solver can hold in memory, so that more time would prove no more. */
  readonly isTooLarge: boolean;
  /** What named techniques reach. With no ending, that is where they meet a broken rule or get stuck. */
  readonly deduced: Marks;
  /** False until the techniques have run to their end. */
  readonly deducedIsExact: boolean;
  readonly steps: readonly (Step & { readonly tier: Grade })[];
  /** The highest tier among the steps. */
  readonly tier: Grade | null;
  /** Once unique, if graded in time. An open draft has one only if its ending needs no more clues. */
  readonly difficulty: Difficulty | null;
  /** With no ending. */
  readonly conflict: Conflict | null;
  /** The best first. Empty unless asked for. */
  readonly suggestions: readonly Suggestion[];
  /** Whether suggestions were asked for and every edit was weighed, so that there is no better one. */
  readonly suggestionsAreExact: boolean;
  readonly ms: number;
}

/** Why a draft has no ending. */
export interface Conflict {
  /**
   * `clash`: `clues` have no ending whatever is added to them. `too-few-clues`: more clues would give it one, and
   * `clues` are those that show the lack, if any do. `unproved`: time ran out before it was known which.
   */
  readonly kind: "clash" | "too-few-clues" | "unproved";
  readonly clues: readonly Clue[];
  /** For a clash: it is proved that the rest have an ending without any one of them. */
  readonly isMinimal: boolean;
  /** Where reasoning meets a broken rule, if it does. Only for `too-few-clues`. */
  readonly cells: readonly Cell[];
  readonly message: string;
}

/** One edit, and what the draft would then be. An open draft stays open, unless the edit finishes it. */
export interface Suggestion {
  /** One cell, or two for a clue that moves. */
  readonly edits: readonly ClueEdit[];
  readonly text: string;
  /** The chart is then unique with no more clues. */
  readonly finishes: boolean;
  readonly status: "unique" | "multiple";
  readonly openCells: number;
  readonly count: number;
  readonly countIsExact: boolean;
  readonly difficulty: Difficulty | null;
}

export function markedCells(marks: Marks): Cell[] {
  return allCells(sizeOf(marks)).filter(({ row, col }) => marks[row][col] !== UNMARKED);
}

/** The cells that are forced, but that no technique has found. */
export function beyondReach(forced: Marks, deduced: Marks): Cell[] {
  return markedCells(forced).filter(({ row, col }) => deduced[row][col] === UNMARKED);
}
