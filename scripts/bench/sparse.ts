import { Random } from "../../src/model/random.js";
import { findDisagreement } from "../differential/compare.js";
import { type Answer, type CorpusChart, isDecided, readCorpus } from "../support/corpus.js";
import { sparseDraft } from "../support/sparse.js";
import type { Bench } from "./bench.js";
import { duration, median, ninetieth, printTable, sum } from "./figures.js";
import { solveAll, warmUpSolver } from "./score.js";
import { inTurns, mapSides } from "./turns.js";

const SEEDED = 100;
const LIMIT_IN_R = 30;
/** About what that comes to, for when there is no R. */
const LIMIT_MS = 1000;
const SHARE_DECIDED = 0.97;

/** Drafts of a few large numbers, on which solvers stall, with a short time limit. */
export function benchSparse(bench: Bench): void {
  const limitMs = bench.unit === undefined ? LIMIT_MS : LIMIT_IN_R * bench.unit;
  const { corpus } = bench.options;
  const seeded = Array.from({ length: bench.scaled(SEEDED) }, (_, slot) => seededDraft(slot));
  // Among sparse drafts, `unproven` says nothing of whether there is a solution.
  const given = bench
    .sample(corpus ? readCorpus(corpus, "sparse") : [])
    .map((chart): CorpusChart => (chart.status === "unproven" ? { ...chart, status: "unknown" } : chart));
  warmUpSolver(bench, bench.builds, seeded);
  const rows = [["Drafts", "Solver", "Decided", "Median", "90th percentile", "Total", "Undecided"]];
  rows.push(...decideAll(bench, "seeded", seeded, limitMs));
  if (given.length > 0) rows.push(...decideAll(bench, "corpus", given, limitMs));
  printTable(`Sparse drafts, in ${duration(limitMs)} each`, rows);
  // A proof that a sparse draft is unique is the hardest work, so those get the whole time limit.
  for (const chart of given.filter(({ status }) => status === "unique")) {
    const times = mapSides(solveAll(bench, bench.builds, [chart]), (score) => score.times);
    bench.compare(`${chart.id}: proved unique`, times, sum, { atLeast: 5, aim: 20 });
  }
}

function seededDraft(slot: number): CorpusChart {
  const random = new Random("sparse", slot);
  const side = random.pick([8, 10, 12, 14]);
  const puzzle = sparseDraft(random, slot % 4 === 3 ? "pairs" : "nurikabe", side, side);
  return { id: `seeded-${slot}`, puzzle, status: "unknown" };
}

function decideAll(bench: Bench, name: string, charts: readonly CorpusChart[], limitMs: number): string[][] {
  const runs = inTurns(bench.builds, charts, ({ library }, { puzzle }) =>
    library.solvePuzzle(puzzle, { timeoutSeconds: limitMs / 1000 }),
  );
  const { ours, baseline } = mapSides(runs, (side) => side.map(({ result, ms }): Answer => ({ ...result, ms })));
  bench.checkAnswers("skerry", charts, ours);
  baseline?.forEach((theirs, index) => {
    const fault = findDisagreement(charts[index].id, charts[index].puzzle, ours[index], theirs);
    bench.check(fault === undefined, `skerry and the baseline on ${fault}`);
  });
  const bound = { atLeast: Math.ceil(SHARE_DECIDED * charts.length), aim: charts.length };
  bench.target(`sparse drafts, ${name}: decided`, ours.filter(isDecided).length, "", bound);
  const describe = (answers: readonly Answer[]): string[] => {
    const left = charts.filter((_, index) => !isDecided(answers[index])).map(({ id }) => id);
    const times = [median, ninetieth, sum].map((of) => duration(of(answers.map(({ ms }) => ms))));
    return [`${charts.length - left.length} of ${charts.length}`, ...times, left.length > 3 ? "" : left.join(", ")];
  };
  return [[name, "skerry", ...describe(ours)], ...(baseline ? [["", "baseline", ...describe(baseline)]] : [])];
}
