import type { Chart, Difficulty, Ending } from "../model/chart.js";
import type { Problem } from "../model/problem.js";
import { Deadline, type TimeLimit } from "./deadline.js";
import { diagnose } from "./diagnose.js";
import { type Examination, examineChart } from "./examine.js";
import { GRADER_VERSION, type Grading, isCurrent } from "./grade.js";
import { checkPath, hasCurrentPath } from "./path/check.js";
import { type Demand, needsGrading, type PromiseCheck, promiseCheckOf } from "./promise-check.js";
import type { SolveStatus } from "./solve.js";

export interface VerifyOptions extends TimeLimit {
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

export interface VerifyJob extends VerifyOptions {
  readonly chart: Chart;
  /** What the chart's pack asks of it, to be checked within the same time limit. */
  readonly demand?: Demand;
}

export interface Verified {
  readonly verdict: Verdict;
  readonly check?: PromiseCheck;
}

type Remarks = Partial<Pick<Verdict, "problems" | "warnings">>;

/** A reason is a courtesy, so it gets only a share of the time. */
const MAX_DIAGNOSIS_SECONDS = 2;

/** Says how many solutions a chart has, and checks its stored solution, grade and path. */
export function verifyChart(chart: Chart, options: VerifyOptions = {}): Verdict {
  return verifyJob({ ...options, chart, demand: undefined }).verdict;
}

export function verifyJob({ chart, demand, independent, timeoutSeconds }: VerifyJob): Verified {
  const deadline = new Deadline({ timeoutSeconds });
  const grade = (chart.difficulty && isCurrent(chart.difficulty)) || (demand && needsGrading(chart, demand));
  const examination = examineChart(chart, deadline, { independent, grade, path: hasCurrentPath(chart) });
  const verdict = verdictOf(chart, examination, deadline);
  if (!demand || examination.status === "invalid") return { verdict };
  return { verdict, check: promiseCheckOf(chart, demand, deadline, examination) };
}

/** The examination must have graded the chart if that has a current difficulty, and likewise for its path. */
export function verdictOf(chart: Chart, examination: Examination, deadline: Deadline): Verdict {
  const { status, solutions, grading, ms } = examination;
  const reasons = status === "none" ? diagnose(chart, deadline.rest(MAX_DIAGNOSIS_SECONDS)) : [];
  const remarks = status === "unique" && chart.difficulty ? checkDifficulty(chart.difficulty, grading) : {};
  const ofPath = status === "unique" ? checkPath(chart, solutions[0], examination.path) : {};
  const problems = likeliestFirst([
    ...examination.problems,
    ...reasons,
    ...examination.storedFaults,
    ...(remarks.problems ?? []),
    ...(ofPath.problems ?? []),
  ]);
  const ok = status === "unique" && problems.length === 0;
  const warnings = [...(remarks.warnings ?? []), ...(ofPath.warnings ?? [])];
  return { id: chart.id, status, ok, solutions, problems, warnings, ms };
}

export function invalidVerdict(id: string, problems: readonly Problem[]): Verdict {
  return { id, status: "invalid", ok: false, solutions: [], problems, warnings: [], ms: 0 };
}

/** A verdict with further problems. Running out of time is said once, however many checks it cut short. */
export function withProblems<Judged extends Verdict>(verdict: Judged, more: readonly Problem[] = []): Judged {
  const wasLate = verdict.problems.some(({ code }) => code === "timeout");
  const added = more.filter(({ code }) => !(wasLate && code === "timeout"));
  return added.length === 0
    ? verdict
    : { ...verdict, ok: false, problems: likeliestFirst([...verdict.problems, ...added]) };
}

/** Changed clues are the cause of all else, and a refutation is so long that it would bury what followed it. */
function likeliestFirst(problems: readonly Problem[]): Problem[] {
  const rankOf = ({ code }: Problem): number => Number(code === "contradiction") - Number(code === "stale-fingerprint");
  return problems.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function checkDifficulty({ grade, score, grader }: Difficulty, actual: Grading | undefined): Remarks {
  if (grader !== undefined && grader !== GRADER_VERSION) {
    const versions = `The grade is from version ${grader} of the grader, and this is version ${GRADER_VERSION}.`;
    return grader < GRADER_VERSION
      ? { warnings: [{ code: "older-grader", message: `${versions} It is taken on trust.` }] }
      : { warnings: [{ code: "newer-grader", message: `${versions} Upgrade Skerry to check it.` }] };
  }
  if (!actual) {
    return { problems: [{ code: "timeout", message: "The grader ran out of time, so the grade is unchecked." }] };
  }
  if (actual.grade !== grade) {
    return { problems: [{ code: "false-grade", message: `The stored grade is ${grade}, but it is ${actual.grade}.` }] };
  }
  if (actual.score === score) return {};
  const remark: Problem = { code: "false-score", message: `The stored score is ${score}, but it is ${actual.score}.` };
  // With no grader named, the score may be on a scale of the designer's own.
  return grader === undefined ? { warnings: [remark] } : { problems: [remark] };
}
