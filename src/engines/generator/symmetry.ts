import type { Cell, Size } from "../../model/chart.js";
import { distance } from "../../model/grid.js";
import type { Symmetry } from "../../model/options.js";
import { type Orientation, orientCell } from "../../model/orientation.js";

/** Repeating this step visits all of a cell's images. */
const STEP_OF: Readonly<Record<Symmetry, Orientation>> = {
  rotate180: { flipRows: true, flipCols: true, transpose: false },
  rotate90: { flipRows: true, flipCols: false, transpose: true },
  mirror: { flipRows: false, flipCols: true, transpose: false },
};

/** A cell and its images: the cells that have clues together or not at all. `rotate90` needs a square board. */
export function orbitOf(size: Size, cell: Cell, symmetry: Symmetry | undefined): Cell[] {
  const orbit = [cell];
  if (!symmetry) return orbit;
  const next = (from: Cell): Cell => orientCell(size, from, STEP_OF[symmetry]);
  for (let image = next(cell); distance(image, cell) > 0; image = next(image)) orbit.push(image);
  return orbit;
}
