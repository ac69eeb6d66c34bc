// A campaign's levels in a build: which stay, and what they are excused from. `level-maker.ts` fills the rest.
import type { Needs } from "../../chart/lessons.js";
import type { Chart } from "../../model/chart.js";
import { differingFields } from "../../model/json.js";
import { sequence } from "../../model/numbers.js";
import type { CampaignPromise, Excuse, Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { isBreather, plannedLevelOf, targetAt, windowAt } from "../campaign/plan.js";
import { checkCampaign, findOffCurve } from "../campaign/promises.js";
import { excusesIn, listExcused } from "../promises.js";
import { slotIndexOf } from "../slot-ids.js";
import type { Claiming } from "./claims.js";
import { dropWhere, type Held, laidOutBy, scoreOf } from "./plan.js";
import { isRestamped } from "./shelf.js";
import type { FullChart } from "./slot.js";

/** Leaves on the campaign's shelves at most one chart for each level, and gives each its `level` as planned. */
export function keepLevels(campaign: CampaignPromise, { recipe, current, plans, losses }: Claiming): void {
  const shelves = laidOutBy("campaign", plans);
  const before = current?.promises?.campaign;
  const hasLessons = before?.teach || current?.charts.some(({ teaches }) => teaches);
  const owners = new Map<number, Held>();
  const levelOf = ({ chart, stored }: Held): number =>
    (stored && plannedLevelOf(stored)) ?? (slotIndexOf(recipe.id, chart.id) ?? -1) + 1;
  const given = shelves.flatMap(({ held }) => held.filter(({ isGiven }) => isGiven));
  for (const held of given.filter((each) => levelOf(each) > 0)) {
    const level = levelOf(held);
    const clash = level > campaign.levels ? "the campaign has no such level" : owners.has(level) && "so is another";
    if (clash)
      throw new SkerryError(
        "invalid-recipe",
        `The chart "${held.chart.id}" is pinned to level ${level}, but ${clash}.`,
      );
    owners.set(level, held);
  }
  const faultOf = (held: Held, level: number): string | undefined => {
    const { chart } = held;
    if (level > campaign.levels) return `The campaign has only ${countOf(campaign.levels, "level")}.`;
    if (owners.has(level)) return `Level ${level} now has "${owners.get(level)?.chart.id}".`;
    if (!before) return undefined;
    if (campaign.teach && !hasLessons) return "It was made with no regard to lessons.";
    if (isBreather(campaign, level) && !isBreather(before, level)) return `Level ${level} is now a breather.`;
    const hasMoved = differingFields(windowAt(before, level), windowAt(campaign, level)).length > 0;
    const isAskedAnew = hasMoved || isBreather(campaign, level) !== isBreather(before, level);
    return isAskedAnew && !isRestamped(held)
      ? findOffCurve(campaign, level, asLevel(campaign, chart, level), scoreOf(held))
      : undefined;
  };
  for (const plan of shelves) {
    dropWhere(plan, losses, (held) => {
      const fault = faultOf(held, levelOf(held));
      if (!fault) owners.set(levelOf(held), held);
      return fault;
    });
  }
  for (const held of given.filter((each) => levelOf(each) === 0)) owners.set(findRoom(campaign, owners, held), held);
  for (const [level, held] of owners) held.chart = asLevel(campaign, held.chart, level);
}

/** The empty level at which the curve is nearest to a hand-made chart's score. */
function findRoom(campaign: CampaignPromise, owners: ReadonlyMap<number, Held>, held: Held): number {
  const missOf = (level: number): number =>
    Math.abs(targetAt(campaign, level) - scoreOf(held)) + (isBreather(campaign, level) ? campaign.curve.to : 0);
  const [level] = sequence(1, campaign.levels)
    .filter((each) => !owners.has(each))
    .sort((a, b) => missOf(a) - missOf(b));
  if (level) return level;
  const message = `The campaign has no empty level for the chart "${held.chart.id}". Raise "levels", or reject a level.`;
  throw new SkerryError("invalid-recipe", message);
}

export function asLevel(
  campaign: CampaignPromise,
  { plannedLevel, breather, ...chart }: FullChart,
  level: number,
): FullChart {
  return { ...chart, level, ...(isBreather(campaign, level) && { breather: true }) };
}

/**
 * The pack with each level excused from what it does not meet. That comes of a designer's own chart or order, of a new
 * grader, or of a curve that outruns its lessons. `warn` hears of each excuse that `current` lacks.
 */
export function excuseLevels(pack: Pack, needs: ReadonlyMap<string, Needs>, { current, warn }: Claiming): Pack {
  const { promises: { excused: given, ...promises } = {}, charts } = pack;
  const [has, had] = [excusesIn({ excused: given }), excusesIn(current?.promises)];
  const excusesOf = ({ id, level }: Chart): Excuse[] => {
    if (level === undefined) return has(id);
    // Another grader's lessons cannot be judged again.
    const standing = needs.has(id) ? [] : had(id).filter((excuse) => excuse === "lessons");
    return [...has(id).filter((excuse) => excuse !== "place"), ...standing];
  };
  const excuses = new Map(charts.map((chart) => [chart.id, new Set(excusesOf(chart))]));
  const promiseCheckOf = ({ id, difficulty }: Chart) => ({ score: difficulty?.score, needs: needs.get(id), unmet: [] });
  for (const { code, message, chartId = "" } of checkCampaign({ ...pack, promises }, promiseCheckOf)) {
    if (code === "wrong-level") continue;
    const excuse = code === "false-lesson" || code === "untaught-technique" ? "lessons" : "place";
    excuses.get(chartId)?.add(excuse);
    if (!had(chartId).includes(excuse)) warn(`${chartId}: ${message} It is excused from that.`);
  }
  const excused = listExcused(charts, (id) => [...(excuses.get(id) ?? [])]);
  return { ...pack, promises: { ...promises, ...(excused && { excused }) } };
}
