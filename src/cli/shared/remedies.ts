// An option for reading is advised only once reading with it has been seen to work.
import { findFlaws } from "../../chart/check.js";
import { FAMILIES, familyOf } from "../../families/registry.js";
import { findAbsurdity } from "../../formats/grid/guesses.js";
import type { ReadOptions } from "../../formats/reading.js";
import type { Chart } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import type { Input } from "../../node/inputs.js";
import { withAdvice } from "./advice.js";

type Remedy = readonly [options: ReadOptions, advice: string];
type Reread = (options: ReadOptions) => Input;

const SPLIT: Remedy = [{ digits: "split" }, "--digits split reads one character a cell."];
const JOINED: Remedy = [{ digits: "joined" }, "--digits joined reads digits side by side as one clue."];
const SEPARATE: Remedy = [{ blankLines: "separate" }, "--blank-lines separate ends a grid at each blank line."];
const IGNORE: Remedy = [{ blankLines: "ignore" }, "--blank-lines ignore reads on past blank lines."];
const NUMBERS: Remedy = [{ letters: "numbers" }, "--letters numbers reads A as 10, B as 11 and so on."];
const ARROWS: Remedy = [{ letters: "arrows" }, "--letters arrows reads N, E, S and W as arrows."];
const BOARDS: Remedy = [{ lines: "boards" }, "--lines boards reads a board a line."];
const ROWS: Remedy = [{ lines: "rows" }, "--lines rows reads a row a line."];

const REMEDIES: Readonly<Partial<Record<Code, readonly Remedy[]>>> = {
  "ambiguous-blank-line": [SEPARATE, IGNORE],
  "ambiguous-digits": [SPLIT, JOINED],
  "ambiguous-letters": [NUMBERS, ARROWS],
  "bad-token": [NUMBERS],
  "board-lines": [BOARDS, ROWS],
  "double-spaced": [SEPARATE, IGNORE],
  "letter-clue": [NUMBERS, ARROWS],
  "no-chart": [BOARDS],
  "not-a-chart": [BOARDS, JOINED, IGNORE],
  "split-digits": [SPLIT, JOINED],
  "split-grid": [SEPARATE, IGNORE],
};

/** The input with advice in all of its messages, wherever a command goes on to show them. */
export function adviseOn(input: Input, readWith: Reread): Input {
  const faults = new Map<ReadOptions | undefined, number>();
  const faultsWith = (options?: ReadOptions): number => {
    const count = faults.get(options) ?? leastFaults((more) => readWith({ ...options, ...more }));
    faults.set(options, count);
    return count;
  };
  const isBetter = (options: ReadOptions): boolean => faultsWith(options) < faultsWith();
  const isNoWorse = (options: ReadOptions): boolean => faultsWith(options) <= faultsWith();
  return {
    ...input,
    error: input.error && advised(input.error, (options) => faultsWith(options) === 0),
    entries: input.entries.map((entry) =>
      "error" in entry ? { ...entry, error: advised(entry.error, isBetter) } : entry,
    ),
    warnings: input.warnings.map((warning) => ({ ...warning, message: withRemedies(warning, isNoWorse) })),
  };
}

/** The error with advice. `works` says whether some options get past it. */
export function advised(error: SkerryError, works: (options: ReadOptions) => boolean): SkerryError {
  // The message has its place in it already.
  return Object.assign(new SkerryError(error.code, withRemedies(error, works)), { location: error.location });
}

function withRemedies(problem: Problem, works: (options: ReadOptions) => boolean): string {
  const working = (REMEDIES[problem.code] ?? []).filter(([options]) => works(options));
  return [withAdvice(problem), ...working.map(([, advice]) => advice)].join(" ");
}

/** That the family is yet to be named is no fault, so long as naming one would do. */
function leastFaults(readWith: Reread): number {
  const input = readWith({});
  const lacksFamily = input.entries.some((entry) => "error" in entry && entry.error.code === "ambiguous-family");
  return Math.min(...(lacksFamily ? FAMILIES.map(({ id }) => readWith({ family: id })) : [input]).map(countFaults));
}

function countFaults({ error, entries }: Input): number {
  const isSound = (chart: Chart): boolean =>
    findFlaws(chart).length === 0 && !findAbsurdity(chart, familyOf(chart.family));
  return error ? Infinity : entries.filter((entry) => "error" in entry || !isSound(entry.chart)).length;
}
