// Fonts, PDFKit and the rasteriser are slow to load, so they wait until something is drawn.
import { requireWellFormed } from "../chart/check.js";
import { DEFAULT_TIMEOUT_SECONDS, type TimeLimit } from "../chart/deadline.js";
import type { Study } from "../chart/study.js";
import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import type { View } from "../model/view.js";
import { runBatch } from "./batch.js";
import type { LetteringOptions } from "./messages.js";
import type { ProgressOptions } from "./pool-options.js";
import type { Printed, PrintOptions } from "./print.js";
import { allChartsOf, type ChartSource, inputOf } from "./sources.js";

export interface RenderOptions extends ProgressOptions, TimeLimit, LetteringOptions {
  /** By default `both` in a PDF, and `chart` in a picture. */
  readonly show?: View;
  /** For `forced`: more clues may follow. */
  readonly open?: boolean;
}

export interface PdfOptions extends RenderOptions, PrintOptions {}

export interface PngOptions extends RenderOptions {
  /** Leave out each chart's title, id and grade. */
  readonly bare?: boolean;
  /** 1 is 40 pixels a cell. 2 by default, or less for a very large picture. */
  readonly scale?: number;
}

export interface Rendering {
  readonly bytes: Uint8Array;
  /** Such as that a chart has two solutions, or that the font lacks a character. */
  readonly warnings: readonly string[];
}

/** Its `warnings` end with its `refusals`. */
export type PdfRendering = Rendering & Printed;

/** A booklet or a book of the charts, ready to print. */
export async function renderPdf(sources: readonly ChartSource[], options: PdfOptions = {}): Promise<PdfRendering> {
  const { charts, packs } = gather(sources);
  const { show, print } = await (await import("./print.js")).openPrinter(options, options.show ?? "both");
  const studies = await studyCharts(charts, "pdf", { ...options, show });
  const printed = await print(studies, packs);
  return { ...printed, warnings: [...warningsOf(studies), ...printed.warnings, ...printed.refusals] };
}

/** One picture of all of the charts. */
export async function renderPng(sources: readonly ChartSource[], options: PngOptions = {}): Promise<Rendering> {
  const { show = "chart", scale = 1 } = options;
  if (!(scale > 0)) throw new SkerryError("bad-option", `The scale must be above 0, not ${scale}.`);
  const paint = await (await import("./picture.js")).openPainter("png", { ...options, view: show });
  const studies = await studyCharts(gather(sources).charts, "png", { ...options, show });
  const { bytes, warnings } = await paint(studies);
  return { bytes, warnings: [...warningsOf(studies), ...warnings] };
}

/** Works out what a view of each chart needs. The charts must be well formed. */
export function studyCharts(
  charts: readonly Chart[],
  format: "svg" | "png" | "pdf",
  options: PngOptions & { readonly show: View },
): Promise<Study[]> {
  const { show: view, open, bare, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, jobs, signal, onProgress } = options;
  // A picture names a grade only where one is stored, so that drawing a draft needs no solving.
  const isGraded = ({ difficulty }: Chart): boolean => format === "pdf" || (difficulty !== undefined && !bare);
  const items = charts.map((chart) => ({ chart, view, grade: isGraded(chart), open, timeoutSeconds }));
  return runBatch("render", items, { jobs, signal, onProgress });
}

/** Every chart, and for each the pack that it came from. */
function gather(sources: readonly ChartSource[]): { charts: Chart[]; packs: (Pack | undefined)[] } {
  const inputs = sources.map(inputOf);
  const charts = inputs.flatMap(allChartsOf);
  if (charts.length === 0) throw new SkerryError("no-charts", "There is no chart to draw.");
  for (const chart of charts) requireWellFormed(chart);
  return { charts, packs: inputs.flatMap(({ pack, entries }) => entries.map(() => pack)) };
}

function warningsOf(studies: readonly Study[]): string[] {
  return studies.flatMap(({ chart, warning }) => (warning ? `${chart.id} ${warning}.` : []));
}
