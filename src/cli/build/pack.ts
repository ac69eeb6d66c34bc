import { existsSync } from "node:fs";
import type { Pack, PackProblem } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import type { Checkpoint } from "../../node/checkpoint.js";
import { checkWritable } from "../../node/files.js";
import { runWork } from "../../node/generate.js";
import { readDocument } from "../../node/library.js";
import type { PoolOptions } from "../../node/pool-options.js";
import { findDrift } from "../../pack/drift.js";
import { type BuildOptions, type BuiltPack, planRecipe } from "../../pack/making/build-recipe.js";
import { validatePack } from "../../pack/pack.js";
import { countOfRecipe } from "../../pack/recipe.js";
import { packChunks } from "../../pack/stringify.js";
import { writeOutput, writeResult } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { resume } from "../shared/resume.js";
import { fail, note, warn } from "../shared/terminal.js";
import { describeWritten, failEach, say, tellRegraded } from "./report.js";
import type { Target } from "./targets.js";

export interface BuildCommandOptions {
  readonly check?: boolean;
  readonly force?: boolean;
  readonly regrade?: boolean;
  readonly index?: boolean;
  readonly jobs?: number;
  readonly output?: string;
}

/** Brings one pack up to date with its recipe, or with `check` says whether it is. `onDone` gets a checkpoint that is spent. */
export async function buildTarget(
  target: Target,
  { check, force, regrade, jobs }: BuildCommandOptions,
  onDone: (checkpoint?: Checkpoint) => void,
): Promise<void> {
  const { packPath } = target;
  const stored = packPath !== "-" && existsSync(packPath) ? attempt(() => readWhole(packPath)) : undefined;
  if (stored instanceof SkerryError && !force) {
    return fail(`${stored.message} Mend it or restore it. "skerry build --force" starts afresh, and loses its charts.`);
  }
  const current = stored instanceof SkerryError ? undefined : stored;
  if (check && !current) return fail(`${packPath}: There is no such pack. "skerry build" makes it.`);
  const excluded = target.excludedPaths.map(readWhole);
  if (!check && packPath !== "-") checkWritable(packPath);
  const checkpoint = check ? undefined : await resume(target.recipe, packPath);
  const built = await make(target, { excluded, current, force, regrade, check, jobs }, checkpoint);
  if (!built) return;
  if (check) return built.problems.length === 0 ? say(packPath, "up to date") : undefined;
  if (built.pack === current) {
    return note(`${packPath}: not written. Change the recipe, or let "skerry build --force" do that and no more.`);
  }
  if (built.problems.length === 0) await write(packPath, built, current);
  else if (hasFound(built.pack, current)) await writeResult(packChunks(built.pack), packPath, false);
  else note(`${packPath}: not written, as the recipe was not met.`);
  onDone(checkpoint);
}

/** A key that is given twice hides what stood under the first, which may be charts. */
function readWhole(path: string): Pack {
  return readDocument(path, validatePack, ({ code, message }) => {
    if (code === "repeated-key") throw new SkerryError(code, message);
  });
}

async function make(
  { recipe, recipePath, packPath }: Target,
  options: BuildOptions & PoolOptions,
  checkpoint?: Checkpoint,
): Promise<BuiltPack | undefined> {
  const onShortfall = (problem: PackProblem): void => failEach(recipePath, [problem]);
  try {
    const built = await withProgress(options.check ? "Checking" : "Building", countOfRecipe(recipe), (onProgress) =>
      runWork(planRecipe(recipe, { ...options, onProgress, onShortfall }), options, checkpoint),
    );
    for (const warning of built.warnings) warn(`${recipePath}: ${warning}`);
    const untold = built.problems.filter(({ code }) => code !== "shortfall");
    failEach(packPath === "-" ? recipePath : packPath, untold);
    return built;
  } catch (error) {
    if (!(error instanceof SkerryError) || error.code === "worker-failed") throw error;
    failEach(recipePath, [error]);
    return undefined;
  }
}

/** A file that says the same is left as it is, however it is laid out. */
async function write(path: string, built: BuiltPack, current?: Pack): Promise<void> {
  if (path === "-") return writeOutput(packChunks(built.pack));
  if (current && findDrift(current, built.pack).length === 0) return say(path, "up to date");
  await writeOutput(packChunks(built.pack), path);
  await tellRegraded(path, built.regraded);
  await say(path, describeWritten(built, current));
}

/** Whether a build that fell short has made any chart, which is then worth a file. */
function hasFound({ charts, provenance }: Pack, current?: Pack): boolean {
  const stored = new Set(current?.charts.map(({ id }) => id));
  return provenance?.short === true && charts.some(({ id }) => !stored.has(id));
}
