import type { Draft } from "./draft.js";

/** One thing that a chart must be, with a measure that the search can follow. */
export interface Goal {
  /** The constraint's name in a report of failure. */
  readonly name: string;
  /** 0 when the goal is met; the further off, the higher. */
  shortfall(draft: Draft): number;
  /** Where a change is most likely to help. Anywhere, if this is missing or gives no cells. */
  troubleSpots?(draft: Draft): readonly number[];
  /** Set on a goal that is given up when it proves too hard, where any other would end the attempt. */
  readonly optional?: boolean;
  /** Set on a goal that only leads the way to the next: it is not held on to once it is met. */
  readonly passing?: boolean;
  /** Set where dropping a clue is the most promising change. */
  readonly wantsFewerClues?: boolean;
}
