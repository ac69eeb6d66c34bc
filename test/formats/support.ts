import fc from "fast-check";
import { readCharts } from "../../src/formats/read.js";
import { puzzleFromRows, puzzleToRows } from "../../src/model/tokens.js";

export const chartOf = (family, rows, extras = {}) => ({ id: "c", ...puzzleFromRows(family, rows), ...extras });

export const NURIKABE = chartOf("nurikabe", ["3 . . .", ". . . .", ". 2 . ."], { solution: ["...#", "####", "#..#"] });
export const PAIRS = chartOf("pairs", [". 2 1 .", ". . . ."], { solution: ["...#", "####"] });
export const SASHIKABE = chartOf("sashikabe", ["> . o4", ". . ^"], { solution: ["...", "##."] });

/** Each entry as its rows, or as `code@line:column`. */
export function read(text, options = {}) {
  return readCharts(text, { source: "in.txt", ...options }).entries.map(({ chart, error }) =>
    chart ? puzzleToRows(chart) : `${error.code}@${error.location.line}:${error.location.column}`,
  );
}

export function only(text, options = {}) {
  const [entry, ...others] = readCharts(text, options).entries;
  if (entry.error || others.length > 0) throw entry.error ?? new Error("More than one chart");
  return entry.chart;
}

export const warningsOf = (text, options = {}) => readCharts(text, options).warnings.map(({ code }) => code);

const number = (max) => fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max })).map(String);

const TOKENS = {
  nurikabe: fc.oneof(number(1_126_351), number(13_000), fc.constant("?")),
  pairs: number(300),
  sashikabe: fc.oneof(
    number(255).map((value) => `o${value}`),
    fc.constantFrom("o", "^", ">", "v", "<"),
  ),
};

const awkward = fc.constantFrom(
  "z",
  "zN",
  "zZ",
  ",",
  "%2C",
  "&amp;",
  "<b>",
  "/",
  "//",
  '"',
  "é",
  "島",
  "pairs",
  "end",
  " ",
);
const words = fc
  .array(fc.oneof(awkward, fc.string({ maxLength: 3 })), { maxLength: 5 })
  .map((parts) => parts.join("").trim() || undefined);

export const anyChart = fc
  .tuple(fc.constantFrom(...Object.keys(TOKENS)), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([family, width, height]) =>
    fc
      .tuple(fc.array(fc.tuple(fc.nat(width * height - 1), TOKENS[family]), { maxLength: 8 }), words, words)
      .map(([clues, title, author]) => {
        const cells = Object.assign(new Array(width * height).fill("."), Object.fromEntries(clues));
        const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(" "));
        return chartOf(family, rows, { title, author });
      }),
  );
