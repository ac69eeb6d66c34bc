// The logarithm of a time is the chart's par, plus the player's slowness, plus noise. Both are fitted at once, so that
// whoever played a chart does not colour it.
import { sumOf } from "../../model/numbers.js";
import { Random } from "../../model/random.js";

/** One player's go at one chart. Both are counted from 0. */
export interface Play {
  readonly chart: number;
  readonly player: number;
  readonly seconds: number;
  /** If not, the player would have needed longer than this. */
  readonly solved: boolean;
}

/** In natural logarithms of seconds. */
export interface Par {
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
  /** What the chart's score would lead one to expect. */
  readonly expected: number;
}

// Standard deviations before any play is seen. They are wide, so they matter only where the plays say little.
const PLAYER_SPREAD = 0.7;
const CHART_SPREAD = 1;
const USUAL_NOISE = 0.3;

/** A par this far from the trend has half the say in it. */
const FAR_FROM_TREND = 0.3;

const ROUNDS = 25;
const TREND_ROUNDS = 8;
/** How many times the fit is shaken, to see how far each par moves. */
const SHAKES = 64;
const MOST_STEPS = 100;

/** A par for each of the charts, which have these scores and at least one play each. */
export function fitPars(plays: readonly Play[], scores: readonly (number | null)[], players: number): Par[] {
  const fit = new Fit(plays, scores, players);
  for (let round = 0; round < ROUNDS; round++) fit.improve();
  return fit.pars();
}

/** The unknowns are in one array: the charts' pars, and then the players' slownesses. */
class Fit {
  private readonly charts: number;
  private readonly chartOf: Int32Array;
  private readonly playerOf: Int32Array;
  /** For each play, the time that it stands for and how much of a finish it is worth. */
  private readonly times: Float64Array;
  private readonly weights: Float64Array;
  private readonly values: Float64Array;
  private expected: number[];
  private noise = USUAL_NOISE;

  constructor(
    private readonly plays: readonly Play[],
    private readonly scores: readonly (number | null)[],
    players: number,
  ) {
    this.charts = scores.length;
    this.chartOf = Int32Array.from(plays, ({ chart }) => chart);
    this.playerOf = Int32Array.from(plays, ({ player }) => this.charts + player);
    this.times = Float64Array.from(plays, logTimeOf);
    this.weights = Float64Array.from(plays, ({ solved }) => Number(solved));
    const usual = meanOf(plays.filter(({ solved }) => solved).map(logTimeOf));
    this.expected = scores.map(() => usual);
    this.values = new Float64Array(this.charts + players).fill(usual, 0, this.charts);
  }

  improve(): void {
    const { values, charts } = this;
    this.solve(values, this.times, (at) => this.expected[at] ?? 0);
    const shift = this.typicalIn(values);
    for (let at = 0; at < values.length; at++) values[at] += at < charts ? shift : -shift;
    this.expected = trendOf(this.scores, [...values.subarray(0, charts)]);
    this.weighPlays();
  }

  pars(): Par[] {
    const random = new Random("par");
    const shake = (): number => (random.chance(0.5) ? 1 : -1);
    const variances = new Float64Array(this.charts);
    for (let round = 0; round < SHAKES; round++) {
      const moved = new Float64Array(this.values.length);
      const noises = this.weights.map((weight) => (weight > 0 ? (shake() * this.noise) / Math.sqrt(weight) : 0));
      this.solve(moved, noises, (at) => shake() * this.spreadAt(at));
      const shift = this.typicalIn(moved);
      for (let chart = 0; chart < this.charts; chart++) variances[chart] += (moved[chart] + shift) ** 2 / SHAKES;
    }
    return this.expected.map((expected, at) => ({ mean: this.values[at], error: Math.sqrt(variances[at]), expected }));
  }

  private spreadAt(at: number): number {
    return at < this.charts ? CHART_SPREAD : PLAYER_SPREAD;
  }

  /** The slowness of a typical player. */
  private typicalIn(values: Float64Array): number {
    return meanOf([...values.subarray(this.charts)]);
  }

