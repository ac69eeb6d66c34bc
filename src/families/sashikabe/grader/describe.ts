import type { GraderBoard } from "../../../engines/grader/board.js";
import { type Group, groupAt } from "../../../engines/grader/group.js";
import type { Reason } from "../../../engines/grader/reasoning.js";
import { groundsAlong } from "./fits.js";

/** For a claim about the Ls that a group could be part of. */
export function describeLs(board: GraderBoard, root: number): Reason<{ group: Group }> {
  return { claim: { group: groupAt(board, root) }, restsOn: groundsAlong(board, board.cellsOf(root)) };
}
