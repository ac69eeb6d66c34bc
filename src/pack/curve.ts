import type { Curve } from "../model/pack.js";

export interface ScoreWindow {
  readonly minScore: number;
  readonly maxScore: number;
}

/** Scores jump from one grade to the next, and this bridges the jump. */
const BRIDGING_TOLERANCE = 12;
/** The generator seldom hits a narrower window. */
const NARROWEST_AIM = 2;

/** The scores that the curve allows the chart at `place` on a shelf of `count`, to two decimal places. */
export function scoreWindow(curve: Curve, place: number, count: number): ScoreWindow {
  const target = curve.from + place * stepOf(curve, count);
  return {
    minScore: Math.max(0, Math.floor((target - curve.tolerance) * 100) / 100),
    maxScore: Math.ceil((target + curve.tolerance) * 100) / 100,
  };
}

/** The windows to aim at in turn: first close to the line, and last all that the curve allows. */
export function wideningWindows(curve: Curve, place: number, count: number): ScoreWindow[] {
  const tolerances: number[] = [];
  for (let aim = Math.max(NARROWEST_AIM, curve.to / 20); aim < curve.tolerance; aim *= 2) tolerances.push(aim);
  return [...tolerances, curve.tolerance].map((tolerance) => scoreWindow({ ...curve, tolerance }, place, count));
}

export function defaultTolerance(line: Omit<Curve, "tolerance">, count: number): number {
  return Math.max(BRIDGING_TOLERANCE, Math.ceil(stepOf(line, count) / 2));
}

function stepOf({ from, to }: Omit<Curve, "tolerance">, count: number): number {
  return (to - from) / Math.max(1, count - 1);
}
