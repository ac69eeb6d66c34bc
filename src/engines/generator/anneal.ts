import type { Random } from "../../model/random.js";
import { type Candidate, NEEDS } from "./candidate.js";
import type { Goal } from "./goals.js";
import { type Stage, TUNING } from "./tuning.js";

/** A way to begin, and to get from one candidate to another. */
export interface Moves {
  /** The goals of each stage join the search once those before them are met. */
  readonly stages: readonly Stage[];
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
}

/** Takes a candidate through the stages, and gives the best of the last that it came to. */
export function anneal(
  moves: Moves,
  start: Candidate,
  goals: readonly Goal[],
  random: Random,
  until: number,
): Position | undefined {
  const { board, area } = start.request;
  const rankOf = ({ needs }: Goal): number =>
    needs === "ending" && !start.drawn ? NEEDS.indexOf("count") + 0.5 : NEEDS.indexOf(needs);
  let best: Position | undefined;
  let joined: Goal[] = [];
  for (const stage of moves.stages) {
    const joining = goals.filter(({ needs }) => stage.needs.includes(needs));
    if (joining.length === 0) continue;
    // Later goals cannot be measured without these.
    const gates = joined.filter(({ needs }) => needs === "count" || needs === "solve");
    joined = [...joined, ...joining].sort((a, b) => rankOf(a) - rankOf(b));
    const isDone = ({ willDo, unmet }: Position): boolean => willDo && !unmet.some((goal) => joining.includes(goal));
    let current = weigh(best?.candidate ?? start, joined, gates, Number.MAX_VALUE);
    if (!current) return undefined;
    best = current;
    for (let idle = 0; !isDone(best) && start.judge.spent < until; idle++) {
      if (idle >= area * (best.willDo ? stage.polish : stage.patience)) break;
      const { candidate, unmet }: Position = current;
      const goal = random.pick(unmet);
      const spots = goal.spots?.(candidate) ?? [];
      const spot = random.pick(spots.length > 0 ? spots : board.cells);
      // The longer a spot resists, the likelier it is that the cause lies further off.
      const focus = random.chance(idle / (idle + TUNING.trialsBeforeStraying) / 2) ? board.near(spot, 2, random) : spot;
      const trial = moves.vary(candidate, focus, goal.wantsFewerClues ?? false);
      if (!trial) continue;
      // To draw the limit first lets the cheapest goal that passes it spare the others.
      let limit: number = current.cost;
      while (random.chance(stage.slip)) limit++;
      current = weigh(trial, joined, gates, limit) ?? current;
      if (isDone(current) || (current.willDo === best.willDo ? current.cost < best.cost : current.willDo))
        [best, idle] = [current, 0];
    }
    if (!best.willDo) break;
  }
  return best;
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
  return { candidate, cost, goals, unmet, willDo: unmet.every(({ isRequired }) => !isRequired) };
}
