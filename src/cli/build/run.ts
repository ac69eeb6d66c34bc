import { dirname } from "node:path";
import { SkerryError } from "../../model/problem.js";
import type { Checkpoint } from "../../node/checkpoint.js";
import { expandPatterns } from "../../node/patterns.js";
import { buildFolderIndex } from "./index-file.js";
import type { BuildCommandOptions } from "./pack.js";
import { buildTarget } from "./pack.js";
import { goingOn } from "./report.js";
import { findTargets } from "./targets.js";

export async function runBuild(paths: readonly string[], options: BuildCommandOptions): Promise<void> {
  const toStandardOutput = options.output === "-";
  if (toStandardOutput && (options.check || options.index)) {
    throw new SkerryError("conflicting-options", "--check and --index need a pack on disk, not standard output.");
  }
  const targets = findTargets(await expandPatterns(paths), options.output);
  const spent: (Checkpoint | undefined)[] = [];
  for (const target of targets)
    await goingOn(() => buildTarget(target, options, (checkpoint) => spent.push(checkpoint)));
  // Not sooner, or after an interruption the same command would make the finished packs anew.
  for (const checkpoint of spent) checkpoint?.discard();
  if (toStandardOutput) return;
  for (const folder of new Set(targets.map(({ packPath }) => dirname(packPath)))) {
    await goingOn(() => buildFolderIndex(folder, options));
  }
}
