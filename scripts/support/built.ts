import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Puzzle } from "../../src/model/chart.js";
import { puzzleToRows } from "../../src/model/tokens.js";
import { packagePath } from "../../src/node/paths.js";

export const BIN = packagePath("bin/skerry.js");

export type Library = typeof import("../../src/index.js");

export interface Run {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

/** A built package, as users get it. */
export interface Build {
  readonly library: Library;
  readonly bin: string;
}

export async function loadBuild(folder: string = packagePath(".")): Promise<Build> {
  const library = await import(pathToFileURL(join(folder, "dist/js/index.js")).href);
  return { library, bin: join(folder, "bin/skerry.js") };
}

export function runNode(args: readonly string[]): Run {
  const started = performance.now();
  const run = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 29 });
  if (run.error) throw run.error;
  return { code: run.status, stdout: run.stdout, stderr: run.stderr, ms: performance.now() - started };
}

/** Runs the built command as a process of its own. */
export function runSkerry(...args: string[]): Run {
  return runNode([BIN, ...args]);
}

export function jsonLine(id: string, puzzle: Puzzle): string {
  return `${JSON.stringify({ id, family: puzzle.family, rows: puzzleToRows(puzzle) })}\n`;
}

/** Gives `use` a maker of paths in a folder that is removed afterwards. */
export function inScratch<T>(use: (path: (name: string) => string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "skerry-"));
  try {
    return use((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
