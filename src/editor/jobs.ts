import { type Chart, completeChart } from "../index.js";
import { reportProgress } from "../page/background.js";
import { type Analysis, analyse, finish, suggest } from "./logic/analysis.js";
import { type Draft, withoutClaims } from "./logic/draft.js";
import { exportAs, openText } from "./logic/files.js";
import { STATUS_NAMES, uniqueText } from "./logic/words.js";

/** How a draft stands, in a word or two. */
function statusTextOf(given: Chart): string {
  const { status, chart } = completeChart(withoutClaims(given), { timeoutSeconds: 3 });
  return status === "unique" ? uniqueText(chart.difficulty) : STATUS_NAMES[status];
}

/** The work that could freeze the page. */
export const JOBS = {
  analyse: (draft: Draft): Analysis => analyse(draft, reportProgress),
  suggest,
  finish,
  statusTextOf,
  exportAs,
  openText,
};

export type Jobs = typeof JOBS;
