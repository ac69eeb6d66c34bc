import { GRADES, type Grade } from "../../model/chart.js";
import { FAIRNESS } from "./ceiling.js";
import { type Goal, STEP } from "./goal.js";
import type { Proposal } from "./proposal.js";
import { spareClues } from "./unmet.js";

const OPEN_CELL = 0.4 * STEP;

/**
 * The solver and the higher tiers can be given no time limit, so they see no proposal with more cells than this left
 * open. Their work grows fastest with large islands, which lower the bound.
 */
function mostOpenCells({ islands }: Proposal): number {
  const land = islands.reduce((sum, { size }) => sum + size, 0);
  return land > 6 * islands.length ? 60 : 120;
}

/** Fewer solutions are a sign of progress only when they are few enough to count. */
const MOST_COUNTED = 12;

const unsettledByMedium = (proposal: Proposal): readonly number[] => proposal.unsettled("medium");

function solvableCheaply(tier: Grade, name: string): Goal {
  const open = (proposal: Proposal): readonly number[] => proposal.unsettled(tier);
  return { name, costly: true, shortfall: (proposal) => OPEN_CELL * open(proposal).length, troubleSpots: open };
}

function ambiguityOf(proposal: Proposal, limit: number): number {
  const open = unsettledByMedium(proposal).length;
  if (open === 0) return 0;
  if (open > mostOpenCells(proposal)) return open + STEP * MOST_COUNTED;
  const others = proposal.countSolutions(Math.min(MOST_COUNTED, 2 + Math.floor(limit / STEP))) - 1;
  return others === 0 ? 0 : open + STEP * others;
}

/** The techniques up to a tier solve the proposal. Every unique proposal yields to the expert tier. */
export function solvableAt(tier: Grade, name: string): Goal {
  if (tier === "easy" || tier === "medium") return solvableCheaply(tier, name);
  return {
    name,
    costly: true,
    // What-ifs are slowest where they find nothing, and the solver is quick to see that they cannot.
    shortfall: (proposal, limit) =>
      ambiguityOf(proposal, limit) || (tier === "hard" ? proposal.unsettled(tier).length : 0),
    troubleSpots: unsettledByMedium,
  };
}

/** The tier below a grade leaves at least `cells` open, so that the grade is not owed to one last corner. */
export function needsTier(grade: Grade, cells: number): Goal {
  const below = GRADES[GRADES.indexOf(grade) - 1];
  const lower = GRADES.slice(0, GRADES.indexOf(below));
  return {
    name: "grade",
    costly: true,
    shortfall: (proposal) => {
      const missing = cells - proposal.unsettled(below).length;
      if (missing <= 0) return 0;
      // Until that tier sticks, a proposal is the nearer the more that the lower ones leave open.
      const slack = lower.reduce((sum, tier) => sum + Math.max(0, 4 * cells - proposal.unsettled(tier).length), 0);
      return STEP * missing + slack;
    },
  };
}

/** Easy techniques settle at least so many cells before anything harder is needed. */
export function easyOpening(cells: number): Goal {
  return {
    name: "easy opening",
    costly: true,
    shortfall: (proposal) => {
      const blank = proposal.sketch.board.cells.length - proposal.puzzle.clues.length;
      return STEP * Math.max(0, Math.min(cells, blank) - (blank - proposal.unsettled("easy").length));
    },
  };
}

export function usesTechnique(technique: string): Goal {
  return {
    name: "technique",
    costly: true,
    shortfall: ({ grading }) => (grading.techniqueCounts[technique] ? 0 : STEP),
  };
}

export function scoreWithin(min: number, max: number): Goal {
  return {
    name: "score",
    costly: true,
    shortfall: ({ grading: { score } }) => Math.ceil(STEP * Math.max(0, min - score, score - max)),
  };
}

const spareCells = (proposal: Proposal): number[] =>
  spareClues(proposal.puzzle, (rest) => proposal.admitsOneSolution(rest)).map((clue) =>
    proposal.sketch.board.indexOf(clue),
  );

export const noSpareClue: Goal = {
  name: "minimal clues",
  costly: true,
  shortfall: (proposal) => STEP * spareCells(proposal).length,
  troubleSpots: spareCells,
  wantsFewerClues: true,
};

/** The grade is expert, and `fairness` is met. An expert chart is a step from a hard one that needs a what-if or two. */
export function needsLongWhatIf(fairness: Goal): Goal {
  return {
    name: "grade",
    costly: true,
    shortfall: (proposal, limit) => {
      const { grade, whatIfs } = proposal.grading;
      if (grade === "expert") return Math.min(2 * STEP, Math.ceil(0.4 * fairness.shortfall(proposal, limit)));
      return whatIfs === 0 ? 2 * STEP : STEP;
    },
    troubleSpots: unsettledByMedium,
  };
}

/** Medium techniques leave at most so many cells open. More would take more what-ifs than a fair chart has. */
export function stuckOnAtMost(cells: number): Goal {
  return {
    name: FAIRNESS,
    shortfall: (proposal) => OPEN_CELL * Math.max(0, unsettledByMedium(proposal).length - cells),
    troubleSpots: unsettledByMedium,
  };
}
