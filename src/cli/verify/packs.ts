import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Verified, VerifyJob, VerifyOptions } from "../../chart/verify.js";
import type { Chart } from "../../model/chart.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import { type Input, type Inputs, readText } from "../../node/inputs.js";
import { checkIndex, INDEX_FILE, validateIndex } from "../../pack/pack-index.js";
import { concludePack, verifyJobsOf } from "../../pack/verify-pack.js";
import { judgeEntries, type Listing } from "./charts.js";
import type { FileResult, Results } from "./results.js";

/** Runs the jobs on any threads, and gives their results in order. */
export type JobRunner = (jobs: VerifyJob[]) => Promise<Verified[]>;

/** Verifies the listed charts, each pack's promises, and the index of each folder that has one. */
export async function verifyInputs(
  { inputs, folders }: Inputs,
  listings: readonly Listing[],
  { timeoutSeconds, independent }: VerifyOptions,
  runJobs: JobRunner,
): Promise<Results> {
  const options = { timeoutSeconds, independent };
  const listed = new Map(inputs.map((input) => [input, [] as Chart[]]));
  for (const { input, entry } of listings) if ("chart" in entry) listed.get(input)?.push(entry.chart);
  const results = await runJobs(
    [...listed].flatMap(([{ pack }, charts]) =>
      pack ? verifyJobsOf(pack, charts, options) : charts.map((chart) => ({ chart, ...options })),
    ),
  );
  const files: FileResult[] = [];
  let next = 0;
  const verdicts = [...listed].flatMap(([{ source, pack, error }, charts]) => {
    const own = results.slice(next, next + charts.length);
    next += charts.length;
    if (error) files.push({ source, line: error.location?.line, problems: [problemOf(error)] });
    if (!pack) return own.map(({ verdict }) => verdict);
    const verdict = concludePack(pack, charts, own, options);
    files.push({ source, problems: verdict.problems });
    return verdict.charts;
  });
  for (const source of folders.map((folder) => join(folder, INDEX_FILE)).filter((path) => existsSync(path))) {
    files.push({ source, problems: await checkIndexFile(source, inputs) });
  }
  return { charts: await judgeEntries(listings, async () => verdicts), files };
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
