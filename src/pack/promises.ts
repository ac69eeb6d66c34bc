import { checkChartOptions } from "../chart/generate.js";
import { isCurrent } from "../chart/grade.js";
import { asPromised, type Demand, type Standing } from "../chart/standing.js";
import type { Chart } from "../model/chart.js";
import { type ChartOptions, NO_CEILING } from "../model/options.js";
import { canonicalEndingKey } from "../model/orientation.js";
import type { Constraints, Pack, PackProblem, ShelfPromise } from "../model/pack.js";
import { attempt, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { checkCalendar } from "./calendar.js";
import { scoreWindow } from "./curve.js";
import { hasUnmarkedIsland, type SolvedChart, usesKind } from "./traits.js";

type Known = Chart & Omit<Standing, "solution">;

/** Gives what a pack asks of each of its charts: nothing, if it makes no promises. */
export function demandsOf({ promises, provenance }: Pack): (chart: Chart) => Demand | undefined {
  if (!promises) return () => undefined;
  const shelves = new Map(promises.shelves?.filter((shelf) => !findNonsense(shelf)).map((shelf) => [shelf.id, shelf]));
  return ({ shelf: id, difficulty }) => {
    const shelf = id === undefined ? undefined : shelves.get(id);
    const promised = shelf && asPromised(shelf.options, provenance?.generator);
    const asked = promised && (shelf.curve || promises.rising ? steeredByScore(promised) : promised);
    const options = asked && (difficulty && !isCurrent(difficulty) ? timeless(asked) : asked);
    return { options, needsScore: promises.rising || shelf?.ordered || shelf?.curve !== undefined };
  };
}

/** The promises that a pack breaks. Charts that are ill formed or have no solution only count as present. */
export function* checkPromises(
  { promises, charts }: Pack,
  wellFormed: readonly Chart[],
  standingOf: (chart: Chart) => Standing,
): Generator<PackProblem> {
  if (!promises) return;
  const known = wellFormed.map((chart): Known => {
    // Spelt out, as a copy by spreading takes several times the memory.
    const { id, shelf, family, width, height, clues } = chart;
    const { solution: found, score, unmet } = standingOf(chart);
    const solution = found === "stored" ? chart.solution : found;
    return { id, shelf, family, width, height, clues, solution, score, unmet };
  });
  const solved = known.filter((chart): chart is Known & SolvedChart => chart.solution !== undefined);
  const { shelves } = promises;
  if (shelves) yield* checkCounts(shelves, charts);
  for (const chart of known) yield* blame(chart);
  for (const shelf of shelves ?? []) {
    const onShelf = solved.filter((chart) => chart.shelf === shelf.id);
    const nonsense = findNonsense(shelf);
    if (nonsense) yield nonsense;
    if (shelf.ordered) yield* checkOrder(onShelf, "shelf-order");
    if (onShelf.length === shelf.count) yield* checkCurve(shelf, onShelf);
  }
  if (promises.calendar) yield* checkCalendar(promises.calendar, charts);
  if (promises.rising) yield* checkOrder(solved, "not-rising");
  if (promises.distinctEndings) yield* checkEndingsDiffer(solved);
  yield* checkTotals(promises, solved);
}

/** A curve or a rising pack gives each slot a range of scores, and a style promises less beside one of those. */
function steeredByScore(options: ChartOptions): ChartOptions {
  return { minScore: 0, maxScore: Infinity, ...options };
}

/** Another version of the grader may have had other techniques. */
function timeless(options: ChartOptions): ChartOptions {
  return { ...options, technique: undefined, ...NO_CEILING };
}

function findNonsense({ id, options }: ShelfPromise): PackProblem | undefined {
  const error = options.layout && attempt(() => checkChartOptions(timeless(options)));
  if (!(error instanceof SkerryError)) return undefined;
  return { code: "bad-promise", message: `Shelf "${id}" promises what cannot be. ${error.message}` };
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

function* blame({ id, shelf, unmet }: Known): Generator<PackProblem> {
  for (const problem of unmet) {
    const preface = problem.code === "timeout" ? "" : `A promise of shelf "${shelf}" is broken. `;
    yield { ...problem, message: preface + problem.message, chartId: id };
  }
}

function* checkOrder(charts: readonly Known[], code: "shelf-order" | "not-rising"): Generator<PackProblem> {
  let before = { id: "", score: -Infinity };
  for (const chart of charts) {
    const { score } = chart;
    if (score === undefined) continue;
    if (score < before.score || (score === before.score && code === "not-rising")) {
      const message = `The scores are promised to rise, but ${score} comes after the ${before.score} of "${before.id}".`;
      yield { code, message, chartId: chart.id };
    }
    before = { id: chart.id, score };
  }
}

function* checkCurve({ id, curve, count }: ShelfPromise, charts: readonly Known[]): Generator<PackProblem> {
  if (!curve) return;
  for (const [place, chart] of charts.entries()) {
    const { minScore, maxScore } = scoreWindow(curve, place, count);
    const score = chart.score ?? minScore;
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
