import { existsSync } from "node:fs";
import { familyOf } from "../families/registry.js";
import { requireInputSize } from "../formats/limits.js";
import { isPackText, readPack } from "../formats/pack.js";
import type { Reading, ReadOptions } from "../formats/reading.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { fileError, readBytes } from "./files.js";
import { isFolder, walkFolder } from "./folders.js";
import { expandPatterns } from "./patterns.js";

export type ReadFilesOptions = Omit<ReadOptions, "source">;

/** The options of `readCharts`, and the id of the one chart that is wanted, if only one is. */
export type InputOptions = Omit<ReadFilesOptions, "family"> & {
  readonly family?: string;
  readonly chart?: string;
  /** Gives what is to stand for each input, and may read it again with other options to decide. */
  readonly review?: (input: Input, readWith: (options: ReadOptions) => Input) => Input;
};

/** One file, URL or stream. `pack` is whole even where `entries` has been narrowed to one chart. */
export type Input = Reading & {
  readonly source: string;
  /** Why nothing at all could be read from it. */
  readonly error?: SkerryError;
};

export interface Inputs {
  readonly inputs: readonly Input[];
  /** Every folder that was searched. */
  readonly folders: readonly string[];
  /** A warning for each folder among the paths in which something was not read. `source` is that folder. */
  readonly passedOver: readonly (Problem & { readonly source: string })[];
}

const STANDARD_INPUT = "-";
export const STANDARD_INPUT_NAME = "stdin";
const MAX_NAMED = 20;
/** A scheme, a query, or the width and height of a link that has lost its host. */
const LINK_SIGNS = /^[a-z][a-z0-9+.-]+:\/\/|[?#]\w+[=/]|^[a-z_]+\/(\S*\/)?\d+\/\d+\/[^/]*$/i;

function isLink(argument: string): boolean {
  return LINK_SIGNS.test(argument) && !existsSync(argument);
}

/** Whether an argument names a file or a folder, which need not exist. */
export function isPath(argument: string): boolean {
  return argument !== STANDARD_INPUT && !isLink(argument);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  // The detector is slow to load, and some commands read no file.
  const { decodeText } = await import("../formats/decode.js");
  return decodeText(path === STANDARD_INPUT ? await readStandardInput() : readBytes(path));
}

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      length += chunk.length;
      requireInputSize(length, STANDARD_INPUT_NAME);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError("read", "standard input", error);
  }
  return Buffer.concat(chunks);
}

/**
 * Reads any mix of files, folders, patterns, puzzle URLs and `-`. An input that cannot be read carries its error and does not
 * stop the others.
 */
export async function readInputs(paths: readonly string[], options: InputOptions = {}): Promise<Inputs> {
  if (options.family !== undefined) familyOf(options.family);
  const inputs: Input[] = [];
  const folders: string[] = [];
  const passedOver: Inputs["passedOver"][number][] = [];
  let links = 0;
  const expanded = await Promise.all(paths.map((path) => (isPath(path) ? expandPatterns([path]) : path)));
  for (const path of expanded.flat()) {
    if (path === STANDARD_INPUT) inputs.push(await readInput(STANDARD_INPUT_NAME, () => readText(path), options));
    else if (isLink(path))
      inputs.push(await readInput(++links > 1 ? `url-${links}` : "url", async () => path, options));
    else {
      const found = isFolder(path) ? await walkFolder(path) : undefined;
      const files = found?.flatMap(({ files }) => files) ?? [path];
      for (const { folder } of found ?? []) folders.push(folder);
      const unread = found?.flatMap((searched) => searched.passedOver) ?? [];
      if (unread.length > 0) passedOver.push({ code: "passed-over", message: describeUnread(unread), source: path });
      for (const file of files) inputs.push(await readInput(file, () => readText(file), options));
      if (files.length > 0) continue;
      inputs.push(unreadable(path, new SkerryError("no-charts", "The folder has no pack or other chart file.")));
    }
  }
  return { inputs: options.chart === undefined ? inputs : pickChart(inputs, options.chart), folders, passedOver };
}

function describeUnread(paths: readonly string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const names = paths.slice(0, MAX_NAMED).join(", ") + more;
  return `The search passed over ${names}. A linked folder, or a file with another extension, is read only if it is named.`;
}

/** As `readInputs`, for a caller that wants only the inputs. What was passed over is among the first one's warnings. */
export async function readFiles(paths: readonly string[], options: ReadFilesOptions = {}): Promise<readonly Input[]> {
  const { inputs, passedOver } = await readInputs(paths, options);
  const unread = passedOver.map(({ code, message, source }) => ({ code, message: `${source}: ${message}` }));
  return inputs.map((input, at) => (at === 0 ? { ...input, warnings: [...unread, ...input.warnings] } : input));
}

async function readInput(source: string, getText: () => Promise<string>, options: InputOptions): Promise<Input> {
  try {
    const text = await getText();
    const read = isPackText(text) ? readPack : (await import("../formats/read.js")).readCharts;
    const readWith = (other: ReadOptions): Input => {
      const reading = attempt(() => read(text, { ...options, ...other, source } as ReadOptions));
      return reading instanceof SkerryError ? unreadable(source, reading) : { ...reading, source };
    };
    return options.review?.(readWith({}), readWith) ?? readWith({});
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    return unreadable(source, error);
  }
}

function unreadable(source: string, error: SkerryError): Input {
  const named = error.message.includes(source) ? error : new SkerryError(error.code, error.message, { source });
  return { source, entries: [], warnings: [], error: named };
}

function pickChart(inputs: readonly Input[], id: string): Input[] {
  const picked = inputs.map((input) => ({
    ...input,
    entries: input.entries.filter((entry) => ("chart" in entry ? entry.chart.id : entry.id) === id),
  }));
  if (picked.some(({ entries, error }) => entries.length > 0 || error)) return picked;
  throw new SkerryError("no-such-chart", `No chart in the input has the id "${id}".`);
}
