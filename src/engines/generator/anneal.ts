import type { Random } from "../../model/random.js";
import type { Candidate, Need } from "./candidate.js";
import type { Goal } from "./goals.js";
import { type Stage, TUNING } from "./tuning.js";

/** A way to begin, and to get from one candidate to another. */
export interface Moves {
  /** The goals of each stage join the search once those before them are met. */
  readonly stages: readonly Stage[];
  /** Goals are measured in this order, which is the cheapest first. */
  readonly order: readonly Need[];
  /** What these moves would drift away from, if left to themselves. */
  readonly goals: readonly Goal[];
  begin(): Candidate | undefined;
  /** A candidate that differs near `focus`, if the change works out. */
  vary(candidate: Candidate, focus: number, fewerClues: boolean): Candidate | undefined;
}

export interface Position {
  readonly candidate: Candidate;
  /** The sum of the shortfalls. */
  readonly cost: number;
  readonly goals: readonly Goal[];
  readonly unmet: readonly Goal[];
  /** Whether none of those is required. */
  readonly willDo: boolean;
  /** Those that have been asked for. */
  readonly spots: Map<Goal, readonly number[]>;
}

/** In the judge's count of work: where to stop, and how much may bring no progress once the grader is solving. */
export interface Budget {
  readonly until: number;
  readonly idle: number;
}

/** Takes a candidate through the stages, and gives the best of the last that it came to. */
export function anneal(
  moves: Moves,
  start: Candidate,
  goals: readonly Goal[],
  random: Random,
  budget: Budget,
): Position | undefined {
  const {
    request: { board, area },
    judge,
  } = start;
  let best: Position | undefined;
  let joined: Goal[] = [];
  let since = judge.spent;
  for (const { needs, slip, patience, polish } of moves.stages) {
    const joining = goals.filter((goal) => needs.includes(goal.needs));
    if (joining.every((goal) => joined.includes(goal))) continue;
    // Later goals cannot be measured without these.
    const gates = joined.filter((goal) => goal.needs === "count" || goal.needs === "solve");
    joined = [...new Set([...joined, ...joining])].sort(
      (a, b) => moves.order.indexOf(a.needs) - moves.order.indexOf(b.needs),
    );
    const mostIdle = joined.some((goal) => goal.needs === "solve") ? budget.idle : Infinity;
    const isDone = ({ willDo, unmet }: Position): boolean => willDo && !unmet.some((goal) => joining.includes(goal));
    let current = weigh(best?.candidate ?? start, joined, gates, Number.MAX_VALUE);
    if (!current) return undefined;
    best = current;
    for (let idle = 0; !isDone(best); idle++) {
      if (idle >= area * (best.willDo ? polish : patience) || judge.spent >= Math.min(budget.until, since + mostIdle))
        break;
      const goal = random.pick(current.unmet);
      const spot = random.pick(spotsOf(current, goal));
      // The longer a spot resists, the likelier it is that the cause lies further off.
      const focus = random.chance(idle / (idle + TUNING.trialsBeforeStraying) / 2) ? board.near(spot, 2, random) : spot;
      const trial = moves.vary(current.candidate, focus, goal.wantsFewerClues ?? false);
      if (!trial) continue;
      // To draw the limit first lets the cheapest goal that passes it spare the others.
      let limit: number = current.cost;
      while (random.chance(slip)) limit++;
      current = weigh(trial, joined, gates, limit) ?? current;
      if (isDone(current) || (current.willDo === best.willDo ? current.cost < best.cost : current.willDo))
        [best, idle, since] = [current, 0, judge.spent];
    }
    if (!best.willDo) break;
  }
  return best;
}

function spotsOf({ candidate, spots }: Position, goal: Goal): readonly number[] {
  const cells = spots.get(goal) ?? goal.spots?.(candidate) ?? [];
  spots.set(goal, cells);
  return cells.length > 0 ? cells : candidate.request.board.cells;
}

/** Nothing, if the candidate costs more than `limit` or does not meet the `gates`. */
function weigh(
  candidate: Candidate,
  goals: readonly Goal[],
  gates: readonly Goal[],
  limit: number,
): Position | undefined {
  let cost = 0;
  const unmet: Goal[] = [];
  for (const goal of goals) {
    const isGate = gates.includes(goal);
    const shortfall = goal.shortfall(candidate, isGate ? 0 : limit - cost);
    if (shortfall === 0) continue;
    cost += shortfall;
    if (cost > limit || isGate) return undefined;
    unmet.push(goal);
  }
  return { candidate, cost, goals, unmet, spots: new Map(), willDo: unmet.every(({ isRequired }) => !isRequired) };
}
