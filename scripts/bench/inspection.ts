import type { Marks, Puzzle } from "../../src/model/chart.js";
import { Random } from "../../src/model/random.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import type { ForcedAnswer } from "../support/referee.js";
import type { Bench } from "./bench.js";
import { duration, figure, maximum, median, percentile, printTable } from "./figures.js";
import { warmUp } from "./turns.js";

const LONGEST_SIDE = 12;
/** The 95th percentile is held to its target on boards up to this. */
const SMALL_SIDE = 10;
const WARM_UP_MS = 1000;

export interface Case {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly open: boolean;
}

interface Result extends Case {
  /** Until the forced cells were shown. */
  readonly ours: ForcedAnswer;
  readonly wholeMs: number;
  readonly referee?: ForcedAnswer;
}

function fits({ width, height }: Puzzle, side: number): boolean {
  return width <= side && height <= side;
}

/** The drafts, and the finished charts with half their clues removed: each open and not. */
function inspectionCases(bench: Pick<Bench, "charts">): Map<string, Case[]> {
  const halved = PUBLISHED_FILES.flatMap((file) => bench.charts(file)).map(({ id, puzzle }) => {
    const clues = new Random("halved", id).shuffle([...puzzle.clues]).slice(0, puzzle.clues.length >> 1);
    return { id: `half of ${id}`, puzzle: { ...puzzle, clues } };
  });
  const sets = Object.entries({ drafts: bench.charts("drafts"), "half the clues": halved });
  return new Map(
    sets.flatMap(([name, charts]) =>
      [false, true].map((open) => [
        open ? `${name}, open` : name,
        charts.filter(({ puzzle }) => fits(puzzle, LONGEST_SIDE)).map(({ id, puzzle }) => ({ id, puzzle, open })),
      ]),
    ),
  );
}

function measure(bench: Bench, { id, puzzle, open }: Case): Result {
  const { timeout: timeoutSeconds } = bench.options;
  let shown: { forced: Marks | null; ms: number } | undefined;
  const whole = bench.library.inspectPuzzle(puzzle, {
    open,
    timeoutSeconds,
    onProgress({ forcedIsExact, forced, ms }) {
      if (forcedIsExact) shown ??= { forced, ms };
    },
  });
  const ours = shown ?? (whole.forcedIsExact ? whole : { ms: 1000 * timeoutSeconds });
  const referee = bench.referee?.forcedCells?.(puzzle, open, timeoutSeconds);
  if ("forced" in ours && referee?.forced !== undefined) {
    bench.check(String(ours.forced) === String(referee.forced), `the forced cells of ${id}${open ? ", open" : ""}`);
  }
  return { id, puzzle, open, ours, wholeMs: whole.ms, referee };
}

const timesOf = (answers: readonly ForcedAnswer[]): number[] => answers.map(({ ms }) => ms);
const exactOf = (answers: readonly ForcedAnswer[]): number =>
  answers.filter(({ forced }) => forced !== undefined).length;

function describe(bench: Bench, name: string, results: readonly Result[]): string[] {
  const ours = results.map((result) => result.ours);
  const theirs = results.flatMap(({ referee }) => referee ?? []);
  const small = timesOf(results.filter(({ puzzle }) => fits(puzzle, SMALL_SIDE)).map((result) => result.ours));
  const [middle, tail] = [median(timesOf(ours)), percentile(small, 95)];
  const speedUp = median(timesOf(theirs)) / middle;
  if (theirs.length > 0)
    bench.target(`Forced cells, ${name}: median, against the referee`, speedUp, "x", { atLeast: 10 });
  bench.targetInR(`Forced cells, ${name}: 95th percentile up to 10x10`, tail, { atMost: 5 });
  return [
    name,
    `${exactOf(ours)} of ${ours.length}`,
    ...[middle, tail, maximum(timesOf(ours)), median(results.map(({ wholeMs }) => wholeMs))].map(duration),
    ...(theirs.length > 0 ? [`${exactOf(theirs)}`, duration(median(timesOf(theirs))), figure(speedUp)] : ["", "", ""]),
  ];
}

export function benchInspection(bench: Bench): void {
  const sets = [...inspectionCases(bench)].filter(([, cases]) => cases.length > 0);
  const all = sets.flatMap(([, cases]) => cases);
  warmUp({ ours: bench.builds.ours }, WARM_UP_MS, ({ library }, turn) => {
    const { puzzle, open } = all[(turn * 97) % all.length];
    library.inspectPuzzle(puzzle, { open, maxCount: 2, timeoutSeconds: 0.05 });
  });
  const heading = ["Drafts", "Exact", "Median", "95th, to 10x10", "Slowest", "Whole inspection, median"];
  printTable("Time to the forced cells", [
    [...heading, "Referee: exact", "Referee: median", "Times sooner"],
    ...sets.map(([name, cases]) =>
      describe(
        bench,
        name,
        cases.map((each) => measure(bench, each)),
      ),
    ),
  ]);
}
