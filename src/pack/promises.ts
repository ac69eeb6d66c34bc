import { checkChartOptions, findUnmetOptions } from "../chart/generate.js";
import { difficultyOf, GRADER_VERSION, gradePuzzle } from "../chart/grade.js";
import { solvePuzzle } from "../chart/solve.js";
import type { Chart } from "../model/chart.js";
import { canonicalEndingKey } from "../model/orientation.js";
import type { Constraints, Pack, PackProblem, ShelfPromise } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { scoreWindow } from "./curve.js";
import { hasUnmarkedIsland, type SolvedChart, usesKind } from "./traits.js";

/** The promises that a pack breaks. Charts that are ill formed or have no solution only count as present. */
export function* checkPromises({ promises, charts }: Pack, wellFormed: readonly Chart[]): Generator<PackProblem> {
  if (!promises) return;
  const solved = wellFormed.flatMap(withSolution);
  const { shelves } = promises;
  if (shelves) yield* checkCounts(shelves, charts);
  for (const shelf of shelves ?? []) {
    const onShelf = solved.filter((chart) => chart.shelf === shelf.id);
    yield* checkOptions(shelf, onShelf);
    if (shelf.ordered) yield* checkOrder(onShelf, "shelf-order");
    if (onShelf.length === shelf.count) yield* checkCurve(shelf, onShelf);
  }
  if (promises.rising) yield* checkOrder(solved, "not-rising");
  if (promises.distinctEndings) yield* checkEndingsDiffer(solved);
  yield* checkTotals(promises, solved);
}

function withSolution(chart: Chart): SolvedChart[] {
  const { solution, width, height } = chart;
  if (solution?.length === height && solution.every((row) => row.length === width)) return [chart as SolvedChart];
  const [found] = solvePuzzle(chart).solutions;
  return found ? [{ ...chart, solution: found }] : [];
}

/** The stored score, or else a fresh one. A chart that cannot be graded has none. */
function scoreOf(chart: Chart): number | undefined {
  try {
    return (chart.difficulty ?? difficultyOf(gradePuzzle(chart))).score;
  } catch (error) {
    if (error instanceof SkerryError) return undefined;
    throw error;
  }
}

function* checkCounts(shelves: readonly ShelfPromise[], charts: readonly Chart[]): Generator<PackProblem> {
  const counts = new Map<string | undefined, number>(shelves.map(({ id }) => [id, 0]));
  for (const { id, shelf } of charts) {
    const count = counts.get(shelf);
    if (count !== undefined) counts.set(shelf, count + 1);
    else yield { code: "unpromised-shelf", message: "The chart is on none of the promised shelves.", chartId: id };
  }
  for (const { id, count } of shelves) {
    if (counts.get(id) === count) continue;
    const message = `Shelf "${id}" promises ${countOf(count, "chart")}, but holds ${counts.get(id)}.`;
    yield { code: "shelf-count", message };
  }
}

function* checkOptions({ id, options }: ShelfPromise, charts: readonly Chart[]): Generator<PackProblem> {
  // Another version of the grader may have had other techniques.
  const timeless = { ...options, technique: undefined };
  try {
    if (options.layout) checkChartOptions(timeless);
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    return yield { code: "bad-promise", message: `Shelf "${id}" promises what cannot be. ${error.message}` };
  }
  for (const chart of charts) {
    const isCurrent = (chart.difficulty?.grader ?? GRADER_VERSION) === GRADER_VERSION;
    for (const unmet of findUnmetOptions(isCurrent ? options : timeless, chart)) {
      yield { ...unmet, message: `A promise of shelf "${id}" is broken. ${unmet.message}`, chartId: chart.id };
    }
  }
}

function* checkOrder(charts: readonly Chart[], code: "shelf-order" | "not-rising"): Generator<PackProblem> {
  let before = { id: "", score: -Infinity };
  for (const chart of charts) {
    const score = scoreOf(chart);
    if (score === undefined) continue;
    if (score < before.score || (score === before.score && code === "not-rising")) {
      const message = `The scores are promised to rise, but ${score} comes after the ${before.score} of "${before.id}".`;
      yield { code, message, chartId: chart.id };
    }
    before = { id: chart.id, score };
  }
}

function* checkCurve({ id, curve, count }: ShelfPromise, charts: readonly Chart[]): Generator<PackProblem> {
  if (!curve) return;
  for (const [place, chart] of charts.entries()) {
    const { minScore, maxScore } = scoreWindow(curve, place, count);
    const score = scoreOf(chart) ?? minScore;
    if (score >= minScore && score <= maxScore) continue;
    const message = `The curve of shelf "${id}" promises a score from ${minScore} to ${maxScore} here, not ${score}.`;
    yield { code: "off-curve", message, chartId: chart.id };
  }
}

function* checkEndingsDiffer(charts: readonly SolvedChart[]): Generator<PackProblem> {
  const owners = new Map<string, string>();
  for (const { id, solution } of charts) {
    const key = canonicalEndingKey(solution);
    if (owners.has(key)) {
      const message = `The pack promises distinct endings, but "${owners.get(key)}" has this one, perhaps turned or mirrored.`;
      yield { code: "repeated-ending", message, chartId: id };
    } else owners.set(key, id);
  }
}

function* checkTotals(promises: Constraints, charts: readonly SolvedChart[]): Generator<PackProblem> {
  const { unmarkedCharts, clueKindsUsed = [] } = promises;
  for (const kind of clueKindsUsed) {
    if (charts.some((chart) => usesKind(chart, kind))) continue;
    yield { code: "missing-clue-kind", message: `The pack promises a clue of the kind "${kind}", but has none.` };
  }
  if (unmarkedCharts === undefined) return;
  const actual = charts.filter(hasUnmarkedIsland).length;
  if (actual === unmarkedCharts) return;
  const message = `The pack promises ${countOf(unmarkedCharts, "chart")} with an unmarked island, but has ${actual}.`;
  yield { code: "unmarked-count", message };
}
