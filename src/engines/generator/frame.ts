import type { Clue } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import { PaddedBoard } from "../../model/padded-board.js";
import type { Design } from "./design.js";
import { layoutOf, pinnedCells } from "./layout.js";
import { orbitOf } from "./symmetry.js";

/** A request in the form that the search reads. Nothing in it changes while a chart is made. */
export interface Frame {
  readonly options: ChartOptions;
  readonly design: Design;
  readonly board: PaddedBoard;
  /** The layout's clues, by cell. */
  readonly given: readonly (Clue | undefined)[];
  /** The cells that must have a clue whatever else changes. */
  readonly pinned: ReadonlySet<number>;
  /**
   * Whether the clues' places come first and the islands are fitted to them, as a symmetry or a layout demands.
   * Otherwise the islands come first and clues go wherever they serve.
   */
  readonly sited: boolean;
  /** How many times the usual work the request may take. */
  readonly effort: number;
}

/** Large islands have many shapes, and a fourfold symmetry makes every moved clue four changes. Both are slow to settle. */
function effortFor({ minIsland = 1, symmetry }: ChartOptions): number {
  return minIsland >= 5 || symmetry === "rotate90" ? 5 : 1;
}

export function frameOf(design: Design, options: ChartOptions): Frame {
  const board = new PaddedBoard(options);
  const given = new Array<Clue | undefined>(board.length).fill(undefined);
  for (const clue of layoutOf(options).clues) given[board.indexOf(clue)] = clue;
  const pinned = new Set(pinnedCells(options).map((cell) => board.indexOf(cell)));
  const sited = pinned.size > 0 || options.symmetry !== undefined;
  return { options, design, board, given, pinned, sited, effort: effortFor(options) };
}

export function orbitAt({ board, options }: Frame, cell: number): number[] {
  return orbitOf(board, board.cellAt(cell), options.symmetry).map((image) => board.indexOf(image));
}
