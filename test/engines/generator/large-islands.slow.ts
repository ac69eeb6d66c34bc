import { expect, it } from "vitest";
import { findUnmetOptions } from "../../../src/chart/promise-check.js";
import { areasOf, chartFor, square } from "./support.js";

it.each([
  ["nurikabe", { minIsland: 7, symmetry: "mirror" }],
  ["nurikabe", { minLargest: 20, symmetry: "rotate180", grade: "medium" }],
  ["pairs", { minIsland: 7, symmetry: "rotate180", grade: "hard" }],
  ["pairs", { minLargest: 20 }],
  ["sashikabe", { minIsland: 7, symmetry: "rotate180", grade: "medium" }],
  ["sashikabe", { minIsland: 7, symmetry: "rotate180", grade: "hard" }],
  ["sashikabe", { minIsland: 7, symmetry: "mirror" }],
])(
  "makes a 10x10 %s chart with %j",
  (family, theme) => {
    const options = square(family, 10, { style: "mixed", ...theme });
    const chart = chartFor(options);
    expect(Math.min(...areasOf(chart))).toBeGreaterThanOrEqual(theme.minIsland ?? 1);
    expect(Math.max(...areasOf(chart))).toBeGreaterThanOrEqual(theme.minLargest ?? 1);
    expect(findUnmetOptions(options, chart)).toEqual([]);
  },
  300_000,
);
