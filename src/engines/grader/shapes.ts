import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";
import type { FindingSink, Reason, Technique } from "./reasoning.js";
import { CellSet, cellArray } from "./scratch.js";
import type { Wording } from "./words.js";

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

/** That some shapes, of which one must be an island, number `count` and agree on the step's cells. */
type ShapeClaim<Which> = Which & { readonly count: number };

export interface ShapeTechniqueSpec<Which> extends Omit<Technique, "find" | "explain" | "word"> {
  /** The anchors to try, such as the roots of unfinished islands. */
  anchorsOf(board: GraderBoard): readonly number[];
  /** Shapes of which one must be an island. */
  shapesOf(board: GraderBoard, anchor: number): ShapeSource;
  /** The claim says which shapes they are. */
  describe(board: GraderBoard, anchor: number): Reason<Which>;
  /** Follows "each of the 3 shapes", as in "open to the 4 at r1c1". */
  which(claim: Which, say: Wording): string;
}

/** A technique that settles the cells on which all of some shapes agree. */
export function shapeTechnique<Which>(spec: ShapeTechniqueSpec<Which>): Technique<ShapeClaim<Which>> {
  const { anchorsOf, shapesOf, describe, which, ...info } = spec;
  return {
    ...info,
    find(board, findings) {
      for (const anchor of anchorsOf(board)) addCommonCells(board, shapesOf(board, anchor), findings, anchor);
    },
    explain(board, anchor) {
      const { claim, restsOn } = describe(board, anchor);
      let count = 0;
      shapesOf(board, anchor)(() => ++count > 0);
      return { claim: { ...claim, count }, restsOn };
    },
    word(claim, say, settled) {
      const shapes = claim.count === 1 ? "the only shape" : `each of the ${claim.count} shapes`;
      return `${shapes} ${which(claim, say)} ${say.usesAndBorders(settled)}`;
    },
  };
}
