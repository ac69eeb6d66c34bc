import { dirname } from "node:path";
import { SkerryError } from "../../model/problem.js";
import { buildFolderIndex } from "./index-file.js";
import type { BuildCommandOptions } from "./options.js";
import { buildTarget } from "./pack.js";
import { goingOn } from "./report.js";
import { findTargets } from "./targets.js";

export async function runBuild(paths: readonly string[], options: BuildCommandOptions): Promise<void> {
  const toStandardOutput = options.output === "-";
  if (toStandardOutput && (options.check || options.index)) {
    throw new SkerryError("conflicting-options", "--check and --index need a pack on disk, not standard output.");
  }
  const targets = findTargets(paths, options.output);
  for (const target of targets) await goingOn(() => buildTarget(target, options));
  if (toStandardOutput) return;
  for (const folder of new Set(targets.map(({ packPath }) => dirname(packPath)))) {
    await goingOn(() => buildFolderIndex(folder, options));
  }
}
