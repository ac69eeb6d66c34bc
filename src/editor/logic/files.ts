import {
  type Chart,
  type ChartFormat,
  type CompletedChart,
  checkEnding,
  checkPack,
  completeChart,
  type Pack,
  puzzleToSvg,
  type ReadOptions,
  readCharts,
  SkerryError,
  stringifyPack,
  writeCharts,
} from "../../index.js";
import { requireRoomFor, withoutClaims } from "./draft.js";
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
    return { pack, charts, notes: [...leftOut, ...warnings.map(sentenceOf)] };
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

/** An unedited draft that is not unique keeps the ending that its setter meant, if that obeys the rules. */
function checkChart(given: Chart): CompletedChart {
  const completed = completeChart(withoutClaims(given));
  const { solution } = given;
  const isMeant =
    solution && ["multiple", "undecided"].includes(completed.status) && checkEnding(given, solution).length === 0;
  return isMeant ? { ...completed, chart: { ...completed.chart, solution } } : completed;
}

function remarksOn({ status, chart, problems }: CompletedChart): string[] {
  if (status === "unique") return problems.map(({ message }) => `${nameOf(chart)}: ${message}`);
  return [`${nameOf(chart)} is not finished. As it stands: ${STATUS_NAMES[status].toLowerCase()}.`];
}

/** Solves and grades every chart afresh, so that none claims what is no longer so. A picture is of the first. */
export function exportAs(given: Pack, format: ExportFormat): Exported {
  const checked = given.charts.map(checkChart);
  const pack = { ...given, charts: checked.map(({ chart }) => chart) };
  const notes = checked.flatMap(remarksOn);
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
