// What a campaign promises. All but the order and the lessons' coming first are promised of the levels as planned.
import type { PromiseCheck } from "../../chart/promise-check.js";
import type { Chart, Ending } from "../../model/chart.js";
import { groupBy } from "../../model/groups.js";
import type { CampaignPromise, Pack, PackProblem } from "../../model/pack.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { inOrder, inPlannedOrder, isBreather, isOrdinary, plannedLevelOf, taughtBefore, windowAt } from "./plan.js";

/** A technique comes again within this many of its family's levels, breathers aside. */
export const AGAIN_WITHIN = 2;
/** The most levels of one family in a row, where there are several. */
export const LONGEST_TURN = 2;
/** Two boards look alike if they share more than this share of their clues' places, or of their endings' cells. */
const ALIKE_CLUES = 0.5;
const ALIKE_ENDING = 0.85;

/** A level, with what is known of it. */
interface Known extends Omit<PromiseCheck, "solution" | "unmet"> {
  readonly chart: Chart;
  readonly planned: number;
}

export function* checkCampaign(
  pack: Pack,
  promiseCheckOf: (chart: Chart) => PromiseCheck | undefined,
): Generator<PackProblem> {
  const { campaign, excused = {}, shelves = [] } = pack.promises ?? {};
  if (!campaign) return;
  const misnumbered = [...checkNumbers(pack, campaign)];
  if (misnumbered.length > 0) return yield* misnumbered;
  const levels = inPlannedOrder(pack.charts).map((chart, at): Known => {
    const { solution, score, needs } = promiseCheckOf(chart) ?? {};
    return { chart: typeof solution === "object" ? { ...chart, solution } : chart, planned: at + 1, score, needs };
  });
  const families = new Set(
    shelves.filter(({ id }) => campaign.shelves.includes(id)).map(({ options }) => options.family),
  );
  const unless = function* (ids: readonly string[] = [], problems: Iterable<PackProblem>): Generator<PackProblem> {
    const isExcused = new Set<string | undefined>(ids);
    for (const problem of problems) if (!isExcused.has(problem.chartId)) yield problem;
  };
  yield* unless(excused.place, checkScores(campaign, levels));
  if (families.size > 1) yield* unless(excused.place, checkTurns(levels));
  for (const own of groupBy(levels, ({ chart }) => chart.family).values()) {
    yield* unless(excused.place, checkBoards(own));
    if (campaign.teach) yield* unless(excused.lessons, [...checkLessons(own), ...checkTaught(own)]);
  }
}

function blame({ id }: Chart, code: Problem["code"], message: string): PackProblem {
  return { code, message, chartId: id };
}

function* checkNumbers({ id, charts }: Pack, campaign: CampaignPromise): Generator<PackProblem> {
  const levels = charts.filter(({ level }) => level !== undefined);
  for (const chart of charts) {
    const isDrawn = campaign.shelves.some((shelf) => shelf === chart.shelf);
    if (isDrawn === (chart.level !== undefined)) continue;
    const fault = isDrawn
      ? "is on a shelf of the campaign, but has no level"
      : "has a level, but is on no shelf of the campaign";
    yield blame(chart, "wrong-level", `The chart ${fault}.`);
  }
  if (levels.length !== campaign.levels) {
    const message = `The campaign promises ${countOf(campaign.levels, "level")}, but has ${levels.length}.`;
    return yield { code: "wrong-level", message };
  }
  const planned = inPlannedOrder(levels);
  const misplanned = planned.find((chart, at) => plannedLevelOf(chart) !== at + 1);
  if (misplanned) return yield blame(misplanned, "wrong-level", "The levels are not numbered once each, from 1.");
  for (const [at, chart] of inOrder(id, planned, campaign.order).entries()) {
    if (chart === levels[at] && chart.level === at + 1) continue;
    return yield blame(chart, "wrong-level", `The chart should stand as level ${at + 1}.`);
  }
  for (const [at, chart] of planned.entries()) {
    if (isBreather(campaign, at + 1) === (chart.breather === true)) continue;
    yield blame(chart, "wrong-level", `The chart should ${chart.breather ? "not " : ""}be marked as a breather.`);
  }
}

/** Why a score is off the curve, if it is. */
export function findOffCurve(
  campaign: CampaignPromise,
  level: number,
  chart: Chart,
  score: number,
): string | undefined {
  const { minScore, maxScore } = windowAt(campaign, level);
  if (score <= maxScore && (score >= minScore || !isOrdinary(chart))) return undefined;
  const range = isOrdinary(chart) ? `from ${minScore} to ${maxScore}` : `of at most ${maxScore}`;
  return `The curve asks for a score ${range} at level ${level}, not ${score}.`;
}

