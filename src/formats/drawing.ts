import type { Ending } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { EMPTY_TOKEN } from "../model/tokens.js";
import { type Alphabet, ENDING, SITES } from "./grid/alphabet.js";
import { blocksOf } from "./grid/blocks.js";
import { gridsOf } from "./grid/boundaries.js";
import { settleRows, tokensOf } from "./grid/table.js";
import { requireInputSize } from "./limits.js";
import { linesOf } from "./lines.js";
import { Collector, type GridOptions } from "./reading.js";

/** A drawn ending: `#` for sea and `.` for land, saved in any of the ways that a grid of clues may be. */
export function readEnding(text: string, options: GridOptions = {}): Ending {
  return readDrawing(text, ENDING, options).map((tokens) => tokens.join(""));
}

/** Rows of standard tokens, in which `*` marks a cell that must get a clue, and `!` one that gets none. */
export function readLayout(text: string, options: GridOptions = {}): string[] {
  const rows = readDrawing(text, SITES, options);
  return rows.map((tokens) => tokens.map((token) => (token === "0" ? EMPTY_TOKEN : token)).join(" "));
}

function readDrawing(text: string, alphabet: Alphabet, options: GridOptions): string[][] {
  const { source } = options;
  requireInputSize(text.length, source);
  const collector = new Collector({ blankLines: "separate", ...options });
  const [grid, second] = gridsOf(blocksOf(linesOf(text, source), alphabet, collector), collector);
  if (!grid?.rows.length) throw new SkerryError("no-grid", "The input holds no grid.", { source });
  if (second?.rows.length) {
    const message = "A second grid starts here, but only one can be used. If it is the same grid, close the gap.";
    throw new SkerryError("many-grids", message, collector.at(second.rows[0].line));
  }
  return settleRows(grid, alphabet, collector).map(tokensOf);
}
