import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";

/** The files of src/, even in a checkout that lies in some other folder of that name. */
const SOURCE = /\/src\/(?!.*\/(test|scripts|node_modules)\/).*\.ts$/;
const MOCKING = ["test/chart/verdict.test.ts", "test/chart/deadline.test.ts"];

function filesWithTiers(): string[] {
  return globSync("test/**/*.test.ts").filter((file) => readFileSync(file, "utf8").includes("support/tier.js"));
}

export default defineConfig(({ mode }) => {
  // The slow tier is the *.slow.ts files, and the full work of the tests that do less in `npm test`.
  const isSlow = mode === "slow";
  const include = isSlow ? ["test/**/*.slow.ts", ...filesWithTiers()] : ["test/**/*.test.ts"];
  // No test is about time, so the limits only catch a hang.
  const common = { testTimeout: 120_000, hookTimeout: 120_000, env: { SKERRY_TIER: isSlow ? "slow" : "quick" } };
  // Vitest's own loader makes a getter of every import, which slows the engines' inner loops.
  const sourceThroughNode = { server: { deps: { external: [SOURCE] } }, execArgv: ["--import", "tsx"] };
  return {
    test: {
      maxWorkers: Math.min(4, availableParallelism()),
      projects: [
        // Files that mock nothing share their modules, which saves loading and warming the solver for each.
        { test: { ...common, ...sourceThroughNode, name: "shared", include, exclude: MOCKING, isolate: false } },
        { test: { ...common, name: "isolated", include: isSlow ? [] : MOCKING } },
      ],
    },
  };
});
