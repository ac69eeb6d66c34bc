import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const ALL = "test/browser/*.browser.ts";
const WEBKIT = "test/browser/webkit.browser.ts";
/** Touching and printing go through Chromium's own protocol. */
const CHROMIUM_ONLY = "test/browser/{phone,print}.browser.ts";

function project(browser, include, exclude = []) {
  // No test is about time, so the limits only catch a hang.
  const limits = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000, interval: 25 } } };
  // A browser on a busy machine now and then drops an event.
  const retry = process.env.CI ? 1 : 0;
  // Files share their modules, which saves loading the library for each.
  const sharing = { isolate: false, setupFiles: "test/browser/support/each-file.ts" };
  return { test: { name: browser, include: [include], exclude, provide: { browser }, retry, ...limits, ...sharing } };
}

export default defineConfig({
  test: {
    globalSetup: "test/browser/support/setup.ts",
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      project("firefox", ALL, [WEBKIT, CHROMIUM_ONLY]),
      project("webkit", WEBKIT),
      project("chromium", ALL, [WEBKIT]),
    ],
  },
});
