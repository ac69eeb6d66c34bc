import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Chart } from "../../model/chart.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import { type Input, type Inputs, readText } from "../../node/inputs.js";
import { interruptibly } from "../../node/interrupt.js";
import { checkPack } from "../../pack/check-pack.js";
import { checkIndex, INDEX_FILE, validateIndex } from "../../pack/pack-index.js";
import type { FileResult } from "./results.js";

export interface PackFindings {
  /** What a pack has against one of its charts, such as that it repeats another. */
  readonly ofCharts: ReadonlyMap<Chart, readonly Problem[]>;
  readonly files: readonly FileResult[];
}

/** Checks each pack's promises, and the index of each folder that has one. */
export async function checkPacks({ inputs, folders }: Inputs): Promise<PackFindings> {
  const ofCharts = new Map<Chart, Problem[]>();
  const files: FileResult[] = [];
  for (const { source, pack, error } of inputs) {
    if (error) files.push({ source, line: error.location?.line, problems: [problemOf(error)] });
    if (!pack) continue;
    // Of two charts with one id, the later is blamed.
    const byId = new Map(pack.charts.map((chart) => [chart.id, chart]));
    const problems: Problem[] = [];
    for (const { chartId, ...problem } of interruptibly(() => checkPack(pack))) {
      const chart = chartId === undefined ? undefined : byId.get(chartId);
      if (chart) ofCharts.set(chart, [...(ofCharts.get(chart) ?? []), problem]);
      else problems.push(problem);
    }
    files.push({ source, problems });
  }
  for (const source of folders.map((folder) => join(folder, INDEX_FILE)).filter((path) => existsSync(path))) {
    files.push({ source, problems: await checkIndexFile(source, inputs) });
  }
  return { ofCharts, files };
}

async function checkIndexFile(path: string, inputs: readonly Input[]): Promise<Problem[]> {
  const packs = new Map(
    inputs.flatMap(({ source, pack }) =>
      pack && dirname(source) === dirname(path) ? [[source, { file: basename(source), pack }]] : [],
    ),
  );
  try {
    return checkIndex(validateIndex(JSON.parse(await readText(path)), path), [...packs.values()]);
  } catch (error) {
    if (error instanceof SyntaxError)
      return [{ code: "bad-json", message: `The index is not JSON: ${error.message}.` }];
    if (error instanceof SkerryError) return [problemOf(error)];
    throw error;
  }
}

function problemOf({ code, message }: SkerryError): Problem {
  return { code, message };
}
