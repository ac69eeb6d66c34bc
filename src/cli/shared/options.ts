import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BLANK_LINE_READINGS, DIGIT_READINGS, LETTER_READINGS, LINE_READINGS } from "../../formats/names.js";
import { LANGUAGES } from "../../messages/languages.js";
import { MAX_SIDE, type Size } from "../../model/chart.js";
import type { Shard } from "../../model/pack.js";
import { descriptorOf, destinationOf } from "../../node/destination.js";
import { checkWritable } from "../../node/files.js";

const MAX_JOBS = 256;

const FORMAT_OF_EXTENSION: Readonly<Record<string, string>> = {
  ".csv": "csv",
  ".html": "html",
  ".json": "json",
  ".md": "markdown",
  ".xml": "junit",
};

/** A parser for an option's value. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function parseSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE)) return { width, height };
  throw new InvalidArgumentError(`It must be WIDTHxHEIGHT, such as 10x8, with sides from 1 to ${MAX_SIDE}.`);
}

function parseShard(text: string): Shard {
  const [index, of] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("It must be I/N, such as 2/4, with I from 1 to N.");
}

export function parseOutput(path: string): string {
  if (path === "") throw new InvalidArgumentError("It must name a file.");
  if (path === "-") return path;
  checkWritable(path);
  return descriptorOf(destinationOf(path)) === 1 ? "-" : path;
}

/** A command that takes `INPUT...`, with the options that say how to read it. Pass its options to `loadCharts`. */
export function inputCommand(program: Command, name: string, inputs: "required" | "optional" = "required"): Command {
  return program
    .command(name)
    .argument(
      inputs === "required" ? "<input...>" : "[input...]",
      "files, folders, puzzle URLs, or - for standard input",
    )
    .option("--family <family>", "the family, where the input does not say")
    .option("--chart <id>", "only the chart with this id")
    .addOption(digitsOption())
    .addOption(
      new Option("--blank-lines <reading>", "whether a blank line ends a text grid").choices(BLANK_LINE_READINGS),
    )
    .addOption(
      new Option("--letters <reading>", "in a text grid, whether E is an arrow or 14").choices(LETTER_READINGS),
    )
    .addOption(
      new Option("--lines <reading>", "whether a line of cells is a row or a whole board").choices(LINE_READINGS),
    );
}

export function digitsOption(): Option {
  const description = "in a grid without separators, whether 12 is two clues or one";
  return new Option("--digits <reading>", description).choices(DIGIT_READINGS);
}

export function outputOption(description = "write to this file, not to standard output"): Option {
  return new Option("-o, --output <file>", description).argParser(parseOutput);
}

/** The first format is the default. */
export function formatOption(formats: readonly string[]): Option {
  return new Option("--format <format>", "the form of the result").choices(formats).default(formats[0]);
}

/** Without `--format`, the name of the `-o` file chooses among the command's formats. */
export function implyFormat(command: Command): void {
  if (command.getOptionValueSource("format") !== "default") return;
  const format = FORMAT_OF_EXTENSION[extname(command.getOptionValue("output") ?? "").toLowerCase()];
  const choices = command.options.find(({ long }) => long === "--format")?.argChoices;
  if (choices?.includes(format)) command.setOptionValue("format", format);
}

export function jobsOption(): Option {
  const description = "threads to use (default: one for each core)";
  return new Option("-j, --jobs <n>", description).argParser(wholeNumber(1, MAX_JOBS));
}

export function timeoutOption(): Option {
  return new Option("--timeout <seconds>", "the time limit for each chart").argParser(positiveNumber).default(10);
}

/** Pass the command's options to `loadMessages`. */
export function langOption(): Option {
  return new Option("--lang <language>", "the language of the sentences (default: en)").choices(LANGUAGES);
}

export function messagesOption(): Option {
  return new Option("--messages <file>", "take the sentences from a catalogue of your own").conflicts("lang");
}

export function shardOption(): Option {
  return new Option("--shard <i/n>", "do only part I of N, counted from 1").argParser(parseShard);
}
