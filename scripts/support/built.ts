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

/** The library as users get it. */
export function loadBuiltLibrary(): Promise<Library> {
  return import(pathToFileURL(packagePath("dist/js/index.js")).href);
}

export function runNode(args: readonly string[], env: NodeJS.ProcessEnv = process.env): Run {
  const started = performance.now();
  const run = spawnSync(process.execPath, args, { env, encoding: "utf8", maxBuffer: 2 ** 29 });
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
