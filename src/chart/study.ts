import type { Chart, Ending, Grade } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { showsSteps, type View } from "../model/view.js";
import { type Abridgement, abridge, cutShort } from "./abridge.js";
import { Deadline } from "./deadline.js";
import { examineChart } from "./examine.js";
import type { Contradiction } from "./explain.js";
import { inspectPuzzle } from "./inspect/inspect.js";
import type { Inspection } from "./inspect/inspection.js";
import { isPastSizeLimit, TOO_LARGE } from "./size-limit.js";
import type { SolveStatus } from "./solve.js";

export interface StudyRequest {
  readonly chart: Chart;
  readonly view: View;
  /** Whether to grade a chart that has no stored grade. */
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
  /** For the view `forced`. */
  readonly inspection?: Inspection;
  /** What the reader of the picture should be told, to follow the chart's id. */
  readonly warning?: string;
}

/** The chart must be well formed. A stored solution is never drawn on trust: a misprinted answer cannot be recalled. */
export function studyChart({ chart, view, grade, open, timeoutSeconds }: StudyRequest): Study {
  if (view === "forced") return studyDraft(chart, inspectPuzzle(chart, { open, timeoutSeconds, maxCount: 1 }));
  const storedGrade = chart.difficulty?.grade;
  if (view === "chart" && !grade) return { chart, endings: [], grade: storedGrade };
  const questions = { grade: grade && !storedGrade, explain: showsSteps(view) };
  const examination = examineChart(chart, new Deadline({ timeoutSeconds }), questions);
  const { status, solutions: endings, grading, steps, contradiction } = examination;
  const isStoredWrong = examination.storedFaults.length > 0;
  if (status === "invalid") throw new SkerryError(examination.problems[0].code, examination.problems[0].message);
  if (status === "multiple") return { chart, status, endings, warning: "has more than one solution" };
  if (status === "none") {
    const way = contradiction && {
      ...cutShort(contradiction.steps, false),
      contradiction: { text: contradiction.text, cells: contradiction.cells },
    };
    return { chart, status, endings, ...way, warning: "has no solution" };
  }
  const shown = steps && abridge(chart.family, steps, view === "key-steps");
  const study: Study = { chart, status, endings, grade: storedGrade ?? grading?.grade, ...shown };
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
  const study: Study = { chart, endings: [], grade: inspection.difficulty?.grade, inspection };
  if (inspection.status === "none") return { ...study, status: "none", warning: "has no solution" };
  if (inspection.isTooLarge) return { ...study, status: "undecided", warning: TOO_LARGE };
  return inspection.forcedIsExact
    ? study
    : { ...study, status: "undecided", warning: "has cells that were not proved in time" };
}
