import { type Grade, type Marks, type Puzzle, UNMARKED } from "../../model/chart.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import type { Budget } from "./budget.js";
import type { Grading, Judge } from "./judge.js";
import type { Sketch } from "./sketch.js";
import { cellsOf, type Survey } from "./survey.js";

/** What the proposals of one attempt share. */
export interface Tools {
  readonly survey: Survey;
  readonly judge: Judge;
  readonly budget: Budget;
}

export interface IslandSummary {
  /** One of its cells. */
  readonly cell: number;
  readonly size: number;
  readonly clueCount: number;
}

interface Progress {
  readonly marks: Marks;
  readonly open: readonly number[];
}

function openCellsOf(marks: Marks, board: PaddedBoard): number[] {
  const open: number[] = [];
  for (let row = 0; row < marks.length; row++) {
    for (let col = marks[row].indexOf(UNMARKED); col >= 0; col = marks[row].indexOf(UNMARKED, col + 1))
      open.push(board.indexOf({ row, col }));
  }
  return open;
}

/** A sketch that obeys the rules, with all that goals ask about it worked out at most once. */
export class Proposal {
  private readonly progress: Partial<Record<Grade, Progress>> = {};
  private built?: Puzzle;
  private summaries?: IslandSummary[];
  private graded?: Grading;
  private isUnique = false;

  constructor(
    readonly sketch: Sketch,
    private readonly tools: Tools,
  ) {}

  get puzzle(): Puzzle {
    this.built ??= this.sketch.toPuzzle();
    return this.built;
  }

  get islands(): readonly IslandSummary[] {
    this.summaries ??= this.summarise();
    return this.summaries;
  }

  /** Only for a unique proposal. */
  get grading(): Grading {
    if (!this.graded) {
      this.graded = this.tools.judge.grade(this.puzzle, this.sketch.toEnding());
      // Long what-ifs try every open cell again and again.
      this.charge(3 + this.unsettled("medium").length * (this.graded.grade === "expert" ? 4 : 0.5));
    }
    return this.graded;
  }

  /** The cells that medium techniques left open, if that has been asked. It costs no work. */
  get lastUnsettled(): readonly number[] {
    return this.progress.medium?.open ?? [];
  }

  cellsOf({ cell }: IslandSummary): number[] {
    const { survey } = this.tools;
    survey.begin();
    survey.measure(this.sketch, cell);
    return cellsOf(survey);
  }

  /** The cells that the techniques up to a tier leave open. */
  unsettled(tier: Grade): readonly number[] {
    return this.progressAt(tier).open;
  }

  /** Counts no further than `limit`. */
  countSolutions(limit: number): number {
    if (this.isUnique) return 1;
    this.charge(limit * (1 + this.unsettled("medium").length / 40));
    const count = this.tools.judge.countSolutions(this.puzzle, limit).count;
    this.isUnique = count === 1;
    return count;
  }

  /** Whether another puzzle on this board has just one solution. */
  admitsOneSolution(variant: Puzzle): boolean {
    this.charge(2);
    return this.tools.judge.countSolutions(variant, 2).count === 1;
  }

  private charge(passes: number): void {
    this.tools.budget.spend(passes * this.sketch.board.cells.length);
  }

  private progressAt(tier: Grade): Progress {
    this.progress[tier] ??= this.deduce(tier);
    return this.progress[tier];
  }

  private deduce(upTo: Grade): Progress {
    const { sketch } = this;
    const before = upTo === "hard" ? this.progressAt("medium") : undefined;
    if (before?.open.length === 0) return before;
    this.charge(1 + (before?.open.length ?? 0) / 2);
    const { marks } = this.tools.judge.deduce(this.puzzle, {
      upTo,
      from: before?.marks,
      solution: before && sketch.toEnding(),
      isSolvable: true,
    });
    return { marks, open: openCellsOf(marks, sketch.board) };
  }

  private summarise(): IslandSummary[] {
    const { sketch } = this;
    const { survey } = this.tools;
    const summaries: IslandSummary[] = [];
    survey.begin();
    for (const cell of sketch.board.cells) {
      if (!survey.measure(sketch, cell)) continue;
      let clueCount = 0;
      for (let index = 0; index < survey.size; index++) if (sketch.clues[survey.cells[index]]) clueCount++;
      summaries.push({ cell, size: survey.size, clueCount });
    }
    return summaries;
  }
}
