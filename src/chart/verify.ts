import type { Chart, Ending } from "../model/chart.js";
import { differingCells, sameEnding } from "../model/grid.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { checkEnding, findFlaws } from "./check.js";
import { diagnose } from "./diagnose.js";
import { GRADER_VERSION, gradeSolved } from "./grade.js";
import { DEFAULT_TIMEOUT_SECONDS, type SolveResult, type SolveStatus, solvePuzzle } from "./solve.js";
import { solveIndependently } from "./solve-independently.js";

export interface VerifyOptions {
  /** For all of the work on the chart. 10 unless given. */
  readonly timeoutSeconds?: number;
  /** Has a second solver, which shares no search code with the first, confirm the verdict. */
  readonly independent?: boolean;
}

export interface Verdict {
  readonly id: string;
  readonly status: SolveStatus | "invalid";
  /** The chart is unique and has no problem. */
  readonly ok: boolean;
  /** Up to two, each passed by the rule checker. */
  readonly solutions: readonly Ending[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** The first solver's time. */
  readonly ms: number;
}

type Answer = Pick<SolveResult, "status" | "solutions">;
type Judgement = Answer & { readonly problems: readonly Problem[] };
type Remarks = Partial<Pick<Verdict, "problems" | "warnings">>;

/** The code of the one problem that leaves a chart open without failing it. */
export const TIMEOUT = "timeout";

const SOLUTION_COUNTS: Readonly<Record<string, number>> = { none: 0, unique: 1, multiple: 2 };
/** A reason is a courtesy, so it gets only a share of the time. */
const MAX_DIAGNOSIS_SECONDS = 2;

/** Says how many solutions a chart has, and checks its stored solution and grade. */
export function verifyChart(chart: Chart, options: VerifyOptions = {}): Verdict {
  const flaws = findFlaws(chart);
  if (flaws.length > 0) return invalidVerdict(chart.id, flaws);
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, independent = false } = options;
  const deadline = performance.now() + timeoutSeconds * 1000;
  const secondsLeft = (): number => Math.max(deadline - performance.now(), 1) / 1000;

  const first = solvePuzzle(chart, { timeoutSeconds });
  const storedFaults = checkStoredSolution(chart, first);
  const known = chart.solution && storedFaults.length === 0 ? [chart.solution] : [];
  let judgement = audit(chart, "The solver", first, known);
  if (independent && judgement.status !== "undecided") judgement = confirm(chart, judgement, secondsLeft());

  const { status, solutions } = judgement;
  const reasons = status === "none" ? explainNone(chart, secondsLeft()) : [];
  const grade = status === "unique" ? checkDifficulty(chart, solutions[0], secondsLeft()) : {};
  const problems = [...judgement.problems, ...reasons, ...storedFaults, ...(grade.problems ?? [])];
  const ok = status === "unique" && problems.length === 0;
  return { id: chart.id, status, ok, solutions, problems, warnings: grade.warnings ?? [], ms: first.ms };
}

export function verifyJob({ chart, ...options }: VerifyOptions & { readonly chart: Chart }): Verdict {
  return verifyChart(chart, options);
}

export function invalidVerdict(id: string, problems: readonly Problem[]): Verdict {
  return { id, status: "invalid", ok: false, solutions: [], problems, warnings: [], ms: 0 };
}

function checkStoredSolution(chart: Chart, { solutions }: Answer): Problem[] {
  const stored = chart.solution;
  // A solver's solution goes through the checker anyway.
  if (!stored || solutions.some((solution) => sameEnding(solution, stored))) return [];
  return checkEnding(chart, stored).map(({ message, cells }) => ({
    code: "wrong-solution",
    message: `The stored solution is wrong. ${message}`,
    cells,
  }));
}

/** Trusts no solver: its solutions must obey the rules, and must include the `known` ones if it claims to have all. */
function audit(chart: Chart, solver: string, { status, solutions }: Answer, known: readonly Ending[]): Judgement {
  const fault = (what: string): Judgement => {
    const message = `${solver} ${what}. This is a fault in Skerry: please report it with the chart.`;
    return { status: "undecided", solutions: [], problems: [{ code: "solver-fault", message }] };
  };
  if (solutions.some((solution) => checkEnding(chart, solution).length > 0)) return fault("broke a rule");
  if (status === "undecided") {
    return { status, solutions, problems: [{ code: TIMEOUT, message: `${solver} ran out of time.` }] };
  }
  if (solutions.length !== SOLUTION_COUNTS[status]) return fault("miscounted its solutions");
  if (status === "multiple") {
    const cells = differingCells(solutions[0], solutions[1]);
    if (cells.length === 0) return fault("gave one solution twice");
    const message = `There is more than one solution. Two of them differ in ${countOf(cells.length, "cell")}.`;
    return { status, solutions, problems: [{ code: "multiple-solutions", message, cells }] };
  }
  if (known.some((ending) => status === "none" || !sameEnding(ending, solutions[0]))) return fault("missed a solution");
  const problems = status === "none" ? [{ code: "no-solution", message: "There is no solution." }] : [];
  return { status, solutions, problems };
}

/** Each solver is held to the other's solutions, so they cannot disagree without one being caught. */
function confirm(chart: Chart, first: Judgement, timeoutSeconds: number): Judgement {
  const second = audit(chart, "The second solver", solveIndependently(chart, { timeoutSeconds }), first.solutions);
  const again = audit(chart, "The solver", first, second.solutions);
  if (again.status === "undecided") return again;
  if (second.status !== "undecided") return first;
  // Two endings that the checker has passed are proof enough, however slow the second solver is.
  if (first.status === "multiple" && second.problems[0].code === TIMEOUT) return first;
  return { ...second, solutions: first.solutions };
}

function explainNone(chart: Chart, secondsLeft: number): Problem[] {
  return diagnose(chart, { timeoutSeconds: Math.min(secondsLeft, MAX_DIAGNOSIS_SECONDS) });
}

function checkDifficulty(chart: Chart, solution: Ending, timeoutSeconds: number): Remarks {
  if (!chart.difficulty) return {};
  const { grade, score, grader } = chart.difficulty;
  if (grader !== undefined && grader !== GRADER_VERSION) {
    const [code, remedy] =
      grader < GRADER_VERSION
        ? ["older-grader", 'Run "skerry convert --to pack --complete" to grade it afresh.']
        : ["newer-grader", "Upgrade Skerry to check it."];
    const message = `The grade is from version ${grader} of the grader, and this is version ${GRADER_VERSION}. ${remedy}`;
    return { warnings: [{ code, message }] };
  }
  try {
    const actual = gradeSolved(chart, solution, { timeoutSeconds });
    if (actual.grade !== grade) {
      return {
        problems: [{ code: "false-grade", message: `The stored grade is ${grade}, but it is ${actual.grade}.` }],
      };
    }
    if (actual.score === score) return {};
    const remark = { code: "false-score", message: `The stored score is ${score}, but it is ${actual.score}.` };
    // With no grader named, the score may be on a scale of the designer's own.
    return grader === undefined ? { warnings: [remark] } : { problems: [remark] };
  } catch (error) {
    if (!(error instanceof SkerryError) || error.code !== TIMEOUT) throw error;
    return { problems: [{ code: TIMEOUT, message: "The grader ran out of time, so the grade is unchecked." }] };
  }
}
