import type { Curve } from "../model/pack.js";

export interface ScoreWindow {
  readonly minScore: number;
  readonly maxScore: number;
}

/** Where on a curve a chart may stand, and where it would stand best. */
export interface Places {
  readonly first: number;
  readonly last: number;
  readonly best: number;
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

/** The first and last of the places that suit a score. Where none does, the first is the greater. */
export function placesFor(curve: Curve, score: number, count: number): Places {
  const firstWhere = (holds: (window: ScoreWindow) => boolean): number => {
    let [low, high] = [0, count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(scoreWindow(curve, middle, count))) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const step = stepOf(curve, count);
  return {
    first: firstWhere(({ maxScore }) => maxScore >= score),
    last: firstWhere(({ minScore }) => minScore > score) - 1,
    best: step > 0 ? Math.round((score - curve.from) / step) : 0,
  };
}

/**
 * The fewest of some charts, in rising order, that must go for each of the rest to have a place of its own. Of those that
 * crowd each other, the one with the highest rank goes.
 */
export function findUnplaceable(wishes: readonly Places[], ranks: readonly number[]): number[] {
  const unplaced: number[] = [];
  const placed: { readonly index: number; place: number }[] = [];
  for (const [index, { first, last }] of wishes.entries()) {
    const place = Math.max(first, (placed.at(-1)?.place ?? -1) + 1);
    placed.push({ index, place });
    if (place <= last) continue;
    // The crowd is the run of charts that have pushed each other along. If one goes, those after it step back.
    let leaving = placed.length - 1;
    for (let at = leaving; place === last + 1 && placed[at].place > wishes[placed[at].index].first; at--) {
      if (ranks[placed[at - 1].index] > ranks[placed[leaving].index]) leaving = at - 1;
    }
    unplaced.push(placed.splice(leaving, 1)[0].index);
    for (const later of placed.slice(leaving)) later.place--;
  }
  return unplaced;
}

/** Rising places among `count`, each near its best. If all can have a place that suits them, they do. */
export function assignPlaces(wishes: readonly Places[], count: number): number[] {
  const latest = new Array<number>(wishes.length);
  for (let index = wishes.length - 1; index >= 0; index--) {
    latest[index] = Math.max(index, Math.min(wishes[index].last, (latest[index + 1] ?? count) - 1));
  }
  let previous = -1;
  return wishes.map(({ first, best }, index) => {
    previous = Math.max(previous + 1, Math.min(Math.max(best, first), latest[index]));
    return previous;
  });
}

export function defaultTolerance(line: Omit<Curve, "tolerance">, count: number): number {
  return Math.max(BRIDGING_TOLERANCE, Math.ceil(stepOf(line, count) / 2));
}

function stepOf({ from, to }: Omit<Curve, "tolerance">, count: number): number {
  return (to - from) / Math.max(1, count - 1);
}
