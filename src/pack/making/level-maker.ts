// Fills a campaign's empty levels one after another, since each depends on what those before it have taught.
import { checkChartOptions } from "../../chart/generate.js";
import { cellsLeftBy, type Needs } from "../../chart/lessons.js";
import type { Chart } from "../../model/chart.js";
import type { CampaignPromise } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import { Course, type Level } from "../campaign/course.js";
import { inOrder, isOrdinary, plannedLevelOf, windowAt } from "../campaign/plan.js";
import { looksLike } from "../campaign/promises.js";
import { type Failures, type Request, requestsFor } from "../campaign/requests.js";
import { slotId } from "../slot-ids.js";
import type { Claiming } from "./claims.js";
import type { Ledger } from "./ledger.js";
import { asLevel } from "./levels.js";
import { type Held, laidOutBy } from "./plan.js";
import { BUILD_LIMIT } from "./prove.js";
import { chartOf, type FullChart } from "./slot.js";
import { generating, type Work } from "./work.js";

/** How many of a request's charts may be turned down, as repeats or look-alikes, before the next is tried. */
const RETRIES = 8;

export interface Levels {
  /** In the order in which they are played. */
  readonly charts: readonly FullChart[];
  readonly needs: ReadonlyMap<string, Needs>;
  /** Why the campaign is not whole. */
  readonly shortfall?: string;
}

export function* fillLevels(campaign: CampaignPromise, claiming: Claiming, ledger: Ledger): Work<Levels> {
  const { recipe, current, plans, warn } = claiming;
  const shelves = laidOutBy("campaign", plans);
  const held = new Map(shelves.flatMap((plan) => plan.held).map((each) => [Number(each.chart.level), each]));
  const levels = new Map<number, Level<FullChart>>(held);
  const course = new Course(
    campaign,
    shelves.map(({ promise }) => promise),
    levels,
  );
  const goesOn = [...held.values()].some(({ isGiven }) => !isGiven);
  const former = new Map(goesOn ? current?.charts.map((chart) => [plannedLevelOf(chart), chart]) : []);
  const failures: Failures = new Map();
  let shortfall: string | undefined;
  for (let level = 1; level <= campaign.levels && !shortfall; level++) {
    const own = held.get(level);
    const made = own
      ? asLesson(own, course.turnsAt(level).find(({ family }) => family === own.chart.family)?.taught ?? [])
      : yield* firstOf(
          requestsFor(course, level, failures, former.get(level)),
          recipe.seed,
          slotId(recipe.id, level - 1),
          ledger,
        );
    if (made) levels.set(level, made);
    else shortfall = describeShortfall(campaign, level);
  }
  const planned = [...levels].sort(([a], [b]) => a - b).map(([, { chart }]) => chart);
  const needs = new Map(
    [...levels.values()].flatMap(({ chart, needs }) => (needs ? [[chart.id, needs] as const] : [])),
  );
  if (shortfall) return { charts: planned, needs, shortfall };
  if (held.size < levels.size)
    for (const remark of remarksOn(campaign, planned, current?.promises?.campaign)) warn(remark);
  const charts = inOrder(recipe.id, planned, campaign.order).map((chart, at) =>
    chart.level === at + 1 ? chart : { ...chart, level: at + 1, plannedLevel: chart.level },
  );
  return { charts, needs };
}

/** The level that comes of the first request to give a chart that the pack can take. */
function* firstOf(
  requests: Iterable<Request>,
  seed: string,
  id: string,
  ledger: Ledger,
): Work<Level<FullChart> | undefined> {
  for (const { turn, shelf, options, lesson, effort } of requests) {
    if (attempt(() => checkChartOptions(options)) instanceof SkerryError) continue;
    const { campaign, level, neighbours, taught } = turn;
    for (let retry = 0; retry <= RETRIES + ledger.allowance; retry++) {
      const result = yield* generating({ options, seed, slot: level - 1, retry, lesson, effort });
      if (!result.ok) break;
      if (neighbours.some((other) => looksLike(chartOf(id, shelf, result), other))) continue;
      const chart = ledger.offer({ id, shelf, index: level - 1, options }, result);
      if (typeof chart !== "string")
        return asLesson({ chart: asLevel(campaign, chart, level), needs: result.needs }, taught);
    }
  }
  return undefined;
}

/** A new level teaches whatever it needs beyond what is taught, and a stored one what it did. */
function asLesson(
  { chart, needs, stored }: Pick<Held, "chart" | "needs" | "stored">,
  taught: readonly string[],
): Level<FullChart> {
  if (!needs) return { chart };
  const { firstSteps } = needs;
  const teaches = stored?.level ? chart.teaches : Object.keys(firstSteps).filter((id) => !taught.includes(id));
  if (!teaches?.length) return { chart, needs };
  const { teachesAt, ...rest } = chart;
  const steps = teaches.map((id) => firstSteps[id]);
  return {
    chart: { ...rest, teaches, ...(steps.every((step) => step !== undefined) && { teachesAt: steps }) },
    needs: { ...needs, isAvoidable: cellsLeftBy(taught, chart, BUILD_LIMIT) === 0 },
  };
}

function describeShortfall(campaign: CampaignPromise, level: number): string {
  const { minScore, maxScore } = windowAt(campaign, level);
  const advice =
    "Change the curve, or add a shelf that suits it: a low score takes a small board, and a high one a large.";
  return `Found no chart for level ${level}, where the curve asks for a score from ${minScore} to ${maxScore}. ${advice}`;
}

/** What is as promised, but perhaps not as meant. */
function* remarksOn(campaign: CampaignPromise, levels: readonly Chart[], before?: CampaignPromise): Generator<string> {
  const { curve, points, shelves } = campaign;
  if (before && campaign.levels > before.levels && curve.to > curve.from && points.at(-2)?.score === curve.to) {
    yield `The new levels all aim at a score of ${curve.to}, where the curve had ended. Raise "to" as you add levels, for it to go on rising.`;
  }
  for (const id of shelves.filter((name) => !levels.some(({ shelf }) => shelf === name))) {
    yield `No level came from shelf "${id}", as others suited the curve better.`;
  }
  const [lessons, ordinary] = [levels.filter(({ teaches }) => teaches), levels.filter(isOrdinary)];
  const isLow = ({ level = 1, difficulty }: Chart): boolean =>
    (difficulty?.score ?? 0) < windowAt(campaign, level).minScore;
  if (lessons.length > 2 * ordinary.length && lessons.some(isLow)) {
    yield `${lessons.length} of the ${levels.length} levels are lessons, which may score less than the curve. More levels, fewer families or a lower curve would leave more for practice.`;
  }
}
