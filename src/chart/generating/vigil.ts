import { SkerryError } from "../../model/problem.js";
import type { TimeLimit } from "../deadline.js";

export interface VigilOptions {
  /** When to give up, as `Date.now()` tells time: that is the same on every thread. */
  readonly until?: number;
  /** Called many times a second while a search goes on. */
  readonly onPulse?: () => void;
}

/** Keeps watch over a search. The clock can only end it, and so never changes a chart. */
export class Vigil {
  constructor(private readonly options: VigilOptions) {}

  /** Throws a SkerryError with the code "timeout" once time is up. */
  pulse(): void {
    if (Date.now() >= (this.options.until ?? Infinity)) throw outOfTime();
    this.options.onPulse?.();
  }

  /** The limit for a call of the solver or the grader. */
  rest(): TimeLimit {
    return { timeoutSeconds: Math.max(1, (this.options.until ?? Infinity) - Date.now()) / 1000 };
  }
}

export function outOfTime(): SkerryError {
  return new SkerryError("timeout", "Time ran out.");
}
