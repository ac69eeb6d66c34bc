import { statSync } from "node:fs";
import { SkerryError } from "../../model/problem.js";
import type { Input } from "../../node/inputs.js";

/** Refuses to replace one of these input files with a result of another kind. */
export function refuseOverwrite(sources: readonly string[], output: string | undefined): void {
  if (!isAmong(sources, output)) return;
  throw new SkerryError("lossy-overwrite", `${output} is also an input, and would be lost. Write to another file.`);
}

/** Refuses to replace an input file with a result that lacks some of its charts. */
export function refuseLossyOverwrite(inputs: readonly Input[], output: string | undefined, dropsCharts = false): void {
  const isLossy = ({ error, entries }: Input): boolean =>
    dropsCharts || error !== undefined || entries.some((entry) => "error" in entry);
  const sources = inputs.filter(isLossy).map(({ source }) => source);
  if (!isAmong(sources, output)) return;
  const message = `${output} is also an input, and the result would lack some of its charts. Write to another file.`;
  throw new SkerryError("lossy-overwrite", message);
}

function isAmong(sources: readonly string[], output: string | undefined): boolean {
  const target = output === undefined ? undefined : identityOf(output);
  return target !== undefined && sources.some((source) => identityOf(source) === target);
}

/** The same for every path to one file. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
