import type { CampaignPromise } from "../../model/pack.js";

/** The score that the curve has at a level. */
export function targetAt({ points }: CampaignPromise, level: number): number {
  const next = points.findIndex((point) => point.level >= level);
  if (next <= 0) return points[next === 0 ? 0 : points.length - 1].score;
  const [from, to] = [points[next - 1], points[next]];
  return from.score + ((to.score - from.score) * (level - from.level)) / (to.level - from.level);
}
