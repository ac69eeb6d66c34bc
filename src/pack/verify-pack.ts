import { Deadline, type TimeLimit } from "../chart/deadline.js";
import { promiseCheckOf } from "../chart/promise-check.js";
import {
  type Verdict,
  type Verified,
  type VerifyJob,
  type VerifyOptions,
  verifyJob,
  withProblems,
} from "../chart/verify.js";
import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import type { Problem } from "../model/problem.js";
import { findPackProblems } from "./check-pack.js";
import { demandsOf } from "./promises.js";

export interface PackVerdict {
  /** Every chart is ok, and the pack has no problem. */
  readonly ok: boolean;
  /** In the pack's order. A promise that one chart breaks is among that chart's problems. */
  readonly charts: readonly Verdict[];
  /** What is wrong with the pack as a whole. */
  readonly problems: readonly Problem[];
}

/** All that `verifyChart` and `checkPack` find, with one time limit for all of the work on each chart. */
export function verifyPack(pack: Pack, options: VerifyOptions = {}): PackVerdict {
  return concludePack(pack, pack.charts, verifyJobsOf(pack, pack.charts, options).map(verifyJob), options);
}

/** The slow part of verifying some of a pack's charts. The jobs may run on any thread. */
export function verifyJobsOf(pack: Pack, charts: readonly Chart[], options: VerifyOptions): VerifyJob[] {
  const { timeoutSeconds, independent } = options;
  const demandOf = demandsOf(pack);
  return charts.map((chart) => ({ chart, demand: demandOf(chart), timeoutSeconds, independent }));
}

/** The verdict on `charts`, from their jobs' results. The pack's other charts count only towards its own promises. */
export function concludePack(
  pack: Pack,
  charts: readonly Chart[],
  results: readonly Verified[],
  limit: TimeLimit,
): PackVerdict {
  const checks = new Map(charts.map((chart, place) => [chart, results[place].check]));
  const demandOf = demandsOf(pack);
  const found = findPackProblems(
    pack,
    (chart) =>
      checks.get(chart) ?? promiseCheckOf(chart, { needsScore: demandOf(chart)?.needsScore }, new Deadline(limit)),
  );
  // Of two charts with one id, the later is blamed.
  const byId = new Map(pack.charts.map((chart) => [chart.id, chart]));
  const blamed = new Map<Chart, Problem[]>();
  const problems: Problem[] = [];
  for (const { chartId, ...problem } of found) {
    const chart = chartId === undefined ? undefined : byId.get(chartId);
    if (chart) blamed.set(chart, [...(blamed.get(chart) ?? []), problem]);
    else problems.push(problem);
  }
  const verdicts = charts.map((chart, place) => withProblems(results[place].verdict, blamed.get(chart)));
  return { ok: problems.length === 0 && verdicts.every(({ ok }) => ok), charts: verdicts, problems };
}
