import { expect, it } from "vitest";
import { IS_SLOW } from "../../support/tier.js";
import { areasOf, chartsFor, square } from "./support.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

it("gives Nurikabe sizeable islands, few ones and some large ones", () => {
  const charts = chartsFor(square("nurikabe", 10), 5).map(areasOf);
  for (const areas of charts) {
    expect(mean(areas)).toBeGreaterThanOrEqual(3.5);
    expect(mean(areas.map((area) => Number(area === 1)))).toBeLessThanOrEqual(0.15);
  }
  expect(charts.filter((areas) => Math.max(...areas) >= 8).length).toBeGreaterThanOrEqual(2);
});

it.runIf(IS_SLOW)("gives Pairs sizeable islands", () => {
  for (const chart of chartsFor(square("pairs", 10), 2)) expect(mean(areasOf(chart))).toBeGreaterThanOrEqual(3.9);
});

it.runIf(IS_SLOW)("gives Sashikabe few clues, of all three kinds", () => {
  for (const { clues } of chartsFor(square("sashikabe", 10), 2)) {
    expect(clues.length).toBeLessThanOrEqual(14);
    expect(new Set(clues.map(({ type, value }) => (value ? "number" : type))).size).toBe(3);
  }
});
