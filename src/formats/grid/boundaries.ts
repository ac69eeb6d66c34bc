import { SkerryError } from "../../model/problem.js";
import { EMPTY_TOKEN } from "../../model/tokens.js";
import type { Collector } from "../reading.js";
import type { Block } from "./blocks.js";
import { type Heading, hasSides, lineAtOdds, statesSize } from "./heading.js";
import { BLANK, isVoid, type Row } from "./row.js";

/** The rows of one grid. */
export interface Grid {
  readonly heading: Heading;
  readonly rows: readonly Row[];
  /** Set when it is not clear where the grid ends. */
  readonly doubt?: SkerryError;
}

type Rows = readonly Row[];

/** Decides where each grid begins and ends, one heading's worth of blocks at a time. */
export function* gridsOf(blocks: Iterable<Block>, collector: Collector): Generator<Grid> {
  let heading: Heading = { prose: [] };
  let pieces: Rows[] = [];
  for (const block of blocks) {
    if (block.heading && pieces.length > 0) {
      yield* divide(heading, pieces, collector);
      [heading, pieces] = [{ prose: [] }, []];
    }
    if (block.heading) heading = { ...heading, ...block.heading, prose: [...heading.prose, ...block.heading.prose] };
    pieces.push(...withoutPadding(block.rows));
    // No one grid has this many pieces, and a refusal should not wait for the end of a large input.
    if (pieces.length < 2000) continue;
    const grids = [...divide(heading, pieces, collector)];
    const last = grids.length > 1 ? grids.pop() : undefined;
    yield* grids;
    [heading, pieces] = last ? [last.heading, [last.rows]] : [{ prose: [] }, []];
  }
  if (pieces.length > 0) yield* divide(heading, pieces, collector);
  else if (heading.prose.length > 0) yield { heading, rows: [] };
}

/**
 * A spreadsheet pads everything to one rectangle. Where the grid spells out its own empty cells, the blank ones are
 * that padding, and a row of them is a blank line. Otherwise they all belong to the grid.
 */
function withoutPadding(rows: Rows): Rows[] {
  const pieces: Row[][] = [[]];
  for (const row of rows) {
    if (isVoid(row)) pieces.push([]);
    else pieces[pieces.length - 1].push(row);
  }
  const filled = pieces.filter((piece) => piece.length > 0);
  if (filled.length === 0) return [];
  const spellsEmpty = rows.some(({ cells }) => cells.some(({ token }) => token === EMPTY_TOKEN || token === "0"));
  if (!spellsEmpty || !filled.every(isSolid)) return [rows];
  return filled.map((piece) =>
    piece.map((row) => ({ ...row, cells: row.cells.filter(({ token }) => token !== BLANK) })),
  );
}

/** Whether the written cells form a rectangle with no blank in it, under a size line or not. */
function isSolid(rows: Rows): boolean {
  const shapes = (rows.length > 1 && sidesIn(rows[0]) ? rows.slice(1) : rows).map(({ cells }) => {
    const first = cells.findIndex(({ token }) => token !== BLANK);
    const last = cells.findLastIndex(({ token }) => token !== BLANK);
    return cells.slice(first, last).some(({ token }) => token === BLANK) ? undefined : `${first}-${last}`;
  });
  return shapes.every((shape) => shape !== undefined && shape === shapes[0]);
}

/** The size that a row of one or two plain numbers would state. */
function sidesIn({ cells, isRun }: Row): [number, number] | undefined {
  const text = cells.map((cell) => cell.text).join(isRun ? "" : " ");
  const match = /^([1-9]\d*)(?: ([1-9]\d*))?$/.exec(text.trimEnd());
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

function widthOf(rows: Rows): number {
  return rows[rows.length - 1].cells.length;
}

function* divide(first: Heading, pieces: readonly Rows[], collector: Collector): Generator<Grid> {
  const parts = collector.options.blankLines === "ignore" ? [pieces.flat()] : pieces;
  let heading = first;
  for (let at = 0; at < parts.length; ) {
    let rows = parts[at++];
    if (!statesSize(heading) && at < parts.length && rows.length === 1 && sizes(rows[0], parts[at])) {
      rows = [...rows, ...parts[at++]];
    }
    const grid = takeSizeLine({ heading, rows }, collector);
    const followers = sameWidthRun(parts, at, widthOf(rows));
    const { taken, doubt } = chooseFollowers(grid, followers, collector);
    yield { heading: grid.heading, rows: [...grid.rows, ...followers.slice(0, taken).flat()], doubt };
    at += taken;
    heading = { prose: [] };
  }
}

function sizes(row: Row, rows: Rows): boolean {
  const sides = sidesIn(row);
  return sides !== undefined && hasSides(sides, widthOf(rows), rows.length);
}

/** Moves a first row such as `10 8` into the heading. */
function takeSizeLine(grid: Grid, collector: Collector): Grid {
  const [top, ...rows] = grid.rows;
  const sides = sidesIn(top);
  if (!sides || rows.length === 0 || statesSize(grid.heading)) return grid;
  const sized = { heading: { ...grid.heading, size: { sides, line: top.line } }, rows };
  if (top.cells.length !== widthOf(rows) || top.isRun !== rows[0].isRun) return sized;
  if (!sizes(top, rows)) return grid;
  const message =
    "This could be a size line or the grid's first row. " +
    `Write ${sides.join("x")} in its place for a size, or ${widthOf(rows)}x${grid.rows.length} above it for a row.`;
  return { ...grid, doubt: new SkerryError("ambiguous-size", message, collector.at(top.line)) };
}

/** The pieces from `start` on that are as wide as the one before, up to a few more than the tallest board has rows. */
function sameWidthRun(pieces: readonly Rows[], start: number, width: number): Rows[] {
  const run: Rows[] = [];
  for (let at = start, rows = 0; at < pieces.length && rows <= 100; rows += pieces[at++].length) {
    if (pieces[at][0].cells.length !== width) break;
    run.push(pieces[at]);
  }
  return run;
}

/** How many of the following pieces are more rows of this grid. */
function chooseFollowers(
  grid: Grid,
  followers: readonly Rows[],
  collector: Collector,
): { taken: number; doubt?: SkerryError } {
  const alone = { taken: 0, doubt: grid.doubt };
  if (followers.length === 0 || grid.doubt) return alone;
  const width = widthOf(grid.rows);
  const heights = [grid.rows.length];
  for (const piece of followers) heights.push(heights[heights.length - 1] + piece.length);
  if (statesSize(grid.heading)) {
    return {
      taken: Math.max(
        0,
        heights.findIndex((height) => !lineAtOdds(grid.heading, width, height)),
      ),
    };
  }
  if (collector.options.blankLines === "separate") return alone;
  const thin = [grid.rows, ...followers].filter((piece) => piece.length === 1).length;
  const location = collector.at(followers[0][0].line);
  if (thin > followers.length && thin > 2) {
    const message = "Rows with blank lines between them were read as one grid. --blank-lines separate overrides that.";
    collector.warn("double-spaced", message, location);
    return { taken: followers.length };
  }
  const isDoubtful = heights.at(-1) === width || (followers.length === 1 && thin > 0);
  if (!isDoubtful) return alone;
  const message =
    "It is ambiguous whether the blank line above ends a grid. Say which with --blank-lines separate or ignore.";
  return { taken: followers.length, doubt: new SkerryError("ambiguous-blank-line", message, location) };
}
