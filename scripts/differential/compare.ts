import { inTime } from "../../src/chart/examine.js";
import { boardOf } from "../../src/chart/grade.js";
import { refutingContext } from "../../src/chart/trial-context.js";
import { run } from "../../src/engines/grader/run.js";
import { findSolutions } from "../../src/engines/solver/solver.js";
import { familyOf } from "../../src/families/registry.js";
import { type Puzzle, UNMARKED } from "../../src/model/chart.js";
import { type Answer, type CorpusChart, faultIn, isDecided } from "../support/corpus.js";
import type { Case } from "./cases.js";

/** How our answer differs from another solver's, if it does. Where both find several solutions, they may be other ones. */
export function findDisagreement(id: string, puzzle: Puzzle, ours: Answer, theirs: Answer): string | undefined {
  const [solution] = theirs.solutions ?? [];
  // A solver that gave up may still have found a solution.
  const status = isDecided(theirs) ? theirs.status : solution ? "unproven" : "unknown";
  const expected = { id, puzzle, status: status as CorpusChart["status"], solution };
  return faultIn(theirs, { ...expected, id: `${id}, by the other solver` }) ?? faultIn(ours, expected);
}

/** What is known of a case from the way in which it was made. */
export function answerByMaking({ solution }: Case): Answer {
  return { status: "undecided", solutions: solution && [solution], ms: 0 };
}

/** The sprint and the walk answer most charts, and this puts the complete search to the test on them too. */
export function answerByCompleteSearch(puzzle: Puzzle, work: number): Answer {
  const { encode } = familyOf(puzzle.family).encoding;
  const question = { limit: 2, allowance: { work }, isSolution: () => false };
  const { solutions, finished } = findSolutions({ encode }, puzzle, question);
  return { status: finished ? ["none", "unique", "multiple"][solutions.length] : "undecided", solutions, ms: 0 };
}

/** How the grader's deductions differ from a solver's answer, if they do. It is told no solution, so it spares no trial. */
export function findUnsoundStep(
  id: string,
  puzzle: Puzzle,
  answer: Answer,
  timeoutSeconds: number,
): string | undefined {
  const { status, solutions = [] } = answer;
  const board = boardOf(puzzle);
  const outcome = inTime(() => run(board, { upTo: "hard", context: refutingContext(puzzle, { timeoutSeconds }) }));
  if (outcome?.status === "solved" && status === "none") return `${id}: the grader solves it, but it has no solution`;
  if (outcome?.status === "contradiction" && solutions.length > 0) return `${id}: the grader refutes a solution`;
  const marks = board.toMarks().join("");
  const isDenied = (ending: string): boolean => [...marks].some((mark, at) => mark !== UNMARKED && mark !== ending[at]);
  return solutions.some((ending) => isDenied(ending.join("")))
    ? `${id}: a step of the grader denies a solution`
    : undefined;
}
