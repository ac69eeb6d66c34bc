import { type Grade, numberOn } from "../../model/chart.js";
import { Ceiling } from "./ceiling.js";
import type { Frame } from "./frame.js";
import { type Goal, STEP } from "./goal.js";
import { type Judge, tierOf } from "./judge.js";
import { needsLongWhatIf, needsTier, noSpareClue, scoreWithin, stuckOnAtMost, usesTechnique } from "./logic-goals.js";
import { someIslandOf } from "./look-goals.js";
import { findUnmetStyle, themeOf } from "./styles.js";

/** A fair chart has few what-ifs, and those settle no more cells than this. */
export const MOST_STUCK_CELLS = 36;

// The goals that the options themselves set, whichever method pursues them.

/** What the islands and the clues must be like, but for the share of ones, which a look may also set. */
export function formDemands(frame: Frame): Goal[] {
  const { options, design } = frame;
  const { minLargest, numbers, eachOnce } = options;
  return [
    ...(minLargest === undefined ? [] : [someIslandOf(minLargest)]),
    ...(numbers ? [carries(numbers, eachOnce)] : []),
    ...design.goalsFor(options),
    ...(themeOf(options.style) ? [inStyle(frame)] : []),
  ];
}

/** For a unique proposal. The tier below its grade must leave `stuckCells` open. */
export function difficultyDemands({ options }: Frame, judge: Judge, stuckCells: number): Goal[] {
  const { grade, technique, minScore, maxScore, minimal } = options;
  const ceiling = new Ceiling(options, judge.techniques);
  const goals: Goal[] = [];
  // Under a ceiling, the few what-ifs allowed are scarce enough without asking that they come early.
  if (grade === "expert" && ceiling.isSet)
    goals.push(needsTier("hard", stuckCells), stuckOnAtMost(MOST_STUCK_CELLS), needsLongWhatIf(ceiling.goal()));
  else if (grade && grade !== "easy") goals.push(needsTier(grade, stuckCells));
  if (technique !== undefined) goals.push(usesTechnique(technique));
  if (minScore !== undefined || maxScore !== undefined) goals.push(scoreWithin(minScore ?? 0, maxScore ?? Infinity));
  if (minimal) goals.push(noSpareClue);
  return ceiling.isSet ? [...goals, ceiling.goal()] : goals;
}

/** The hardest tier that a chart may need: the `usual` one, unless the options call for another. */
export function highestTier({ options }: Frame, judge: Judge, usual: Grade): Grade {
  const { grade, technique, minScore, minimal, ending } = options;
  if (grade) return grade;
  const ceiling = new Ceiling(options, judge.techniques);
  if (usual === "expert" || ending || minimal || minScore !== undefined) return ceiling.grade;
  const needed = technique === undefined ? undefined : tierOf(judge.techniques, technique);
  return ceiling.lower(needed === "hard" || needed === "expert" ? needed : usual);
}

/** How many cells the tier below a grade leaves open on a board with room, so that there is no easy bypass. */
export function stuckCellsOn({ board }: Frame): number {
  return Math.min(24, Math.ceil(board.cells.length / 8));
}

/** Some clue carries one of the numbers, or else each of them is on exactly one. No method writes any other. */
function carries(numbers: readonly number[], eachOnce = false): Goal {
  return {
    name: "numbers",
    shortfall: ({ puzzle }) => {
      const carried = puzzle.clues.flatMap((clue) => numberOn(clue) ?? []);
      if (!eachOnce) return carried.length > 0 ? 0 : STEP;
      const kinds = new Set(carried).size;
      return 2 * STEP * (new Set(numbers).size - kinds + (carried.length - kinds));
    },
  };
}

/** The options that a style draws see to this, unless the request has left it none to draw. */
function inStyle({ options, design }: Frame): Goal {
  return {
    name: "style",
    shortfall: ({ puzzle, sketch }) => STEP * findUnmetStyle(options, design, puzzle, sketch.toEnding()).length,
  };
}
