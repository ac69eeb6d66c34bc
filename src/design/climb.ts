import type { Random } from "../random/random.js";
import type { Draft } from "./draft.js";
import type { Goal } from "./goal.js";
import type { Studio } from "./studio.js";

export const C = { slip: 0.05, slack: 4, patience: 3, base: 200 };

export interface Climb {
  readonly draft: Draft;
  /** The goal that proved too hard, if one did. */
  readonly failed?: Goal;
}

/** Meets the goals one after another by local search. No step undoes a goal that has been met. */
export function climb(studio: Studio, start: Draft, goals: readonly Goal[], random: Random): Climb {
  const held: Goal[] = [];
  let draft = start;
  for (const goal of goals) {
    draft = pursue(studio, draft, goal, held, random);
    const isMet = goal.shortfall(draft) === 0;
    if (!isMet && !goal.optional) return { draft, failed: goal };
    if (isMet && !goal.passing) held.push(goal);
  }
  return { draft };
}

/** Varies a draft until it meets the goal, or has gone too long without coming nearer. */
function pursue(studio: Studio, start: Draft, goal: Goal, held: readonly Goal[], random: Random): Draft {
  const { cells } = start.sketch.board;
  const patience = C.base + C.patience * cells.length;
  let draft = start;
  let shortfall = goal.shortfall(draft);
  let best = shortfall;
  let spots: readonly number[] | undefined;
  for (let idle = 0; shortfall > 0 && idle < patience; idle++) {
    spots ??= goal.troubleSpots?.(draft) ?? cells;
    const trial = studio.vary(draft, random.pick(spots.length > 0 ? spots : cells), goal.wantsFewerClues);
    if (!trial || held.some((earlier) => earlier.shortfall(trial) > 0)) continue;
    const trialShortfall = goal.shortfall(trial);
    // A small step back, now and then, leads out of dead ends.
    if (trialShortfall > shortfall + (random.chance(C.slip) ? C.slack : 0)) continue;
    draft = trial;
    shortfall = trialShortfall;
    spots = undefined;
    if (shortfall < best) [best, idle] = [shortfall, 0];
  }
  return draft;
}
