import { GraderBoard } from "../engines/grader/board.js";
import type { Findings } from "../engines/grader/findings.js";
import type { FamilyBoard, TrialContext } from "../engines/grader/reasoning.js";
import { type Outcome, run, techniquesOf } from "../engines/grader/rounds/run.js";
import { type Round, roundOf, scoreOf } from "../engines/grader/rounds/score.js";
import { TRIALS } from "../engines/grader/trials/index.js";
import { familyOf } from "../families/registry.js";
import type { Difficulty, Ending, FamilyId, Grade, Marks, Puzzle } from "../model/chart.js";
import { requireWellFormed } from "./check.js";
import { type GradeOptions, notUnique, plainContext, solvingContext } from "./trial-context.js";

export type { GradeOptions };

/** Raised by any change that can alter a grade or a score. */
export const GRADER_VERSION = 1;

export interface TechniqueInfo {
  readonly id: string;
  readonly name: string;
  readonly tier: Grade;
  readonly description: string;
}

export interface Grading {
  /** The lowest tier of techniques that solves the chart. */
  readonly grade: Grade;
  readonly score: number;
  readonly grader: number;
  /** The id of the hardest technique used, or "none" if every cell has a clue. */
  readonly hardestTechnique: string;
  /** How many cells each technique settled, by id, easiest first. Unused techniques are left out. */
  readonly techniqueCounts: Readonly<Record<string, number>>;
  /** How many cells easy techniques settle from the clues alone. */
  readonly openingMoves: number;
  /** The fewest cells on offer in a round of the chart's own tier. */
  readonly narrowestPoint: number;
  /** How many times the solve is stuck without a what-if or search. */
  readonly whatIfs: number;
}

export interface DeduceOptions {
  readonly upTo: Grade;
  /** Marks to resume from. They must hold in every solution for the result to do so. */
  readonly from?: Marks;
  /** Any one solution. It changes no result, and halves the work of what-ifs. */
  readonly solution?: Ending;
  /** Whether the puzzle is known to have a solution, which spares the search for faults. */
  readonly isSolvable?: boolean;
}

export interface Deduction {
  /** "solved" proves that the puzzle has exactly one solution. */
  readonly status: Outcome["status"];
  /** The highest tier that was needed to get this far. */
  readonly grade: Grade;
  readonly marks: Marks;
  /** How many cells are still unmarked. */
  readonly openCount: number;
}

export function boardOf(puzzle: Puzzle, marks?: Marks): FamilyBoard {
  return new GraderBoard(puzzle, familyOf(puzzle.family).reasoning, marks);
}

/** A family's techniques, easiest first. */
export function listTechniques(family: FamilyId): TechniqueInfo[] {
  return techniquesOf(familyOf(family).reasoning).map(({ id, name, tier, description }) => ({
    id,
    name,
    tier,
    description,
  }));
}

/** The generator deduces thousands of times a chart, so the board is used again. */
let deducing: FamilyBoard | undefined;

/** Reasons as far as the techniques up to a tier go, with no search. The puzzle must be well formed. */
export function deduce(puzzle: Puzzle, { upTo, from, solution, isSolvable }: DeduceOptions): Deduction {
  if (deducing?.suits(puzzle, familyOf(puzzle.family).reasoning)) deducing.reset(puzzle, from);
  else deducing = boardOf(puzzle, from);
  const board = deducing;
  const { status, grade } = run(board, { upTo, context: plainContext(solution), isSolvable });
  return { status, grade, marks: board.toMarks(), openCount: board.openCount };
}

function narrowestPointOf(rounds: readonly Round[], grade: Grade): number {
  const ofTier = rounds.filter(({ technique }) => technique.tier === grade);
  // The round that fills the board is short only because little is left.
  const narrow = ofTier.length > 1 ? ofTier.filter(({ moves, open }) => moves < open) : ofTier;
  return narrow.length === 0 ? 0 : Math.min(...narrow.map(({ moves }) => moves));
}

/** Throws a `SkerryError` with the code "not-unique" or "timeout" if the puzzle cannot be graded. */
export function gradePuzzle(puzzle: Puzzle, options: GradeOptions = {}): Grading {
  return gradeWith(puzzle, solvingContext(puzzle, options));
}

/** As `gradePuzzle`, for a caller that has already proved `solution` to be the only one. */
export function gradeSolved(puzzle: Puzzle, solution: Ending, options: GradeOptions = {}): Grading {
  return gradeWith(puzzle, solvingContext(puzzle, options, solution));
}

function gradeWith(puzzle: Puzzle, context: TrialContext): Grading {
  const rounds: Round[] = [];
  const counts = new Map(techniquesOf(familyOf(puzzle.family).reasoning).map((technique) => [technique, 0]));
  requireWellFormed(puzzle);
  const board = boardOf(puzzle);
  const onRound = (findings: Findings): boolean => {
    rounds.push(roundOf(board, findings));
    for (let index = 0; index < findings.count; index++) {
      const technique = findings.creditAt(index);
      counts.set(technique, (counts.get(technique) ?? 0) + 1);
    }
    return true;
  };
  const { status, grade } = run(board, { upTo: "expert", context, onRound });
  if (status !== "solved") throw notUnique("none");
  const used = [...counts].filter(([, count]) => count > 0).map(([{ id }, count]) => [id, count] as const);
  return {
    grade,
    score: scoreOf(rounds, grade),
    grader: GRADER_VERSION,
    hardestTechnique: used.at(-1)?.[0] ?? "none",
    techniqueCounts: Object.fromEntries(used),
    openingMoves: rounds[0]?.technique.tier === "easy" ? rounds[0].moves : 0,
    narrowestPoint: narrowestPointOf(rounds, grade),
    whatIfs: rounds.filter(({ technique }) => TRIALS.includes(technique)).length,
  };
}

/** Whether this version of the grader can be held to a stored difficulty. */
export function isCurrent({ grader = GRADER_VERSION }: Difficulty): boolean {
  return grader === GRADER_VERSION;
}

export function difficultyOf({ grade, score, grader }: Grading): Difficulty {
  return { grade, score, grader };
}
