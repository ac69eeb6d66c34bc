import { SEA_CELL } from "../../../model/cell-state.js";
import { poolAround } from "../around.js";
import type { GraderBoard } from "../board.js";
import { type CellSet, cellArray, perPosition } from "../scratch.js";
import { shoreOf } from "../shapes.js";
import { splitsSea } from "./splitting.js";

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

/** Whether an island of this shape, with sea all round it, would make no pool and leave the sea able to join up. */
export function sparesSea(board: GraderBoard, shape: CellSet): boolean {
  return !leavesPool(board, shape) && !splitsSea(board, shape);
}
