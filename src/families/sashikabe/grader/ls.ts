// Every cell of land lies in an L that fits the marks and clues, and every 2x2 square holds such a cell.

import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import { type Group, groupAt, unfinishedLand } from "../../../engines/grader/groups.js";
import type { Reason, Technique } from "../../../engines/grader/reasoning.js";
import type { CellSet } from "../../../engines/grader/scratch.js";
import { type ShapeTechniqueSpec, shapeTechnique } from "../../../engines/grader/shape-lists.js";
import { allOf, type ShapeSource, shapesThat } from "../../../engines/grader/shapes.js";
import { landlessSquares, openCellsOfSquare, squareAt } from "../../../engines/grader/squares.js";
import { SEA_CELL } from "../../../model/cell-state.js";
import { groundsAlong, isCovered, lsThrough } from "./fits.js";
import { bendOf } from "./pieces.js";

export const noLFits: Technique = {
  id: "no-l-fits",
  tier: "medium",
  find(board, findings) {
    for (let index = 0; index < board.openCount; index++) {
      const cell = board.open[index];
      if (!isCovered(board, cell)) findings.add(cell, SEA_CELL, cell);
    }
  },
  explain: (board, cell) => ({ claim: undefined, restsOn: groundsAlong(board, [cell]) }),
  word: () => ({ key: "no-l-fits", args: {} }),
};

/** Ls that turn at the same cell and in the same way make one case. An L lists its bend first, and then each arm. */
function turnOf({ cells, count }: CellSet): number {
  const [bend, arm, tip] = [cells[0], cells[1], cells[count - 1]];
  const isArmAcross = Math.abs(arm - bend) === 1;
  const [across, down] = isArmAcross ? [arm, tip] : [tip, arm];
  return 4 * bend + (across > bend ? 1 : 0) + (down > bend ? 2 : 0);
}

export function describeLs(board: GraderBoard, root: number): Reason<{ group: Group }> {
  return { claim: { group: groupAt(board, root) }, restsOn: groundsAlong(board, board.cellsOf(root)) };
}

const THROUGH_LAND: Omit<ShapeTechniqueSpec<{ group: Group }>, "id"> = {
  tier: "hard",
  anchorsOf: unfinishedLand,
  shapesOf: lsThrough,
  describe: describeLs,
  name: ({ group }, say) => say.group("island", group),
};

function hasArrow(board: GraderBoard, root: number): boolean {
  let cell = root;
  do {
    if (board.clueKind[cell] >= ARROW) return true;
    cell = board.next[cell];
  } while (cell !== root);
  return false;
}

export const armLength = shapeTechnique({
  ...THROUGH_LAND,
  id: "arm-length",
  tier: "medium",
  anchorsOf: (board) => unfinishedLand(board).filter((root) => bendOf(board, root) !== 0 || hasArrow(board, root)),
  kindOf: turnOf,
});

export const everyL = shapeTechnique({ ...THROUGH_LAND, id: "every-l", kindOf: turnOf });
export const seaSparingL = shapeTechnique({ ...THROUGH_LAND, id: "sea-sparing-l", sparesSea: true });

/** The squares with no land that are at least half sea. */
function threatenedSquares(board: GraderBoard): number[] {
  return landlessSquares(board).filter((corner) => openCellsOfSquare(board, corner).length <= 2);
}

/** Every L that puts land in a square, each once. */
function lsInSquare(board: GraderBoard, corner: number): ShapeSource {
  const cells = openCellsOfSquare(board, corner);
  return allOf(
    cells.map((cell, index) =>
      shapesThat(lsThrough(board, cell), (shape) => cells.findIndex((other) => shape.has(other)) === index),
    ),
  );
}

const INTO_A_SQUARE: Omit<ShapeTechniqueSpec<{ corner: number }>, "id"> = {
  tier: "hard",
  anchorsOf: threatenedSquares,
  shapesOf: lsInSquare,
  kindOf: turnOf,
  describe: (board, corner) => ({
    claim: { corner },
    restsOn: [...squareAt(board, corner), ...groundsAlong(board, openCellsOfSquare(board, corner))],
  }),
  name: ({ corner }, say) => ({ square: say.squares(corner) }),
};

function isBeyondClues(board: GraderBoard, corner: number): boolean {
  return lsInSquare(board, corner)((shape) => shape.toArray().every((cell) => board.clueKind[cell] === 0));
}

export const unmarkedIsland = shapeTechnique({
  ...INTO_A_SQUARE,
  id: "unmarked-island",
  anchorsOf: (board) => threatenedSquares(board).filter((corner) => isBeyondClues(board, corner)),
});

export const poolL = shapeTechnique({ ...INTO_A_SQUARE, id: "pool-l" });
