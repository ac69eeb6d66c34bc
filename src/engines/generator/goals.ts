import { numberOn, type Puzzle } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import { cellName, sameEnding } from "../../model/grid.js";
import { type ChartOptions, isGiven } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { tokenOf } from "../../model/tokens.js";
import type { Candidate, Need } from "./candidate.js";
import type { Request } from "./request.js";
import { themeOf } from "./styles.js";
import { TUNING } from "./tuning.js";

/** One thing that a chart should be, with a measure that the search can follow. */
export interface Goal {
  readonly needs: Need;
  /**
   * 0 when it is met, and otherwise in the units of `TUNING`. Once it is known to be above `limit`, any number above
   * that will do.
   */
  shortfall(candidate: Candidate, limit: number): number;
  /** Where a change is most likely to help. Anywhere, if this is missing or gives no cells. */
  spots?(candidate: Candidate): readonly number[];
  /** Set where dropping a clue is the most promising change. */
  readonly wantsFewerClues?: boolean;
  /** Any other goal is only preferred, and is given up if it proves slow. */
  readonly isRequired?: boolean;
}

/** A goal that an option sets. The search must meet it, and `verify` holds a chart to it. */
export interface Promised extends Goal {
  /** Why a candidate with a shortfall does not meet it. */
  fault(candidate: Candidate): Problem;
  /** The nearest value of the option that a candidate does meet. Without this, the option has to go. */
  nearest?(candidate: Candidate): Partial<ChartOptions>;
}

export interface NamedGoal extends Promised {
  readonly option: keyof ChartOptions;
}

/** For each option, the goal that it sets when it is given. */
export type OptionGoals = {
  readonly [Name in keyof ChartOptions]?: (
    value: NonNullable<ChartOptions[Name]>,
    request: Request,
  ) => Promised | undefined;
};

export function goalsFrom(table: OptionGoals, request: Request, options = request.options): NamedGoal[] {
  return (Object.keys(table) as (keyof ChartOptions)[]).flatMap((option) => {
    const value = options[option];
    const goal = value === undefined ? undefined : table[option]?.(value as never, request);
    return goal ? { ...goal, option, isRequired: true } : [];
  });
}

/** A goal that no cell be at fault. `describe` is given the name of the first that is. */
export function noneOf(
  needs: Need,
  code: Code,
  spots: (candidate: Candidate) => readonly number[],
  describe: (name: string, cell: number, candidate: Candidate) => string,
): Promised {
  return {
    needs,
    spots,
    shortfall: (candidate) => TUNING.cost.miss * spots(candidate).length,
    fault(candidate) {
      const cells = spots(candidate).map((cell) => candidate.request.board.cellAt(cell));
      return { code, message: describe(cellName(cells[0]), spots(candidate)[0], candidate), cells };
    },
  };
}

/** A goal that is either met or not. */
export function holds(needs: Need, code: Code, message: string, isMet: (candidate: Candidate) => boolean): Promised {
  return {
    needs,
    shortfall: (candidate) => (isMet(candidate) ? 0 : 2 * TUNING.cost.miss),
    fault: () => ({ code, message }),
  };
}

export function largestIsland({ islands }: Candidate): readonly number[] {
  return islands.reduce((largest, island) => (island.length > largest.length ? island : largest), []);
}

export function someIslandOf(area: number): Goal {
  return {
    needs: "ending",
    shortfall: (candidate) => TUNING.cost.missingLargest * Math.max(0, area - largestIsland(candidate).length),
    spots: (candidate) => largestIsland(candidate).flatMap((cell) => candidate.request.board.within(cell, 1)),
  };
}

const onesIn = ({ islands }: Candidate): number[] => islands.filter(({ length }) => length === 1).map(([cell]) => cell);

export function fewOnes(share: number): Goal {
  return {
    needs: "ending",
    shortfall(candidate) {
      const [ones, all] = [onesIn(candidate).length, candidate.islands.length];
      return ones / all > share ? 1 + TUNING.cost.spareOne * (ones - share * all) : 0;
    },
    spots: (candidate) => onesIn(candidate).flatMap((cell) => candidate.request.board.within(cell, 1)),
  };
}

function islandAreas(isAllowed: (area: number) => boolean, limit: string): Promised {
  return noneOf(
    "ending",
    "island-size",
    ({ islands }) => islands.filter(({ length }) => !isAllowed(length)).flat(),
    (name, cell, { islands }) =>
      `The island at ${name} has an area of ${islands.find(([first]) => first === cell)?.length}, but must have ${limit}.`,
  );
}

