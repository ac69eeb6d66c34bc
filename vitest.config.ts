import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The files of src/, even in a checkout that lies in some other folder of that name. */
const SOURCE = /\/src\/(?!.*\/(test|scripts|node_modules)\/).*\.ts$/;
const MOCKING = ["test/chart/verdict.test.ts", "test/chart/deadline.test.ts"];

export default defineConfig(({ mode }) => {
  // The slow tier adds the *.slow.ts files, and has the other tests do their full work: see test/support/tier.ts.
  const isSlow = mode === "slow";
  const include = ["test/**/*.test.ts", ...(isSlow ? ["test/**/*.slow.ts"] : [])];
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
        { test: { ...common, name: "isolated", include: MOCKING } },
      ],
    },
  };
});
