import type { Random } from "../../model/random.js";
import type { Candidate } from "./candidate.js";
import type { Goal } from "./goals.js";
import { type Doubt, EASY, GLANCE, HARD, MEDIUM, SHAPES } from "./judge.js";
import { between } from "./look.js";
import type { Request } from "./request.js";
import { TUNING } from "./tuning.js";

/** What is left, by the quickest means that is near to the techniques of a depth. */
export function doubtOf(candidate: Candidate, depth = MEDIUM): Doubt | "none" {
  const propagated = depth === GLANCE && candidate.drawn ? undefined : candidate.propagated;
  if (propagated) return propagated;
  const { isBroken, open } = candidate.solveTo(Math.min(depth, MEDIUM));
  return isBroken ? "none" : { open, slack: 0 };
}

/** There is one solution. The solver is asked only about a candidate with at most `mostOpen` cells open. */
export function unique(depth: number, mostOpen: number, mostWork: number): Goal {
  return {
    needs: "count",
    isRequired: true,
    shortfall(candidate, limit) {
      const doubt = doubtOf(candidate, depth);
      if (doubt === "none") return Infinity;
      const { open, slack } = doubt;
      const left = open.length + (TUNING.cost.slack * slack) / (candidate.request.design.numbersPerIsland || 1);
      // Clues are hard to vary once they are unique, so they must get there by the techniques that are to solve them.
      if (!candidate.drawn && depth < SHAPES && left <= limit) {
        const solve = candidate.solveTo(depth);
        return solve.isBroken ? Infinity : Math.max(left, solve.open.length);
      }
      // A chart that needs a guess from the solver needs hard techniques from a person. With no room for a shortfall,
      // the candidate is next to a unique one, and so worth counting however much is open.
      if (open.length === 0 || depth < SHAPES || (open.length > mostOpen && limit > 0)) return left;
      // Where the solver has no quick way, to list shapes is the quicker proof.
      if (depth <= HARD && !candidate.propagated && candidate.drawn && candidate.solveTo(SHAPES).open.length === 0)
        return 0;
      const { solution, hasNone } = candidate.count(mostWork);
      return solution ? 0 : left + (hasNone ? TUNING.cost.noSolution : 0);
    },
    spots(candidate) {
      const { open } = doubtOf(candidate, depth) as Doubt;
      return open.length > 0 ? open : candidate.solveTo(Math.min(depth, MEDIUM)).open;
    },
  };
}

/** The techniques of a depth solve a unique candidate. */
export function solvedAt(depth: number): Goal {
  const openIn = (candidate: Candidate): readonly number[] => candidate.solveTo(depth).open;
  return { needs: "solve", isRequired: true, shortfall: (candidate) => openIn(candidate).length, spots: openIn };
}

/** The techniques of a depth settle a share of the blank cells, from `least` to `most`, before they are stuck. */
function stuckBetween(depth: number, least: number, most: number): Goal {
  return {
    needs: "reasoning",
    shortfall(candidate) {
      const blanks = candidate.request.area - candidate.places.length;
      const settled = blanks - candidate.solveTo(depth).open.length;
      return Math.max(0, Math.ceil(least * blanks) - settled, settled - Math.floor(most * blanks));
    },
  };
}

/** What would spoil a solve: to have no easy opening, or to need its grade's techniques only in the last corner. */
export function unspoilt({ options: { grade } }: Request): Goal[] {
  const { opening, lastCorner } = TUNING.shape;
  if (grade === "expert") return [];
  const below = grade && { easy: undefined, medium: EASY, hard: MEDIUM }[grade];
  return [stuckBetween(EASY, opening, 1), ...(below ? [stuckBetween(below, 0, lastCorner)] : [])];
}

/**
 * How one chart's solve should go. None of these goals needs a hard technique to be measured, so the dear ones are
 * tried only on a candidate that is likely to be the chart. `allowed` is the depth that is to solve it.
 */
export function drawShape({ options, design: { habits }, area }: Request, allowed: number, random: Random): Goal[] {
  const { grade, firstKeyStep = 1 } = options;
  const { shape, cost, draw } = TUNING;
  if (grade === "expert") {
    const [least, most] = habits.solverWork.expert;
    return [
      between("work", (candidate) => candidate.count(most).work, least, Infinity, cost.lightWork / least),
      stuckBetween(MEDIUM, 0, Math.min(firstKeyStep, shape.expertBite)),
    ];
  }
  const goals: Goal[] = [];
  if (grade === "medium" || grade === "hard") {
    const isLarge = area > draw.mostCells;
    const latest = Math.min(
      firstKeyStep,
      isLarge ? 1 - shape.cornerCells / area : random.pick(habits.firstKeySteps[grade]),
    );
    goals.push(stuckBetween(grade === "hard" ? MEDIUM : EASY, isLarge ? 0 : latest - shape.leeway, latest));
  }
  if (!grade || area > draw.mostCells) return goals;
  if (grade === "hard" && allowed >= HARD && random.chance(habits.hardByCases))
    goals.push(stuckBetween(SHAPES, 0, shape.lastCorner));
  const depth = { easy: EASY, medium: MEDIUM, hard: SHAPES }[grade];
  const drawCells = (counts: readonly number[]): number => (random.pick(counts) * area) / 100;
  for (const { ids, least, most } of habits.uses) {
    const cellsOf = (candidate: Candidate): number[] => candidate.solveTo(depth).cellsBy((id) => ids.includes(id));
    const [from, to] = [least ? drawCells(least) : 0, most ? drawCells(most) : Infinity];
    const goal = between("reasoning", (candidate) => cellsOf(candidate).length, from, to, cost.unusualCell);
    goals.push(most ? { ...goal, spots: cellsOf } : goal);
  }
  return goals;
}
