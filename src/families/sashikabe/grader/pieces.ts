import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";
import { CellSet, cellArray, perPosition } from "../../../engines/grader/scratch.js";
import { LAND_CELL } from "../../../model/cell-state.js";

/** What keeps joined land from being part of an L that agrees with its clues. */
export const NO_FLAW = 0;
export const BAD_SHAPE = 1;
export const BAD_CLUE = 2;

// Sets of sides, as bits in the order of `GraderBoard.sides`.
const VERTICAL = 0b0101;
const HORIZONTAL = 0b1010;

function landSides({ state, stride }: GraderBoard, cell: number, extra: number): number {
  const up = state[cell - stride] === LAND_CELL || cell - stride === extra ? 1 : 0;
  const right = state[cell + 1] === LAND_CELL || cell + 1 === extra ? 2 : 0;
  const down = state[cell + stride] === LAND_CELL || cell + stride === extra ? 4 : 0;
  const left = state[cell - 1] === LAND_CELL || cell - 1 === extra ? 8 : 0;
  return up | right | down | left;
}

function turns(sides: number): boolean {
  return (sides & VERTICAL) !== 0 && (sides & HORIZONTAL) !== 0;
}

function runsThrough(sides: number): boolean {
  return (sides & VERTICAL) === VERTICAL || (sides & HORIZONTAL) === HORIZONTAL;
}

/** The cell of a group that is known to be its bend, or 0. */
export function bendOf(board: GraderBoard, root: number): number {
  let cell = root;
  do {
    if (board.clueKind[cell] === CIRCLE || turns(landSides(board, cell, 0))) return cell;
    cell = board.next[cell];
  } while (cell !== root);
  return 0;
}

export function hasTurned(board: GraderBoard, root: number): boolean {
  const bend = bendOf(board, root);
  return bend !== 0 && turns(landSides(board, bend, 0));
}

const piece = new CellSet();

/** Judges `piece`, counting the open cell `extra` as land. */
function flawOfPiece(board: GraderBoard, extra: number): number {
  let corners = 0;
  let bends = 0;
  let arrows = 0;
  let clash = false;
  for (let index = 0; index < piece.count; index++) {
    const cell = piece.cells[index];
    const sides = landSides(board, cell, extra);
    const kind = board.clueKind[cell];
    if (turns(sides) && (runsThrough(sides) || ++corners > 1)) return BAD_SHAPE;
    if (turns(sides) || kind === CIRCLE) bends++;
    if (kind === CIRCLE) {
      clash ||=
        runsThrough(sides) ||
        (board.clueValue[cell] > 0 && board.clueValue[cell] < piece.count + (turns(sides) ? 0 : 1));
    } else if (kind >= ARROW) {
      arrows++;
      clash ||= (sides & ~(1 << (kind - ARROW))) !== 0;
    }
  }
  // Two arrows are the two tips, so the bend lies between them.
  return clash || bends > 1 || (arrows > 1 && corners === 0) ? BAD_CLUE : NO_FLAW;
}

export function flawOfGroup(board: GraderBoard, root: number): number {
  piece.clear();
  piece.addGroup(board, root);
  return flawOfPiece(board, 0);
}

const flawByCell = cellArray();

/** For each open cell, the flaw of the land that it would be part of. */
export const flawsIfLand = perPosition((board) => {
  const { open, openCount, state, sides, rootOf } = board;
  for (let index = 0; index < openCount; index++) {
    const cell = open[index];
    piece.clear();
    piece.add(cell);
    for (let side = 0; side < 4; side++) {
      if (state[cell + sides[side]] === LAND_CELL) piece.addGroup(board, rootOf[cell + sides[side]]);
    }
    flawByCell[cell] = piece.count > 1 ? flawOfPiece(board, cell) : NO_FLAW;
  }
  return flawByCell;
});
