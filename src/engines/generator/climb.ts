import type { Random } from "../../model/random.js";
import { type Goal, STEP, type Stage } from "./goal.js";
import type { Proposal } from "./proposal.js";
import type { Proposer } from "./proposer.js";

/** A trial may be worse by SLIP with this chance, by twice as much with its square, and so on. */
const SLIP_CHANCE = 0.67;
const SLIP = 0.4 * STEP;

/** After this many idle trials, a quarter of the changes are made further off. The share then tends to a half. */
const TRIALS_BEFORE_STRAYING = 30;

/** Goes through the stages in turn, and never undoes what one has won. Gives the last proposal, or the goal that proved too hard. */
export function climb(
  proposer: Proposer,
  start: Proposal,
  stages: readonly Stage[],
  random: Random,
): { proposal: Proposal; failed?: Goal } {
  const held: Goal[] = [];
  let proposal = start;
  for (const stage of stages) {
    proposal = pursue(proposer, proposal, stage, held, random);
    const unmet = unmetBy(proposal, stage.goals);
    if (unmet.length > 0 && !stage.optional) return { proposal, failed: unmet.at(-1) };
    if (!stage.passing) held.push(...stage.goals.filter((goal) => !unmet.includes(goal)));
  }
  return { proposal };
}

function unmetBy(proposal: Proposal, goals: readonly Goal[]): Goal[] {
  return goals.filter((goal) => goal.shortfall(proposal, 0) > 0);
}

/** Varies a proposal until it meets the stage's goals, or has gone too long without coming nearer. */
function pursue(proposer: Proposer, start: Proposal, stage: Stage, held: readonly Goal[], random: Random): Proposal {
  const tests = [...held, ...stage.goals].sort((a, b) => Number(a.costly ?? false) - Number(b.costly ?? false));
  let proposal = start;
  let shortfall = stage.goals.reduce((sum, goal) => sum + goal.shortfall(start, Infinity), 0);
  let best = shortfall;
  let leads: Lead[] | undefined;
  for (let idle = 0; shortfall > 0 && idle < stage.patience && !proposer.budget.isSpent; idle++) {
    leads ??= leadsOf(proposal, stage.goals);
    const { spots, fewerClues } = random.pick(leads);
    const spot = random.pick(spots);
    const focus = strays(idle, random) ? proposal.sketch.board.near(spot, 2, random) : spot;
    const trial = proposer.vary(proposal, focus, fewerClues);
    if (!trial) continue;
    // A step back, now and then, leads out of dead ends: the longer, the rarer.
    let limit = shortfall;
    while (random.chance(SLIP_CHANCE)) limit += SLIP;
    const total = totalShortfall(trial, tests, held, limit);
    if (total > limit) continue;
    [proposal, shortfall, leads] = [trial, total, undefined];
    if (shortfall < best) [best, idle] = [shortfall, 0];
  }
  return proposal;
}

/** The longer a spot resists, the likelier it is that the cause lies further off. */
function strays(idle: number, random: Random): boolean {
  return random.chance(idle / (idle + TRIALS_BEFORE_STRAYING) / 2);
}

function totalShortfall(proposal: Proposal, tests: readonly Goal[], held: readonly Goal[], limit: number): number {
  let total = 0;
  for (const goal of tests) {
    if (!held.includes(goal)) total += goal.shortfall(proposal, limit - total);
    else if (goal.shortfall(proposal, 0) > 0) return Infinity;
    if (total > limit) break;
  }
  return total;
}

/** Where to try changes for the sake of one goal. */
interface Lead {
  readonly spots: readonly number[];
  readonly fewerClues: boolean;
}

function leadsOf(proposal: Proposal, goals: readonly Goal[]): Lead[] {
  return unmetBy(proposal, goals).map((goal) => {
    const spots = goal.troubleSpots?.(proposal) ?? [];
    return { spots: spots.length > 0 ? spots : proposal.sketch.board.cells, fewerClues: goal.wantsFewerClues ?? false };
  });
}
