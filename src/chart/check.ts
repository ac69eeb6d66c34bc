import { findViolations } from "../engines/checker/ending.js";
import { findFormFlaws } from "../engines/checker/form.js";
import { familyOf } from "../families/registry.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { type Problem, SkerryError, type Violation } from "../model/problem.js";

/** What keeps a chart from being well formed, such as a clue off the board or of another family. */
export function findFlaws(puzzle: Puzzle): Problem[] {
  return findFormFlaws(familyOf(puzzle.family).rules, puzzle);
}

export function requireWellFormed(puzzle: Puzzle): void {
  const [flaw] = findFlaws(puzzle);
  if (flaw) throw new SkerryError(flaw.code, flaw.message);
}

/** Every rule that an ending breaks, with its cells. A solution breaks none. */
export function checkEnding(puzzle: Puzzle, ending: Ending): Violation[] {
  requireWellFormed(puzzle);
  return findViolations(familyOf(puzzle.family).rules, puzzle, ending);
}
