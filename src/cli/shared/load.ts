import type { Chart } from "../../model/chart.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { type Input, type InputOptions, type Inputs, readInputs } from "../../node/inputs.js";
import { chartsOf } from "../../node/sources.js";
import { refuseOverwrite } from "./overwrite.js";
import { adviseOn } from "./remedies.js";
import { fail, warn } from "./terminal.js";

interface LoadOptions extends InputOptions {
  readonly output?: string;
  /** The result holds the charts, so it may take an input's place. */
  readonly keepsCharts?: boolean;
  /** The command shows the warnings itself. */
  readonly reportsWarnings?: boolean;
}

/**
 * Reads the inputs, and reports those that are unreadable (exit code 2) so that the rest can go on. Throws where there
 * is nothing to go on with. A chart that could not be read stays among the entries, for the command to report.
 */
export async function loadInputs(paths: readonly string[], options: LoadOptions): Promise<Inputs> {
  const { inputs, folders, passedOver } = await readInputs(paths, { ...options, review: adviseOn });
  const sources = inputs.map(({ source }) => source);
  if (!options.keepsCharts) refuseOverwrite(sources, options.output);
  const isEmpty = inputs.every((input) => !input.pack && chartsOf(input).length === 0);
  if (isEmpty || !options.reportsWarnings) {
    for (const { source, message } of passedOver) warn(`${source}: ${message}`);
    for (const { code, message } of inputs.flatMap(({ warnings }) => warnings)) {
      // The key's first value is lost, and may have held charts.
      if (code === "repeated-key") fail(message);
      else warn(message);
    }
  }
  const errors = inputs.flatMap(({ error }) => error ?? []);
  if (isEmpty) {
    const last = [...errors, ...inputs.flatMap(entryErrors)];
    for (const { message } of last.slice(0, -1)) fail(message, "usage");
    throw last.at(-1) ?? new SkerryError("no-charts", "The input has no chart in it.");
  }
  for (const { message } of errors) fail(message, "usage");
  return { inputs, folders, passedOver };
}

/** As `loadInputs`, for a command that wants only charts. One that could not be read is reported (exit code 1). */
export async function loadCharts(
  paths: readonly string[],
  options: LoadOptions,
): Promise<{ charts: Chart[]; packs: Pack[]; inputs: readonly Input[] }> {
  const { inputs } = await loadInputs(paths, options);
  for (const { message } of inputs.flatMap(entryErrors)) fail(message);
  return { charts: inputs.flatMap(chartsOf), packs: inputs.flatMap(({ pack }) => pack ?? []), inputs };
}

function entryErrors({ entries }: Input): SkerryError[] {
  return entries.flatMap((entry) => ("error" in entry ? entry.error : []));
}
