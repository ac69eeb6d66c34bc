import type { Clue, Size } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import { PaddedBoard } from "../../model/padded-board.js";
import type { Design } from "./design.js";
import { barredCells, layoutOf, pinnedCells } from "./layout.js";
import type { SketchFrame } from "./sketch.js";
import { orbitOf } from "./symmetry.js";
import { type Tactics, usualTactics } from "./tactics.js";

/** The share of land in published charts of every family. */
export const LAND_SHARE = 0.45;

/** On a smaller or thinner board a look would only narrow the few charts that exist. */
const ROOM_FOR_A_LOOK = { area: 36, side: 4 };

/** A request in the form that the search reads. Nothing in it changes while a chart is made. */
export interface Frame extends SketchFrame {
  readonly design: Design;
  /** How many times the usual work the search over endings may do. */
  readonly effort: number;
  readonly tactics: Tactics;
}

/** Large islands have many shapes, and a fourfold symmetry makes every moved clue four changes. Both are slow to settle. */
function effortFor({ minIsland = 1, symmetry }: ChartOptions): number {
  return minIsland >= 5 || symmetry === "rotate90" ? 5 : 1;
}

export function frameOf(design: Design, options: ChartOptions, tactics = usualTactics(options)): Frame {
  const board = new PaddedBoard(options);
  const given = new Array<Clue | undefined>(board.length).fill(undefined);
  for (const clue of layoutOf(options).clues) given[board.indexOf(clue)] = clue;
  const pinned = new Set(pinnedCells(options).map((cell) => board.indexOf(cell)));
  const barred = new Set(barredCells(options).map((cell) => board.indexOf(cell)));
  const sited = pinned.size + barred.size > 0 || options.symmetry !== undefined;
  return { options, design, board, given, pinned, barred, sited, effort: effortFor(options), tactics };
}

export function orbitAt({ board, options }: Frame, cell: number): number[] {
  return orbitOf(board, board.cellAt(cell), options.symmetry).map((image) => board.indexOf(image));
}

export function isRoomy({ width, height }: Size): boolean {
  return width * height >= ROOM_FOR_A_LOOK.area && Math.min(width, height) >= ROOM_FOR_A_LOOK.side;
}
