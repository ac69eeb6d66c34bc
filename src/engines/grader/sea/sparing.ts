import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet, cellArray, perPosition } from "../scratch.js";
import { type ShapeSource, shapesThat, shoreOf } from "../shapes.js";
import { poolAround } from "../squares.js";

const sketch = cellArray();

/** A copy of the states to draw on. Whoever draws on it puts it back as it was. */
const sketchOf = perPosition((board) => {
  sketch.set(board.state);
  return sketch;
});

function leavesPool(board: GraderBoard, shape: CellSet): boolean {
  const { cells, count } = shoreOf(board, shape);
  const states = sketchOf(board);
  let drawn = 0;
  while (drawn < count && poolAround(states, board.stride, cells[drawn]) === 0) states[cells[drawn++]] = SEA_CELL;
  for (let index = 0; index < drawn; index++) states[cells[index]] = board.state[cells[index]];
  return drawn < count;
}

const coast = new CellSet();
const sailed = new CellSet();

/** All the cells round an island are sea, so they must be able to join up. That is mostly settled close to it. */
function splitsSea({ state, sides }: GraderBoard, shape: CellSet): boolean {
  coast.clear();
  for (let index = 0; index < shape.count; index++) {
    for (let side = 0; side < 4; side++) {
      const cell = shape.cells[index] + sides[side];
      if (state[cell] < LAND_CELL && !shape.has(cell)) coast.add(cell);
    }
  }
  let missing = coast.count - 1;
  sailed.clear();
  sailed.add(coast.cells[0]);
  for (let index = 0; index < sailed.count && missing > 0; index++) {
    for (let side = 0; side < 4; side++) {
      const cell = sailed.cells[index] + sides[side];
      if (state[cell] < LAND_CELL && !shape.has(cell) && sailed.add(cell) && coast.has(cell)) missing--;
    }
  }
  return missing > 0;
}

/** Whether an island of this shape, with sea all round it, would make no pool and leave the sea able to join up. */
export function sparesSea(board: GraderBoard, shape: CellSet): boolean {
  return !leavesPool(board, shape) && !splitsSea(board, shape);
}

/** Describes the shapes that `sparingSea` keeps. */
export const SPARING_SEA = "that would neither split the sea nor leave a pool";

export function sparingSea(board: GraderBoard, shapes: ShapeSource): ShapeSource {
  return shapesThat(shapes, (shape) => sparesSea(board, shape));
}
