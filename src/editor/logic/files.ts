import {
  type Chart,
  type ChartFormat,
  checkEnding,
  checkPack,
  completeChart,
  type Difficulty,
  fingerprintOf,
  GRADER_VERSION,
  type Pack,
  puzzleToSvg,
  type ReadOptions,
  readCharts,
  SkerryError,
  type SolveStatus,
  stringifyPack,
  verifyChart,
  withNewGrades,
  writeCharts,
} from "../../index.js";
import { requireRoomFor, withoutClaims } from "../data/draft.js";
import { splitBackup } from "../storage/documents.js";
import { nameOf, STATUS_NAMES } from "./words.js";

/** Far above a pack of as many charts as the editor takes, and well below what would stall the page. */
export const MAX_FILE_MB = 20;

export interface Opened {
  /** Present if the input was a pack. */
  readonly pack?: Pack;
  readonly charts: readonly Chart[];
  /** What was guessed, and what could not be read. */
  readonly notes: readonly string[];
}

/** A pasted text has no name to put before a line's number. */
function sentenceOf({ message }: Pick<Error, "message">): string {
  return message.replace(/^input:(\d+)(?::\d+)?: /, "Line $1: ");
}

/** The charts in a text of any format. Where there are none, it throws a sentence that says why. */
export function openText(text: string, options: ReadOptions): Opened {
  try {
    const { pack, entries, warnings } = readCharts(text, options);
    const charts = entries.flatMap((entry) => ("chart" in entry ? entry.chart : []));
    const errors = entries.flatMap((entry) => ("error" in entry ? entry.error : []));
    if (charts.length === 0) throw errors[0] ?? new SkerryError("no-charts", "The pack has no chart in it.");
    requireRoomFor(charts.length);
    const leftOut = errors.map((error) => `A chart was left out. ${sentenceOf(error)}`);
    const further = pack ? splitBackup(pack).slice(1) : [];
    return {
      pack,
      charts: [...charts, ...further.flatMap((other) => other.charts)],
      notes: [...leftOut, ...warnings.map(sentenceOf)],
    };
  } catch (error) {
    throw error instanceof SkerryError ? new Error(sentenceOf(error)) : error;
  }
}

export type ExportFormat = ChartFormat | "svg" | "solved-svg";

export const EXPORT_FORMATS: Readonly<Record<ExportFormat, { name: string; ending: string; type: string }>> = {
  pack: { name: "Skerry pack", ending: ".pack.json", type: "application/json" },
  puzzlink: { name: "puzz.link", ending: ".txt", type: "text/plain" },
  penpa: { name: "Penpa+", ending: ".txt", type: "text/plain" },
  text: { name: "Text", ending: ".txt", type: "text/plain" },
  svg: { name: "SVG", ending: ".svg", type: "image/svg+xml" },
  "solved-svg": { name: "SVG of the solution", ending: "-solution.svg", type: "image/svg+xml" },
  pzprv3: { name: "pzprv3", ending: ".txt", type: "text/plain" },
  janko: { name: "janko.at", ending: ".txt", type: "text/plain" },
};

export interface Exported {
  /** Empty where nothing could be written. */
  readonly text: string;
  readonly notes: readonly string[];
}

export function isPicture(format: ExportFormat): format is "svg" | "solved-svg" {
  return format.endsWith("svg");
}

interface CheckOptions {
  /** Replace the grades that another version of the grader gave. */
  readonly regrade?: boolean;
  readonly timeoutSeconds?: number;
}

interface CheckedChart {
  readonly status: SolveStatus | "invalid";
  readonly chart: Chart;
  readonly notes: readonly string[];
}

export function hasOtherGrader({ difficulty }: Chart): boolean {
  return (difficulty?.grader ?? GRADER_VERSION) !== GRADER_VERSION;
}

function gradeText({ grade, score }: Difficulty): string {
  return score === undefined ? grade : `${grade} (${score})`;
}

