import { sumOf } from "../../model/numbers.js";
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
  /** The shortfall of each of those. */
  readonly shortfalls: readonly number[];
  /** Whether none of them is required. */
  readonly willDo: boolean;
  /** Those that have been asked for. */
  readonly spots: Map<Goal, readonly number[]>;
}

export interface Budget {
  /** Where to stop, in the judge's count of work. */
  readonly until: number;
  /** How much work may bring no progress in a stage that begins here, once the grader is solving. */
  idle(first: Position): number;
  /** How often a candidate that the grader turns down may give way to one a few steps off. */
  readonly strolls: number;
}

/** What a trial is held to. Later goals cannot be measured unless it meets the `gates`. */
interface Test {
  readonly goals: readonly Goal[];
  readonly gates: readonly Goal[];
  readonly slip: number;
}

/** One attempt at a chart. */
export class Annealer {
  /** The hashes of the trials so far. A walk would come back to the same clues again and again. */
  private readonly tried = new Set<number>();

  constructor(
    private readonly moves: Moves,
    private readonly goals: readonly Goal[],
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  /** Takes a candidate through the stages, and gives the best of the last that it came to. */
  run(start: Candidate): Position | undefined {
    const { stages } = this.moves;
    const grader = stages.findIndex(({ needs }) => needs.includes("solve"));
    let shaped = this.pass(stages.slice(0, grader), start, []);
    for (let left = this.budget.strolls; shaped?.willDo; left--) {
      const best = this.pass(stages.slice(grader), shaped.candidate, shaped.goals);
      shaped = best?.willDo || left === 0 ? undefined : this.stroll(shaped);
      if (!shaped) return best;
    }
    return shaped;
  }

  private pass(stages: readonly Stage[], start: Candidate, earlier: readonly Goal[]): Position | undefined {
    const { order } = this.moves;
    let best: Position | undefined;
    for (const stage of stages) {
      const joined = best?.goals ?? earlier;
      const joining = this.goals.filter((goal) => stage.needs.includes(goal.needs));
      if (joining.length === 0) continue;
      const goals = [...joined, ...joining].sort((a, b) => order.indexOf(a.needs) - order.indexOf(b.needs));
      const test = { goals, gates: joined.filter(isGate), slip: stage.slip };
      const first = weigh(best?.candidate ?? start, test, Number.MAX_VALUE);
      best = first && this.anneal(first, test, stage);
      if (!best?.willDo) break;
    }
    return best;
  }

  private anneal(first: Position, test: Test, { needs, patience, polish }: Stage): Position {
    const { request, judge } = first.candidate;
    const { until } = this.budget;
    const mostIdle = test.goals.some((goal) => goal.needs === "solve") ? this.budget.idle(first) : Infinity;
    const isDone = ({ willDo, unmet }: Position): boolean =>
      willDo && !unmet.some((goal) => needs.includes(goal.needs));
    let [best, current, since] = [first, first, judge.spent];
    this.tried.clear();
    for (let idle = 0; !isDone(best); idle++) {
      if (idle >= request.area * (best.willDo ? polish : patience) || judge.spent >= Math.min(until, since + mostIdle))
        break;
      const next = this.step(current, test, idle);
      if (next === current) continue;
      current = next;
      if (isDone(current) || (current.willDo === best.willDo ? current.cost < best.cost : current.willDo))
        [best, idle, since] = [current, 0, judge.spent];
    }
    return best;
  }

  /** A position a few steps off that is no worse, if one is soon found. */
  private stroll(start: Position): Position | undefined {
    const { request, judge } = start.candidate;
    const { slip, patience } = TUNING.stroll;
    const test = { goals: start.goals, gates: start.goals.filter(isGate), slip };
    let [current, taken] = [start, 0];
    for (let idle = 0; idle < patience * request.area && judge.spent < this.budget.until; idle++) {
      const next = this.step(current, test, idle);
      if (next !== current && ++taken >= request.design.strollSteps && next.willDo && next.cost <= start.cost)
        return next;
      current = next;
    }
    return undefined;
  }

  /** Makes a trial, and gives the position to go on from. */
  private step(current: Position, test: Test, idle: number): Position {
    const { random } = this;
    const { candidate } = current;
    const goal = drawGoal(current, random);
    const spot = random.pick(spotsOf(current, goal));
    // The longer a spot resists, the likelier it is that the cause lies further off.
    const strays = random.chance(idle / (idle + TUNING.trialsBeforeStraying) / 2);
    const focus = strays ? candidate.request.board.near(spot, 2, random) : spot;
    const trial = this.moves.vary(candidate, focus, goal?.wantsFewerClues ?? false);
    if (!trial) return current;
    const { hash } = trial;
    if (this.tried.has(hash)) return current;
    this.tried.add(hash);
    // To draw the limit first lets the cheapest goal that passes it spare the others.
    let limit = current.cost;
    while (random.chance(test.slip)) limit++;
    return weigh(trial, test, limit) ?? current;
  }
}

function isGate({ needs }: Goal): boolean {
  return needs === "count" || needs === "solve";
}

/** The further a goal is from being met, the likelier. */
function drawGoal({ unmet, shortfalls }: Position, random: Random): Goal | undefined {
  let left = random.fraction() * sumOf(shortfalls);
  for (let index = 0; index < unmet.length; index++) {
    left -= shortfalls[index];
    if (left < 0) return unmet[index];
  }
  return undefined;
}

function spotsOf({ candidate, spots }: Position, goal: Goal | undefined): readonly number[] {
  if (goal?.spots && !spots.has(goal)) spots.set(goal, goal.spots(candidate));
  const cells = goal && spots.get(goal);
  return cells?.length ? cells : candidate.request.board.cells;
}

/** Nothing, if the candidate costs more than `limit` or does not meet the gates. */
function weigh(candidate: Candidate, { goals, gates }: Test, limit: number): Position | undefined {
  let cost = 0;
  const unmet: Goal[] = [];
  const shortfalls: number[] = [];
  for (const goal of goals) {
    const mustBeMet = gates.includes(goal);
    const shortfall = goal.shortfall(candidate, mustBeMet ? 0 : limit - cost);
    if (shortfall === 0) continue;
    cost += shortfall;
    if (cost > limit || mustBeMet) return undefined;
    unmet.push(goal);
    shortfalls.push(shortfall);
  }
  const willDo = unmet.every(({ isRequired }) => !isRequired);
  return { candidate, cost, goals, unmet, shortfalls, willDo, spots: new Map() };
}
