// What to ask the generator for at a level. Each request is made only if those before it have failed.
import { listTechniques } from "../../chart/grade.js";
import type { LessonAim } from "../../chart/lessons.js";
import { designOf, syllabusOf } from "../../families/registry.js";
import type { Chart, Grade } from "../../model/chart.js";
import type { Topic } from "../../model/lesson.js";
import type { ChartOptions } from "../../model/options.js";
import type { ShelfPromise } from "../../model/pack.js";
import type { ScoreWindow } from "../curve.js";
import { areaOf, type Course, type Turn } from "./course.js";
import { isBreather, targetAt, windowAt } from "./plan.js";
import { isLessonDue, topicsLeft, topicsPlanned } from "./timetable.js";

export interface Request {
  readonly turn: Turn;
  readonly shelf: string;
  readonly options: ChartOptions;
  readonly lesson?: LessonAim;
  /** The share of the generator's usual work that it is worth. */
  readonly effort: number;
}

/** What a level is to be, on whichever shelf. */
interface Wish extends Partial<ScoreWindow> {
  readonly maxIsland?: number;
  /** The techniques that it may bring in; those of them that it must use; and those that it must be stuck without. */
  readonly teaches?: readonly string[];
  readonly uses?: readonly string[];
  readonly needs?: readonly string[];
  /** Whether it may leave out the techniques that are due to come again. */
  readonly mayForget?: boolean;
  /** A range of scores lets the generator give up what a family asks by default, unless this is set. */
  readonly concedesNothing?: boolean;
  /** How many times the usual effort it is worth, up to the generator's full one. */
  readonly efforts?: number;
}

/** How often each shelf or lesson has failed in a row, so that time is not lost on it at every level. */
export type Failures = Map<string, number>;

const MOST_FAILURES = 2;
/** A shelf is tried afresh after a lesson, and after so many levels, lest its family drop out for good. */
const FORGIVEN_EVERY = 15;
/** The effort for each cell of the board, where other requests wait. */
const EFFORT_PER_CELL = 0.004;
/** The first aim is this share of the score from the curve, and at least a point. */
const CLOSE_AIM = 0.05;
/** A breather has at most this share of the score before it, but few charts score less than `LOW_SCORE`. */
const BREATHER_SHARE = 0.6;
const LOW_SCORE = 8;

/** For each tier: the least score of a lesson, and the most that charts readily reach for each cell of the board's side. */
const SCORES: Readonly<Record<Grade, { readonly least: number; readonly perSide: number }>> = {
  easy: { least: 0, perSide: 2.2 },
  medium: { least: 19, perSide: 4.6 },
  hard: { least: 32, perSide: 12 },
  expert: { least: 130, perSide: 35 },
};

/** `former` is a chart that the level has lost. Its replacement is like it, so that no other level need change. */
export function* requestsFor(course: Course, level: number, failures: Failures, former?: Chart): Generator<Request> {
  const { campaign } = course;
  const isRest = isBreather(campaign, level);
  const isFormer = ({ family }: Turn): boolean => family === former?.family;
  const turns = course.turnsAt(level).sort((a, b) => Number(isFormer(b)) - Number(isFormer(a)));
  const waits = (turn: Turn): boolean => turn.isOutOfTurn && !isFormer(turn);
  const hasBegun = ({ taught }: Turn): boolean => !campaign.teach || taught.length > 0;
  const { minScore } = windowAt(campaign, level);
  // A family goes out of turn only when all else has failed.
  for (const group of [turns.filter((turn) => !waits(turn)), turns.filter(waits)]) {
    for (const turn of group) {
      const own = isFormer(turn) ? former : undefined;
      if (campaign.teach && own?.teaches && !isRest) yield* sameLessons(turn, own.teaches, own.shelf);
      if (campaign.teach && !isRest) yield* firstLessons(turn);
      if (hasBegun(turn)) yield* isRest ? breathers(turn) : lessonOrOrdinary(turn, failures, own);
    }
    for (const turn of group.filter(hasBegun)) {
      const boards = isRest ? turn.shelves.slice(0, 1) : turn.growingBoards();
      yield* onEach(turn, boards, { minScore: isRest ? 0 : minScore, mayForget: true, efforts: Infinity });
    }
  }
  // A curve may rise faster than the techniques that make such scores can be taught.
  for (const share of campaign.teach ? [0.7, 0.4, 0] : []) {
    for (const turn of turns.filter(hasBegun))
      yield* onEach(turn, turn.growingBoards(), {
        minScore: Math.floor(share * minScore),
        mayForget: true,
        efforts: 3,
      });
  }
}

