import { type Chart, explainPuzzle, generatePack, hint, PRESETS, SkerryError, solvePuzzle } from "../index.js";

function makeChart(preset: string, seed: string): Chart {
  const [chart] = generatePack({ options: PRESETS[preset], count: 1, seed }).pack.charts;
  if (chart && solvePuzzle(chart).status === "unique") return chart;
  throw new SkerryError("no-chart", "No chart came of this seed. Please try another.");
}

/** The work that could freeze the page. */
export const JOBS = { makeChart, hint, explainPuzzle };

export type Jobs = typeof JOBS;
