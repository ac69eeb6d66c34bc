import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";
import { carried } from "../../../engines/grader/carried.js";
import { CellSet } from "../../../engines/grader/scratch.js";
import { LAND_CELL, OPEN } from "../../../model/cell-state.js";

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

function hasTurned(board: GraderBoard, root: number): boolean {
  const bend = bendOf(board, root);
  return bend !== 0 && turns(landSides(board, bend, 0));
}

/** Whether land is not yet an L, or is short of the number in its circle. */
export function isIncomplete(board: GraderBoard, root: number): boolean {
  return board.size[root] < board.clueSum[root] || !hasTurned(board, root);
}

const piece = new CellSet();

/** Judges `piece`, counting the open cell `extra` as land. */
function flawOfPiece(board: GraderBoard, extra: number): number {
  board.spend(piece.count);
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

/** A node that has a flaw: the root of some land, or an open cell that would have it as land. */
export interface Flawed {
  readonly node: number;
  readonly flaw: number;
}

export function flawAt(board: GraderBoard, node: number): number {
  const { state, sides, rootOf } = board;
  piece.clear();
  if (state[node] === OPEN) {
    piece.add(node);
    for (let side = 0; side < 4; side++) {
      if (state[node + sides[side]] === LAND_CELL) piece.addGroup(board, rootOf[node + sides[side]]);
    }
    return piece.count > 1 ? flawOfPiece(board, node) : NO_FLAW;
  }
  if (state[node] !== LAND_CELL || rootOf[node] !== node) return NO_FLAW;
  piece.addGroup(board, node);
  return flawOfPiece(board, 0);
}

/** A flaw changes only where land has grown. */
export const flawsOf = carried<readonly Flawed[]>((board, earlier, changed) => {
  const flawed = earlier?.filter(({ node }) => !changed.has(node)) ?? [];
  for (let index = 0; index < changed.count; index++) {
    const node = changed.cells[index];
    const flaw = flawAt(board, node);
    if (flaw !== NO_FLAW) flawed.push({ node, flaw });
  }
  return flawed;
});

export function flawOfGroup(board: GraderBoard, root: number): number {
  for (const { node, flaw } of flawsOf(board)) if (node === root) return flaw;
  return NO_FLAW;
}
