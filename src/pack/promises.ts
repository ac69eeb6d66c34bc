import { checkChartOptions } from "../chart/generate.js";
import { isCurrent } from "../chart/grade.js";
import { asPromised, type Demand, type PromiseCheck } from "../chart/promise-check.js";
import type { Chart } from "../model/chart.js";
import { type ChartOptions, NO_CEILING } from "../model/options.js";
import { canonicalEndingKey } from "../model/orientation.js";
import {
  type Constraints,
  EXCUSES,
  type Excuse,
  type Pack,
  type PackProblem,
  type Promises,
  type ShelfPromise,
} from "../model/pack.js";
import { attempt, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { checkCalendar } from "./calendar.js";
import { inPlannedOrder, taughtBefore } from "./campaign/plan.js";
import { checkCampaign } from "./campaign/promises.js";
import { scoreWindow } from "./curve.js";
import { hasUnmarkedIsland, type SolvedChart, usesKind } from "./traits.js";

type Known = Chart & Omit<PromiseCheck, "solution">;

/** The options that only a grading can judge. Another version of the grader may have had other techniques. */
export const REASONING_OPTIONS = [
  "technique",
  "techniques",
  "maxTechnique",
  "maxWhatIfs",
  "minKeySteps",
  "firstKeyStep",
] as const;

/** The options that a stored difficulty answers. */
export const SCORE_OPTIONS = ["grade", "minScore", "maxScore"] as const;

/** Gives what a pack asks of each of its charts: nothing, if it makes no promises. */
export function demandsOf({ promises, provenance, charts }: Pack): (chart: Chart) => Demand | undefined {
  if (!promises) return () => undefined;
  const shelves = new Map(promises.shelves?.filter((shelf) => !findNonsense(shelf)).map((shelf) => [shelf.id, shelf]));
  const excusesOf = excusesIn(promises);
  const taughtOf = taughtBefore(promises.campaign?.teach ? inPlannedOrder(charts) : []);
  return (chart) => {
    const shelf = chart.shelf === undefined ? undefined : shelves.get(chart.shelf);
    // With no version on record, the chart may be by the first generator.
    const generator = chart.generator ?? provenance?.generator ?? 1;
    const options = shelf && heldTo(asPromised(shelfOptions(shelf, promises), generator), chart, excusesOf(chart.id));
    const needsScore = promises.rising || shelf?.ordered || shelf?.curve !== undefined || chart.level !== undefined;
    // Another grader may have had other techniques, and other steps.
    const taught = chart.difficulty && !isCurrent(chart.difficulty) ? undefined : taughtOf.get(chart);
    return { options, needsScore, taught };
  };
}

export function excusesIn({ excused = {} }: Promises = {}): (id: string) => Excuse[] {
  const lists = EXCUSES.map((excuse) => new Set(excused[excuse]));
  return (id) => EXCUSES.filter((_, place) => lists[place].has(id));
}

/** The inverse of `excusesIn`. */
export function listExcused(
  charts: readonly Chart[],
  excusesOf: (id: string) => readonly Excuse[],
): Promises["excused"] {
  const lists = EXCUSES.flatMap((excuse) => {
    const ids = charts.map(({ id }) => id).filter((id) => excusesOf(id).includes(excuse));
    return ids.length > 0 ? [[excuse, ids] as const] : [];
  });
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

/** A curve, a campaign or a rising pack gives each slot a range of scores, and a style promises less beside one of those. */
export function shelfOptions({ id, options, curve }: ShelfPromise, { rising, campaign }: Promises): ChartOptions {
  return curve || rising || campaign?.shelves.includes(id) ? { minScore: 0, maxScore: Infinity, ...options } : options;
}

/** What is left of a shelf's options for one chart, given its excuses and the grader that judged it. */
export function heldTo(options: ChartOptions, { difficulty }: Chart, excuses: readonly Excuse[]): ChartOptions {
  const { style, ...styleless } = options;
  const asked = excuses.includes("fairness") ? { ...asPromised(styleless), style } : options;
  if (excuses.includes("difficulty")) return timeless(without(asked, SCORE_OPTIONS));
  return difficulty && !isCurrent(difficulty) ? timeless(asked) : asked;
}

/** The promises that a pack breaks. Charts that are ill formed or have no solution only count as present. */
export function* checkPromises(
  pack: Pack,
  wellFormed: readonly Chart[],
  promiseCheckOf: (chart: Chart) => PromiseCheck,
): Generator<PackProblem> {
  const { promises, charts } = pack;
  if (!promises) return;
  const levels = new Map<Chart, PromiseCheck>();
  const misplaced = new Set(promises.excused?.place);
  const known = wellFormed.map((chart): Known => {
    // Spelt out, as a copy by spreading takes several times the memory.
    const { id, shelf, family, width, height, clues } = chart;
    const check = promiseCheckOf(chart);
    if (chart.level !== undefined) levels.set(chart, check);
    const { solution: found, score, unmet } = check;
    const solution = found === "stored" ? chart.solution : found;
    return { id, shelf, family, width, height, clues, solution, score: misplaced.has(id) ? undefined : score, unmet };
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
  yield* checkCampaign(pack, (chart) => levels.get(chart));
  if (promises.rising) yield* checkOrder(solved, "not-rising");
  if (promises.distinctEndings) yield* checkEndingsDiffer(solved);
  yield* checkTotals(promises, solved);
}

function timeless(options: ChartOptions): ChartOptions {
  return { ...without(options, REASONING_OPTIONS), ...NO_CEILING };
}

function without(options: ChartOptions, names: readonly (keyof ChartOptions)[]): ChartOptions {
  return { ...options, ...Object.fromEntries(names.map((name) => [name, undefined])) };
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
