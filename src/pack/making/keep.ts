// Which charts stay. Each is proved and held to its shelf, and then all are held to what the pack promises as a whole.
import { isCurrent } from "../../chart/grade.js";
import type { Chart } from "../../model/chart.js";
import { differingFields } from "../../model/json.js";
import type { ChartOptions } from "../../model/options.js";
import { findOutOfOrder } from "../../model/order.js";
import { canonicalEndingKey } from "../../model/orientation.js";
import { type Constraints, EXCUSES, type Excuse, type Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { excusesIn, REASONING_OPTIONS, SCORE_OPTIONS, shelfOptions } from "../promises.js";
import { ChartSet, chartsIn } from "../repeats.js";
import { hasUnmarkedIsland, usesKind } from "../traits.js";
import { type Claim, type Claiming, claimCharts } from "./claims.js";
import { keepDays } from "./days.js";
import { keepLevels } from "./levels.js";
import { dropWhere, type Held, isDroppable, type Losses, laidOutBy, type ShelfPlan, scoreOf } from "./plan.js";
import { freeSlots, isOpen } from "./quota.js";
import type { Review, ReviewJob } from "./review.js";
import { isRestamped, keepShelf } from "./shelf.js";
import type { FullChart } from "./slot.js";
import { reviewing, type Work } from "./work.js";

export interface Keeping extends Claiming {
  readonly excluded: readonly Pack[];
  readonly regrade: boolean;
}

/** Gives each plan the charts that it holds, and tells `losses` of every stored chart that cannot stay as it is. */
export function* keepCharts(keeping: Keeping): Work<void> {
  const { recipe, current, plans, campaign, losses } = keeping;
  const { constraints = {}, calendar } = recipe;
  const claims = claimCharts(keeping);
  const excusesOf = excusesIn(current?.promises);
  const reviews = yield* reviewing(claims.map((claim) => jobFor(claim, excusesOf(claim.chart.id), keeping)));
  for (const [place, claim] of claims.entries()) hold(claim, reviews[place], keeping);
  keepDistinct(keeping);
  for (const plan of laidOutBy("shelf", plans)) keepShelf(plan, losses);
  if (calendar) keepDays(calendar, laidOutBy("calendar", plans), losses);
  if (campaign) keepLevels(campaign, keeping);
  if (constraints.rising) keepRising(plans, current?.promises?.rising === true, losses);
  keepTotals(laidOutBy("shelf", plans), constraints, losses);
}

/** A stored chart is held to what it was promised when it was made, and to whatever the recipe has asked since. */
function jobFor(
  { plan, chart, stored }: Claim,
  had: readonly Excuse[],
  { recipe, campaign, regrade }: Keeping,
): ReviewJob {
  const { options } = plan.promise;
  const before: Partial<ChartOptions> = (stored?.shelf === plan.promise.id && plan.before?.options) || {};
  const changed = differingFields<Partial<ChartOptions>>({ ...before, style: before.style ?? options.style }, options);
  const isNew = (names: readonly (keyof ChartOptions)[]): boolean =>
    names.some((name) => changed.includes(name) && options[name] !== undefined);
  const isFairnessNew = before.style === undefined && !plan.isStyleless;
  const isAskedAnew = isNew(REASONING_OPTIONS) || isFairnessNew;
  const isOld = stored?.difficulty !== undefined && !isCurrent(stored.difficulty);
  const owed: readonly Excuse[] = isOld && before.style === undefined ? [...had, "fairness"] : had;
  const isOpenTo: Record<Excuse, boolean> = {
    fairness: !isFairnessNew && (owed.includes("fairness") || before.style === undefined || (regrade && isOld)),
    difficulty: !isAskedAnew && !isNew(SCORE_OPTIONS) && (owed.includes("difficulty") || (regrade && isOld)),
    place: owed.includes("place"),
    lessons: false,
  };
  // Excuses are weighed again only where there is cause, and a grading to weigh them by.
  const isSettled = !regrade && (isOld || changed.every((name) => name === "minimal"));
  const open = EXCUSES.filter((excuse) => isOpenTo[excuse]);
  const excuses = open.filter((excuse) => excuse === "place" || (isSettled && owed.includes(excuse)));
  return {
    chart,
    options: shelfOptions(plan.promise, { ...recipe.constraints, campaign }),
    excuses,
    onOffer: open.filter((excuse) => !excuses.includes(excuse)),
    isAskedAnew,
    regrade,
    isTaught: plan.layout === "campaign" && campaign?.teach,
  };
}

function hold({ plan, chart, stored, isGiven }: Claim, review: Review, { losses, warn }: Keeping): void {
  const shelf = plan.promise.id;
  if ("fault" in review) {
    const { code, message } = review.fault;
    // No chart is dropped for want of time.
    if (isGiven || code === "timeout") {
      throw new SkerryError(code, `In shelf "${shelf}", chart "${chart.id}": ${message}`);
    }
    losses.drop(chart, message);
    return;
  }
  if (review.falsehood) losses.change(chart, review.falsehood.message);
  if (!stored && review.excuses.includes("fairness")) {
    warn(`Your chart "${chart.id}" is above the default ceilings, or has stones side by side. It is kept as it is.`);
  }
  const { level, plannedLevel, breather, teaches, teachesAt, ...unlevelled } = review.chart;
  const kept = plan.layout === "campaign" ? review.chart : unlevelled;
  plan.held.push({ chart: { ...kept, shelf }, stored, isGiven, excuses: new Set(review.excuses), needs: review.needs });
}

function keepDistinct({ recipe, plans, excluded, losses }: Keeping): void {
  const barred = chartsIn(excluded);
  const seen = new ChartSet<Chart>();
  const endings = new Map<string, string>();
  const enter = (chart: FullChart): string | undefined => {
    const twin = seen.find(chart);
    if (twin) return `It repeats "${twin.id}", perhaps rotated or reflected.`;
    const key = recipe.constraints?.distinctEndings ? canonicalEndingKey(chart.solution) : undefined;
    if (key !== undefined && endings.has(key)) return `It has the ending of "${endings.get(key)}".`;
    if (key !== undefined) endings.set(key, chart.id);
    seen.add(chart);
    return undefined;
  };
  for (const { chart, isGiven } of plans.flatMap((plan) => plan.held)) if (isGiven) enter(chart);
  for (const plan of plans) {
    dropWhere(plan, losses, ({ chart }) => (barred.find(chart) ? "It is in an excluded pack." : enter(chart)));
  }
}

function keepRising(plans: readonly ShelfPlan[], wasRising: boolean, losses: Losses): void {
  const all = plans.flatMap((plan) => plan.held);
  const placed = all.filter(({ excuses }) => !excuses.has("place"));
  const fallen = new Set(findOutOfOrder(placed.map(scoreOf)).map((place) => placed[place]));
  const rest = placed.filter((held) => !fallen.has(held));
  for (const [place, held] of rest.entries()) {
    if (place > 0 && scoreOf(held) === scoreOf(rest[place - 1])) fallen.add(held.isGiven ? rest[place - 1] : held);
  }
  if (wasRising && all.some(isRestamped)) {
    for (const held of fallen) if (held.stored) held.excuses.add("place");
  } else dropAll(plans, fallen, losses, "Its score would not keep the pack rising.");
}

/** Makes room for what the pack lacks as a whole, at the cost of its last charts. */
function keepTotals(plans: readonly ShelfPlan[], constraints: Constraints, losses: Losses): void {
  const { unmarkedCharts, clueKindsUsed = [] } = constraints;
  const chartsOn = (shelves: readonly ShelfPlan[]): Held[] => shelves.flatMap((plan) => plan.held);
  const lastOf = (list: readonly Held[], count: number): Set<Held> =>
    new Set(count > 0 ? list.filter(isDroppable).slice(-count) : []);
  if (unmarkedCharts !== undefined) {
    const open = plans.filter(isOpen);
    const isUnmarked = ({ chart }: Held): boolean => hasUnmarkedIsland(chart);
    const certain = freeSlots(plans.filter(({ promise }) => promise.options.unmarked === "required"));
    const wanted = unmarkedCharts - chartsOn(plans).filter(isUnmarked).length - certain;
    const inTheWay = chartsOn(open).filter((held) => isUnmarked(held) === wanted < 0);
    const why = `The pack must have ${countOf(unmarkedCharts, "chart")} with an unmarked island.`;
    dropAll(plans, lastOf(inTheWay, wanted < 0 ? -wanted : wanted - freeSlots(open)), losses, why);
  }
  const held = chartsOn(plans);
  const missing = clueKindsUsed.filter((kind) => !held.some(({ chart }) => usesKind(chart, kind)));
  const why = `The pack needs room for a clue of the kind "${missing[0]}".`;
  dropAll(plans, lastOf(held, missing.length - freeSlots(plans)), losses, why);
}

function dropAll(plans: readonly ShelfPlan[], leaving: ReadonlySet<Held>, losses: Losses, why: string): void {
  for (const plan of plans) dropWhere(plan, losses, (held) => (leaving.has(held) ? why : undefined));
}
