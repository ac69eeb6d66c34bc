import { leavesUndecided } from "../chart/size-limit.js";
import type { Verdict } from "../chart/verify.js";
import type { Chart } from "../model/chart.js";
import type { Code } from "../model/codes.js";
import type { Problem } from "../model/problem.js";
import { countOf } from "../model/text.js";

export interface ChartResult<Judged extends Verdict = Verdict> {
  readonly verdict: Judged;
  /** Absent where the chart could not be read. */
  readonly chart?: Chart;
  readonly source: string;
  readonly line?: number;
}

/** What is wrong with a pack, an index or a file as a whole, if anything. */
export interface FileResult {
  readonly source: string;
  /** Where in the file the fault lies. */
  readonly line?: number;
  readonly problems: readonly Problem[];
}

/** A warning that is about a file, and not about a verdict. */
export interface FileWarning extends Problem {
  readonly source: string;
  readonly line?: number;
}

export interface Results {
  readonly charts: readonly ChartResult[];
  readonly files: readonly FileResult[];
  readonly warnings: readonly FileWarning[];
  /** Whether a warning, of a file or of a chart, fails the check. */
  readonly strict?: boolean;
}

export interface Summary {
  readonly charts: number;
  readonly ok: number;
  readonly failed: number;
  readonly undecided: number;
}

export interface FilesVerdict {
  /** Every chart is ok, and no pack, index or file has a problem. In a strict check, nothing has a warning either. */
  readonly ok: boolean;
  readonly summary: Summary;
  readonly problems: readonly FileWarning[];
  readonly warnings: readonly FileWarning[];
  readonly charts: readonly (Verdict & { readonly source: string; readonly line?: number })[];
}

export function verdictOn(results: Results): FilesVerdict {
  const { charts, files, warnings } = results;
  const summary = summarise(charts);
  const problems = files.flatMap(({ problems, ...place }) => problems.map((problem) => ({ ...problem, ...place })));
  return {
    ok: summary.ok === summary.charts && problems.length === 0 && !failsOnWarnings(results),
    summary,
    problems,
    warnings,
    charts: charts.map(({ verdict, source, line }) => ({ ...verdict, source, line })),
  };
}

export function failsOnWarnings({ charts, warnings, strict = false }: Results): boolean {
  return strict && (warnings.length > 0 || charts.some(({ verdict }) => warningsOf(verdict).length > 0));
}

/** An older grader's grade or path is trusted. The verdict says that it is one, but nobody need act on that. */
export function warningsOf({ warnings }: Verdict): Problem[] {
  return warnings.filter(({ code }) => code !== "older-grader" && code !== "older-path");
}

export function outcomeOf({ ok, problems }: Verdict): "ok" | "failed" | "undecided" {
  if (ok) return "ok";
  return problems.every(leavesUndecided) ? "undecided" : "failed";
}

export function summarise(charts: readonly ChartResult[]): Summary {
  const summary = { charts: charts.length, ok: 0, failed: 0, undecided: 0 };
  for (const { verdict } of charts) summary[outcomeOf(verdict)]++;
  return summary;
}

/** "96 charts: 95 ok, 1 failed. 1 problem with a pack, index or file." */
export function describeResults(results: Results): string {
  const { charts, files } = results;
  const summary = summarise(charts);
  const parts = (["ok", "failed", "undecided"] as const)
    .filter((outcome) => summary[outcome] > 0)
    .map((outcome) => `${summary[outcome]} ${outcome}`);
  const fileProblems = files.flatMap(({ problems }) => problems).length;
  const ofCharts = `${countOf(charts.length, "chart")}${parts.length > 0 ? ": " : ""}${parts.join(", ")}.`;
  const ofFiles = fileProblems > 0 ? ` ${countOf(fileProblems, "problem")} with a pack, index or file.` : "";
  const trusted = (code: Code, noun: string): string => {
    const count = charts.filter(({ verdict }) => verdict.warnings.some((warning) => warning.code === code)).length;
    return count > 0 ? ` ${countOf(count, noun)} by an older grader, taken on trust.` : "";
  };
  const ofGrades = trusted("older-grader", "grade") + trusted("older-path", "path");
  return (
    ofCharts + ofGrades + ofFiles + (failsOnWarnings(results) ? " The check is strict, so the warnings fail it." : "")
  );
}

/** The message and the code by which scripts and the manual know it. A message may have several lines. */
export function describeProblem({ code, message }: Problem): string {
  return `[${code}] ${message}`;
}
