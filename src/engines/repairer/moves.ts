import { type Cell, type Ending, numberOn, type Puzzle } from "../../model/chart.js";
import { allCells, distance, indexOf, islandsOf, isOnBoard, neighbours } from "../../model/grid.js";
import { type Changes, type Draft, type Edit, effortOf, FAR, NEAR, tokenFor } from "./draft.js";
import type { Edits } from "./edits.js";
import type { RepairRequest } from "./shortlist.js";

export interface Move {
  readonly edit: Edit;
  readonly effort: number;
}

/** How far above its present value a number may be raised in one edit, and the largest number to add. */
const NUMBER_SPAN = 12;
const LONGEST_SHIFT = 2;
/** Enough cells to tell where the trouble is, and few enough to measure every other cell against. */
const MOST_LANDMARKS = 50;

/** Every way to write, rewrite or erase the clue in one of these cells, or to shift it a little way. */
export function movesAt(
  { draft, family }: { draft: Draft; family: { edits: Edits } },
  changes: Changes,
  cells: readonly Cell[],
): Move[] {
  const { puzzle } = draft;
  const isOpen = (cell: Cell): boolean => isOnBoard(puzzle, cell) && !draft.isLocked(indexOf(puzzle, cell));
  const moves: Move[] = [];
  for (const cell of cells.filter(isOpen)) {
    const index = indexOf(puzzle, cell);
    const present = draft.contentAt(index, changes);
    const largest = Math.min(puzzle.width * puzzle.height, NUMBER_SPAN + ((present && numberOn(present)) ?? 0));
    for (const content of [undefined, ...family.edits.faces(largest)]) {
      if (tokenFor(content) === tokenFor(present)) continue;
      moves.push({ edit: [[index, content]], effort: effortOf(present, content) });
    }
    if (!present) continue;
    for (const target of cellsAround(cell).filter(isOpen)) {
      if (draft.contentAt(indexOf(puzzle, target), changes)) continue;
      const edit: Edit = [
        [index, undefined],
        [indexOf(puzzle, target), present],
      ];
      moves.push({ edit, effort: distance(cell, target) === 1 ? NEAR : FAR });
    }
  }
  return moves;
}

function cellsAround(centre: Cell): Cell[] {
  const side = 2 * LONGEST_SHIFT + 1;
  return allCells({ width: side, height: side })
    .map(({ row, col }) => ({ row: centre.row + row - LONGEST_SHIFT, col: centre.col + col - LONGEST_SHIFT }))
    .filter((cell) => distance(cell, centre) <= LONGEST_SHIFT);
}

/** The islands of an ending that hold or touch one of these cells. */
export function islandsNear({ draft: { puzzle } }: RepairRequest, ending: Ending, cells: readonly Cell[]): Cell[][] {
  const near = new Set(
    cells.flatMap((cell) => [cell, ...neighbours(puzzle, cell)]).map((cell) => indexOf(puzzle, cell)),
  );
  return islandsOf(ending).filter((island) => island.some((cell) => near.has(indexOf(puzzle, cell))));
}

/** The cells of a board with their distance to the nearest of `trouble`, the nearest first. */
export function cellsByNearness(puzzle: Puzzle, trouble: readonly Cell[]): { cell: Cell; gap: number }[] {
  const landmarks = trouble.slice(0, MOST_LANDMARKS);
  const farthest = puzzle.width + puzzle.height;
  return allCells(puzzle)
    .map((cell) => ({ cell, gap: Math.min(farthest, ...landmarks.map((mark) => distance(mark, cell))) }))
    .sort((a, b) => a.gap - b.gap);
}
