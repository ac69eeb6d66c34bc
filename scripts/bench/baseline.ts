import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SkerryError } from "../../src/model/problem.js";
import { packagePath } from "../../src/node/paths.js";
import { inScratch } from "../support/built.js";

const ROOT = packagePath(".");
const CACHE = packagePath("node_modules/.cache/skerry-baselines");

function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8" });
  if (status === 0) return stdout.trim();
  const cause = error?.message ?? stderr.trim();
  throw new SkerryError("bad-option", `The baseline cannot be built: "${program} ${args.join(" ")}" failed.\n${cause}`);
}

/** Gives the folder of a commit that is built with its own locked dependencies. */
export function buildBaseline(commit: string): string {
  const hash = run(ROOT, "git", "rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`);
  const folder = join(CACHE, hash);
  if (existsSync(folder)) return folder;
  console.log(`Building ${hash}, which is kept for later runs.`);
  // Not in the cache itself: under node_modules, esbuild ignores tsconfig.json and would make other code.
  inScratch((path) => {
    const [archive, tree, draft] = [path("tree.tar"), path("tree"), `${folder}.part`];
    mkdirSync(tree);
    run(ROOT, "git", "archive", "--output", archive, hash);
    run(tree, "tar", "-xf", archive);
    run(tree, "npm", "ci", "--ignore-scripts", "--include=dev", "--prefer-offline", "--no-audit");
    run(tree, "npm", "run", "build");
    rmSync(draft, { recursive: true, force: true });
    cpSync(tree, draft, { recursive: true, verbatimSymlinks: true });
    renameSync(draft, folder);
  });
  return folder;
}
