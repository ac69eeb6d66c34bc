import { GRADES, type Grade } from "../model/chart.js";
import type { Draft } from "./draft.js";
import type { Goal } from "./goal.js";
import { spareClues } from "./unmet.js";

export function solvableAt(tier: Grade, name: string): Goal {
  // Most drafts yield to a lower tier, which is far cheaper to run.
  const open = (draft: Draft): readonly number[] =>
    tier === "hard" && draft.unsettled("medium").length === 0 ? [] : draft.unsettled(tier);
  return { name, shortfall: (draft) => open(draft).length, troubleSpots: open };
}

export const uniqueness: Goal = {
  name: "uniqueness",
  shortfall: (draft) =>
    draft.unsettled("medium").length === 0 || draft.isUnique ? 0 : draft.unsettled("medium").length,
  troubleSpots: (draft) => draft.unsettled("medium"),
};

/** The tier below a grade leaves at least `cells` open, so that the grade is not owed to one last corner. */
export function needsTier(grade: Grade, cells: number): Goal {
  const rank = GRADES.indexOf(grade);
  const [below, further] = [GRADES[rank - 1], GRADES[rank - 2]];
  return {
    name: "grade",
    shortfall: (draft) => {
      const area = draft.sketch.board.cells.length;
      const openFurther = further ? draft.unsettled(further).length : area;
      const missing = cells - (openFurther === 0 ? 0 : draft.unsettled(below).length);
      // Until the tier below sticks, a draft is nearer the more that the tier below that one leaves open.
      return missing <= 0 ? 0 : missing * area + Math.max(0, Math.floor(area / 2) - openFurther);
    },
  };
}

/** Easy techniques settle at least so many cells before anything harder is needed. */
export function easyOpening(cells: number): Goal {
  return {
    name: "easy opening",
    shortfall: (draft) => {
      const blank = draft.sketch.board.cells.length - draft.puzzle.clues.length;
      return Math.max(0, Math.min(cells, blank) - (blank - draft.unsettled("easy").length));
    },
  };
}

export function usesTechnique(technique: string): Goal {
  return { name: "technique", shortfall: ({ verdict }) => (verdict.techniqueCounts[technique] ? 0 : 8) };
}

export function scoreWithin(min: number, max: number): Goal {
  return { name: "score", shortfall: ({ verdict: { score } }) => Math.max(0, min - score, score - max) };
}

const spareCells = ({ puzzle, sketch, judge }: Draft): number[] =>
  spareClues(puzzle, judge.isUnique).map((clue) => sketch.board.indexOf(clue));

export const noSpareClue: Goal = {
  name: "minimal clues",
  shortfall: (draft) => 4 * spareCells(draft).length,
  troubleSpots: spareCells,
  wantsFewerClues: true,
};