function withoutClue({ puzzle }: Candidate, index: number): Puzzle {
  return { ...puzzle, clues: puzzle.clues.toSpliced(index, 1) };
}

/** The goals of the options that say what a chart looks like. */
export const FORM_GOALS: OptionGoals = {
  minIsland: (least) => islandAreas((area) => area >= least, `at least ${least}`),
  maxIsland: (most) => islandAreas((area) => area <= most, `at most ${most}`),
  minLargest: (area) => ({
    ...someIslandOf(area),
    fault: () => ({ code: "island-size", message: `No island has an area of at least ${area}.` }),
    nearest: (candidate) => ({ minLargest: largestIsland(candidate).length }),
  }),
  maxOnesShare: (share, { board }) => ({
    ...fewOnes(share),
    fault(candidate) {
      const cells = onesIn(candidate).map((cell) => board.cellAt(cell));
      const message = `${cells.length} of the ${candidate.islands.length} islands are ones, more than ${percent(share)}.`;
      return { code: "too-many-ones", message, cells };
    },
    nearest: (candidate) => ({ maxOnesShare: roundedUp(onesIn(candidate).length / candidate.islands.length) }),
  }),
  ending: (ending) =>
    holds("ending", "wrong-ending", "The solution is not the ending drawn.", (made) => sameEnding(ending, made.ending)),
  symmetry: (symmetry, request) =>
    noneOf(
      "clues",
      "asymmetric",
      ({ places, clues }) => places.filter((cell) => request.imagesAt(cell).some((image) => !clues[image])),
      (name) => `The clue at ${name} has no counterpart under ${symmetry}.`,
    ),
  layout(_, { pinned, barred, given }) {
    const isLost = (cell: number, { clues }: Candidate): boolean => {
      const [wanted, clue] = [given[cell], clues[cell]];
      return !clue || (wanted !== undefined && wanted !== clue && tokenOf(wanted) !== tokenOf(clue));
    };
    return noneOf(
      "clues",
      "layout-broken",
      (made) => [
        ...[...pinned].filter((cell) => isLost(cell, made)),
        ...made.places.filter((cell) => barred.has(cell)),
      ],
      (name, cell) =>
        barred.has(cell)
          ? `The layout allows no clue at ${name}.`
          : `The layout's clue at ${name} is missing or changed.`,
    );
  },
  numbers: (numbers) =>
    noneOf(
      "clues",
      "wrong-numbers",
      ({ places, puzzle }) =>
        places.filter((_, index) => !numbers.includes(numberOn(puzzle.clues[index]) ?? numbers[0])),
      (name, cell, { places, puzzle }) =>
        `The clue at ${name} carries ${numberOn(puzzle.clues[places.indexOf(cell)])}, which is not among the numbers allowed.`,
    ),
  eachOnce(isAsked, { options }) {
    const wanted = [...new Set(options.numbers)];
    const timesOf = ({ numbers }: Candidate): number[] =>
      wanted.map((one) => numbers.filter((on) => on === one).length);
    if (!isAsked) return undefined;
    return {
      needs: "clues",
      shortfall: (candidate) =>
        timesOf(candidate).reduce((sum, times) => sum + 4 * TUNING.cost.miss * Math.abs(times - 1), 0),
      fault(candidate) {
        const times = timesOf(candidate);
        const odd = times.findIndex((count) => count !== 1);
        const message = `The number ${wanted[odd]} is on ${countOf(times[odd], "clue")}, but must be on one.`;
        return { code: "wrong-numbers", message };
      },
    };
  },
  style(style) {
    const theme = themeOf(style);
    return (
      theme && {
        needs: theme.needs,
        shortfall: (candidate) => (theme.findFault(candidate) ? TUNING.cost.miss : 0),
        fault: (candidate) => ({
          code: "wrong-style",
          message: `The style is ${style}, but ${theme.findFault(candidate)}.`,
        }),
      }
    );
  },
  minimal(isAsked) {
    const isSpare = (made: Candidate, index: number): boolean =>
      made.judge.count(withoutClue(made, index), Infinity).solution !== undefined;
    const goal = noneOf(
      "counts",
      "spare-clue",
      (made) => made.places.filter((_, index) => isSpare(made, index)),
      (name) => `The chart is still unique without the clue at ${name}.`,
    );
    return isGiven(isAsked) ? { ...goal, wantsFewerClues: true } : undefined;
  },
};

export function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

/** To a whole per cent. */
export function roundedUp(share: number): number {
  return Math.ceil(100 * share) / 100;
}