function* checkScores(campaign: CampaignPromise, levels: readonly Known[]): Generator<PackProblem> {
  for (const { chart, planned, score } of levels) {
    if (score === undefined) continue;
    const fault = findOffCurve(campaign, planned, chart, score);
    const before = levels[planned - 2]?.score ?? Infinity;
    if (fault) yield blame(chart, "off-curve", fault);
    else if (chart.breather && score >= before) {
      yield blame(chart, "off-curve", `A breather must score less than the ${before} before it, not ${score}.`);
    }
  }
}

function* checkTurns(levels: readonly Known[]): Generator<PackProblem> {
  let run = 0;
  for (const [at, { chart }] of levels.entries()) {
    run = chart.family === levels[at - 1]?.chart.family ? run + 1 : 1;
    if (run > LONGEST_TURN)
      yield blame(chart, "out-of-turn", `Families must take turns, but this makes ${run} levels of one in a row.`);
  }
}

export function looksLike(one: Chart, other: Chart): boolean {
  if (one.family !== other.family || one.width !== other.width || one.height !== other.height) return false;
  const shared = one.clues.filter(({ row, col }) => other.clues.some((clue) => clue.row === row && clue.col === col));
  if (shared.length > ALIKE_CLUES * Math.max(one.clues.length, other.clues.length)) return true;
  const [cells, others] = [one.solution, other.solution].map((ending: Ending = []) => [...ending.join("")]);
  return cells.filter((cell, at) => cell === others[at]).length > ALIKE_ENDING * one.width * one.height;
}

/** Of one family's levels. */
function* checkBoards(levels: readonly Known[]): Generator<PackProblem> {
  let [largest] = levels;
  const areaOf = ({ chart }: Known): number => chart.width * chart.height;
  for (const [at, level] of levels.entries()) {
    const { chart } = level;
    if (areaOf(level) >= areaOf(largest)) largest = level;
    else if (isOrdinary(chart))
      yield blame(chart, "smaller-board", `Boards must grow, but "${largest.chart.id}" had a larger one.`);
    const before = levels[at - 1]?.chart;
    if (before && looksLike(chart, before)) yield blame(chart, "look-alike", `The chart looks like "${before.id}".`);
  }
}

/** Of one family's levels. A chart that another grader judged has no `needs`, and is taken on trust. */
function* checkLessons(levels: readonly Known[]): Generator<PackProblem> {
  const taught = taughtBefore(levels.map(({ chart }) => chart));
  for (const [at, { chart, needs }] of levels.entries()) {
    const { teaches = [], teachesAt = [] } = chart;
    const next = chart.teaches
      ? levels.filter((later, place) => place > at && !later.chart.breather).slice(0, AGAIN_WITHIN)
      : [];
    const faultOf = (id: string, index: number): string | undefined => {
      if (at > 0 && teaches.length > 1)
        return `with ${countOf(teaches.length - 1, "other technique")}, and is not its family's first`;
      if (taught.get(chart)?.includes(id)) return "a second time";
      if (!needs) return undefined;
      const step = needs.firstSteps[id];
      if (step === undefined) return "but its explanation does not use it";
      if (step !== teachesAt[index]) return `but its "teachesAt" should be ${step}`;
      if (needs.isAvoidable) return "but can be solved without it";
      const isForgotten =
        next.length === AGAIN_WITHIN && next.every((later) => later.needs?.techniques.includes(id) === false);
      return isForgotten ? `but none of its family's next ${AGAIN_WITHIN} levels uses it` : undefined;
    };
    const [fault] = teaches.flatMap((id, index) => (faultOf(id, index) ? `${id} ${faultOf(id, index)}` : []));
    if (fault) yield blame(chart, "false-lesson", `The level teaches ${fault}.`);
  }
}

/** Of one family's levels, in the order in which they are played. */
function* checkTaught(planned: readonly Known[]): Generator<PackProblem> {
  const levels = planned.toSorted((a, b) => Number(a.chart.level) - Number(b.chart.level));
  const taught = taughtBefore(levels.map(({ chart }) => chart));
  for (const { chart, needs } of levels) {
    const known = [...(taught.get(chart) ?? []), ...(chart.teaches ?? [])];
    const untaught = needs?.techniques.filter((id) => !known.includes(id)) ?? [];
    const told = untaught.map((id) => {
      const lesson = levels.find((other) => other.chart.teaches?.includes(id))?.chart;
      return lesson ? `${id} before its lesson at level ${lesson.level}` : `${id}, which no level teaches`;
    });
    if (told.length > 0) yield blame(chart, "untaught-technique", `Level ${chart.level} needs ${told.join("; ")}.`);
  }
}
