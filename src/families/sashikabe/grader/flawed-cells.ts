import type { GraderBoard } from "../../../engines/grader/board.js";
import type { FindingSink } from "../../../engines/grader/reasoning.js";
import { OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { flawsOf } from "./pieces.js";

/** Reports as sea the cells where land would have this flaw. Those beside the same group make one step. */
export function addFlawedCells(board: GraderBoard, flaw: number, findings: FindingSink): void {
  for (const flawed of flawsOf(board)) {
    const cell = flawed.node;
    if (flawed.flaw === flaw && board.state[cell] === OPEN)
      findings.add(cell, SEA_CELL, largestLandBeside(board, cell));
  }
}

function largestLandBeside({ sides, state, rootOf, size }: GraderBoard, cell: number): number {
  let largest = 0;
  for (const side of sides) {
    const root = rootOf[cell + side];
    if (state[root] !== SEA_CELL && size[root] > size[largest]) largest = root;
  }
  return largest;
}
