import type { Family } from "../families/family.js";
import { FAMILIES, familyOf } from "../families/registry.js";
import { type Chart, type Ending, LAND, SEA, type Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { inferFamily } from "./family.js";
import { requireBoardSize, requireChartLines } from "./limits.js";
import { isBlankOrComment, type Line, oneLine } from "./lines.js";
import { type Collector, credits, quote, type UnnamedChart } from "./reading.js";
import { readFace, spellGrid, WordGrid } from "./spelling.js";

const [EMPTY, SHADED] = ["-", "x"];

/** Bare or in brackets, and in a saved page perhaps right beside the script's tags. */
const KEYWORD = /(?:^|>)\[?(begin|problem|solution|moves|end)\]?(?:$|<\/script)/i;
const HEADER = /^([a-z]{3,})(?:\s+(.*))?$/is;

/** Where a key or a section repeats, the first counts. */
interface Block {
  readonly line: number;
  readonly headers: Map<string, Line>;
  readonly sections: Map<string, { readonly line: number; readonly rows: Line[] }>;
}

export function isJanko(head: string): boolean {
  if (head.includes("application/x-janko")) return true;
  return /^[ \t]*(?:\[?begin\]?[ \t]*$|puzzle[ \t])/m.test(head) && /^[ \t]*\[?(?:problem|end)\]?[ \t]*$/m.test(head);
}

/** One block or several, on their own or in a saved page. */
export function readJanko(lines: Iterable<Line>, collector: Collector): void {
  for (const block of blocksOf(lines, collector)) collector.add(block.line, () => readBlock(block, collector));
}

function* blocksOf(lines: Iterable<Line>, collector: Collector): Generator<Block> {
  let block: Block | undefined;
  let section = "";
  let rows: Line[] = [];
  let passesOver = false;
  for (const line of lines) {
    if (isBlankOrComment(line)) continue;
    const text = line.text.trim();
    const header = HEADER.exec(text);
    const keyword = header?.[2] ? undefined : KEYWORD.exec(text)?.[1].toLowerCase();
    if (keyword === "begin" || (!block && (header?.[1] === "puzzle" || keyword === "problem"))) {
      if (block) yield block;
      block = { line: line.number, headers: new Map(), sections: new Map() };
      section = "begin";
    }
    if (!block) {
      const message = "The text outside begin and end is passed over.";
      if (!passesOver && !text.startsWith("<")) collector.warn("stray-text", message, collector.at(line.number));
      passesOver = true;
    } else if (keyword === "end") {
      yield block;
      block = undefined;
    } else if (keyword) {
      [section, rows] = [keyword, []];
      if (!block.sections.has(keyword)) block.sections.set(keyword, { line: line.number, rows });
    } else if (header) {
      const key = header[1].toLowerCase();
      if (!block.headers.has(key)) block.headers.set(key, { text: header[2] ?? "", number: line.number });
    } else if (section === "begin") {
      collector.warn("stray-text", `${quote(text)} is not a header, and is passed over.`, collector.at(line.number));
    } else if (section !== "moves") requireChartLines(rows.push(line), collector.at(block.line));
  }
  if (block) yield block;
}

function readBlock(block: Block, collector: Collector): UnnamedChart {
  const { headers, sections } = block;
  const problem = sections.get("problem");
  if (!problem) throw new SkerryError("no-grid", "This block has no problem section.", collector.at(block.line));
  const puzzle = headers.get("puzzle");
  const family = puzzle ? familyOfHeader(puzzle, collector) : inferFamily(collector, [], collector.at(block.line));
  const size = sizeOfBlock(block, collector);
  const clues = new WordGrid(problem.rows, size, problem.line, collector).clues(family, [EMPTY], family.exchange.janko);
  const draft = {
    family: family.id,
    ...size,
    ...credits(headers.get("title")?.text, headers.get("author")?.text),
    clues,
  };
  const solution = sections.get("solution");
  if (!solution?.rows.length) return draft;
  return { ...draft, solution: readSolution(new WordGrid(solution.rows, size, solution.line, collector), family) };
}

function familyOfHeader({ text, number }: Line, collector: Collector): Family {
  // Some pages have the next header glued to this one.
  const [name] = text.toLowerCase().split(/info\b/, 1);
  const squeezed = (words: string): string => words.replace(/\s/g, "");
  const family = FAMILIES.find(({ exchange }) => squeezed(exchange.janko.puzzle) === squeezed(name));
  if (family) return family;
  const known = FAMILIES.map(({ exchange }) => quote(exchange.janko.puzzle)).join(", ");
  throw new SkerryError("unknown-genre", `The puzzle is ${quote(text)}, not one of ${known}.`, collector.at(number));
}

function sizeOfBlock({ line, headers }: Block, collector: Collector): Size {
  const [width, height] = ["cols", "rows"].map((key) => {
    const header = headers.get(key) ?? headers.get("size");
    if (header && /^\d+$/.test(header.text)) return Number(header.text);
    const message = "The block must give its size as size N, or as rows H and cols W.";
    throw new SkerryError("bad-header", message, collector.at(header?.number ?? line));
  });
  requireBoardSize({ width, height }, collector.at(line));
  return { width, height };
}

function readSolution(grid: WordGrid, family: Family): Ending {
  const cells = grid.map(`part of a solution, which has ${SHADED} for sea and ${EMPTY} for land`, (word) => {
    if (word.toLowerCase() === SHADED) return SEA;
    return word === EMPTY || readFace(family, family.exchange.janko, word) ? LAND : undefined;
  });
  return cells.map((row) => row.join(""));
}

export function writeJanko(chart: Chart): string {
  const { width, height, title, author, solution } = chart;
  const form = familyOf(chart.family).exchange.janko;
  const size = width === height ? { size: width } : { rows: height, cols: width };
  const headers = Object.entries({ puzzle: form.puzzle, title, author, ...size }).flatMap(([key, value]) =>
    value ? [`${key} ${oneLine(`${value}`)}`] : [],
  );
  const problem = spellGrid(chart, form, () => EMPTY).map((words) => words.join(" "));
  const answer = solution?.map((row) => [...row].map((cell) => (cell === SEA ? SHADED : EMPTY)).join(" "));
  return ["begin", ...headers, "problem", ...problem, ...(answer ? ["solution", ...answer] : []), "end"].join("\n");
}
