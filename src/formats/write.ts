import { checkEnding, requireWellFormed } from "../chart/check.js";
import { type Chart, numberOn } from "../model/chart.js";
import type { Code } from "../model/codes.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { createPack, validatePack } from "../pack/pack.js";
import { stringifyPack } from "../pack/stringify.js";
import { writeJanko } from "./janko.js";
import { MAX_NUMBER } from "./limits.js";
import { CHART_FORMATS, type ChartFormat } from "./names.js";
import { writePenpa } from "./penpa/write.js";
import { writePuzzlink } from "./puzzlink.js";
import { writePzprv3 } from "./pzprv3.js";
import { quote } from "./reading.js";
import { cannotHold } from "./spelling.js";
import { writeGrid } from "./text.js";

export interface WriteOptions {
  /** Hears of each chart that the format cannot hold, and the rest are written. Without it, the first one throws. */
  readonly onRefused?: (error: SkerryError, chart: Chart) => void;
}

export interface Writing {
  readonly text: string;
  /** What was left out, and what the other tool will not do. */
  readonly warnings: readonly Problem[];
}

/** The fields of a chart that a format may have no place for, as a message calls them. */
const EXTRAS = {
  id: "ids",
  title: "titles",
  author: "authors",
  shelf: "shelves",
  date: "dates",
  solution: "solutions",
  difficulty: "grades",
  path: "paths",
} as const;

type Extra = keyof typeof EXTRAS;
type Warn = (code: Code, message: string) => void;

interface Writer {
  readonly holds: readonly Extra[];
  /** What stands between two charts. */
  readonly separator: string;
  write(chart: Chart, warn: Warn): string;
}

const WRITERS: Readonly<Record<Exclude<ChartFormat, "pack">, Writer>> = {
  text: { holds: ["id", "title", "author"], separator: "\n\n", write: writeGrid },
  puzzlink: { holds: [], separator: "\n", write: writePuzzlink },
  pzprv3: { holds: ["title", "author", "solution"], separator: "\n\n", write: writePzprv3 },
  janko: { holds: ["title", "author", "solution"], separator: "\n\n", write: writeJanko },
  penpa: { holds: ["title", "author", "solution"], separator: "\n", write: writePenpa },
};

/** The charts as a text that `readCharts` reads back. No chart is changed to make it fit. */
export function writeCharts(charts: readonly Chart[], format: ChartFormat, options: WriteOptions = {}): Writing {
  if (!CHART_FORMATS.includes(format)) {
    throw new SkerryError(
      "unknown-format",
      `There is no format ${quote(format)}. They are ${CHART_FORMATS.join(", ")}.`,
    );
  }
  if (format === "pack") return { text: stringifyPack(packOf(chartsFitForPack(charts, options))), warnings: [] };
  const writer = WRITERS[format];
  const tally = new Map<string, { code: Code; ids: string[] }>();
  const written = eachThatFits(charts, format, options, (chart) => {
    const warn: Warn = (code, message) => {
      const entry = tally.get(message) ?? { code, ids: [] };
      entry.ids.push(chart.id);
      tally.set(message, entry);
    };
    return { chart, text: writer.write(prepare(chart, writer, warn), warn) };
  });
  const warnings = [...tally].map(([message, { code, ids }]) => ({ code, message: `${nameCharts(ids)}: ${message}` }));
  warnings.push(
    ...describeLosses(
      written.map(({ chart }) => chart),
      format,
      writer,
    ),
  );
  if (format === "pzprv3" && written.length > 1) {
    warnings.push({ code: "many-files", message: "pzprjs opens only the first chart in a file." });
  }
  return { text: written.length > 0 ? `${written.map(({ text }) => text).join(writer.separator)}\n` : "", warnings };
}

/** The charts that the pack schema allows. It lets in drafts that are ill formed in other ways. */
export function chartsFitForPack(charts: readonly Chart[], options: WriteOptions): Chart[] {
  return eachThatFits(charts, "pack", options, (chart) => validatePack(packOf([chart])).charts[0]);
}

function packOf(charts: readonly Chart[]): ReturnType<typeof createPack> {
  return createPack({ id: "charts", title: "Charts", charts });
}

function eachThatFits<T>(
  charts: readonly Chart[],
  format: ChartFormat,
  { onRefused }: WriteOptions,
  write: (chart: Chart) => T,
): T[] {
  return charts.flatMap((chart) => {
    const outcome = attempt(() => write(chart));
    if (!(outcome instanceof SkerryError)) return [outcome];
    const error = new SkerryError(
      outcome.code,
      `Chart "${chart.id}" cannot be written as ${format}. ${outcome.message}`,
    );
    if (!onRefused) throw error;
    onRefused(error, chart);
    return [];
  });
}

/** Other tools take a stored solution on trust, so a wrong one is not handed on. */
function prepare(chart: Chart, { holds }: Writer, warn: Warn): Chart {
  requireWellFormed(chart);
  const huge = chart.clues.find((clue) => (numberOn(clue) ?? 0) > MAX_NUMBER);
  if (huge) throw cannotHold(huge);
  if (!chart.solution || !holds.includes("solution") || checkEnding(chart, chart.solution).length === 0) return chart;
  warn("wrong-solution", "The stored solution breaks the rules, and is left out.");
  return { ...chart, solution: undefined };
}

function nameCharts([first, ...others]: readonly string[]): string {
  return `Chart "${first}"${others.length > 0 ? ` and ${countOf(others.length, "other")}` : ""}`;
}

function describeLosses(charts: readonly Chart[], format: ChartFormat, { holds }: Writer): Problem[] {
  const present = new Set(charts.flatMap((chart) => Object.keys(chart).filter((key) => chart[key as Extra])));
  // A lone chart needs no id, and gets one from its file's name when it is read.
  if (charts.length === 1) present.delete("id");
  const known = (Object.keys(EXTRAS) as Extra[]).filter((key) => present.has(key) && !holds.includes(key));
  const lost = [...known.map((key) => EXTRAS[key]), ...[...present].filter((key) => key.startsWith("x-"))];
  return lost.length > 0 ? [{ code: "fields-dropped", message: `${format} has no place for ${lost.join(", ")}.` }] : [];
}
