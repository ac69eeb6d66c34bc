import { MAX_SIDE } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { MAX_CHART_LINES, requireChartLines } from "../limits.js";
import type { Collector } from "../reading.js";
import type { Block } from "./blocks.js";
import { bareSizeIn, type Grid, type Heading, hasSides, lineAtOdds, statesSize } from "./heading.js";
import { withoutPadding } from "./margins.js";
import { isShaded, type Row } from "./row.js";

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
    if (block.heading) heading = joinHeadings(heading, block.heading, collector);
    pieces.push(...withoutPadding(block.rows));
    if (pieces.length < MAX_CHART_LINES) continue;
    // Hands on all but the last grid, which may go on, so that a long file is never held whole.
    const grids = [...divide(heading, pieces, collector)];
    const [last] = grids.splice(-1);
    requireChartLines(last.rows.length + 1, collector.at(last.rows[0].line));
    yield* grids;
    [heading, pieces] = [last.heading, [last.rows]];
  }
  if (pieces.length > 0) yield* divide(heading, pieces, collector);
  else if (heading.prose.length > 0) yield { heading, rows: [] };
}

function joinHeadings(upper: Heading, lower: Heading, collector: Collector): Heading {
  const prose = [...upper.prose, ...lower.prose];
  requireChartLines(prose.length, collector.at(prose[0]?.number));
  return { ...upper, ...lower, prose };
}

function widthOf(rows: Rows): number {
  return rows[rows.length - 1].cells.length;
}

function* divide(first: Heading, pieces: readonly Rows[], collector: Collector): Generator<Grid> {
  const parts = collector.options.blankLines === "ignore" ? [pieces.flat()] : pieces;
  let heading = first;
  for (let at = 0; at < parts.length; ) {
    let rows = parts[at++];
    if (!statesSize(heading) && at < parts.length && isSizeOf(rows, parts[at])) {
      rows = [...rows, ...parts[at++]];
    }
    const grid = takeSizeLine({ heading, rows }, collector);
    const followers = isAnswerTo(grid.rows, parts[at]) ? [] : sameWidthRun(parts, at, widthOf(rows));
    const { taken, doubt } = chooseFollowers(grid, followers, collector);
    yield { heading: grid.heading, rows: [...grid.rows, ...followers.slice(0, taken).flat()], doubt };
    at += taken;
    heading = { prose: [] };
  }
}

function isSizeOf(above: Rows, rows: Rows): boolean {
  const size = bareSizeIn(above);
  return size?.count === above.length && hasSides(size.sides, widthOf(rows), rows.length);
}

function isAnswerTo(rows: Rows, next: Rows = []): boolean {
  return next.length === rows.length && rows.length > 1 && next.some(isShaded) && !rows.some(isShaded);
}

/** Moves first rows such as `10 8` into the heading. */
function takeSizeLine(grid: Grid, collector: Collector): Grid {
  const size = bareSizeIn(grid.rows);
  if (!size || grid.rows.length === size.count || statesSize(grid.heading)) return grid;
  const [[top], rows] = [grid.rows, grid.rows.slice(size.count)];
  const sized = { heading: { ...grid.heading, size: { sides: size.sides, line: top.line, isGuess: true } }, rows };
  if (top.cells.length !== widthOf(rows) || top.isRun !== rows[0].isRun) return sized;
  if (!hasSides(size.sides, widthOf(rows), rows.length)) return grid;
  const message =
    "This could be a size line or the grid's first row. " +
    `Write ${size.sides.join("x")} in its place for a size, or ${widthOf(rows)}x${grid.rows.length} above it for a row.`;
  return { ...grid, doubt: new SkerryError("ambiguous-size", message, collector.at(top.line)) };
}

/** The pieces from `start` on that are as wide as the one before, up to a few more than the tallest board has rows. */
function sameWidthRun(pieces: readonly Rows[], start: number, width: number): Rows[] {
  const run: Rows[] = [];
  for (let at = start, rows = 0; at < pieces.length && rows <= MAX_SIDE; rows += pieces[at++].length) {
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
    const message = "Rows with blank lines between them were read as one grid.";
    collector.warn("double-spaced", message, location);
    return { taken: followers.length };
  }
  const isDoubtful = heights.at(-1) === width || thin > 0;
  if (!isDoubtful && followers[0].length !== grid.rows.length) {
    const message = "The blank line above was read as the end of a grid.";
    collector.warn("split-grid", message, location);
  }
  if (!isDoubtful) return alone;
  const message = "It is ambiguous whether the blank line above ends a grid.";
  return { taken: followers.length, doubt: new SkerryError("ambiguous-blank-line", message, location) };
}
