import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const MOCKING = ["test/chart/verdict.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: Math.min(4, availableParallelism()),
    // No test is about time, so the limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Files that mock nothing share their modules, which saves loading and warming the solver for each.
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
