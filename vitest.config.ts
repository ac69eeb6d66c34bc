import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test is about time, so the limits only catch a hang.
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
