import type { Curve } from "../model/pack.js";

/** The scores that suit the chart at `place` on a shelf of `count`, to two decimal places. */
export function scoreWindow(curve: Curve, place: number, count: number): { minScore: number; maxScore: number } {
  const target = curve.from + ((curve.to - curve.from) * place) / Math.max(1, count - 1);
  return {
    minScore: Math.max(0, Math.floor((target - curve.tolerance) * 100) / 100),
    maxScore: Math.ceil((target + curve.tolerance) * 100) / 100,
  };
}

/** Half a step, so that the windows touch, but never too narrow for the generator to hit. */
export function defaultTolerance({ from, to }: Omit<Curve, "tolerance">, count: number): number {
  return Math.ceil(Math.max((to - from) / Math.max(1, count - 1) / 2, to / 20));
}
