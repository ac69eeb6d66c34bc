import { describeLocation, type Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { describeProblem, type Results, warningsOf } from "../../node/results.js";
import { withAdvice } from "../shared/advice.js";

/** A problem or a warning at its place. */
export interface Remark extends Problem {
  readonly source: string;
  readonly line?: number;
  /** The chart that it is about, if it is not about a whole file. */
  readonly id?: string;
  /** How many more charts of that file it is about. */
  readonly others?: number;
}

/** Every warning, with advice. A whole pack from a newer grader is one warning, not one for each chart. */
export function gatherWarnings({ charts, warnings }: Results): Remark[] {
  const gathered = new Map<string, Remark>();
  for (const { verdict, source, line } of charts) {
    for (const { code, message } of warningsOf(verdict)) {
      const key = `${source}\0${message}`;
      const first = gathered.get(key);
      const others = first ? (first.others ?? 0) + 1 : 0;
      gathered.set(key, { code, message, source, line, id: verdict.id, ...first, others });
    }
  }
  return [...warnings, ...gathered.values()].map((warning) => ({ ...warning, message: withAdvice(warning) }));
}

/** "reef and 2 other charts", or the place in a file. */
export function subjectOf(remark: Remark): string {
  const { id, others } = remark;
  if (id === undefined) return describeLocation(remark);
  return others ? `${id} and ${countOf(others, "other chart")}` : id;
}

export function describeRemark(remark: Remark): string {
  return `${subjectOf(remark)}: ${describeProblem(remark)}`;
}
