import { LAND_CELL } from "../../model/cell-state.js";
import type { Code } from "../../model/codes.js";
import type { GraderBoard } from "./board.js";
import type { Fault } from "./reasoning.js";

/** A fault that shows in one group of land, whose root is its anchor. */
export function groupFault<Claim>(
  code: Code,
  shows: (board: GraderBoard, root: number) => boolean,
  telling: Pick<Fault<Claim>, "explain" | "word">,
): Fault<Claim> {
  return {
    code,
    find(board, anchors) {
      for (let index = 0; index < board.rootCount; index++) {
        const root = board.roots[index];
        if (board.state[root] === LAND_CELL && shows(board, root)) anchors.push(root);
      }
    },
    ...telling,
  };
}
