import { isBroken } from "../engines/grader/faults.js";
import type { TrialContext } from "../engines/grader/reasoning.js";
import { solveInSteps } from "../engines/grader/telling/solve.js";
import {
  type Breach,
  type Contradiction,
  type Step,
  type StepCase,
  toContradiction,
  toStep,
} from "../engines/grader/telling/steps.js";
import { walkToFault } from "../engines/grader/telling/walk.js";
import { type LanguageOptions, reworded } from "../messages/format.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { requireWellFormed } from "./check.js";
import { boardOf } from "./grade.js";
import { keyStepsOf } from "./key-steps.js";
import { explainingContext, type GradeOptions, notUnique, refutingContext } from "./trial-context.js";

export type { Breach, Contradiction, Step, StepCase };

export interface ExplainOptions extends GradeOptions, LanguageOptions {
  /** Fold each run of routine steps into one, whose technique is "routine". */
  readonly keySteps?: boolean;
}

/** Steps that settle every cell without a clue, each once. Throws as `gradePuzzle` does. */
export function explainPuzzle(puzzle: Puzzle, options: ExplainOptions = {}): Step[] {
  requireWellFormed(puzzle);
  const steps = explainWith(puzzle, explainingContext(puzzle, options));
  return (options.keySteps ? keyStepsOf(puzzle.family, steps) : steps).map((step) => reworded(step, options.messages));
}

/** As `explainPuzzle`, for a caller that has already proved `solution` to be the only one. */
export function explainSolved(puzzle: Puzzle, solution: Ending, options: GradeOptions = {}): Step[] {
  return explainWith(puzzle, explainingContext(puzzle, options, solution));
}

export function explainWith(puzzle: Puzzle, context: TrialContext): Step[] {
  const board = boardOf(puzzle);
  const steps = Array.from(solveInSteps(board, context), (inference) => toStep(board, inference));
  if (board.openCount > 0 || isBroken(board)) throw notUnique("none");
  return steps;
}

/** How the clues lead to a broken rule, if techniques up to short what-ifs can show it in the time allowed. */
export function explainContradiction(puzzle: Puzzle, options: GradeOptions = {}): Contradiction | undefined {
  requireWellFormed(puzzle);
  const context = refutingContext(puzzle, options);
  const board = boardOf(puzzle);
  try {
    const chain = walkToFault(board, { upTo: "hard", context });
    return chain && toContradiction(board, chain);
  } catch (error) {
    if (error instanceof SkerryError && error.code === "timeout") return undefined;
    throw error;
  }
}
