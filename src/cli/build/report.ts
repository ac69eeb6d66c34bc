import type { Pack, PackProblem } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf, printable } from "../../model/text.js";
import type { BuiltPack, Regrading } from "../../pack/making/build-recipe.js";
import { writeOutput } from "../shared/output.js";
import { fail } from "../shared/terminal.js";

export function say(path: string, news: string): Promise<void> {
  return writeOutput(`${printable(path)}: ${news}\n`);
}

export function failEach(path: string, problems: readonly PackProblem[]): void {
  for (const { chartId, message } of problems)
    fail(`${path}: ${chartId === undefined ? "" : `${chartId}: `}${message}`);
}

/** A line for each grade that moved, and one for the scores. */
export async function tellRegraded(path: string, regraded: readonly Regrading[]): Promise<void> {
  const moved = regraded.filter(({ before, after }) => before.grade !== after.grade);
  for (const { id, before, after } of moved) {
    await say(path, `${printable(id)}: ${before.grade} ${before.score} → ${after.grade} ${after.score}`);
  }
  if (regraded.length === 0) return;
  const others = countOf(regraded.length - moved.length, "other score");
  await say(path, `${countOf(moved.length, "grade")} moved, and ${others}`);
}

/** "wrote 30 charts (9 kept, 21 new); gone: spring-climb-004" */
export function describeWritten({ pack: { charts }, forced }: BuiltPack, before?: Pack): string {
  const wrote = `wrote ${countOf(charts.length, "chart")}`;
  if (!before) return wrote;
  const ids = new Set(charts.map(({ id }) => id));
  const stored = [...new Set(before.charts.map(({ id }) => id))];
  const gone = stored.filter((id) => !ids.has(id));
  const changed = forced.flatMap(({ code, chartId = "" }) =>
    code === "would-change" && ids.has(chartId) ? chartId : [],
  );
  const list = (label: string, names: readonly string[]): string =>
    names.length > 0 ? `; ${label}: ${printable(names.join(", "))}` : "";
  const kept = stored.length - gone.length;
  return `${wrote} (${kept} kept, ${charts.length - kept} new)${list("gone", gone)}${list("changed", changed)}`;
}

/** Reports bad input, so that the other recipes can go on. */
export async function goingOn(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SkerryError) || error.code === "worker-failed") throw error;
    fail(error.message, "usage");
  }
}
