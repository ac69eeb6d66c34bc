import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";
import type { FindingSink } from "./reasoning.js";
import { CellSet, cellArray } from "./scratch.js";

/** Is shown one whole island that might be, and says whether to go on to the next. */
export type ShapeVisitor = (shape: CellSet) => boolean;

/** Shows shapes to a visitor, and says whether it showed them all. */
export type ShapeSource = (visit: ShapeVisitor) => boolean;

const shore = new CellSet();

/** The open cells that border a shape, and so are sea if it is an island. */
export function shoreOf({ state, sides }: GraderBoard, shape: CellSet): CellSet {
  shore.clear();
  for (let index = 0; index < shape.count; index++) {
    for (let side = 0; side < 4; side++) {
      const cell = shape.cells[index] + sides[side];
      if (state[cell] === OPEN && !shape.has(cell)) shore.add(cell);
    }
  }
  return shore;
}

function borders({ stride }: GraderBoard, shape: CellSet, cell: number): boolean {
  return (
    !shape.has(cell) &&
    (shape.has(cell - 1) || shape.has(cell + 1) || shape.has(cell - stride) || shape.has(cell + stride))
  );
}

/** The cells on which the shapes so far agree. */
const agreed = cellArray();
/** For each of them, its state. */
const agreedState = cellArray();

function agreeWithFirst(board: GraderBoard, shape: CellSet): number {
  let count = 0;
  for (let index = 0; index < shape.count; index++) {
    if (board.state[shape.cells[index]] !== OPEN) continue;
    agreed[count] = shape.cells[index];
    agreedState[count++] = LAND_CELL;
  }
  const { cells, count: shoreCount } = shoreOf(board, shape);
  for (let index = 0; index < shoreCount; index++) {
    agreed[count] = cells[index];
    agreedState[count++] = SEA_CELL;
  }
  return count;
}

function agreeWithNext(board: GraderBoard, shape: CellSet, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const cell = agreed[index];
    if (agreedState[index] === LAND_CELL ? !shape.has(cell) : !borders(board, shape, cell)) continue;
    agreed[kept] = cell;
    agreedState[kept++] = agreedState[index];
  }
  return kept;
}

/** One of the shapes is an island: so a cell that all use is land, and a cell that all border is sea. */
export function addCommonCells(board: GraderBoard, shapes: ShapeSource, findings: FindingSink, anchor: number): void {
  let count = 0;
  const sawAll = shapes((shape) => {
    count = count === 0 ? agreeWithFirst(board, shape) : agreeWithNext(board, shape, count);
    return count > 0;
  });
  if (sawAll) for (let index = 0; index < count; index++) findings.add(agreed[index], agreedState[index], anchor);
}

export function shapesThat(shapes: ShapeSource, qualifies: (shape: CellSet) => boolean): ShapeSource {
  return (visit) => shapes((shape) => !qualifies(shape) || visit(shape));
}

export function allOf(sources: readonly ShapeSource[]): ShapeSource {
  return (visit) => sources.every((shapes) => shapes(visit));
}
