import type { Inspection } from "../index.js";
import { reportProgress } from "../page/background.js";
import type { Draft } from "./data/draft.js";
import { analyse, finish, statusTextOf, suggest } from "./logic/analysis.js";
import { exportAs, openText } from "./logic/files.js";

/** The work that could freeze the page. */
export const JOBS = {
  analyse: (draft: Draft): Inspection => analyse(draft, reportProgress),
  suggest,
  finish,
  statusTextOf,
  exportAs,
  openText,
};

export type Jobs = typeof JOBS;
