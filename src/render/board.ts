import { type Cell, LAND, type Marks, type Puzzle, SEA, type Size } from "../model/chart.js";
import { indexOf, isOnBoard } from "../model/grid.js";
import { sequence } from "../model/numbers.js";
import { CELL, drawClue } from "./clue.js";
import { circle, filled, place, rectangle, type Scene, type Shape, stroked, textAt } from "./scene.js";

/** A rectangle of cells, from its top left one. */
export type Region = Cell & Size;

/** A cell that a case supposes, or with its number, one in the chain of a what-if. */
export type Link = Cell & { readonly state: "sea" | "land"; readonly number?: number };

export interface BoardPicture {
  readonly puzzle: Puzzle;
  /** An ending, or the marks made so far. */
  readonly marks?: Marks;
  /** Whether land carries a dot, to tell it from a cell that is still open. */
  readonly dots?: boolean;
  /** Cells to draw the eye to. */
  readonly framed?: readonly Cell[];
  /** Cells that matter less, marked in a corner. */
  readonly flagged?: readonly Cell[];
  readonly chain?: readonly Link[];
  /** Show only this part, with its rows and columns numbered. */
  readonly detail?: Region;
}

const BORDER = 3;
const RULER = 26;

function regionOf({ puzzle, detail }: BoardPicture): Region {
  return detail ?? { row: 0, col: 0, width: puzzle.width, height: puzzle.height };
}

export function isIn(region: Region, { row, col }: Cell): boolean {
  return isOnBoard(region, { row: row - region.row, col: col - region.col });
}

export function boardSize(board: BoardPicture): Size {
  const { width, height } = regionOf(board);
  const extra = BORDER + (board.detail ? RULER : 0);
  return { width: width * CELL + extra, height: height * CELL + extra };
}

export function drawBoard(board: BoardPicture): Scene {
  const region = regionOf(board);
  const isShown = (cell: Cell): boolean => isIn(region, cell);
  const clues = board.puzzle.clues.filter(isShown);
  const layers: Shape[] = [
    filled(cellsOutline(region), "paper"),
    filled(seaOutline(board.marks ?? [], region), "sea"),
    filled((board.flagged ?? []).filter(isShown).map(cornerOutline).join(""), "support"),
    stroked(gridOutline(region), "grid", 1),
    stroked(coastOutline(board.puzzle, region), "ink", BORDER),
    ...drawFrames((board.framed ?? []).filter(isShown)),
    filled(board.dots ? dotsOutline(board, region) : "", "ink"),
    ...(board.chain ?? []).filter(isShown).flatMap(drawLink),
    ...clues.flatMap((clue) => drawClue(clue, (clue.col + 0.5) * CELL, (clue.row + 0.5) * CELL)),
    ...(board.detail ? drawRulers(region) : []),
  ];
  const shapes = layers.filter((shape) => shape.kind !== "path" || shape.outline !== "");
  const inset = BORDER / 2 + (board.detail ? RULER : 0);
  return { ...boardSize(board), shapes: [place(shapes, inset - region.col * CELL, inset - region.row * CELL)] };
}

function cellsOutline({ row, col, width, height }: Region, inset = 0): string {
  const [x, y] = [col * CELL + inset, row * CELL + inset];
  return rectangle({ x, y, width: width * CELL - 2 * inset, height: height * CELL - 2 * inset });
}

/** Every unbroken stretch of a symbol along a row. */
function runsOf(symbol: string, marks: Marks, region: Region): Region[] {
  const pattern = new RegExp(`[${symbol}]+`, "g");
  return marks.slice(region.row, region.row + region.height).flatMap((line, down) =>
    [...line.slice(region.col, region.col + region.width).matchAll(pattern)].map((run) => ({
      row: region.row + down,
      col: region.col + run.index,
      width: run[0].length,
      height: 1,
    })),
  );
}

function seaOutline(marks: Marks, region: Region): string {
  return runsOf(SEA, marks, region)
    .map((run) => cellsOutline(run))
    .join("");
}

function dotsOutline({ puzzle, marks = [] }: BoardPicture, region: Region): string {
  const clued = new Set(puzzle.clues.map((clue) => indexOf(puzzle, clue)));
  return runsOf(LAND, marks, region)
    .flatMap(({ row, col, width }) => sequence(col, width).map((next) => ({ row, col: next })))
    .filter((cell) => !clued.has(indexOf(puzzle, cell)))
    .map(({ row, col }) => circle((col + 0.5) * CELL, (row + 0.5) * CELL, 3.5))
    .join("");
}

function cornerOutline({ row, col }: Cell): string {
  return `M${col * CELL} ${row * CELL}h15l-15 15z`;
}

function across({ col, width }: Region, row: number): string {
  return `M${col * CELL} ${row * CELL}h${width * CELL}`;
}

function down({ row, height }: Region, col: number): string {
  return `M${col * CELL} ${row * CELL}v${height * CELL}`;
}

function gridOutline(region: Region): string {
  const rows = sequence(region.row, region.height + 1).map((row) => across(region, row));
  const cols = sequence(region.col, region.width + 1).map((col) => down(region, col));
  return [...rows, ...cols].join("");
}

/** The board's own edges. Where a detail is cut from a larger board, its side stays open. */
function coastOutline({ width, height }: Size, region: Region): string {
  return [
    region.row === 0 ? across(region, 0) : "",
    region.col === 0 ? down(region, 0) : "",
    region.row + region.height === height ? across(region, height) : "",
    region.col + region.width === width ? down(region, width) : "",
  ].join("");
}

/** A light edge keeps the frame clear on sea, in colour or in grey. */
function drawFrames(cells: readonly Cell[]): Shape[] {
  const outline = cells.map((cell) => cellsOutline({ ...cell, width: 1, height: 1 }, 5)).join("");
  return [stroked(outline, "paper", 6), stroked(outline, "accent", 3.6)];
}

/** A diamond is like no clue and no mark, even in grey. */
function drawLink({ row, col, state, number }: Link): Shape[] {
  const [x, y, reach] = [(col + 0.5) * CELL, (row + 0.5) * CELL, number ? CELL / 2 - 1 : CELL / 3];
  const outline = `M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`;
  const [fill, paint] = state === "sea" ? (["accent", "paper"] as const) : (["paper", "ink"] as const);
  const diamond = [filled(outline, fill), stroked(outline, "accent", 1.8)];
  if (!number) return diamond;
  const size = number < 10 ? 20 : 15;
  return [...diamond, textAt(`${number}`, x, y + 0.365 * size, { size, bold: true, paint, anchor: "middle" })];
}

function drawRulers({ row, col, width, height }: Region): Shape[] {
  const style = { size: 15, paint: "muted", anchor: "middle" } as const;
  return [
    ...sequence(col, width).map((next) => textAt(`${next + 1}`, (next + 0.5) * CELL, row * CELL - 7, style)),
    ...sequence(row, height).map((next) => textAt(`${next + 1}`, col * CELL - 15, (next + 0.5) * CELL + 5, style)),
  ];
}
