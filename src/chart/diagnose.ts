import { editsOf } from "../families/registry.js";
import type { Puzzle } from "../model/chart.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { requireWellFormed } from "./check.js";
import type { Contradiction } from "./explain.js";
import { explainContradiction } from "./explain.js";
import type { GradeOptions } from "./grade.js";

/**
 * Why a puzzle has no solution: what counting shows, or else the chain of steps from the clues to a broken rule.
 * Empty if it has a solution, or if no reason is found in time.
 */
export function diagnose(puzzle: Puzzle, options: GradeOptions = {}): Problem[] {
  requireWellFormed(puzzle);
  const obstacles = editsOf(puzzle.family).findObstacles(puzzle);
  if (obstacles.length > 0) return obstacles;
  try {
    const contradiction = explainContradiction(puzzle, options);
    return contradiction ? [{ code: "contradiction", message: tell(contradiction), cells: contradiction.cells }] : [];
  } catch (error) {
    if (error instanceof SkerryError && error.code === "timeout") return [];
    throw error;
  }
}

function tell({ steps, text }: Contradiction): string {
  if (steps.length === 0) return text;
  const lines = [...steps.map((step) => step.text), text].map((line, index) => `${index + 1}. ${line}`);
  return [`The clues lead to a contradiction in ${countOf(lines.length, "step")}:`, ...lines].join("\n");
}
