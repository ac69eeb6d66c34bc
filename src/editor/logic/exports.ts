import {
  type Chart,
  type ChartFormat,
  type CompletedChart,
  checkEnding,
  checkPack,
  completeChart,
  type Pack,
  puzzleToSvg,
  stringifyPack,
  writeCharts,
} from "../../index.js";
import { withoutClaims } from "../data/draft.js";
import { nameOf, STANDINGS } from "./words.js";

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
  return [`${nameOf(chart)} is not finished. As it stands: ${STANDINGS[status].toLowerCase()}.`];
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
