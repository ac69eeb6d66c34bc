import type { Chart, Ending, Grade } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import type { View } from "../model/view.js";
import { checkEnding } from "./check.js";
import { type Contradiction, explainContradiction, explainPuzzle, gradePuzzle, type Step } from "./grade.js";
import { type SolveStatus, solvePuzzle } from "./solve.js";

export interface StudyRequest {
  readonly chart: Chart;
  readonly view: View;
  /** Whether to grade a chart that has no stored grade. */
  readonly grade: boolean;
  readonly timeoutSeconds: number;
}

/** All that must be worked out about a chart before a view of it can be drawn. */
export interface Study {
  readonly chart: Chart;
  /** Absent where the view needs no solving. */
  readonly status?: SolveStatus;
  readonly endings: readonly Ending[];
  readonly grade?: Grade;
  readonly steps?: readonly Step[];
  readonly contradiction?: Contradiction;
  /** What the reader of the picture should be told, to follow the chart's id. */
  readonly warning?: string;
}

/** The chart must be well formed. A stored solution is never drawn on trust: a misprinted answer cannot be recalled. */
export function studyChart(request: StudyRequest): Study {
  const { chart, view, grade, timeoutSeconds } = request;
  const bare: Study = { chart, endings: [], grade: chart.difficulty?.grade };
  if (view === "chart" && !grade) return bare;
  const { status, solutions } = solvePuzzle(chart, { timeoutSeconds });
  const solved: Study = { ...bare, status, endings: solutions };
  switch (status) {
    case "multiple":
      return { ...solved, grade: undefined, warning: "has more than one solution" };
    case "none": {
      const contradiction = view === "steps" ? explainContradiction(chart, { timeoutSeconds }) : undefined;
      return { ...solved, grade: undefined, contradiction, warning: "has no solution" };
    }
    case "undecided":
      return undecided(solved);
    case "unique":
      return reasoned(solved, request);
  }
}

function hasFalseSolution(chart: Chart): boolean {
  return chart.solution !== undefined && checkEnding(chart, chart.solution).length > 0;
}

function undecided(study: Study): Study {
  const { chart } = study;
  const endings = chart.solution && !hasFalseSolution(chart) ? [chart.solution] : study.endings;
  return { ...study, endings, warning: "was not proved to have one solution in time; raise --timeout" };
}

function reasoned(study: Study, { chart, view, grade, timeoutSeconds }: StudyRequest): Study {
  try {
    return {
      ...study,
      grade: study.grade ?? (grade ? gradePuzzle(chart, { timeoutSeconds }).grade : undefined),
      steps: view === "steps" ? explainPuzzle(chart, { timeoutSeconds }) : undefined,
      warning: hasFalseSolution(chart) ? "has a wrong stored solution, which was not used" : undefined,
    };
  } catch (error) {
    if (!(error instanceof SkerryError && error.code === "timeout")) throw error;
    const job = view === "steps" ? "explained" : "graded";
    return { ...study, status: "undecided", warning: `could not be ${job} in time; raise --timeout` };
  }
}
