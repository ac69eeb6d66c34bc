import type { Random } from "../random/random.js";
import { climb } from "./climb.js";
import type { Draft } from "./draft.js";
import type { Frame } from "./frame.js";
import type { Judge } from "./judge.js";
import { planFor } from "./plan.js";
import { Studio } from "./studio.js";

/** One try at a chart, from a blank board: the draft that meets every goal, or the constraint that stopped it. */
export function attempt(frame: Frame, judge: Judge, random: Random, relaxed: boolean): Draft | string {
  const plan = planFor(frame, frame.design.drawLook(frame.options, random), judge, relaxed);
  const studio = new Studio(frame, plan.limits, judge, random);
  const start = studio.begin(plan.siteCount, plan.avoidOnes);
  if (!start) return tightestFormOf(frame);
  const { draft, failed } = climb(studio, start, plan.stages, random);
  return failed ? failed.name : draft;
}

/** What most likely kept the islands from fitting the board at all. */
function tightestFormOf({ options }: Frame): string {
  if (options.layout) return "layout";
  if (options.symmetry) return "symmetry";
  return options.minIsland !== undefined || options.maxIsland !== undefined ? "island sizes" : "board size";
}
