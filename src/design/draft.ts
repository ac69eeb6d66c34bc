import { type Grade, type Puzzle, UNMARKED } from "../model/chart.js";
import type { Judge, Verdict } from "./judge.js";
import type { Sketch } from "./sketch.js";
import type { Survey } from "./survey.js";

export interface IslandSummary {
  /** One of its cells. */
  readonly cell: number;
  readonly size: number;
  readonly clueCount: number;
}

/** A sketch that obeys the rules, with all that goals ask about it worked out at most once. */
export class Draft {
  readonly sketch: Sketch;
  private built?: Puzzle;
  readonly judge: Judge;
  private readonly survey: Survey;
  private readonly unsettledAt: Partial<Record<Grade, number[]>> = {};
  private summaries?: IslandSummary[];
  private unique = false;
  private graded?: Verdict;

  constructor(sketch: Sketch, survey: Survey, judge: Judge) {
    this.sketch = sketch;
    this.survey = survey;
    this.judge = judge;
  }

  get puzzle(): Puzzle {
    this.built ??= this.sketch.toPuzzle();
    return this.built;
  }

  get islands(): readonly IslandSummary[] {
    this.summaries ??= this.summarise();
    return this.summaries;
  }

  countSolutions(limit: number): number {
    if (this.unique) return 1;
    const count = this.judge.countSolutions(this.puzzle, limit);
    this.unique = count === 1;
    return count;
  }

  /** Only for a unique draft. */
  get verdict(): Verdict {
    this.graded ??= this.judge.grade(this.puzzle);
    return this.graded;
  }

  /** The cells that the techniques up to a tier leave open. */
  unsettled(tier: Grade): readonly number[] {
    this.unsettledAt[tier] ??= this.deduce(tier);
    return this.unsettledAt[tier];
  }

  private deduce(tier: Grade): number[] {
    const usesWhatIfs = tier === "hard";
    if (usesWhatIfs && this.unsettled("medium").length === 0) return [];
    const marks = this.judge.deduce(this.puzzle, tier, usesWhatIfs ? this.sketch.toEnding() : undefined);
    const { cells, rowOf, colOf } = this.sketch.board;
    return cells.filter((cell) => marks[rowOf[cell]][colOf[cell]] === UNMARKED);
  }

  private summarise(): IslandSummary[] {
    const { sketch, survey } = this;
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
