import type { IntList } from "./buffers.js";
import type { Literal } from "./literals.js";

/**
 * A rule that is too large to write out as clauses. The contract:
 *
 * - Sound: it implies only what holds in every solution that extends the assignment.
 * - Complete at the end: it finds a conflict in any full assignment that breaks its rule.
 * - Each method that returns a boolean returns false as soon as `Assignment.imply` has.
 */
export interface Propagator {
  /** Hears each literal of the trail once, in order, and makes the deductions that cost next to nothing. */
  notice?(literal: Literal): boolean;
  /** Makes the costly deductions. It is called only when nothing cheaper is left, and again if it implied anything. */
  propagate(): boolean;
  /** Drops pending work after a conflict. */
  forget?(): void;
  /**
   * Adds the variables whose values force `literal`, which was implied with the note at offset `note`. All of them
   * were assigned before it. Few literals ever need explaining, so this is put off until learning asks.
   */
  explain(literal: Literal, note: number, causes: IntList): void;
}

export type Listener = Propagator & Required<Pick<Propagator, "notice">>;

export function isListener(propagator: Propagator): propagator is Listener {
  return propagator.notice !== undefined;
}
