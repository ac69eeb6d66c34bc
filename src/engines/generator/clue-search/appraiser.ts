import { type Clue, type Ending, type Grade, LAND, type Marks, type Puzzle, UNMARKED } from "../../../model/chart.js";
import { groupsOf, neighbours } from "../../../model/grid.js";
import { difficultyDemands, formDemands, MOST_STUCK_CELLS, stuckCellsOn } from "../demands.js";
import { type Frame, isRoomy } from "../frame.js";
import { type Goal, STEP } from "../goal.js";
import { easyOpening } from "../logic-goals.js";
import { fewOnes } from "../look-goals.js";
import { Proposal, type Tools } from "../proposal.js";
import { Sketch } from "../sketch.js";

/** How near some clues are to the chart that is wanted. */
export interface Appraisal {
  /** In open cells, or their like. */
  readonly cost: number;
  /** The cells that the cheap techniques leave open. */
  readonly open: readonly number[];
  /** The constraint that is still to be met. */
  readonly lack?: string;
  readonly isUnique?: boolean;
  /** The chart, once it lacks nothing. */
  readonly proposal?: Proposal;
}

// Costs, in open cells.
const MISFIT_ISLAND = 8;
const SEVERAL_SOLUTIONS = 4;
const NO_SOLUTION = 10;
const MOST_FOR_A_GOAL = 6;

/** Measures clues by what the grader can settle with them. */
export class Appraiser {
  private readonly goals: readonly Goal[];
  private readonly isCheap: boolean;
  /** How many cells medium techniques must leave open, with how many the grade is likeliest, and how many they may. */
  private readonly leastOpen: number;
  private readonly bestOpen: number;
  private readonly mostOpen: number;

  constructor(
    private readonly frame: Frame,
    private readonly tools: Tools,
    private readonly tier: Grade,
  ) {
    const { grade, minIsland = 1, maxOnesShare } = frame.options;
    const stuckCells = isRoomy(frame.board) ? stuckCellsOn(frame) : 1;
    const ones = maxOnesShare === undefined ? [] : [fewOnes(maxOnesShare)];
    // Large islands give the easy techniques nothing to start from.
    const opening = grade === "expert" || minIsland > 4 ? [] : [easyOpening(1)];
    this.goals = [...ones, ...formDemands(frame), ...opening, ...difficultyDemands(frame, tools.judge, stuckCells)];
    this.isCheap = tier === "easy" || tier === "medium";
    this.leastOpen = grade && !this.isCheap ? stuckCells : 0;
    this.mostOpen = grade === "expert" ? MOST_STUCK_CELLS : frame.tactics.mostOpen;
    this.bestOpen = this.leastOpen * (grade === "expert" ? 1.5 : 1);
  }

  /** Nothing, if the clues contradict one another. */
  appraise(clues: readonly Clue[]): Appraisal | undefined {
    const { board, options } = this.frame;
    const puzzle: Puzzle = { family: options.family, width: board.width, height: board.height, clues };
    this.tools.budget.spend(board.cells.length);
    const { status, marks } = this.tools.judge.deduce(puzzle, { upTo: this.tier === "easy" ? "easy" : "medium" });
    if (status === "contradiction") return undefined;
    const open = board.cells.filter((cell) => marks[board.rowOf[cell]][board.colOf[cell]] === UNMARKED);
    const misfits = this.countMisfits(marks);
    // Where the chart should be hard, to settle too much is as far off as to settle too little.
    const cost = Math.max(open.length, 2 * this.bestOpen - open.length) + MISFIT_ISLAND * misfits;
    const sofar = { cost: cost + SEVERAL_SOLUTIONS + 1, open, lack: misfits > 0 ? "island sizes" : "uniqueness" };
    if (misfits > 0) return sofar;
    if (open.length < this.leastOpen) return { ...sofar, lack: "grade" };
    if (status === "solved") return { ...this.finish(puzzle, marks, { cost, open }), isUnique: true };
    if (this.isCheap || open.length > this.mostOpen) return sofar;
    this.tools.budget.spend(3 * board.cells.length);
    const { count, only } = this.tools.judge.countSolutions(puzzle, 2);
    if (only) return { ...this.finish(puzzle, only, { cost, open }), isUnique: true };
    return { ...sofar, cost: cost + (count === 0 ? NO_SOLUTION : SEVERAL_SOLUTIONS) };
  }

  /** Holds a unique puzzle to the rest of the request. */
  private finish(puzzle: Puzzle, ending: Ending, { cost, open }: Appraisal): Appraisal {
    const misfits = this.countMisfits(ending);
    if (misfits > 0) return { cost: cost + MISFIT_ISLAND * misfits, open, lack: "island sizes" };
    const sketch = new Sketch(this.frame);
    sketch.paint(ending);
    for (const clue of puzzle.clues) sketch.clues[sketch.board.indexOf(clue)] = clue;
    const proposal = new Proposal(sketch, this.tools);
    if (this.tier === "hard" && proposal.unsettled("hard").length > 0) return { cost: cost + 1, open, lack: "grade" };
    for (const goal of this.goals) {
      const shortfall = goal.shortfall(proposal, Infinity);
      if (shortfall > 0) return { cost: cost + Math.min(MOST_FOR_A_GOAL, shortfall / STEP), open, lack: goal.name };
    }
    return ending.some((row) => row !== LAND.repeat(row.length))
      ? { cost, open, proposal }
      : { cost, open, lack: "sea" };
  }

  /** Counts the islands that are already too large, or finished and too small. */
  private countMisfits(marks: Marks): number {
    const { options, design, board } = this.frame;
    const { minIsland = 1, maxIsland = Infinity } = options;
    // A lone number says its island's area, and only a layout can bring one that is outside the limits.
    if (design.cluesPerIsland === 1 && !options.layout) return 0;
    if (minIsland <= design.smallestIsland && maxIsland === Infinity) return 0;
    return groupsOf(marks, LAND).filter(
      (cells) =>
        cells.length > maxIsland ||
        (cells.length < minIsland &&
          cells.every((cell) => neighbours(board, cell).every(({ row, col }) => marks[row][col] !== UNMARKED))),
    ).length;
  }
}
