import type { Step } from "../engines/grader/telling/steps.js";
import { sentenceOf } from "../messages/format.js";
import type { FamilyId } from "../model/chart.js";
import type { Message } from "../model/message.js";
import { sumOf } from "../model/numbers.js";
import { fold, keyStepsOf, ROUTINE } from "./key-steps.js";

/** The technique of a step that stands for all those for which a drawing has no room. */
export const LEFT_OUT = "left-out";

/** A drawing's time, memory and size grow with its sentences. */
const MOST_SENTENCES = 500;
/** More than this could not be said to stand out. */
const MOST_KEY_STEPS = 100;

/** The steps that a drawing shows. */
export interface Abridgement {
  readonly steps: readonly Step[];
  readonly keyStepsOnly: boolean;
  /** What was asked for and is not shown, as sentences. */
  readonly leftOut?: readonly Message[];
}

/** Each step has one, and so has each of its cases and each link of its what-if. */
export function sentencesIn({ cases = [], whatIf }: Step): number {
  return 1 + cases.length + sumOf(whatIf?.steps.map(sentencesIn) ?? []);
}

function countWithin(steps: readonly Step[], mostTold = Infinity): number {
  let [told, sentences] = [0, 0];
  const over = steps.findIndex((step) => {
    if (step.technique === ROUTINE) return false;
    sentences += sentencesIn(step);
    return ++told > mostTold || sentences > MOST_SENTENCES;
  });
  return over < 0 ? steps.length : over;
}

function countTold(steps: readonly Step[]): number {
  return steps.filter(({ technique }) => technique !== ROUTINE).length;
}

/** As many steps as a drawing has room for, and then one that stands for the rest. */
export function cutShort(steps: readonly Step[], keyStepsOnly: boolean): Abridgement {
  const shown = steps.slice(0, countWithin(steps, keyStepsOnly ? MOST_KEY_STEPS : Infinity));
  if (shown.length === steps.length) return { steps, keyStepsOnly };
  const note = sentenceOf(LEFT_OUT, {
    shown: countTold(shown),
    all: countTold(steps),
    kind: keyStepsOnly ? "key" : "all",
  });
  return { steps: [...shown, fold(LEFT_OUT, note, steps.slice(shown.length))], keyStepsOnly, leftOut: [note.message] };
}

/** A solve with too many steps to draw is shown by its key steps. */
export function abridge(family: FamilyId, steps: readonly Step[], keyStepsOnly: boolean): Abridgement {
  if (!keyStepsOnly && countWithin(steps) === steps.length) return { steps, keyStepsOnly };
  const keys = cutShort(keyStepsOf(family, steps), true);
  if (keyStepsOnly) return keys;
  const folded = { key: "print.step.folded", args: { steps: steps.length } };
  return { ...keys, leftOut: [folded, ...(keys.leftOut ?? [])] };
}
