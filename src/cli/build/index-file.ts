import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, type Problem, SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { walkFolder } from "../../node/folders.js";
import { readInputs } from "../../node/inputs.js";
import { readDocument } from "../../node/library.js";
import {
  buildIndex,
  checkIndex,
  INDEX_FILE,
  type PackFile,
  stringifyIndex,
  validateIndex,
} from "../../pack/pack-index.js";
import { writeOutput } from "../shared/output.js";
import { fail, warn } from "../shared/terminal.js";
import type { BuildCommandOptions } from "./pack.js";
import { failEach, say } from "./report.js";

/** What a run that fell short leaves beside a pack. */
const PARTIAL = /\.partial(-\d+)?\.json$/i;

/** Brings a folder's index up to date with all of its packs, or with `check` says whether it is. */
export async function buildFolderIndex(folder: string, { check, index: wanted }: BuildCommandOptions): Promise<void> {
  const path = join(folder, INDEX_FILE);
  const stored = existsSync(path) ? attempt(() => readDocument(path, validateIndex)) : undefined;
  if (!stored && !wanted) return;
  if (stored instanceof SkerryError && (check || !wanted)) {
    // Unless it was asked for, it may be some other program's file.
    return (wanted ? fail : warn)(`${stored.message} "skerry build --index" replaces it.`);
  }
  const files = await packsIn(folder);
  if (!files) return;
  const missing: Problem[] = [{ code: "no-index", message: 'There is no index. "skerry build --index" makes it.' }];
  const problems = stored && !(stored instanceof SkerryError) ? checkIndex(stored, files) : missing;
  if (problems.length === 0) return say(path, "up to date");
  if (check) return failEach(path, problems);
  const index = buildIndex(files);
  failEach(path, checkIndex(index, files));
  await writeOutput(stringifyIndex(index), path);
  await say(path, `wrote ${countOf(files.length, "pack")}`);
}

async function packsIn(folder: string): Promise<PackFile[] | undefined> {
  const [{ files }] = await walkFolder(folder, 0);
  const { inputs } = await readInputs(files.filter((file) => /\.json$/i.test(file) && !PARTIAL.test(file)));
  const unreadable = inputs.find(({ source, error }) => error && source.endsWith(".pack.json"));
  if (unreadable) {
    fail(`${join(folder, INDEX_FILE)}: The index is passed over, because ${unreadable.source} cannot be read.`);
    return undefined;
  }
  return inputs.flatMap(({ source, pack }) => (pack ? { file: basename(source), pack } : []));
}