/** Nothing, once the least set is taught. A first level of the designer's own may have left some of it. */
function* firstLessons(turn: Turn): Generator<Request> {
  const { first, firstIsland, topics } = syllabusOf(turn.family);
  // The plainest technique may be a case of another, so no chart is stuck without it, and a shelf may rule it out.
  const lacking = first.slice(1).filter((id) => !turn.taught.includes(id));
  if (lacking.length === 0) return;
  const smallest = turn.shelves.slice(0, 1);
  for (const needs of [lacking, []]) yield* onEach(turn, smallest, { teaches: first, needs, maxIsland: firstIsland });
  // On a large board, or with a shelf's own options, it takes more techniques to solve anything.
  for (let more = 1; more < 2 * topics.length; more *= 2) {
    const teaches = [...first, ...topics.slice(0, more).map(({ technique }) => technique)];
    yield* onEach(turn, smallest, { teaches, uses: first, needs: [], maxIsland: firstIsland + more });
    if (more > 1) yield* onEach(turn, turn.shelves, { teaches, uses: lacking, needs: [] });
  }
}

function* sameLessons(turn: Turn, teaches: readonly string[], shelf?: string): Generator<Request> {
  const boards = withFirst(turn.shelves, shelf);
  const isFirst = turn.taught.length === 0 || teaches.length > 1;
  const wish = { teaches, efforts: Infinity, ...(isFirst && { needs: [] }) };
  if (isFirst) yield* onEach(turn, boards.slice(0, 1), { ...wish, maxIsland: syllabusOf(turn.family).firstIsland });
  yield* onEach(turn, boards, wish);
}

function* breathers(turn: Turn): Generator<Request> {
  const { campaign, course, level, shelves, largest } = turn;
  const below = (other: number): number => (course.scoreAt(other) ?? Infinity) - 1;
  const most = Math.min(Math.floor(targetAt(campaign, level)), below(level - 1));
  const aim = Math.min(most, Math.max(LOW_SCORE, Math.round(BREATHER_SHARE * most)), below(level + 1));
  const boards = shelves.filter(({ options }, at) => at === 0 || areaOf(options) <= largest);
  const minScore = Math.floor((2 * aim) / 3);
  const roomy = boards.filter((shelf) => reachOf(turn, shelf) >= 1.5 * minScore);
  yield* onEach(turn, roomy, { minScore, maxScore: aim, mayForget: true });
  for (const maxScore of new Set([aim, most])) yield* onEach(turn, boards, { maxScore, mayForget: true });
}

function* lessonOrOrdinary(turn: Turn, failures: Failures, former?: Chart): Generator<Request> {
  const { campaign, level, family, taught, after } = turn;
  const isHopeful = (name: string): boolean => (failures.get(`${family} ${name}`) ?? 0) < MOST_FAILURES;
  const trying = function* (name: string, requests: readonly Request[]): Generator<Request> {
    if (requests.length === 0 || !isHopeful(name)) return;
    const key = `${family} ${name}`;
    const count = failures.get(key) ?? 0;
    failures.delete(key);
    yield* requests;
    failures.set(key, count + 1);
  };
  // A replacement among stored levels brings in nothing that they were made without.
  const mayTeach = campaign.teach && !(former && after.length > 0);
  const topics = mayTeach ? topicsLeft(turn).filter(({ technique }) => isHopeful(technique)) : [];
  const planned = topicsPlanned(turn, topics);
  const due = isLessonDue(turn, planned) ? planned.slice(0, 2) : [];
  for (const topic of due) yield* trying(topic.technique, lessons(turn, topic));

  const [close, wider] = aimsAt(turn);
  const boards = withFirst(turn.growingBoards(), former?.shelf);
  const roomy = boards.filter((shelf) => shelf.id === former?.shelf || reachOf(turn, shelf) >= close.minScore);
  for (const shelf of roomy.length > 0 ? roomy : boards.slice(0, 1)) {
    const wishes = [
      { ...close, concedesNothing: true, efforts: 0.5 },
      { ...wider, efforts: 2 },
      ...(shelf === roomy.at(-1) ? [{ ...windowAt(campaign, level), mayForget: true, efforts: 3 }] : []),
    ];
    const requests = wishes.flatMap((wish) => onEach(turn, [shelf], wish));
    yield* trying(`${shelf.id} ${taught.length} ${Math.floor(level / FORGIVEN_EVERY)}`, requests);
  }
  // With one more technique, the next level may reach the curve.
  for (const topic of topics.filter((each) => !due.includes(each) && each.from <= wider.maxScore).slice(0, 2))
    yield* trying(topic.technique, lessons(turn, topic));
}

