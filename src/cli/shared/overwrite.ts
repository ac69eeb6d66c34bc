import { existsSync, fstatSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Chart } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import type { Content } from "../../node/files.js";
import { type Input, readText, STANDARD_INPUT_NAME } from "../../node/inputs.js";
import { recipeBeside } from "../../node/library.js";
import { chartsOf } from "../../node/sources.js";

/** Refuses to replace one of these input files, or a recipe's pack, with a result of another kind. */
export function refuseOverwrite(sources: readonly string[], output: string | undefined): void {
  refuseInput(sources, output);
  refuseBuiltPack(output);
}

export function refuseInput(sources: readonly string[], output: string | undefined): void {
  if (!sources.some(isSameFileAs(output))) return;
  throw new SkerryError("lossy-overwrite", `${output} is also an input, and would be lost. Write to another file.`);
}

export function refuseBuiltPack(output = "-"): void {
  const recipe = existsSync(output) && recipeBeside(output);
  if (!recipe) return;
  const message = `${output} is the pack of ${recipe}, and its charts would be lost. Write to another file.`;
  throw new SkerryError("lossy-overwrite", message);
}

interface Rewriting {
  readonly output?: string;
  readonly chart?: string;
  /** The fields of a chart that the user has asked to have changed. */
  readonly changes: readonly (keyof Chart)[];
}

/** Gives the content back, unless it is to replace an input and, once read again, lacks something that the input has. */
export async function unlessLossy(content: Content, inputs: readonly Input[], rewriting: Rewriting): Promise<Content> {
  const isOutput = isSameFileAs(rewriting.output);
  const input = inputs.find(({ source }) => isOutput(source));
  if (!input) refuseBuiltPack(rewriting.output);
  if (!input || !rewriting.output) return content;
  const text = [...(typeof content === "string" ? [content] : content)].join("");
  const { readCharts } = await import("../../formats/read.js");
  const { source } = input;
  const result = { ...readCharts(text, { source, family: chartsOf(input)[0]?.family }), source };
  const loss =
    lossOf(input, result, rewriting) ?? (input.pack ? undefined : lostWord(await readText(rewriting.output), text));
  if (loss === undefined) return text;
  const message = `${rewriting.output} is also an input, and the result would lack ${loss}. Write to another file.`;
  throw new SkerryError("lossy-overwrite", message);
}

function lossOf(input: Input, result: Input, { chart: only, changes }: Rewriting): string | undefined {
  if (only !== undefined) return "the charts that --chart leaves out";
  if (input.error || input.entries.some((entry) => "error" in entry)) return "what could not be read";
  if (input.warnings.some(({ code }) => code === "repeated-key")) return "the first value of its repeated key";
  const written = new Map(chartsOf(result).map((chart) => [chart.id, chart]));
  for (const chart of chartsOf(input)) {
    const kept = written.get(chart.id);
    if (!kept) return `chart "${chart.id}"`;
    written.delete(chart.id);
    const field = fieldsOf(chart).find((key) => !changes.includes(key) && !isDeepStrictEqual(chart[key], kept[key]));
    if (field) return `the "${field}" of chart "${chart.id}"`;
  }
  const field = input.pack && fieldsOf(input.pack).find((key) => result.pack?.[key] === undefined);
  return field && `the pack's "${field}"`;
}

function fieldsOf<T extends object>(value: T): (keyof T & string)[] {
  return (Object.keys(value) as (keyof T & string)[]).filter((key) => value[key] !== undefined);
}

/** Only a pack is read whole. Other files have comments and fields that the reader passes over. */
function lostWord(before: string, after: string): string | undefined {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const kept = new Set(wordsOf(after));
  const word = wordsOf(before).find((each) => !kept.has(each));
  return word && `some of its text, such as "${word}"`;
}

function isSameFileAs(output = "-"): (source: string) => boolean {
  const target = output === "-" ? undefined : identityOf(output);
  return (source) => target !== undefined && identityOf(source) === target;
}

/** The same for every path to one file, and for standard input if it comes from that file. */
function identityOf(source: string): string | undefined {
  try {
    const isStream = source === "-" || source === STANDARD_INPUT_NAME;
    const stats = isStream ? fstatSync(0, { bigint: true }) : statSync(source, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
