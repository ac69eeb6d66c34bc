import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "firefox" ? "test/browser/*.firefox.ts" : "test/browser/*.browser.ts"],
    globalSetup: "test/browser/support/setup.ts",
    // No test is about time, so the limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
}));