/** The scores close to the curve, and those halfway from there to the edge of its tolerance. */
function aimsAt({ campaign, level }: Turn): ScoreWindow[] {
  const target = targetAt(campaign, level);
  const window = windowAt(campaign, level);
  const near = Math.max(1, CLOSE_AIM * target);
  const [minScore, maxScore] = [Math.max(window.minScore, Math.round(target - near)), Math.round(target + near)];
  return [
    { minScore, maxScore },
    { minScore: Math.ceil((window.minScore + minScore) / 2), maxScore: Math.ceil((window.maxScore + maxScore) / 2) },
  ];
}

/** On the smaller half of the boards, and if it can be, above a breather on either side. */
function lessons(turn: Turn, { technique, from, isVital }: Topic): Request[] {
  const { campaign, course, level, family, shelves, roomLeft } = turn;
  const { tier = "easy" } = listTechniques(family).find(({ id }) => id === technique) ?? {};
  const { least, perSide } = SCORES[tier];
  // One step of a dear technique comes to most of the score from which it is called for.
  if (windowAt(campaign, level).maxScore < (tier === "hard" ? Math.max(least, 0.9 * from) : least)) return [];
  const open = shelves.filter(({ options }) => (options.grade ?? tier) === tier && areaOf(options) <= roomLeft);
  const boards = open.slice(0, Math.ceil(open.length / 2));
  const rests = [
    isBreather(campaign, level - 1) ? (course.scoreAt(level - 1) ?? 0) : 0,
    isBreather(campaign, level + 1) ? LOW_SCORE : 0,
  ];
  return boards.flatMap((shelf, at) => {
    const minScore = Math.min(Math.max(...rests) + 1, Math.floor(perSide * Math.sqrt(areaOf(shelf.options))));
    const any = { efforts: isVital && at === boards.length - 1 ? Infinity : 1 };
    const wishes = at === 0 && minScore > 1 ? [{ minScore }, any] : [any];
    return wishes.flatMap((wish) => onEach(turn, [shelf], { ...wish, teaches: [technique] }));
  });
}

/** The highest score that a shelf readily gives with what has been taught. */
function reachOf({ campaign, family, taught }: Turn, { options }: ShelfPromise): number {
  const known = listTechniques(family).findLast(({ id }) => !campaign.teach || taught.includes(id));
  const tier = options.grade ?? (campaign.teach ? (known?.tier ?? "easy") : "hard");
  return SCORES[tier].perSide * Math.sqrt(areaOf(options));
}

function withFirst(shelves: readonly ShelfPromise[], id: string | undefined): ShelfPromise[] {
  return shelves.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
}

function onEach(turn: Turn, shelves: readonly ShelfPromise[], wish: Wish): Request[] {
  const { campaign, course, level, family, taught } = turn;
  const {
    minScore = 0,
    maxScore = Infinity,
    maxIsland,
    teaches = [],
    uses = teaches,
    needs = uses,
    mayForget,
    efforts = 1,
  } = wish;
  const rest = isBreather(campaign, level + 1) ? course.scoreAt(level + 1) : undefined;
  const known = listTechniques(family).flatMap(({ id }) => (taught.includes(id) || teaches.includes(id) ? id : []));
  return shelves.map(({ id: shelf, options: own }) => {
    const options = {
      ...(wish.concedesNothing && !designOf(family).concede?.(own) && { adjacentStones: false }),
      ...own,
      minScore: Math.max(minScore, own.minScore ?? 0, (rest ?? -1) + 1),
      maxScore: Math.min(maxScore, own.maxScore ?? Infinity, windowAt(campaign, level).maxScore),
      ...(maxIsland && { maxIsland: Math.min(maxIsland, own.maxIsland ?? Infinity) }),
    };
    const effort = Math.min(1, efforts * EFFORT_PER_CELL * areaOf(own));
    if (!campaign.teach) return { turn, shelf, options, effort };
    const techniques = known.filter((id) => own.techniques?.includes(id) ?? true);
    const again = mayForget ? [] : turn.dueAgain(teaches.length > 0).filter((id) => techniques.includes(id));
    const lesson = { uses: [...uses, ...again], withoutEach: needs.map((id) => known.filter((other) => other !== id)) };
    return { turn, shelf, options: { ...options, techniques }, lesson, effort };
  });
}
