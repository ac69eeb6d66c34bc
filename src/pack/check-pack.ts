import { findFlaws } from "../chart/check.js";
import { Deadline, type TimeLimit } from "../chart/deadline.js";
import { type PromiseCheck, promiseCheckOf } from "../chart/promise-check.js";
import type { Chart } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import type { Pack, PackProblem } from "../model/pack.js";
import { checkPromises, demandsOf } from "./promises.js";
import { ChartSet } from "./repeats.js";

/**
 * Finds duplicate ids, repeated charts, stale fingerprints and broken promises. Whether each chart is unique, and has
 * the solution and the difficulty that it claims, is for `verifyPack` to say. The time limit is for each chart.
 */
export function checkPack(pack: Pack, limit: TimeLimit = {}): PackProblem[] {
  const demandOf = demandsOf(pack);
  return findPackProblems(pack, (chart) => promiseCheckOf(chart, demandOf(chart) ?? {}, new Deadline(limit)));
}

/** As `checkPack`, for a caller that has its own way to learn how each chart stands. */
export function findPackProblems(pack: Pack, checkFor: (chart: Chart) => PromiseCheck): PackProblem[] {
  const wellFormed = pack.charts.filter((chart) => findFlaws(chart).length === 0);
  return [
    ...findDuplicateIds(pack.charts),
    ...findRepeats(wellFormed),
    ...findStaleFingerprints(wellFormed),
    ...checkPromises(pack, wellFormed, checkFor),
  ];
}

function* findDuplicateIds(charts: readonly Chart[]): Generator<PackProblem> {
  const ids = new Set<string>();
  for (const { id } of charts) {
    if (ids.has(id)) yield { code: "duplicate-id", message: `An earlier chart has the id "${id}" too.`, chartId: id };
    ids.add(id);
  }
}

function* findRepeats(charts: readonly Chart[]): Generator<PackProblem> {
  const seen = new ChartSet<Chart>();
  for (const chart of charts) {
    const earlier = seen.add(chart);
    if (!earlier) continue;
    const how = fingerprintOf(earlier) === fingerprintOf(chart) ? "" : ", rotated or reflected";
    yield { code: "repeated-chart", message: `The chart repeats "${earlier.id}"${how}.`, chartId: chart.id };
  }
}

function* findStaleFingerprints(charts: readonly Chart[]): Generator<PackProblem> {
  for (const chart of charts) {
    if (chart.fingerprint === undefined || chart.fingerprint === fingerprintOf(chart)) continue;
    const message = `The clues have changed: their fingerprint is ${fingerprintOf(chart)}, not ${chart.fingerprint}.`;
    yield { code: "stale-fingerprint", message, chartId: chart.id };
  }
}
