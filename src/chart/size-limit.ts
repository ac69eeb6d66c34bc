import type { Problem } from "../model/problem.js";

/** To follow a chart's name. */
export const TOO_LARGE = "is past the solver's size limit";

export function tooLargeFor(solver: string): Problem {
  const message = `${solver} cannot hold this chart, which is past its size limit: too many clues reach too many cells.`;
  return { code: "too-large-to-solve", message };
}

/** Whether a problem is only that a limit was reached, which is no fault of the chart. */
export function leavesUndecided({ code }: Problem): boolean {
  return code === "timeout" || code === "too-large-to-solve";
}

/** Whether it is a solver's size limit, and not the time, that left a chart undecided. */
export function isPastSizeLimit({ problems }: { readonly problems: readonly Problem[] }): boolean {
  return problems.some(({ code }) => code === "too-large-to-solve");
}
