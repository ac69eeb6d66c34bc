import { type Chart, type Ending, GRADES, type Grade } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { SkerryError } from "../model/problem.js";
import { showsSteps, type View } from "../model/view.js";
import { type Abridgement, abridge, cutShort } from "./abridge.js";
import { Deadline } from "./deadline.js";
import { examineChart } from "./examine.js";
import { type Example, examplesIn } from "./examples.js";
import type { Contradiction } from "./explain.js";
import { isCurrent } from "./grade.js";
import { inspectPuzzle } from "./inspect/inspect.js";
import type { Inspection } from "./inspect/inspection.js";
import { isPastSizeLimit, TOO_LARGE } from "./size-limit.js";
import type { SolveStatus } from "./solve.js";

export interface StudyRequest {
  readonly chart: Chart;
  readonly view: View;
  /** Whether the drawing names its grade. */
  readonly grade: boolean;
  /** For the view `forced`: more clues may follow. */
  readonly open?: boolean;
  readonly timeoutSeconds: number;
}

/** All that must be worked out about a chart before a view of it can be drawn. */
export interface Study extends Partial<Abridgement> {
  readonly chart: Chart;
  /** Absent where the view needs no solving. */
  readonly status?: SolveStatus;
  readonly endings: readonly Ending[];
  readonly grade?: Grade;
  /** The broken rule to which the steps lead. */
  readonly contradiction?: Omit<Contradiction, "steps">;
  /** Where steps are shown: one for each technique of the whole solve. */
  readonly examples?: readonly Example[];
  /** For the view `forced`. */
  readonly inspection?: Inspection;
  /** What the reader of the picture should be told, to follow the chart's id. */
  readonly warning?: string;
}

/** The chart must be well formed. Its stored solution and grade are not drawn on trust: a misprint cannot be recalled. */
export function studyChart(request: StudyRequest): Study {
  const study = examine(request);
  const { chart, grade, warning } = study;
  const stored = chart.difficulty?.grade;
  if (!grade || !stored || grade === stored) return study;
  const stale = `is ${grade}, not ${stored} as is stored`;
  return { ...study, warning: warning ? `${stale}, and ${warning}` : stale };
}

/**
 * No other version of the grader can be asked again, so its grade stands, as it does in `verify`. But it must be of
 * these very clues, and no grader would call an easy chart hard.
 */
function gradeToShow(chart: Chart, today: Grade | undefined): Grade | undefined {
  const { difficulty, fingerprint } = chart;
  if (!today || !difficulty || isCurrent(difficulty) || fingerprint !== fingerprintOf(chart)) return today;
  return Math.abs(GRADES.indexOf(difficulty.grade) - GRADES.indexOf(today)) <= 1 ? difficulty.grade : today;
}

function examine({ chart, view, grade, open, timeoutSeconds }: StudyRequest): Study {
  if (view === "forced") return studyDraft(chart, inspectPuzzle(chart, { open, timeoutSeconds, maxCount: 1 }));
  if (view === "chart" && !grade) return { chart, endings: [] };
  const questions = { grade, explain: showsSteps(view) };
  const examination = examineChart(chart, new Deadline({ timeoutSeconds }), questions);
  const { status, solutions: endings, grading, steps, contradiction } = examination;
  const isStoredWrong = examination.storedFaults.length > 0;
  if (status === "invalid") throw new SkerryError(examination.problems[0].code, examination.problems[0].message);
  if (status === "multiple") return { chart, status, endings, warning: "has more than one solution" };
  if (status === "none") {
    const way = contradiction && {
      ...cutShort(contradiction.steps, false),
      contradiction: { text: contradiction.text, message: contradiction.message, cells: contradiction.cells },
    };
    return { chart, status, endings, ...way, warning: "has no solution" };
  }
  const shown = steps && { ...abridge(chart.family, steps, view === "key-steps"), examples: examplesIn(chart, steps) };
  const study: Study = { chart, status, endings, grade: gradeToShow(chart, grading?.grade), ...shown };
  if (status === "undecided") {
    const stored = chart.solution && !isStoredWrong ? [chart.solution] : endings;
    const warning = isPastSizeLimit(examination) ? TOO_LARGE : "was not proved to have one solution in time";
    return { ...study, endings: stored, warning };
  }
  if (questions.explain && !steps) return { ...study, status: "undecided", warning: "could not be explained in time" };
  if (questions.grade && !grading) return { ...study, status: "undecided", warning: "could not be graded in time" };
  if (isStoredWrong) return { ...study, warning: "has a wrong stored solution, which was not used" };
  return study.leftOut
    ? { ...study, warning: "has too many steps to draw them all; the drawing says which it shows" }
    : study;
}

/** Several endings are no fault in a draft. */
function studyDraft(chart: Chart, inspection: Inspection): Study {
  const study: Study = { chart, endings: [], grade: gradeToShow(chart, inspection.difficulty?.grade), inspection };
  if (inspection.status === "none") return { ...study, status: "none", warning: "has no solution" };
  if (inspection.isTooLarge) return { ...study, status: "undecided", warning: TOO_LARGE };
  return inspection.forcedIsExact
    ? study
    : { ...study, status: "undecided", warning: "has cells that were not proved in time" };
}
