import { type Chart, completeChart } from "../index.js";
import { reportProgress } from "../page/background.js";
import { type Sketch, withoutClaims } from "./data/draft.js";
import { type Analysis, analyse, suggest } from "./logic/analysis.js";
import { exportAs } from "./logic/exports.js";
import { finish } from "./logic/finishing.js";
import { openText } from "./logic/opening.js";
import { STANDINGS, uniqueText } from "./logic/words.js";

/** How a draft stands, in a word or two. */
function standingOf(given: Chart): string {
  const { status, chart } = completeChart(withoutClaims(given), { timeoutSeconds: 3 });
  return status === "unique" ? uniqueText(chart.difficulty) : STANDINGS[status];
}

/** The work that could freeze the page. */
export const JOBS = {
  analyse: (sketch: Sketch): Analysis => analyse(sketch, reportProgress),
  suggest,
  finish,
  standingOf,
  exportAs,
  openText,
};

export type Jobs = typeof JOBS;
