import type { Build } from "../support/built.js";
import { type Answer, type CorpusChart, isDecided } from "../support/corpus.js";
import type { Bench } from "./bench.js";
import { duration, maximum, median, ninetieth, sum } from "./figures.js";
import { inTurns, mapSides, type Sides, warmUp } from "./turns.js";

const WARM_UP_MS = 2000;
const WARM_UP_TIMEOUT_SECONDS = 0.05;

export const SCORE_COLUMNS = ["Decided", "Median", "90th percentile", "Total", "Slowest"];

/** Times are over the charts that are known to be provable, and one not decided counts as the whole time limit. */
export interface Score {
  readonly charts: number;
  readonly decided: number;
  readonly unsupported: number;
  readonly times: readonly number[];
}

export function scoreOf(bench: Bench, charts: readonly CorpusChart[], answers: readonly Answer[]): Score {
  const provable = answers.filter((_, index) => charts[index].status !== "unproven");
  return {
    charts: charts.length,
    decided: answers.filter(isDecided).length,
    unsupported: answers.filter(({ status }) => status === "unsupported").length,
    times: provable.map((answer) => (isDecided(answer) ? answer.ms : bench.options.timeout * 1000)),
  };
}

export function describe({ charts, decided, times }: Score): string[] {
  return [`${decided} of ${charts}`, ...[median, ninetieth, sum, maximum].map((measure) => duration(measure(times)))];
}

export function warmUpSolver(bench: Bench, builds: Sides<Build>, charts: readonly CorpusChart[]): void {
  warmUp(builds, bench.scaled(WARM_UP_MS), ({ library }, turn) =>
    library.solvePuzzle(charts[turn % charts.length].puzzle, { timeoutSeconds: WARM_UP_TIMEOUT_SECONDS }),
  );
}

/** Timed from outside, so that checking the puzzle and building its encoding count too. */
export function solveAll(bench: Bench, builds: Sides<Build>, charts: readonly CorpusChart[]): Sides<Score> {
  const runs = inTurns(builds, charts, ({ library }, { puzzle }) =>
    library.solvePuzzle(puzzle, { timeoutSeconds: bench.options.timeout }),
  );
  const answers = mapSides(runs, (side) => side.map(({ result, ms }) => ({ ...result, ms })));
  bench.checkAnswers("skerry", charts, answers.ours);
  if (answers.baseline) bench.checkAnswers("the baseline", charts, answers.baseline);
  return mapSides(answers, (side) => scoreOf(bench, charts, side));
}
