import { mean, sum } from "../bench/figures.js";

/** Ranks less their mean. Equal values share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const ranks = values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
  const centre = mean(ranks);
  return ranks.map((rank) => rank - centre);
}

/** Spearman's rank correlation. */
export function rankCorrelation(one: readonly number[], other: readonly number[]): number {
  const dot = (a: readonly number[], b: readonly number[]): number => sum(a.map((value, index) => value * b[index]));
  const [a, b] = [centredRanks(one), centredRanks(other)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
