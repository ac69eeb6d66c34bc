import type { Family } from "../families/family.js";
import { FAMILIES, familyOf } from "../families/registry.js";
import { type Chart, type Clue, type Ending, LAND, SEA } from "../model/chart.js";
import { attempt, SkerryError } from "../model/problem.js";
import { EMPTY_TOKEN, faceOf, puzzleToRows } from "../model/tokens.js";
import { circlesNumbers, familyCalled, familyNamedIn, inferFamily, numberFace } from "./family.js";
import { type Alphabet, CLUES, LETTERED_CLUES } from "./grid/alphabet.js";
import { blocksOf } from "./grid/blocks.js";
import { gridsOf } from "./grid/boundaries.js";
import { refuseMisreading } from "./grid/guesses.js";
import { creditsOf, type Grid, type Heading } from "./grid/heading.js";
import { BLANK, isShaded, type Row } from "./grid/row.js";
import { settleRows } from "./grid/table.js";
import { doubtLetters, warnOfLetters } from "./letters.js";
import { requireBoardSize } from "./limits.js";
import { type Line, linesOf, MAX_FIELDS, oneLine } from "./lines.js";
import { Collector, credits, quote, type UnnamedChart } from "./reading.js";
import { isSolution } from "./solution.js";

/** Reads the grids among these lines, and returns any lines of words that no grid follows. */
export function readGrids(lines: Iterable<Line>, collector: Collector): readonly Line[] {
  let stated: Line | undefined;
  for (const grid of gridsOf(blocksOf(lines, alphabetOf(collector), collector), collector)) {
    if (grid.rows.length === 0) return grid.heading.prose;
    stated = grid.heading.family ?? stated;
    const family = grid.heading.family ?? (collector.options.family ? undefined : stated);
    const solved = collector.lastChart && answered(collector.lastChart, grid, collector);
    if (solved) collector.lastChart = solved;
    else collector.add(grid.rows[0].line, () => readGrid(grid, family, collector), grid.heading.id);
  }
  return [];
}

/** The chart with its solution, if the grid below it is that, with the same clues or with none. */
function answered(chart: UnnamedChart, grid: Grid, { options }: Collector): UnnamedChart | undefined {
  if (chart.solution || grid.heading.id || !grid.rows.some(isShaded)) return undefined;
  const rows = attempt(() => settleRows(grid, CLUES, new Collector(options)));
  if (rows instanceof SkerryError) return undefined;
  const clues = adapt(cluesIn(rows), familyOf(chart.family));
  const isSame = clues.length === 0 || JSON.stringify(clues) === JSON.stringify(chart.clues);
  const solution = shadingOf(rows);
  return isSame && isSolution(chart, solution) ? { ...chart, solution } : undefined;
}

/** A grid that JSON gives as a list of rows, each a list of cells. `family` may be empty. */
export function readMatrix(
  matrix: readonly unknown[][],
  family: string,
  line: number,
  collector: Collector,
): UnnamedChart {
  const size = { width: matrix[0].length, height: matrix.length };
  requireBoardSize(size, collector.at(line));
  const rows = matrix.map((values): Row => {
    const texts = values.slice(0, MAX_FIELDS).map((value) => `${value ?? ""}`.trim());
    const cells = texts.map((text) => ({
      text,
      column: 1,
      token: text ? alphabetOf(collector).tokenFor(text) : BLANK,
    }));
    return { line, cells, isRun: false };
  });
  const heading: Heading = { prose: [], size: { sides: [size.width, size.height], line, isGuess: true } };
  return readGrid({ heading, rows }, family ? { text: family, number: line } : undefined, collector);
}

function alphabetOf({ options }: Collector): Alphabet {
  return options.letters === "numbers" ? LETTERED_CLUES : CLUES;
}

