import type { Step } from "../engines/grader/telling/steps.js";
import type { FamilyId } from "../model/chart.js";
import { countOf } from "../model/text.js";
import { fold, keyStepsOf, ROUTINE } from "./key-steps.js";

/** The technique of a step that stands for all those for which a drawing has no room. */
export const LEFT_OUT = "left-out";

// A drawing's time, memory and size grow with its sentences. Each step is one, and so is each link of a what-if.
const MOST_SENTENCES = 500;
const MOST_KEY_SENTENCES = 150;

/** The steps that a drawing shows. */
export interface Abridgement {
  readonly steps: readonly Step[];
  readonly keyStepsOnly: boolean;
  /** What was asked for and is not shown, as a sentence. */
  readonly leftOut?: string;
}

function countWithin(most: number, steps: readonly Step[]): number {
  let sentences = 0;
  const over = steps.findIndex(({ technique, whatIf }) => {
    if (technique !== ROUTINE) sentences += 1 + (whatIf?.steps.length ?? 0);
    return sentences > most;
  });
  return over < 0 ? steps.length : over;
}

function countTold(steps: readonly Step[]): number {
  return steps.filter(({ technique }) => technique !== ROUTINE).length;
}

/** As many steps as a drawing has room for, and then one that stands for the rest. */
export function cutShort(steps: readonly Step[], keyStepsOnly: boolean): Abridgement {
  const shown = steps.slice(0, countWithin(keyStepsOnly ? MOST_KEY_SENTENCES : MOST_SENTENCES, steps));
  if (shown.length === steps.length) return { steps, keyStepsOnly };
  const all = countOf(countTold(steps), keyStepsOnly ? "key step" : "step");
  const leftOut = `Only the first ${countTold(shown)} of ${all} are drawn.`;
  return { steps: [...shown, fold(LEFT_OUT, leftOut, steps.slice(shown.length))], keyStepsOnly, leftOut };
}

/** A solve with too many steps to draw is shown by its key steps. */
export function abridge(family: FamilyId, steps: readonly Step[], keyStepsOnly: boolean): Abridgement {
  if (!keyStepsOnly && countWithin(MOST_SENTENCES, steps) === steps.length) return { steps, keyStepsOnly };
  const keys = cutShort(keyStepsOf(family, steps), true);
  if (keyStepsOnly) return keys;
  const folded = `The ${steps.length} steps are too many to draw, so the routine ones are folded together.`;
  return { ...keys, leftOut: keys.leftOut ? `${folded} ${keys.leftOut}` : folded };
}
