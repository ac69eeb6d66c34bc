import { defineConfig } from "vitest/config";

/** `--mode firefox` runs all but the touch tests, which speak Chromium's own protocol. */
export default defineConfig(({ mode }) => ({
  test: {
    include: ["test/browser/*.browser.ts"],
    exclude: mode === "firefox" ? ["**/phone.browser.ts"] : [],
    globalSetup: "test/browser/support/setup.ts",
    // No test is about time, so the limits only catch a hang.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
}));
