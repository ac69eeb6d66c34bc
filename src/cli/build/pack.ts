import { existsSync } from "node:fs";
import type { Pack } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import type { Checkpoint } from "../../node/checkpoint.js";
import { checkWritable } from "../../node/files.js";
import { runWork } from "../../node/generate.js";
import { readText } from "../../node/inputs.js";
import { readDocument } from "../../node/library.js";
import type { PoolOptions } from "../../node/pool-options.js";
import { findDrift } from "../../pack/drift.js";
import { auditPack } from "../../pack/making/audit.js";
import { type BuildOptions, type BuiltPack, planRecipe } from "../../pack/making/build-recipe.js";
import { validatePack } from "../../pack/pack.js";
import { describeOtherMaker } from "../../pack/provenance.js";
import { countOfRecipe } from "../../pack/recipe.js";
import { packChunks, stringifyPack } from "../../pack/stringify.js";
import { writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { resume } from "../shared/resume.js";
import { fail, warn } from "../shared/terminal.js";
import type { BuildCommandOptions } from "./options.js";
import { failEach, say } from "./report.js";
import type { Target } from "./targets.js";

const FORCE = '"skerry build --force" replaces it';

/** Brings one pack up to date with its recipe, or with `check` says whether it is. `onDone` gets a checkpoint that is spent. */
export async function buildTarget(
  target: Target,
  { check, force, jobs }: BuildCommandOptions,
  onDone: (checkpoint?: Checkpoint) => void,
): Promise<void> {
  const { packPath } = target;
  const stored = existsSync(packPath) ? attempt(() => readDocument(packPath, validatePack)) : undefined;
  if (stored instanceof SkerryError && !force) return fail(`${stored.message} ${FORCE}.`);
  const current = stored instanceof SkerryError ? undefined : stored;
  if (check && !current) return fail(`${packPath}: There is no such pack. "skerry build" makes it.`);
  if (current && !current.provenance && !force)
    return fail(`${packPath}: The pack was not made by a recipe. ${FORCE}.`);
  const excluded = target.excludedPaths.map((path) => readDocument(path, validatePack));
  const otherMaker = current?.provenance && describeOtherMaker(current.provenance);
  if (current && otherMaker && !force) {
    warn(`${packPath}: The pack ${otherMaker}, so it is kept and only held to its recipe's promises. ${FORCE}.`);
    return audit(target, current, excluded);
  }
  if (!check && packPath !== "-") checkWritable(packPath);
  const checkpoint = check ? undefined : await resume(target.recipe, packPath);
  const built = await make(target, { excluded, current, jobs }, checkpoint);
  if (!built) return;
  if (check && current) return compare(packPath, current, built.pack);
  const isUnfit = built.problems.length > 0 && (built.pack.charts.length === 0 || (stored && !force));
  await (isUnfit ? say(packPath, "not written, as the recipe was not met") : write(packPath, built.pack));
  onDone(checkpoint);
}

async function make(
  { recipe, recipePath }: Target,
  options: BuildOptions & PoolOptions,
  checkpoint?: Checkpoint,
): Promise<BuiltPack | undefined> {
  try {
    const built = await withProgress("Building", countOfRecipe(recipe), (onProgress) =>
      runWork(planRecipe(recipe, { ...options, onProgress }), options, checkpoint),
    );
    for (const warning of built.warnings) warn(`${recipePath}: ${warning}`);
    failEach(recipePath, built.problems);
    return built;
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    failEach(recipePath, [error]);
    return undefined;
  }
}

async function audit({ recipe, packPath }: Target, pack: Pack, excluded: readonly Pack[]): Promise<void> {
  const problems = auditPack(recipe, pack, excluded);
  failEach(packPath, problems);
  if (problems.length === 0) await say(packPath, "keeps its recipe's promises");
}

async function compare(path: string, stored: Pack, built: Pack): Promise<void> {
  if (await holds(path, built)) return say(path, "up to date");
  const drift = findDrift(stored, built);
  failEach(path, drift);
  if (drift.length === 0)
    fail(`${path}: The pack has the right charts, but is not written out as "skerry build" writes it.`);
}

async function write(path: string, pack: Pack): Promise<void> {
  if (path === "-") return writeOutput(packChunks(pack));
  if (existsSync(path) && (await holds(path, pack))) return say(path, "up to date");
  await writeOutput(packChunks(pack), path);
  await say(path, `wrote ${countOf(pack.charts.length, "chart")}`);
}

/** Git may have changed the line ends on checkout. */
async function holds(path: string, pack: Pack): Promise<boolean> {
  const text = await readText(path).catch(() => "");
  return text.replaceAll("\r\n", "\n") === stringifyPack(pack);
}
