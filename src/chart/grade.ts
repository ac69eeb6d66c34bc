import { GraderBoard } from "../engines/grader/board.js";
import { isBroken } from "../engines/grader/faults.js";
import type { Findings } from "../engines/grader/findings.js";
import type { FamilyBoard, TrialContext } from "../engines/grader/reasoning.js";
import { rankOf } from "../engines/grader/routine.js";
import { type Outcome, run, techniquesOf } from "../engines/grader/run.js";
import { type Round, roundOf, scoreOf } from "../engines/grader/score.js";
import { TRIALS } from "../engines/grader/trials/index.js";
import { familyOf } from "../families/registry.js";
import { type LanguageOptions, textOf } from "../messages/format.js";
import {
  type Difficulty,
  type Ending,
  type FamilyId,
  GRADES,
  type Grade,
  type Marks,
  type Puzzle,
} from "../model/chart.js";
import { requireWellFormed } from "./check.js";
import { type GradeOptions, notUnique, plainContext, solvingContext } from "./trial-context.js";

export type { GradeOptions };

/** Raised by any change that can alter a grade, a score or a step, since packs store all three. */
export const GRADER_VERSION = 2;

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
  /** How many times it is stuck without the chart's own tier, or without hard techniques in an expert chart. 0 if easy. */
  readonly keySteps: number;
  /** The shares of the open cells that are settled before the first and the last of those, in hundredths. 1 if easy. */
  readonly firstKeyStep: number;
  readonly lastKeyStep: number;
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
export function listTechniques(family: FamilyId, { messages }: LanguageOptions = {}): TechniqueInfo[] {
  return techniquesOf(familyOf(family).reasoning).map(({ id, tier }) => ({
    id,
    name: textOf(`${family}.name.${id}`, {}, messages),
    tier,
    description: textOf(`${family}.about.${id}`, {}, messages),
  }));
}

let spare: FamilyBoard | undefined;

/** A board that is good until the next is asked for. Using one again costs much less than making it. */
function spareBoard(puzzle: Puzzle, marks?: Marks): FamilyBoard {
  if (spare?.suits(puzzle, familyOf(puzzle.family).reasoning)) spare.reset(puzzle, marks);
  else spare = boardOf(puzzle, marks);
  return spare;
}

/** Reasons as far as the techniques up to a tier go, with no search. The puzzle must be well formed. */
export function deduce(puzzle: Puzzle, { upTo, from, solution, isSolvable }: DeduceOptions): Deduction {
  const board = spareBoard(puzzle, from);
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
  requireWellFormed(puzzle);
  const rounds: Round[] = [];
  const board = spareBoard(puzzle);
  const onRound = (findings: Findings): boolean => rounds.push(roundOf(board, findings)) > 0;
  // A puzzle with no solution is found out by the solver or at the end, which spares a look for faults in each round.
  const { status } = run(board, { upTo: "expert", context, onRound, isSolvable: true });
  if (status !== "solved" || isBroken(board)) throw notUnique("none");
  return gradingOf(puzzle.family, rounds);
}

function countsOf(family: FamilyId, rounds: readonly Round[]): [id: string, cells: number][] {
  const techniques = techniquesOf(familyOf(family).reasoning);
  const counts = techniques.map(({ id }): [string, number] => [id, 0]);
  for (const { credits } of rounds) for (const technique of credits) counts[techniques.indexOf(technique)][1]++;
  return counts.filter(([, count]) => count > 0);
}

/** What the rounds of a solve from the bare clues come to. */
export function gradingOf(family: FamilyId, rounds: readonly Round[]): Grading {
  const counts = countsOf(family, rounds);
  const rank = rounds.reduce((highest, { technique }) => Math.max(highest, rankOf(technique)), 0);
  const grade = GRADES[rank];
  const keyRank = Math.min(rank, GRADES.indexOf("hard"));
  const keys = rank === 0 ? [] : rounds.filter(({ technique }) => rankOf(technique) >= keyRank);
  const shareBefore = (round: Round | undefined): number =>
    round ? Math.round(100 - (100 * round.open) / rounds[0].open) / 100 : 1;
  return {
    grade,
    score: scoreOf(rounds),
    grader: GRADER_VERSION,
    hardestTechnique: counts.at(-1)?.[0] ?? "none",
    techniqueCounts: Object.fromEntries(counts),
    openingMoves: rounds[0]?.technique.tier === "easy" ? rounds[0].moves : 0,
    narrowestPoint: narrowestPointOf(rounds, grade),
    whatIfs: rounds.filter(({ technique }) => TRIALS.includes(technique)).length,
    keySteps: keys.length,
    firstKeyStep: shareBefore(keys[0]),
    lastKeyStep: shareBefore(keys.at(-1)),
  };
}

/** Whether this version of the grader can be held to a stored difficulty. */
export function isCurrent({ grader = GRADER_VERSION }: Difficulty): boolean {
  return grader === GRADER_VERSION;
}

export function difficultyOf({ grade, score, grader }: Grading): Difficulty {
  return { grade, score, grader };
}
