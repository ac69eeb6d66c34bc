import { familyOf } from "../families/registry.js";
import { type Chart, LAND, SEA } from "../model/chart.js";
import type { Pzprv3Form } from "../model/exchange.js";
import { attempt, SkerryError } from "../model/problem.js";
import { familyOfGenre, familyOfVariant } from "./genre.js";
import { isObject, parseJson, toClosingBrace } from "./json.js";
import { MAX_CHART_LINES, requireBoardSize } from "./limits.js";
import { isBlankOrComment, type Line, oneLine } from "./lines.js";
import { type Collector, credits, quote, type UnnamedChart } from "./reading.js";
import { isSolution } from "./solution.js";
import { spellGrid, WordGrid } from "./spelling.js";

const HEADER = /^pzprv3(?:\.\d+)?$/;
const LABEL = /^v:(.*)$/;
const [EMPTY, SHADED] = [".", "#"];

/** The format has a comment but no title, so a title goes there after this word. */
const TITLE = "Title: ";

/** A whole file on one line, with slashes for its line breaks. */
export const SLASHED_FILE = /^\s*(?:v:[^/]*\/)?pzprv3(?:\.\d+)?\//;

export function isPzprv3(head: string): boolean {
  return /^[ \t]*pzprv3(?:\.\d+)?[ \t]*$/m.test(head);
}

/** One file, or several one after another. */
export function readPzprv3(lines: Iterable<Line>, collector: Collector): void {
  let file: Line[] = [];
  const finish = (label: Line[]): void => {
    const whole = file;
    const first = whole.find((line) => !isBlankOrComment(line));
    if (whole.some(({ text }) => HEADER.test(text.trim())))
      collector.add(whole[0].number, () => readFile(whole, collector));
    else if (first) collector.warn("stray-text", "The text before pzprv3 is passed over.", collector.at(first.number));
    file = label;
  };
  for (const line of lines) {
    if (HEADER.test(line.text.trim())) finish(LABEL.test(file.at(-1)?.text.trim() ?? "") ? file.splice(-1) : []);
    // All that follows the grid and its credits is a record of play, which can be very long.
    if (file.length === MAX_CHART_LINES) file.pop();
    file.push(line);
  }
  finish([]);
}

export function readSlashedFile({ text, number }: Line, collector: Collector): UnnamedChart {
  let indent = 0;
  const lines = text.split("/", MAX_CHART_LINES).map((part) => {
    const line = { text: part, number, indent };
    indent += part.length + 1;
    return line;
  });
  return readFile(lines, collector);
}

function readFile(all: readonly Line[], collector: Collector): UnnamedChart {
  const lines = all.filter((line) => !isBlankOrComment(line));
  const label = LABEL.exec(lines[0].text.trim())?.[1];
  const [header, genre, height, width, ...rest] = lines.slice(label === undefined ? 0 : 1);
  if (!width) {
    const message = "A pzprv3 file must go on with its genre, its height and its width, a line each.";
    throw new SkerryError("bad-header", message, collector.at((header ?? lines[0]).number));
  }
  const base = familyOfGenre(genre.text.trim(), collector.at(genre.number));
  const form = formOf(base.id);
  const size = { width: sideOn(width, collector), height: sideOn(height, collector) };
  requireBoardSize(size, collector.at(height.number));
  const family = familyOfVariant(base, label, collector.at(lines[0].number), collector);
  const grid = new WordGrid(rest.slice(0, size.height), size, width.number, collector);
  const puzzle = { family: family.id, ...size, clues: grid.clues(base, [EMPTY, SHADED, form.land], form) };
  const marks = grid.map("a cell", (word) => (word === SHADED ? SEA : LAND)).map((row) => row.join(""));
  const hasMarks = marks.some((row) => row.includes(SEA));
  const isSolved = hasMarks && isSolution(puzzle, marks);
  if (hasMarks && !isSolved) {
    collector.warn("marks-dropped", "The shading is not a solution, and is passed over.", collector.at(rest[0].number));
  }
  return { ...puzzle, ...readCredits(rest.slice(size.height)), ...(isSolved ? { solution: marks } : {}) };
}

function formOf(id: string): Pzprv3Form {
  const { name, exchange } = familyOf(id);
  if (exchange.pzprv3) return exchange.pzprv3;
  throw new SkerryError("cannot-hold", `The format has no genre for ${name}.`);
}

function sideOn({ text, number }: Line, collector: Collector): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new SkerryError("bad-header", `${quote(text.trim())} is not the length of a side.`, collector.at(number));
}

/** Takes just the metadata from the `info` block, whose history may have been cut off. */
function readCredits(lines: readonly Line[]): Pick<Chart, "title" | "author"> {
  const text = lines.map((line) => line.text.trim()).join("");
  const start = text.search(/(?<="metadata":)\s*\{/);
  const parsed = start < 0 ? undefined : attempt(() => parseJson(toClosingBrace(text.slice(start)), {}).value);
  if (!isObject(parsed) || parsed instanceof SkerryError) return {};
  const { author, comment } = parsed;
  const title = typeof comment === "string" && comment.startsWith(TITLE) && comment.slice(TITLE.length).split("\n")[0];
  return credits(title, author);
}

export function writePzprv3(chart: Chart): string {
  const { solution, title, author } = chart;
  const form = formOf(chart.family);
  const grid = spellGrid(chart, form, (row, col) => {
    if (!solution) return EMPTY;
    return solution[row][col] === SEA ? SHADED : form.land;
  });
  const rows = grid.map((words) => `${words.join(" ")} `);
  const lines = ["pzprv3", familyOf(chart.family).exchange.url.genre, chart.height, chart.width, ...rows];
  if (!title && !author) return lines.join("\n");
  const info = JSON.stringify({ metadata: { author, comment: title && TITLE + oneLine(title) } }, null, 1);
  // Even inside a string, pzprjs takes a slash for a line break, and counts braces to find the block's end.
  const escaped = info.replace(/"[^\n]*"/g, (strings) =>
    strings.replace(/[/{}]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`),
  );
  return [...lines, "", `info:${escaped}`].join("\n");
}