function readGrid(grid: Grid, stated: Line | undefined, collector: Collector): UnnamedChart {
  const rows = settleRows(grid, CLUES, collector);
  const size = { width: rows[0].cells.length, height: rows.length };
  const written = cluesIn(rows);
  const clues = written.filter(isNotZero);
  const { family: asked } = collector.options;
  const given = stated ? familyCalled(stated.text, collector.at(stated.number)) : asked && familyOf(asked);
  const solution = rows.some(isShaded) ? shadingOf(rows) : undefined;
  const isSolvedIn = (family: Family): boolean =>
    solution !== undefined && isSolution({ family: family.id, ...size, clues: adapt(written, family) }, solution);
  if (!solution) refuseMisreading({ ...grid, rows }, { ...size, clues }, given, collector);
  else if (!(given ? [given] : FAMILIES).some(isSolvedIn)) throw strayShading(rows, collector);
  const { title, author } = creditsOf(grid.heading, collector);
  if (!given && !familyNamedIn(title)) doubtLetters(rows, clues, collector);
  const family = given ?? inferFamily(collector, clues, collector.at(rows[0].line), title);
  if (circlesNumbers(family)) requireClearZeros(rows, collector);
  else warnOfLetters(rows, family, collector);
  return {
    family: family.id,
    ...size,
    ...credits(title, author),
    clues: adapt(written, family),
    ...(solution && { solution }),
  };
}

function shadingOf(rows: readonly Row[]): Ending {
  return rows.map(({ cells }) => cells.map(({ token }) => (token === SEA ? SEA : LAND)).join(""));
}

function strayShading(rows: readonly Row[], collector: Collector): SkerryError {
  const [{ line, cells }] = rows.filter(isShaded);
  const [{ text, column }] = cells.filter(({ token }) => token === SEA);
  const message = `${quote(text)} is not a clue, and as sea it does not make a solution. Write . for a cell with no clue.`;
  return new SkerryError("bad-token", message, collector.at(line, column));
}

function cluesIn(rows: readonly Row[]): Clue[] {
  const clues: Clue[] = [];
  rows.forEach(({ cells }, row) => {
    cells.forEach(({ token }, col) => {
      const face = token && token !== EMPTY_TOKEN && faceOf(token);
      if (face) clues.push({ row, col, ...face });
    });
  });
  return clues;
}

function isNotZero(clue: Clue): boolean {
  return clue.type !== "number" || clue.value !== 0;
}

/** Plain numbers get their circles where the family has those; elsewhere 0 is no clue. */
function adapt(clues: readonly Clue[], family: Family): Clue[] {
  if (!circlesNumbers(family)) return clues.filter(isNotZero);
  return clues.map((clue) =>
    clue.type === "number" ? { row: clue.row, col: clue.col, ...numberFace(family, clue.value) } : clue,
  );
}

/** A 0 is a bare circle only if the grid has some other way to write an empty cell. */
function requireClearZeros(rows: readonly Row[], collector: Collector): void {
  if (rows.some(({ cells }) => cells.some(({ token }) => token === EMPTY_TOKEN || token === BLANK))) return;
  for (const { line, cells } of rows) {
    const zero = cells.find(({ token }) => token === "0");
    if (!zero) continue;
    const message = "It is ambiguous whether 0 is a bare circle or an empty cell. Write o for one and . for the other.";
    throw new SkerryError("ambiguous-zero", message, collector.at(line, zero.column));
  }
}

export function writeGrid(chart: Chart): string {
  const { id, family, title, author, width, height } = chart;
  // In a grid this narrow, a row could pass for a size line, or a number for a row without separators.
  const isNarrow = width <= 2;
  const rows = puzzleToRows(chart);
  const size = isNarrow || mayBeMisread(chart, rows) ? `${width}x${height}` : undefined;
  const heading = Object.entries({ id, family, title, author, size }).flatMap(([key, value]) =>
    value ? [`// ${key}: ${oneLine(value)}`] : [],
  );
  return [...heading, ...rows].join("\n");
}

/** Whether rows with no size above them would be read with any doubt, as when an edge could pass for a ruler. */
function mayBeMisread(chart: Chart, rows: readonly string[]): boolean {
  const collector = new Collector({ family: chart.family });
  readGrids(linesOf(rows.join("\n")), collector);
  const { lastChart, warnings } = collector;
  return warnings.length > 0 || lastChart?.width !== chart.width || lastChart.height !== chart.height;
}
