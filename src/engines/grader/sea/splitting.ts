// Whether an island would split the sea, found without a flood. On a plane, the count of regions changes by the change
// in their Euler characteristic, which each cell's neighbours show, plus the change in the count of chains of land.

import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet, cellArray, perPosition } from "../scratch.js";

/** For land and the border, a cell of its chain, which corners join too. For any other cell, one of its region. */
const labels = cellArray();
const pending = cellArray();

function labelFrom({ state, length }: GraderBoard, start: number, steps: readonly number[]): void {
  const isWall = state[start] >= LAND_CELL;
  let count = 0;
  pending[count++] = start;
  labels[start] = start;
  while (count > 0) {
    const cell = pending[--count];
    for (let index = 0; index < steps.length; index++) {
      const near = cell + steps[index];
      if (near < 0 || near >= length || labels[near] >= 0 || state[near] >= LAND_CELL !== isWall) continue;
      labels[near] = start;
      pending[count++] = near;
    }
  }
}

/** Labels the cells. `ring` is the way round a cell, clockwise from above. */
const chartOf = perPosition((board) => {
  const { state, sides, length } = board;
  const [up, right, down, left] = sides;
  const ring = [up, up + right, right, down + right, down, down + left, left, up + left];
  let regionCount = 0;
  labels.fill(-1, 0, length);
  for (let cell = 0; cell < length; cell++) {
    if (labels[cell] >= 0) continue;
    labelFrom(board, cell, state[cell] >= LAND_CELL ? ring : sides);
    if (state[cell] < LAND_CELL) regionCount++;
  }
  return { ring, regionCount };
});

/** By the cells of its ring that are not land, a bit each: what land in a cell adds to the Euler characteristic. */
const EULER_CHANGE = Int8Array.from({ length: 256 }, (_, free) => {
  const twice = free | (free << 8);
  let change = -1;
  for (let side = 0; side < 8; side += 2) if ((twice >> side) & 1 && ((twice >> side) & 7) !== 7) change++;
  return change;
});

const met = new CellSet();
/** The open cells of the shape that are taken to be land so far. */
const raised = cellArray();

function regionsAt({ state, sides }: GraderBoard, shape: CellSet): number {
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
  const { state } = board;
  const { ring, regionCount } = chartOf(board);
  let regions = regionCount > 1 ? regionsAt(board, shape) : regionCount;
  met.clear();
  for (let index = 0; index < shape.count; index++) {
    const cell = shape.cells[index];
    if (state[cell] !== OPEN) {
      met.add(labels[cell]);
      continue;
    }
    let free = 0;
    for (let place = 0; place < 8; place++) {
      const near = cell + ring[place];
      if (state[near] >= LAND_CELL) met.add(labels[near]);
      else if (raised[near] === 0) free |= 1 << place;
    }
    regions += EULER_CHANGE[free];
    raised[cell] = 1;
  }
  for (let index = 0; index < shape.count; index++) raised[shape.cells[index]] = 0;
  // The chains that it meets become one.
  return regions + 1 - met.count > 1;
}
