import { test } from "vitest";
import { closeSharedBrowser } from "./browsers.js";

// Firefox takes as long to start as several tests take to run, so a browser lasts as long as its worker.
test
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from its pattern
  .extend("browserLife", { scope: "worker" }, ({}, { onCleanup }) => onCleanup(closeSharedBrowser))
  .beforeAll(({ browserLife: _ }) => {});
