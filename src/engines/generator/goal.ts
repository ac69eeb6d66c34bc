import type { Proposal } from "./proposal.js";

/** One thing that a chart must be, with a measure that the search can follow. */
export interface Goal {
  /** The constraint's name in a report of failure. */
  readonly name: string;
  /**
   * A whole number: 0 when the goal is met, and about STEP for each good move that is still needed. Once the shortfall is known to be
   * above `limit`, any number above it will do.
   */
  shortfall(proposal: Proposal, limit: number): number;
  /** Where a change is most likely to help. Anywhere, if this is missing or gives no cells. */
  troubleSpots?(proposal: Proposal): readonly number[];
  /** Set on a goal that reasons about the chart, so that the others are tested first. */
  readonly costly?: boolean;
  /** Set where dropping a clue is the most promising change. */
  readonly wantsFewerClues?: boolean;
}

export const STEP = 10;

/** Goals that are pursued together, so that the search may trade one against another on the way. */
export interface Stage {
  readonly goals: readonly Goal[];
  /** How many trials in a row may bring no progress. */
  readonly patience: number;
  /** Set on a stage that is given up when it proves too hard, where any other would end the attempt. */
  readonly optional?: boolean;
  /** Set on a stage that only leads the way to the next: its goals are not held on to. */
  readonly passing?: boolean;
}
