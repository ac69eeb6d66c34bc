// What a campaign asks of each level, and in what order the levels stand.
import type { Chart } from "../../model/chart.js";
import type { Campaign, CampaignPromise, CurvePoint } from "../../model/pack.js";
import type { ScoreWindow } from "../curve.js";
import { slotIndexOf } from "../slot-ids.js";

/** Unless the curve has a tolerance, a level may be this share from it, and always this many points. */
const TOLERANCE_SHARE = 0.15;
const LEAST_TOLERANCE = 4;

/** The campaign with its curve as points. Where it has grown since `before`, the old levels keep their scores. */
export function promiseOfCampaign(campaign: Campaign, before?: CampaignPromise): CampaignPromise {
  const { levels, curve } = campaign;
  const old = before?.points ?? [];
  const end = old.at(-1);
  if (before?.curve.from === curve.from && end?.score === curve.to && levels <= end.level) {
    return { ...campaign, points: old };
  }
  const isBend = ({ level, score }: CurvePoint): boolean =>
    level > 1 && level < levels && score >= curve.from && score <= curve.to;
  const last = levels > 1 ? [{ level: levels, score: curve.to }] : [];
  return { ...campaign, points: [{ level: 1, score: curve.from }, ...old.filter(isBend), ...last] };
}

/** The score that the curve has at a level. */
export function targetAt({ points }: CampaignPromise, level: number): number {
  const next = points.findIndex((point) => point.level >= level);
  if (next <= 0) return points[next === 0 ? 0 : points.length - 1].score;
  const [from, to] = [points[next - 1], points[next]];
  return from.score + ((to.score - from.score) * (level - from.level)) / (to.level - from.level);
}

/** The scores that an ordinary level may have. A lesson or a breather may have less. */
export function windowAt(campaign: CampaignPromise, level: number): ScoreWindow {
  const target = targetAt(campaign, level);
  const { tolerance = Math.max(LEAST_TOLERANCE, TOLERANCE_SHARE * target) } = campaign.curve;
  return { minScore: Math.max(0, Math.floor(target - tolerance)), maxScore: Math.ceil(target + tolerance) };
}

export function isBreather({ breatherEvery }: Campaign, level: number): boolean {
  return breatherEvery !== undefined && level % breatherEvery === 0;
}

export function isOrdinary({ teaches, breather }: Chart): boolean {
  return !teaches && !breather;
}

/** The level that a chart was made for. */
export function plannedLevelOf({ level, plannedLevel = level }: Chart): number | undefined {
  return plannedLevel;
}

export function inPlannedOrder(charts: readonly Chart[]): Chart[] {
  return charts
    .filter(({ level }) => level !== undefined)
    .sort((a, b) => Number(plannedLevelOf(a)) - Number(plannedLevelOf(b)));
}

/** For each of some levels, what its family was taught before it. */
export function taughtBefore(levels: readonly Chart[]): Map<Chart, readonly string[]> {
  const taught = new Map<string, readonly string[]>();
  return new Map(
    levels.map((chart) => {
      const before = taught.get(chart.family) ?? [];
      if (chart.teaches) taught.set(chart.family, [...before, ...chart.teaches]);
      return [chart, before];
    }),
  );
}

/** Levels in their planned order, with those that `order` names brought to the front. A replaced id names its successor. */
export function inOrder<Level extends Chart>(
  packId: string,
  planned: readonly Level[],
  order: readonly string[] = [],
): Level[] {
  const byId = new Map(planned.map((chart) => [chart.id, chart]));
  const named = order.flatMap((id) => {
    const level = (slotIndexOf(packId, id) ?? -1) + 1;
    const isSuccessor = (chart: Chart): boolean =>
      plannedLevelOf(chart) === level || chart.id.replace(/-\d+$/, "") === id;
    return byId.get(id) ?? planned.find(isSuccessor) ?? [];
  });
  return [...new Set([...named, ...planned])];
}
