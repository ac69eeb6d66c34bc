import type { Grade } from "../../model/chart.js";
import { type ChartOptions, isGiven } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import { Annealer, type Budget, type Position } from "./anneal.js";
import { ClueMoves } from "./clue-moves.js";
import type { Design, Look } from "./design.js";
import { allowedBy, goalsOf } from "./difficulty.js";
import { EndingMoves } from "./ending-moves.js";
import { fewOnes, type Goal } from "./goals.js";
import { EASY, GLANCE, HARD, type Judge, MEDIUM, SEARCH, SHORT_WHAT_IF } from "./judge.js";
import { atMostClues, between } from "./look.js";
import { isRoomy, type Request } from "./request.js";
import { drawShape, solvedAt, unique, unspoilt } from "./solve-goals.js";
import { themeOf } from "./styles.js";
import { TUNING } from "./tuning.js";

/** The search for one chart. */
export interface Job {
  readonly request: Request<Design>;
  readonly random: Random;
  readonly judge: Judge;
  readonly judgeFor: (request: Request) => Judge;
  /** Whether no conflict rules a request out. */
  readonly isSound: (request: Request<Design>) => boolean;
  /** Whether the slot has repeated so many charts that it should take any that is allowed. */
  readonly isRunningOut: boolean;
  /** The share of the usual work that may be done. */
  readonly effort: number;
  /** One of the caller's own. */
  readonly goal?: Goal;
}

/** What one attempt sets out to do. */
interface Plan {
  /** The job's request, with whatever has been drawn for this chart. */
  readonly request: Request<Design>;
  /** Whether it keeps to the habits of setters, or only to what is promised. */
  readonly hasHabits: boolean;
}

/** A request that names one of these has a theme of its own, so the mixed style adds none. */
const THEME_OPTIONS = ["symmetry", "numbers", "minIsland", "minLargest", "layout", "ending"] as const;
/** A request that names one of these is given no grade. */
const DIFFICULTY_OPTIONS = [
  "grade",
  "technique",
  "techniques",
  "minScore",
  "maxScore",
  "minimal",
  "layout",
  "ending",
] as const;

/** Gives the best of each attempt that has a candidate, until the work runs out. The first are the most ambitious. */
export function* attempts(job: Job): Generator<Position> {
  const { request, judge, effort } = job;
  const size = Math.max(1, request.area / 100);
  const scale = Math.min(size * Math.sqrt(size), TUNING.work.mostScale);
  const work = effort * scale * TUNING.work.perChart * (isScarce(request) ? TUNING.work.scarce : 1);
  for (const { share, attempts, request: aim, hasHabits } of roundsOf(job)) {
    const until = judge.spent + share * work;
    const { usual, expert } = TUNING.work.idle;
    const budget: Budget =
      aim.options.grade === "expert"
        ? { until, idle: (first) => (isExpert(first) ? scale * expert : 0), strolls: TUNING.stroll.most }
        : { until, idle: () => scale * usual, strolls: 0 };
    const most = attempts * Math.max(request.area, TUNING.rounds.leastCells);
    for (let tried = 0; tried < most && judge.spent < until; tried++) {
      const best = attempt({ request: withTheme(aim, job), hasHabits }, job, tried, budget);
      if (best) yield best;
    }
  }
}

function isExpert({ unmet, candidate }: Position): boolean {
  return unmet.every(({ needs }) => needs !== "solve") && candidate.grading.grade === "expert";
}

function roundsOf(job: Job): (Plan & { share: number; attempts: number })[] {
  const { request, goal, isRunningOut } = job;
  const { drawn, slowDrawn, habits, promised } = TUNING.rounds;
  const last = { ...promised, request: request.asPromised(), hasHabits: false };
  // A goal of the caller's leaves no room for habits.
  if (goal) return [{ ...last, share: 1 }];
  const aims = drawAims(job);
  const isSlow = aims?.options.grade === "expert" || aims?.options.exactLayout;
  return [
    ...(aims ? [{ ...(isSlow ? slowDrawn : drawn), request: aims, hasHabits: true }] : []),
    ...(isRunningOut ? [] : [{ ...habits, request, hasHabits: true }]),
    last,
  ];
}

