// A campaign as far as it is filled, and what that leaves open for one more level.
import type { Needs } from "../../chart/lessons.js";
import { type Chart, type FamilyId, GRADES, type Size } from "../../model/chart.js";
import type { CampaignPromise, ShelfPromise } from "../../model/pack.js";
import { isBreather, isOrdinary, targetAt } from "./plan.js";
import { AGAIN_WITHIN, LONGEST_TURN } from "./promises.js";

export interface Level<Made extends Chart = Chart> {
  readonly chart: Made;
  readonly needs?: Needs;
}

/** A family that has just had a level goes again only if it is more than this many behind. */
const TURN_COST = 1.5;

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export class Course {
  /** In the order in which the campaign names their shelves. */
  readonly families: readonly FamilyId[];

  /** `levels` is by planned level, and grows as the campaign is filled. */
  constructor(
    readonly campaign: CampaignPromise,
    readonly shelves: readonly ShelfPromise[],
    private readonly levels: ReadonlyMap<number, Level>,
  ) {
    const named = campaign.shelves.flatMap((id) => shelves.filter((shelf) => shelf.id === id));
    this.families = [...new Set(named.map(({ options }) => options.family))];
  }

  scoreAt(level: number): number | undefined {
    return this.levels.get(level)?.chart.difficulty?.score;
  }

  /** The families that could fill a level, from the one whose turn it is. */
  turnsAt(level: number): Turn[] {
    const isRest = isBreather(this.campaign, level);
    const all = [...this.levels].sort(([a], [b]) => a - b);
    const waiting = this.families.map((family) => {
      const own = all.filter(([, { chart }]) => chart.family === family);
      const [before, after] = [-1, 1].map((side) =>
        own.filter(([at]) => Math.sign(at - level) === side).map(([, each]) => each),
      );
      let run = 0;
      while (this.levels.get(level - run - 1)?.chart.family === family) run++;
      const had = before.filter(({ chart }) => (chart.breather ?? false) === isRest).length;
      // New rules get a second level before the next family's come.
      const isSecond = this.campaign.teach && before.length === 1 && run === 1;
      const wait = isSecond ? -1 : had + TURN_COST * run;
      return { turn: new Turn(this, level, family, before, after, run >= LONGEST_TURN), wait };
    });
    return waiting.sort((a, b) => a.wait - b.wait).map(({ turn }) => turn);
  }
}

/** One level, if one family were to fill it. */
export class Turn {
  readonly campaign: CampaignPromise;
  readonly taught: readonly string[];
  /** The family's, smallest first. */
  readonly shelves: readonly ShelfPromise[];

  /** `before` and `after` are the family's other levels, in order. */
  constructor(
    readonly course: Course,
    readonly level: number,
    readonly family: FamilyId,
    readonly before: readonly Level[],
    readonly after: readonly Level[],
    readonly isOutOfTurn: boolean,
  ) {
    const gradeOf = ({ options }: ShelfPromise): number => GRADES.indexOf(options.grade ?? "medium");
    this.campaign = course.campaign;
    this.taught = before.flatMap(({ chart }) => chart.teaches ?? []);
    this.shelves = course.shelves
      .filter(({ options }) => options.family === family)
      .sort((a, b) => areaOf(a.options) - areaOf(b.options) || gradeOf(a) - gradeOf(b));
  }

  /** The charts that the level must not look like. */
  get neighbours(): Chart[] {
    return [...this.before.slice(-1), ...this.after.slice(0, 1)].map(({ chart }) => chart);
  }

  /** The area of the largest board so far. */
  get largest(): number {
    return this.before.reduce((most, { chart }) => Math.max(most, areaOf(chart)), 0);
  }

  /** The area of the next ordinary level's board, which none before it may pass. */
  get roomLeft(): number {
    const next = this.after.find(({ chart }) => isOrdinary(chart));
    return next ? areaOf(next.chart) : Infinity;
  }

  /** For an ordinary level, the best first. The sizes share the curve evenly, and larger ones are tried before smaller. */
  growingBoards(): ShelfPromise[] {
    const { campaign, level, shelves, before, largest, roomLeft } = this;
    const { from, to } = campaign.curve;
    const sizes = [...new Set(shelves.map(({ options }) => areaOf(options)))];
    const share = to > from ? (targetAt(campaign, level) - from) / (to - from) : (level - 1) / campaign.levels;
    const wanted = Math.min(sizes.length - 1, Math.floor(share * sizes.length));
    const missOf = ({ options }: ShelfPromise): number => {
      const step = sizes.indexOf(areaOf(options)) - wanted;
      return step >= 0 ? step : sizes.length - step;
    };
    const usesOf = ({ id }: ShelfPromise): number => before.filter(({ chart }) => chart.shelf === id).length;
    const growing = shelves.filter(({ options }) => areaOf(options) >= largest && areaOf(options) <= roomLeft);
    return (growing.length > 0 ? growing : shelves).toSorted((a, b) => missOf(a) - missOf(b) || usesOf(a) - usesOf(b));
  }

  /** The techniques of recent lessons that no level has used since. A lesson leaves them to a later level if it can. */
  dueAgain(isLesson: boolean): string[] {
    const isWork = ({ chart }: Level): boolean => !chart.breather;
    const recent = this.before.filter(isWork).slice(-AGAIN_WITHIN);
    return recent.flatMap(({ chart }, at) => {
      const others = [...recent.slice(at + 1), ...this.after.filter(isWork)].slice(0, AGAIN_WITHIN - 1);
      if (isLesson && others.length < AGAIN_WITHIN - 1) return [];
      return chart.teaches?.filter((id) => !others.some(({ needs }) => needs?.techniques.includes(id))) ?? [];
    });
  }
}
