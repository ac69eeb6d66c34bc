import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Verified, VerifyJob, VerifyOptions } from "../chart/verify.js";
import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { checkIndex, INDEX_FILE, validateIndex } from "../pack/pack-index.js";
import { concludePack, type PackVerdict, verifyJobsOf } from "../pack/verify-pack.js";
import { runBatch } from "./batch.js";
import { examineFiles } from "./file-warnings.js";
import { type Input, type Inputs, type ReadFilesOptions, readInputs, readText } from "./inputs.js";
import { judgeEntries, type Listing, listEntries } from "./listings.js";
import type { ProgressOptions } from "./pool-options.js";
import { type FileResult, type FilesVerdict, type Results, verdictOn } from "./results.js";

/** As `verifyPack`, with the same result on any number of threads. */
export async function verifyPackAsync(pack: Pack, options: VerifyOptions & ProgressOptions = {}): Promise<PackVerdict> {
  return concludePack(pack, pack.charts, await runJobs(verifyJobsOf(pack, pack.charts, options), options), options);
}

export interface VerifyFilesOptions extends ReadFilesOptions, VerifyOptions, ProgressOptions {
  /** Makes `ok` false where there is any warning. */
  readonly strict?: boolean;
}

/** Reads the files and folders, and verifies all that they hold. One that cannot be read is among the problems. */
export async function verifyFiles(paths: readonly string[], options: VerifyFilesOptions = {}): Promise<FilesVerdict> {
  const read = await readInputs(paths, options);
  if (read.inputs.every(({ entries, pack, error }) => entries.length === 0 && !pack && !error)) {
    throw new SkerryError("no-charts", "The input has no chart in it.");
  }
  return verdictOn(await verifyInputs(read, listEntries(read.inputs), options));
}

function runJobs(items: readonly VerifyJob[], { jobs, signal, onProgress }: ProgressOptions): Promise<Verified[]> {
  return runBatch("verify", items, { jobs, signal, onProgress });
}

/** Verifies the listed charts, each pack's promises, and the index of each folder that has one. */
export async function verifyInputs(
  read: Inputs,
  listings: readonly Listing[],
  { timeoutSeconds, independent, strict, ...pool }: VerifyFilesOptions,
): Promise<Results> {
  const { inputs, folders } = read;
  const options = { timeoutSeconds, independent };
  const listed = new Map(inputs.map((input) => [input, [] as Chart[]]));
  for (const { input, entry } of listings) if ("chart" in entry) listed.get(input)?.push(entry.chart);
  const results = await runJobs(
    [...listed].flatMap(([{ pack }, charts]) =>
      pack ? verifyJobsOf(pack, charts, options) : charts.map((chart) => ({ chart, ...options })),
    ),
    pool,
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
  const { warnings, damage } = examineFiles(read);
  for (const { source, line, ...problem } of damage) files.push({ source, line, problems: [problem] });
  return { charts: await judgeEntries(listings, async () => verdicts), files, warnings, strict };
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