  /** Estimates the noise again, and puts in place of each unfinished play the finish that pulls on the fit as it does. */
  private weighPlays(): void {
    const { values, noise } = this;
    let [squares, finishes] = [0, 0];
    for (const [at, play] of this.plays.entries()) {
      const fitted = values[this.chartOf[at]] + values[this.playerOf[at]];
      const z = (logTimeOf(play) - fitted) / noise;
      const hazard = play.solved ? z : hazardAt(z);
      squares += hazard * z * noise ** 2;
      if (play.solved) finishes++;
      else {
        this.weights[at] = hazard * (hazard - z);
        this.times[at] = fitted + noise / (hazard - z);
      }
    }
    const freedom = Math.max(0, finishes - values.length + 1);
    const estimate = Math.sqrt((Math.max(0, squares) + USUAL_NOISE ** 2) / (freedom + 1));
    // Half a step, as the unfinished plays make a whole one overshoot.
    this.noise = Math.min(CHART_SPREAD, Math.sqrt(noise * estimate));
  }

  /** Moves `values` to the weighted least squares, by conjugate gradients: each step is one pass over the plays. */
  private solve(values: Float64Array, times: Float64Array, priorAt: (at: number) => number): void {
    const { chartOf, playerOf, weights } = this;
    const pulls = values.map((_, at) => (this.noise / this.spreadAt(at)) ** 2);
    const addUp = (sums: Float64Array, termAt: (play: number) => number): Float64Array => {
      for (let play = 0; play < weights.length; play++) {
        const term = weights[play] * termAt(play);
        sums[chartOf[play]] += term;
        sums[playerOf[play]] += term;
      }
      return sums;
    };
    const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
    const diagonal = addUp(pulls.slice(), () => 1);
    const rest = addUp(
      pulls.map((pull, at) => pull * (priorAt(at) - values[at])),
      (play) => times[play] - values[chartOf[play]] - values[playerOf[play]],
    );
    const direction = new Float64Array(values.length);
    for (let step = 0, before = Infinity; step < MOST_STEPS; step++) {
      const scaled = rest.map((value, at) => value / diagonal[at]);
      const size = dot(rest, scaled);
      if (size < 1e-8 * values.length) return;
      for (let at = 0; at < values.length; at++) direction[at] = scaled[at] + (size / before) * direction[at];
      const image = addUp(
        pulls.map((pull, at) => pull * direction[at]),
        (play) => direction[chartOf[play]] + direction[playerOf[play]],
      );
      const length = size / dot(direction, image);
      for (let at = 0; at < values.length; at++) {
        values[at] += length * direction[at];
        rest[at] -= length * image[at];
      }
      before = size;
    }
  }
}

function logTimeOf({ seconds }: Play): number {
  return Math.log(Math.max(seconds, 0.01));
}

function meanOf(values: readonly number[]): number {
  return sumOf(values) / Math.max(1, values.length);
}

/** The normal density at `z`, over the area beyond it. */
function hazardAt(z: number): number {
  // Börjesson and Sundberg's approximation, good to 0.3%.
  const far = 0.661 * Math.abs(z) + 0.339 * Math.sqrt(z * z + 5.51);
  if (z >= 0) return far;
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  return density / (1 - density / far);
}

/** For each chart, the par on a line through the pars and the logarithms of the scores. The line never falls. */
function trendOf(scores: readonly (number | null)[], pars: readonly number[]): number[] {
  const xs = scores.map((score) => Math.log(Math.max(1, score ?? 1)));
  let line = pars.map(() => meanOf(pars));
  if (scores.every((score) => score === null)) return line;
  for (let round = 0; round < TREND_ROUNDS; round++) {
    // A chart that is far out of place must not drag the line after it.
    const weights = pars.map((par, at) =>
      scores[at] === null ? 0 : 1 / (1 + ((par - line[at]) / FAR_FROM_TREND) ** 2),
    );
    const average = (termAt: (at: number) => number): number =>
      sumOf(weights.map((weight, at) => weight * termAt(at))) / sumOf(weights);
    const [x, y] = [average((at) => xs[at]), average((at) => pars[at])];
    const spread = average((at) => (xs[at] - x) ** 2);
    const slope = spread > 1e-9 ? Math.max(0, average((at) => (xs[at] - x) * (pars[at] - y)) / spread) : 0;
    line = scores.map((score, at) => y + (score === null ? 0 : slope * (xs[at] - x)));
  }
  return line;
}
