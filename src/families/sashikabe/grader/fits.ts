import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";
import { CellSet, cellArray, perPosition } from "../../../engines/grader/scratch.js";
import type { ShapeSource } from "../../../engines/grader/shapes.js";
import { withWalls } from "../../../engines/grader/surroundings.js";
import { LAND_CELL, OPEN } from "../../../model/cell-state.js";

/** The lengths that an arm may have, shortest first. */
class Arm {
  readonly lengths = cellArray();
  count = 0;

  /** An arm has no land along its sides or past its tip, no circle, and an arrow only as a tip that points back. */
  measure({ state, sides, clueKind }: GraderBoard, bend: number, side: number): void {
    const ahead = sides[side];
    const across = sides[(side + 1) & 3];
    const tipKind = ARROW + (side ^ 2);
    this.count = 0;
    if (state[bend - ahead] === LAND_CELL) return;
    for (let cell = bend + ahead, length = 1; mayBeLand(state[cell]); cell += ahead, length++) {
      const kind = clueKind[cell];
      if (
        state[cell + across] === LAND_CELL ||
        state[cell - across] === LAND_CELL ||
        (kind >= CIRCLE && kind !== tipKind)
      )
        return;
      if (state[cell + ahead] !== LAND_CELL) this.lengths[this.count++] = length;
      if (kind === tipKind) return;
    }
  }
}

export function mayBeLand(state: number): boolean {
  return state === OPEN || state === LAND_CELL;
}

/** Whether a cell can be part of an arm that runs to or from `side`, and so have its bend further along. */
function mayBeInArm({ state, sides, clueKind }: GraderBoard, cell: number, side: number): boolean {
  const across = sides[(side + 1) & 3];
  return clueKind[cell] !== CIRCLE && state[cell + across] !== LAND_CELL && state[cell - across] !== LAND_CELL;
}

const arms = [new Arm(), new Arm(), new Arm(), new Arm()];

/** Measures the four arms from a bend, and says whether any L could turn there. */
function measureArms(board: GraderBoard, bend: number): boolean {
  if (!mayBeLand(board.state[bend]) || board.clueKind[bend] >= ARROW) return false;
  arms[0].measure(board, bend, 0);
  arms[2].measure(board, bend, 2);
  if (arms[0].count + arms[2].count === 0) return false;
  arms[1].measure(board, bend, 1);
  arms[3].measure(board, bend, 3);
  return arms[1].count + arms[3].count > 0;
}

/** The greatest length of the arm on `side` that some arm at a right angle completes to `area` (0 for any), or 0. */
function longestArm(side: number, area: number): number {
  const { lengths, count } = arms[side];
  if (area === 0) return count > 0 ? lengths[count - 1] : 0;
  for (let index = count - 1; index >= 0; index--) {
    for (let turn = 1; turn < 4; turn += 2) {
      const other = arms[(side + turn) & 3];
      for (let at = 0; at < other.count; at++)
        if (lengths[index] + other.lengths[at] + 1 === area) return lengths[index];
    }
  }
  return 0;
}

const covered = cellArray();
const tried = cellArray();

function coverFrom(board: GraderBoard, bend: number): void {
  board.spend(board.stride);
  tried[bend] = 1;
  if (!measureArms(board, bend)) return;
  for (let side = 0; side < 4; side++) {
    const longest = longestArm(side, board.clueValue[bend]);
    if (longest === 0) continue;
    for (let step = 0; step <= longest; step++) covered[bend + step * board.sides[side]] = 1;
  }
}

const startCovering = perPosition((board) => {
  covered.fill(0, 0, board.length);
  tried.fill(0, 0, board.length);
});

/**
 * Whether some L that fits the marks and clues covers a cell. It tries the bends in line with the cell until one does.
 * The Ls of each cover other cells too, and spare theirs.
 */
export function isCovered(board: GraderBoard, cell: number): boolean {
  const { state, sides } = board;
  startCovering(board);
  for (let side = 0; side < 4 && !covered[cell]; side++) {
    for (let bend = cell; !covered[cell] && mayBeLand(state[bend]); bend += sides[side]) {
      if (!tried[bend]) coverFrom(board, bend);
      if (!mayBeInArm(board, bend, side)) break;
    }
  }
  return covered[cell] === 1;
}

const shape = new CellSet();

/** Shows the Ls with measured arms whose arm on `side` is at least `least` long and whose other is on `otherSide`. */
function showLs(
  board: GraderBoard,
  bend: number,
  side: number,
  otherSide: number,
  least: number,
  visit: (shape: CellSet) => boolean,
): boolean {
  const area = board.clueValue[bend];
  for (let index = 0; index < arms[side].count; index++) {
    const length = arms[side].lengths[index];
    for (let other = 0; length >= least && other < arms[otherSide].count; other++) {
      const otherLength = arms[otherSide].lengths[other];
      if (area !== 0 && length + otherLength + 1 !== area) continue;
      shape.clear();
      for (let step = 0; step <= length; step++) shape.add(bend + step * board.sides[side]);
      for (let step = 1; step <= otherLength; step++) shape.add(bend + step * board.sides[otherSide]);
      board.spend(4 * shape.count);
      if (!visit(shape)) return false;
    }
  }
  return true;
}

/** Every L that fits the marks and clues and covers `cell`. */
export function lsThrough(board: GraderBoard, cell: number): ShapeSource {
  return (visit) => {
    if (measureArms(board, cell)) {
      for (let side = 0; side < 4; side++) if (!showLs(board, cell, side, (side + 1) & 3, 0, visit)) return false;
    }
    for (let side = 0; side < 4; side++) {
      const back = -board.sides[side];
      for (let bend = cell + back, least = 1; mayBeLand(board.state[bend]); bend += back, least++) {
        if (!mayBeInArm(board, bend - back, side)) break;
        if (!measureArms(board, bend)) continue;
        if (!showLs(board, bend, side, (side + 1) & 3, least, visit)) return false;
        if (!showLs(board, bend, side, (side + 3) & 3, least, visit)) return false;
      }
    }
    return true;
  };
}

/** Some cells, and the marks that stop or crowd the straight lines from them. */
export function groundsAlong(board: GraderBoard, cells: readonly number[]): number[] {
  const inLine = new Set(cells);
  for (const cell of cells) {
    for (const side of board.sides) {
      for (let next = cell + side; board.state[next] === OPEN; next += side) inLine.add(next);
    }
  }
  return withWalls(board, [...inLine]).filter((cell) => board.state[cell] !== OPEN);
}