/** The request with a grade, a theme or an exact layout drawn where it is silent, if it is. */
function drawAims({ request, random, isSound }: Job): Request<Design> | undefined {
  const { options, design, area } = request;
  const { styles, grades } = design.habits;
  const isOpen = (names: readonly (keyof ChartOptions)[]): boolean =>
    isRoomy(options) && area <= TUNING.draw.mostCells && !names.some((name) => isGiven(options[name]));
  let drawn = request;
  const add = (changes: Partial<ChartOptions>): void => {
    const changed = drawn.with(changes);
    if (isSound(changed)) drawn = changed;
  };
  // Charts of small islands are wanted for a game's quick levels, and are taken as they come.
  if (isOpen(DIFFICULTY_OPTIONS) && !isScarce(request) && request.areas.max > design.habits.smallIsland) {
    const mayBeExpert = area >= TUNING.draw.leastCellsForExpert && !themeOf(options.style);
    add({ grade: drawKey<Grade>(mayBeExpert ? grades : { ...grades, expert: 0 }, random) });
  }
  // Setters seldom give an expert chart a theme, or an easy one a large island.
  if ((options.style ?? "mixed") === "mixed" && isOpen(THEME_OPTIONS) && drawn.options.grade !== "expert")
    add({ style: drawKey(drawn.options.grade === "easy" ? { ...styles, "large-islands": 0 } : styles, random) });
  if (isPicture(request) && !options.exactLayout) add({ exactLayout: true });
  return drawn === request ? undefined : drawn;
}

function drawKey<Key extends string>(weights: Readonly<Record<Key, number>>, random: Random): Key {
  const keys = Object.keys(weights) as Key[];
  return random.pick(keys.flatMap((key) => new Array<Key>(weights[key]).fill(key)));
}

/** The request with options that give it its style, or without if they always conflict. */
function withTheme(request: Request<Design>, { random, isSound }: Job): Request<Design> {
  const theme = themeOf(request.options.style);
  let best: Request<Design> | undefined;
  // A symmetry that a layout already has adds no clue to it.
  for (let left = 20; theme && left > 0 && (!best || best.pinned.size > 0); left--) {
    const themed = request.with(theme.draw(request, random));
    if (isSound(themed) && (!best || themed.pinned.size < best.pinned.size)) best = themed;
  }
  return best ?? request;
}

/** Whether a theme leaves so few charts that none should be turned down for the sake of a habit. */
function isScarce({ options: { eachOnce, minLargest = 0 }, areas, design }: Request): boolean {
  return eachOnce === true || areas.min >= 5 || minLargest >= 16 || areas.max <= design.numbersPerIsland;
}

/** Whether a layout has so many clues that they make a picture, which every further clue would blur. */
function isPicture({ pinned, area, design }: Request): boolean {
  return pinned.size >= TUNING.draw.pictureShare * (design.numbersPerIsland || 1) * area;
}

function attempt(plan: Plan, { judge, random, goal }: Job, tried: number, budget: Budget): Position | undefined {
  const { request, hasHabits } = plan;
  // Once the likelier moves have failed with the habits, the others take turns with them, unless they stand no chance.
  // Where clues are optional, numbers alone may have no chart, so endings always have some turns.
  const isOthersTurn =
    request.design.numbersPerIsland === 0
      ? (tried + 1) % TUNING.clues.endingsTurn === 0
      : !hasHabits && !goal && tried % 2 === 1 && !(isRoomy(request.options) && isScarce(request));
  const byClues = mayMoveClues(request) && suitsClueMoves(request) !== isOthersTurn;
  const moves = new (byClues ? ClueMoves : EndingMoves)(request, judge, drawLook(plan, random), random);
  const goals = [
    ...goalsOf(request, judge.techniques),
    ...moves.goals,
    ...solveGoals(plan, judge, byClues, tried, random),
  ];
  if (goal) goals.push(goal);
  // Where clues need carry no number, a chart with none would keep to the list and miss its point.
  if (request.options.numbers)
    goals.push({ ...between("clues", ({ numbers }) => numbers.length, 1), isRequired: true });
  const start = moves.begin();
  return start && new Annealer(moves, goals, random, budget).run(start);
}

