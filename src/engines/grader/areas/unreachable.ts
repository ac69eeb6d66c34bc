import { OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { FindingSink, Technique } from "../reasoning.js";
import { CellSet } from "../scratch.js";
import { cellsOfAll, landBeside, withWalls } from "../surroundings.js";
import { NO_PLAN, ownersOf } from "./plans.js";

const patch = new CellSet();
const reported = new CellSet();

/** Reports as sea the open cells that no plan reaches, a patch of joined cells to a step. */
function addUnowned(board: GraderBoard, owners: Int32Array, findings: FindingSink): void {
  reported.clear();
  for (let index = 0; index < board.openCount; index++) {
    const anchor = board.open[index];
    if (owners[anchor] !== NO_PLAN || reported.has(anchor)) continue;
    patch.clear();
    patch.add(anchor);
    for (let member = 0; member < patch.count; member++) {
      const cell = patch.cells[member];
      reported.add(cell);
      findings.add(cell, SEA_CELL, anchor);
      for (const side of board.sides) {
        if (board.state[cell + side] === OPEN && owners[cell + side] === NO_PLAN) patch.add(cell + side);
      }
    }
  }
}

/** What keeps islands from some cells: the walls round the open cells near them, and the nearest land. */
export function groundsNear(board: GraderBoard, cells: readonly number[]): number[] {
  let near = [...cells];
  for (
    let steps = 0;
    steps < board.length && landBeside(board, near).every((root) => board.clueCount[root] === 0);
    steps++
  ) {
    const wider = new Set(near.flatMap((cell) => [cell, ...board.sides.map((side) => cell + side)]));
    const passable = [...wider].filter(
      (cell) => board.state[cell] === OPEN || (board.rootOf[cell] !== 0 && board.state[cell] !== SEA_CELL),
    );
    if (passable.length === near.length) break;
    near = passable;
  }
  const walls = withWalls(board, near).filter((cell) => board.state[cell] !== OPEN);
  return [...walls, ...cellsOfAll(board, landBeside(board, near))];
}

export const unreachable: Technique = {
  id: "unreachable",
  name: "An unreachable cell",
  tier: "medium",
  description: "A cell that no island can get to with the cells it has left is sea.",
  find(board, findings) {
    addUnowned(board, ownersOf(board), findings);
  },
  hasIndependentMoves: true,
  explain: (board, _anchor, { sea }) => ({ claim: undefined, restsOn: groundsNear(board, sea) }),
  word: (_claim, say, { sea }) => `no island can reach ${say.cells(sea, "or")}`,
};
