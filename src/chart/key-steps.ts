import type { Step } from "../engines/grader/telling/steps.js";
import { type Sentence, sentenceOf } from "../messages/format.js";
import type { FamilyId } from "../model/chart.js";
import { inReadingOrder } from "../model/orientation.js";
import { listTechniques } from "./grade.js";

/** The technique of a step that stands for a run of routine ones. */
export const ROUTINE = "routine";

/** An easy chart has no step that stands out, so this many of its least obvious stand in. */
const EASY_KEY_STEPS = 3;

function pickKeys(family: FamilyId, steps: readonly Step[]): Step[] {
  const used = listTechniques(family).filter(({ id }) => steps.some(({ technique }) => technique === id));
  const by = (ids: readonly string[]): Step[] => steps.filter(({ technique }) => ids.includes(technique));
  for (const tiers of [["hard", "expert"], ["medium"]]) {
    const keys = by(used.filter(({ tier }) => tiers.includes(tier)).map(({ id }) => id));
    if (keys.length > 0) return keys;
  }
  const hardest = by(used.slice(-1).map(({ id }) => id));
  const interval = Math.ceil(hardest.length / EASY_KEY_STEPS);
  return hardest.filter((_, index) => index % interval === 0);
}

/** One step that settles the cells of several. */
export function fold(technique: string, sentence: Sentence, steps: readonly Step[]): Step {
  const cells = steps.flatMap((step) => step.cells).sort(inReadingOrder);
  return { technique, ...sentence, cells, restsOn: [] };
}

function routine(steps: readonly Step[]): Step[] {
  if (steps.length === 0) return [];
  const cells = steps.reduce((sum, step) => sum + step.cells.length, 0);
  return [fold(ROUTINE, sentenceOf(ROUTINE, { steps: steps.length, cells }), steps)];
}

/** The steps that crack a chart, with each run of routine ones between them folded into one. */
export function keyStepsOf(family: FamilyId, steps: readonly Step[]): Step[] {
  const keys = new Set(pickKeys(family, steps));
  const folded: Step[] = [];
  let start = 0;
  for (const [index, step] of steps.entries()) {
    if (!keys.has(step)) continue;
    folded.push(...routine(steps.slice(start, index)), step);
    start = index + 1;
  }
  return [...folded, ...routine(steps.slice(start))];
}
