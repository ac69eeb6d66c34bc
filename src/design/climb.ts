import type { Random } from "../random/random.js";
import type { Draft } from "./draft.js";
import { type Goal, STEP, type Stage } from "./goal.js";
import type { Studio } from "./studio.js";

/** A trial may be worse by SLIP with this chance, by twice as much with its square, and so on. */
const SLIP_CHANCE = 0.67;
const SLIP = 0.4 * STEP;

/** After this many idle trials, a quarter of the changes are made further off. The share then tends to a half. */
const TRIALS_BEFORE_STRAYING = 30;

/** Goes through the stages in turn, and never undoes what one has won. Gives the last draft, or the goal that proved too hard. */
export function climb(
  studio: Studio,
  start: Draft,
  stages: readonly Stage[],
  random: Random,
): { draft: Draft; failed?: Goal } {
  const held: Goal[] = [];
  let draft = start;
  for (const stage of stages) {
    draft = pursue(studio, draft, stage, held, random);
    const unmet = unmetBy(draft, stage.goals);
    if (unmet.length > 0 && !stage.optional) return { draft, failed: unmet.at(-1) };
    if (!stage.passing) held.push(...stage.goals.filter((goal) => !unmet.includes(goal)));
  }
  return { draft };
}

function unmetBy(draft: Draft, goals: readonly Goal[]): Goal[] {
  return goals.filter((goal) => goal.shortfall(draft, 0) > 0);
}

/** Varies a draft until it meets the stage's goals, or has gone too long without coming nearer. */
function pursue(studio: Studio, start: Draft, stage: Stage, held: readonly Goal[], random: Random): Draft {
  const tests = [...held, ...stage.goals].sort((a, b) => Number(a.costly ?? false) - Number(b.costly ?? false));
  let draft = start;
  let shortfall = stage.goals.reduce((sum, goal) => sum + goal.shortfall(start, Infinity), 0);
  let best = shortfall;
  let leads: Lead[] | undefined;
  for (let idle = 0; shortfall > 0 && idle < stage.patience && !studio.budget.isSpent; idle++) {
    leads ??= leadsOf(draft, stage.goals);
    const { spots, fewerClues } = random.pick(leads);
    const spot = random.pick(spots);
    const focus = strays(idle, random) ? draft.sketch.board.near(spot, 2, random) : spot;
    const trial = studio.vary(draft, focus, fewerClues);
    if (!trial) continue;
    // A step back, now and then, leads out of dead ends: the longer, the rarer.
    let limit = shortfall;
    while (random.chance(SLIP_CHANCE)) limit += SLIP;
    const total = totalShortfall(trial, tests, held, limit);
    if (total > limit) continue;
    [draft, shortfall, leads] = [trial, total, undefined];
    if (shortfall < best) [best, idle] = [shortfall, 0];
  }
  return draft;
}

/** The longer a spot resists, the likelier it is that the cause lies further off. */
function strays(idle: number, random: Random): boolean {
  return random.chance(idle / (idle + TRIALS_BEFORE_STRAYING) / 2);
}

function totalShortfall(draft: Draft, tests: readonly Goal[], held: readonly Goal[], limit: number): number {
  let total = 0;
  for (const goal of tests) {
    if (!held.includes(goal)) total += goal.shortfall(draft, limit - total);
    else if (goal.shortfall(draft, 0) > 0) return Infinity;
    if (total > limit) break;
  }
  return total;
}

/** Where to try changes for the sake of one goal. */
interface Lead {
  readonly spots: readonly number[];
  readonly fewerClues: boolean;
}

function leadsOf(draft: Draft, goals: readonly Goal[]): Lead[] {
  return unmetBy(draft, goals).map((goal) => {
    const spots = goal.troubleSpots?.(draft) ?? [];
    return { spots: spots.length > 0 ? spots : draft.sketch.board.cells, fewerClues: goal.wantsFewerClues ?? false };
  });
}