function mayMoveClues({ options, design, area }: Request<Design>): boolean {
  return design.numberType(options) !== undefined && !options.ending && area <= TUNING.clues.mostCells;
}

/** Endings suit islands of mixed sizes, most of them small. */
function suitsClueMoves({ options, design, areas }: Request): boolean {
  const { numbers, eachOnce, symmetry, layout, minLargest = 0 } = options;
  // An ending is hard to fit to numbers that have no 1 to make up a difference, or whose places are tied.
  const isNarrow =
    numbers !== undefined && !layout && (!numbers.includes(1) || (symmetry !== undefined && numbers.length > 1));
  return eachOnce === true || isNarrow || areas.min >= 2 + 2 * design.numbersPerIsland || minLargest >= 16;
}

function drawLook({ request, hasHabits }: Plan, random: Random): Look {
  const { options, design, area, areas, pinned, layout } = request;
  const look = design.drawLook(request, random);
  if (options.ending) return { maxIsland: area, sites: 0, goals: [] };
  if (options.exactLayout || (hasHabits && isPicture(request))) {
    const goals = [atMostClues(pinned.size), fewOnes(options.maxOnesShare ?? TUNING.draw.pictureOnes)];
    return { maxIsland: area, sites: 0, goals: hasHabits ? goals : [] };
  }
  if (!hasHabits || !isRoomy(options) || areas.max === 1) return { ...look, maxIsland: area, goals: [] };
  const hasOwnAreas = options.numbers !== undefined || layout.clues.length > 0;
  return {
    ...look,
    maxIsland: hasOwnAreas ? area : Math.max(look.maxIsland, 2 * areas.min, (options.minLargest ?? 0) + 2),
  };
}

function solveGoals(plan: Plan, judge: Judge, byClues: boolean, tried: number, random: Random): Goal[] {
  const { request } = plan;
  const { options, layout, area } = request;
  const { habits } = request.design;
  // With no clue left to choose, a chart is taken as it is.
  const isFixed = options.exactLayout === true && layout.marked.length === 0;
  const hasHabits = plan.hasHabits && !isFixed;
  const { mostWork, scarceWork } = TUNING.count;
  const mostOpen = isFixed ? area : TUNING.count.mostOpen;
  const scarce = isScarce(request);
  const isAtAGlance =
    options.grade === "easy" && hasHabits && !byClues && !options.minLargest && random.chance(habits.easyAtAGlance);
  const wanted = isAtAGlance ? GLANCE : usualDepth(options, hasHabits && !scarce);
  const needed = judge.techniques.find(({ id }) => id === options.technique)?.depth ?? GLANCE;
  const depth = Math.min(Math.max(wanted, needed), allowedBy(options, judge.techniques).at(-1)?.depth ?? GLANCE);
  const { hard, expert } = habits.solverWork;
  const work = scarce && options.grade !== "expert" ? scarceWork * hard : depth <= HARD ? hard : expert[1];
  const hasShape = hasHabits && isRoomy(options) && (options.grade || !scarce);
  const isRequired = tried < TUNING.shape.strictAttempts && !scarce && !options.layout && !options.ending;
  return [
    ...(hasShape ? unspoilt(request).map((goal) => ({ ...goal, isRequired })) : []),
    ...(hasShape ? drawShape(request, depth, random) : []),
    unique(depth, scarce || !hasHabits || options.layout || options.ending ? mostOpen : 0, hasHabits ? work : mostWork),
    solvedAt(depth),
  ];
}

/** The hardest techniques that a chart is to need. With habits, that is no what-if unless the options call for one. */
function usualDepth(options: ChartOptions, hasHabits: boolean): number {
  const { grade, minScore = 0, maxScore = Infinity, ending, layout, minimal } = options;
  if (grade) return { easy: EASY, medium: MEDIUM, hard: hasHabits ? HARD : SHORT_WHAT_IF, expert: SEARCH }[grade];
  const { easy, medium, hard } = TUNING.shape.scores;
  if (!hasHabits || ending || minScore > hard) return SEARCH;
  if (layout || minimal || minScore > medium) return HARD;
  return maxScore < easy ? EASY : MEDIUM;
}
