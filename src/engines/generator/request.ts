import type { Cell, Clue, Puzzle, Size } from "../../model/chart.js";
import { allCells, distance } from "../../model/grid.js";
import { BARRED_TOKEN, type ChartOptions, SITE_TOKEN, type Symmetry } from "../../model/options.js";
import { type Orientation, orientCell } from "../../model/orientation.js";
import { PaddedBoard } from "../../model/padded-board.js";
import { EMPTY_TOKEN, puzzleFromRows } from "../../model/tokens.js";
import type { Range, Traits } from "./traits.js";

/** A designer's idea: the puzzle of the clues given, the cells marked to get one, and those marked to get none. */
export interface Layout extends Puzzle {
  readonly marked: readonly Cell[];
  readonly barred: readonly Cell[];
}

export function layoutOf({ family, width, height, layout }: ChartOptions): Layout {
  if (!layout) return { family, width, height, clues: [], marked: [], barred: [] };
  const grid = layout.map((row) => row.trim().split(/\s+/));
  const clueOnly = (token: string): string => (token === SITE_TOKEN || token === BARRED_TOKEN ? EMPTY_TOKEN : token);
  const given = puzzleFromRows(
    family,
    grid.map((tokens) => tokens.map(clueOnly).join(" ")),
  );
  const cellsWith = (token: string): Cell[] => allCells(given).filter(({ row, col }) => grid[row][col] === token);
  return { ...given, marked: cellsWith(SITE_TOKEN), barred: cellsWith(BARRED_TOKEN) };
}

/** Repeating this step visits all of a cell's images. */
const STEP_OF: Readonly<Record<Symmetry, Orientation>> = {
  rotate180: { flipRows: true, flipCols: true, transpose: false },
  rotate90: { flipRows: true, flipCols: false, transpose: true },
  mirror: { flipRows: false, flipCols: true, transpose: false },
};

/** A cell and its images: the cells that have clues together or not at all. `rotate90` needs a square board. */
export function imagesOf(size: Size, cell: Cell, symmetry: Symmetry | undefined): Cell[] {
  const images = [cell];
  if (!symmetry) return images;
  const next = (from: Cell): Cell => orientCell(size, from, STEP_OF[symmetry]);
  for (let image = next(cell); distance(image, cell) > 0; image = next(image)) images.push(image);
  return images;
}

/** Whether a board can have a look. On a smaller or thinner one, that would only narrow the few charts that exist. */
export function isRoomy({ width, height }: Size): boolean {
  return width * height >= 36 && Math.min(width, height) >= 4;
}

/** Options, read once into the form that goals and moves use. Cells are indexes into `board`. */
export class Request<Design extends Traits = Traits> {
  readonly board: PaddedBoard;
  readonly area: number;
  /** The layout's clues, by cell. */
  readonly given: readonly (Clue | undefined)[];
  /** The cells that must have a clue, and those that must have none. */
  readonly pinned: ReadonlySet<number>;
  readonly barred: ReadonlySet<number>;
  /** Whether the clues' places come first and islands are fitted to them, as a symmetry or a layout demands. */
  readonly isSited: boolean;
  /** The areas that an island may have. */
  readonly areas: Range;
  private readonly images: number[][] = [];

  constructor(
    readonly options: ChartOptions,
    readonly design: Design,
    readonly layout = layoutOf(options),
  ) {
    const { minIsland = 1, maxIsland = Infinity, exactLayout, symmetry } = options;
    const board = new PaddedBoard(options);
    this.board = board;
    this.area = board.cells.length;
    const given = new Array<Clue | undefined>(board.length).fill(undefined);
    for (const clue of layout.clues) given[board.indexOf(clue)] = clue;
    this.given = given;
    const withImages = (cells: readonly Cell[]): number[] =>
      cells.flatMap((cell) => this.imagesAt(board.indexOf(cell)));
    const places = [...layout.clues, ...layout.marked];
    const taken = new Set(places.map((cell) => board.indexOf(cell)));
    this.pinned = new Set(withImages(places));
    this.barred = new Set(exactLayout ? board.cells.filter((cell) => !taken.has(cell)) : withImages(layout.barred));
    this.isSited = this.pinned.size + this.barred.size > 0 || symmetry !== undefined;
    const { min, max } = design.areasFor(options);
    this.areas = { min: Math.max(minIsland, min), max: Math.min(maxIsland, max) };
  }

  /** The same request with some options changed, of which the layout is not one. */
  with(changes: Partial<ChartOptions>): Request<Design> {
    return new Request({ ...this.options, ...changes }, this.design, this.layout);
  }

  /** The same request, less what its family asks by default where there may be no room for that. */
  asPromised(): Request<Design> {
    return this.with({ ...this.design.concede?.(this.options) });
  }

  imagesAt(cell: number): readonly number[] {
    const { board } = this;
    this.images[cell] ??= imagesOf(board, board.cellAt(cell), this.options.symmetry).map((at) => board.indexOf(at));
    return this.images[cell];
  }
}
