import { SkerryError } from "../model/problem.js";

export const DEFAULT_TIMEOUT_SECONDS = 10;

export interface TimeLimit {
  /** For all of the work on one chart. 10 by default; `Infinity` sets no limit. */
  readonly timeoutSeconds?: number;
}

/** For work that shapes seeded output, where a limit would let the machine's speed change a chart. */
export const NO_LIMIT: TimeLimit = { timeoutSeconds: Infinity };

/** An engine refuses a limit of nothing, so late work gets this long to notice that it is late. */
const MOMENT_SECONDS = 0.001;

export function checkTimeLimit(seconds: number): void {
  if (!(seconds > 0)) throw new SkerryError("bad-option", `The time limit must be above 0 seconds, not ${seconds}.`);
}

/** One time limit, shared by all the stages of the work on a chart. It runs from when it is made. */
export class Deadline {
  private readonly endMs: number;

  constructor({ timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: TimeLimit = {}) {
    checkTimeLimit(timeoutSeconds);
    this.endMs = performance.now() + 1000 * timeoutSeconds;
  }

  get isPast(): boolean {
    return performance.now() > this.endMs;
  }

  /** The limit for the next stage: what is left, or `mostSeconds` if that is less. */
  rest(mostSeconds = Infinity): Required<TimeLimit> {
    const left = Math.max((this.endMs - performance.now()) / 1000, MOMENT_SECONDS);
    return { timeoutSeconds: Math.min(left, mostSeconds) };
  }

  /** An earlier deadline, for a stage that may take this part of what is left. */
  share(part: number): Deadline {
    return new Deadline({ timeoutSeconds: part * this.rest().timeoutSeconds });
  }
}