/** A chart with what can truly be claimed of it. An edit drops a chart's claims, so only an untouched one has any. */
export function checkChart(given: Chart, { regrade = false, timeoutSeconds }: CheckOptions = {}): CheckedChart {
  const { status, chart, problems } = completeChart(withoutClaims(given), { timeoutSeconds });
  const { solution, difficulty: stored, fingerprint = fingerprintOf(given) } = given;
  const name = nameOf(given);
  const isSolved = status !== "invalid" && solution !== undefined && checkEnding(given, solution).length === 0;
  const isStale = fingerprint !== fingerprintOf(given) || (solution !== undefined && !isSolved);
  if (status === "undecided" && stored && !isStale) {
    return { status, chart: given, notes: [`${name} could not be checked in time, and goes out as it was opened.`] };
  }
  if (status !== "unique") {
    const notes = [`${name} is not finished. As it stands: ${STATUS_NAMES[status].toLowerCase()}.`];
    // The ending that its setter meant is worth keeping.
    return { status, chart: isSolved ? { ...chart, solution } : chart, notes };
  }
  const fresh = chart.difficulty;
  // With no grader named, the score may be on a scale of the setter's own.
  const isTrusted = hasOtherGrader(given) ? !regrade : stored?.grader === undefined && stored?.grade === fresh?.grade;
  if (stored && !isStale && (isTrusted || !fresh))
    return { status, chart: { ...chart, difficulty: stored }, notes: [] };
  const notes = problems.map(({ message }) => `${name}: ${message}`);
  if (isStale) notes.push(`${name}: what was stored with it was of other clues, and is replaced.`);
  if (stored && fresh && gradeText(stored) !== gradeText(fresh))
    notes.push(`${name} is regraded from ${gradeText(stored)} to ${gradeText(fresh)}.`);
  return { status, chart, notes };
}

/** In a pack with paths, a chart keeps its own if that is still true, and otherwise gets a new one. */
function withTruePath(checked: CheckedChart, { path, pathGrader }: Chart): CheckedChart {
  if (checked.status !== "unique") return checked;
  const kept = { ...checked.chart, path, pathGrader };
  if (path && verifyChart(kept).ok) return { ...checked, chart: kept };
  const { chart, problems } = completeChart({ ...checked.chart, path: [] });
  const notes = [...checked.notes, ...problems.map(({ message }) => `${nameOf(chart)} has no path. ${message}`)];
  return { ...checked, chart: { ...chart, difficulty: checked.chart.difficulty }, notes };
}

/** Checks every chart, so that none claims what is no longer so. A picture is of the first. */
export function exportAs(given: Pack, format: ExportFormat, regrade = false): Exported {
  const hasPaths = format === "pack" && given.charts.some(({ path }) => path);
  const checked = given.charts.map((chart) => {
    const result = checkChart(chart, { regrade });
    return hasPaths ? withTruePath(result, chart) : result;
  });
  const charts = checked.map(({ chart }) => chart);
  const pack = regrade ? withNewGrades(given, charts) : { ...given, charts };
  const notes = checked.flatMap(({ notes }) => notes);
  if (format === "pack") {
    const broken = checkPack(pack).map(({ chartId, message }) => (chartId ? `${chartId}: ${message}` : message));
    return { text: stringifyPack(pack), notes: [...notes, ...broken] };
  }
  const [{ status, chart }] = checked;
  if (format === "svg") return { text: puzzleToSvg(chart), notes };
  if (format === "solved-svg") return { text: status === "unique" ? puzzleToSvg(chart, chart.solution) : "", notes };
  const refusals: string[] = [];
  const { text, warnings } = writeCharts(pack.charts, format, { onRefused: ({ message }) => refusals.push(message) });
  // Nobody expects a link to hold a grade.
  const worthSaying = warnings.filter(({ code }) => code !== "fields-dropped");
  return { text, notes: [...refusals, ...notes, ...worthSaying.map(({ message }) => message)] };
}
