import { designOf } from "../../families/registry.js";
import { hasUnmarkedIsland } from "../traits.js";
import type { ShelfPlan } from "./plan.js";
import type { FullChart } from "./slot.js";

/**
 * How many of the next shelf's generated charts should have an unmarked island, if the choice is the pack's to make.
 * The shelves share what is still wanted by their sizes, so what one cannot find passes to those after it.
 */
export function unmarkedQuota(
  wanted: number | undefined,
  made: readonly FullChart[],
  plans: readonly ShelfPlan[],
): number | undefined {
  if (wanted === undefined || !isOpen(plans[0])) return undefined;
  const held = [...made, ...plans.flatMap((plan) => plan.held.map(({ chart }) => chart))].filter(
    hasUnmarkedIsland,
  ).length;
  const certain = freeSlots(plans.filter((plan) => plan.promise.options.unmarked === "required"));
  const share = ((wanted - held - certain) * freeSlots([plans[0]])) / Math.max(1, freeSlots(plans.filter(isOpen)));
  return Math.max(0, Math.ceil(share));
}

/** Whether the pack may choose if a shelf's charts have an unmarked island. */
export function isOpen({ promise: { options } }: ShelfPlan): boolean {
  return options.unmarked === undefined && designOf(options.family).ownOptions.includes("unmarked");
}

export function freeSlots(plans: readonly ShelfPlan[]): number {
  return plans.reduce((sum, plan) => sum + plan.promise.count - plan.held.length, 0);
}
