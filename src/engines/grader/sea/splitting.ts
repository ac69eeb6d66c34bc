// Whether an island would split the sea, counted as the board counts its regions, and so with no flood.

import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import { EULER_CHANGE } from "../around.js";
import type { GraderBoard } from "../board.js";
import { CellSet, cellArray, perPosition } from "../scratch.js";
import { regionOf } from "../surroundings.js";

const labels = cellArray();

/** For each cell that is not land, one cell of its region. */
const regionLabelsOf = perPosition((board) => {
  labels.fill(0, 0, board.length);
  for (let cell = 0; cell < board.length; cell++) {
    if (board.state[cell] >= LAND_CELL || labels[cell] !== 0) continue;
    for (const member of regionOf(board, cell, LAND_CELL)) labels[member] = cell;
  }
  return labels;
});

const met = new CellSet();
/** The open cells of the shape that are taken to be land so far. */
const raised = cellArray();

function regionsAt(board: GraderBoard, shape: CellSet): number {
  const { state, sides } = board;
  const labels = regionLabelsOf(board);
  met.clear();
  for (let index = 0; index < shape.count; index++) {
    const cell = shape.cells[index];
    if (state[cell] === OPEN) met.add(labels[cell]);
    for (const side of sides) if (state[cell + side] < LAND_CELL) met.add(labels[cell + side]);
  }
  return met.count;
}

/** All the cells round an island are sea, so they must lie in one region. */
export function splitsSea(board: GraderBoard, shape: CellSet): boolean {
  const { state, ring, regionCount } = board;
  let regions = regionCount > 1 ? regionsAt(board, shape) : regionCount;
  met.clear();
  for (let index = 0; index < shape.count; index++) {
    const cell = shape.cells[index];
    if (state[cell] !== OPEN) {
      met.add(board.chainAt(cell));
      continue;
    }
    let free = 0;
    for (let place = 0; place < 8; place++) {
      const near = cell + ring[place];
      if (state[near] >= LAND_CELL) met.add(board.chainAt(near));
      else if (raised[near] === 0) free |= 1 << place;
    }
    regions += EULER_CHANGE[free];
    raised[cell] = 1;
  }
  for (let index = 0; index < shape.count; index++) raised[shape.cells[index]] = 0;
  // The chains that it meets become one.
  return regions + 1 - met.count > 1;
}
