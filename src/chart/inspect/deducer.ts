import { GraderBoard } from "../../engines/grader/board.js";
import { isBroken } from "../../engines/grader/faults.js";
import { infer } from "../../engines/grader/moves.js";
import type { FamilyBoard, TrialContext } from "../../engines/grader/reasoning.js";
import { toStep } from "../../engines/grader/telling/steps.js";
import { walk } from "../../engines/grader/telling/walk.js";
import { search } from "../../engines/grader/trials/search.js";
import type { Family } from "../../families/family.js";
import { GRADES, type Grade, type Marks, type Puzzle } from "../../model/chart.js";
import { indexOf } from "../../model/grid.js";
import type { Deadline } from "../deadline.js";
import { inTime } from "../examine.js";
import { solvingContext } from "../trial-context.js";
import type { Census } from "./census.js";
import type { Inspection } from "./inspection.js";

/** How far the named techniques get in a draft. The search is not one of them. */
export class Deducer {
  readonly steps: Inspection["steps"][number][] = [];
  /** Whether no technique of any tier has more to say. */
  isFinished = false;
  /** Whether the steps have led to a broken rule. */
  isBroken = false;
  private readonly board: FamilyBoard;

  constructor(family: Family, puzzle: Puzzle) {
    this.board = new GraderBoard(puzzle, family.reasoning);
  }

  get marks(): Marks {
    return this.board.toMarks();
  }

  get tier(): Grade | null {
    return GRADES.findLast((grade) => this.steps.some(({ tier }) => tier === grade)) ?? null;
  }

  /** Goes on with the techniques up to a tier. What the census knows spares trials that must fail, and settles no cell. */
  advance(upTo: Grade, census: Census, deadline: Deadline): void {
    const { board, steps } = this;
    if (this.isFinished || board.openCount === census.openCount) {
      this.isFinished = true;
      return;
    }
    const [solution] = census.solutions;
    const context: TrialContext = {
      ...solvingContext(board.puzzle, deadline.rest()),
      solution: () => solution,
      onlySolution: () => (census.status === "unique" ? solution : undefined),
      goesBothWays: (cell) => census.isOpen(indexOf(board.puzzle, board.cellAt(cell))),
    };
    const hasEnded = inTime(() => {
      // A walk prefers a near medium step to a far easy one, and `tier` must name only what is needed.
      for (const stage of ["easy", upTo] as const) {
        const after = steps.at(-1)?.cells.map((cell) => board.indexOf(cell));
        for (const move of walk(board, { upTo: stage, context, watchful: !solution, after })) {
          if (move.technique === search) break;
          steps.push({ ...toStep(board, infer(board, move)), tier: move.technique.tier });
          context.checkTime();
        }
      }
      return true;
    });
    this.isBroken = isBroken(board);
    this.isFinished = this.isBroken || board.openCount === 0 || (hasEnded === true && upTo === "expert");
  }
}
