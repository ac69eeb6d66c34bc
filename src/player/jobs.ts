import { type Chart, completeChart, explainPuzzle, generatePack, hint, PRESETS, SkerryError } from "../index.js";

const PROOF_SECONDS = 60;

/** A link or a records file may hold any clues, so a chart from one is proved like a chart that is made here. */
function proveChart(given: Chart): Chart {
  const { chart, problems } = completeChart(given, { timeoutSeconds: PROOF_SECONDS });
  if (problems.length === 0) return chart;
  throw new SkerryError(problems[0].code, `${problems[0].message} The link may be cut short.`);
}

function makeChart(preset: string, seed: string): Chart {
  const [chart] = generatePack({ options: PRESETS[preset], count: 1, seed }).pack.charts;
  if (chart) return proveChart(chart);
  throw new SkerryError("no-chart", "No chart came of this seed. Please try another.");
}

/** The work that could freeze the page. */
export const JOBS = { makeChart, proveChart, hint, explainPuzzle };

export type Jobs = typeof JOBS;
