import { sumOf } from "../../src/model/numbers.js";
import type { Traits } from "./traits.js";

const FOLDS = 5;
const STEPS = 300;
const RATE = 0.5;
/** Holds the weights back, as there are few charts for so many traits. */
const DECAY = 0.01;

export interface Tell {
  readonly trait: string;
  readonly ours: number;
  readonly theirs: number;
  /** The difference, in standard deviations. */
  readonly gap: number;
}

interface Row {
  readonly values: readonly number[];
  readonly isOurs: boolean;
}

const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;
const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, index) => sum + value * b[index], 0);

/** A logistic regression by gradient descent, in which each side weighs the same. */
function fit(rows: readonly Row[]): number[] {
  const ours = rows.filter(({ isOurs }) => isOurs).length;
  let weights = rows[0].values.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const errors = rows.map(
      ({ values, isOurs }) =>
        (1 / (1 + Math.exp(-dot(values, weights))) - Number(isOurs)) / (2 * (isOurs ? ours : rows.length - ours)),
    );
    weights = weights.map(
      (weight, index) =>
        weight - RATE * rows.reduce((slope, { values }, row) => slope + errors[row] * values[index], DECAY * weight),
    );
  }
  return weights;
}

/**
 * How well a model tells two sets of charts apart, on charts that it was not fitted to: the area under its ROC curve,
 * which is 0.5 if it cannot and 1 if it always can. The traits come with the most telling first.
 */
export function tellApart(ours: readonly Traits[], theirs: readonly Traits[]): { area: number; tells: Tell[] } {
  const all = [...ours, ...theirs];
  const scales = Object.keys(all[0]).map((trait) => {
    const mean = meanOf(all.map((chart) => chart[trait]));
    return { trait, mean, spread: Math.sqrt(meanOf(all.map((chart) => (chart[trait] - mean) ** 2))) || 1 };
  });
  const rows = all.map((chart, index) => ({
    values: [1, ...scales.map(({ trait, mean, spread }) => (chart[trait] - mean) / spread)],
    isOurs: index < ours.length,
  }));
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(rows.filter((_, index) => index % FOLDS !== fold)));
  const scores = rows.map(({ values }, index) => dot(values, models[index % FOLDS]));
  const wins = scores
    .slice(0, ours.length)
    .flatMap((one) => scores.slice(ours.length).map((other) => (Math.sign(one - other) + 1) / 2));
  const tells = scales.map(({ trait, spread }) => {
    const [a, b] = [ours, theirs].map((side) => meanOf(side.map((chart) => chart[trait])));
    return { trait, ours: a, theirs: b, gap: (a - b) / spread };
  });
  return { area: meanOf(wins), tells: tells.sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap)) };
}
