import { LAND_CELL } from "../../model/cell-state.js";
import type { Code } from "../../model/codes.js";
import type { GraderBoard } from "./board.js";
import type { BrokenRule, FamilyBoard, Fault } from "./reasoning.js";

export interface FoundFault {
  readonly fault: Fault;
  readonly anchor: number;
}

export function firstFault(board: FamilyBoard, faults = board.reasoning.faults): FoundFault | undefined {
  const anchors: number[] = [];
  for (const fault of faults) {
    fault.find(board, anchors);
    if (anchors.length > 0) return { fault, anchor: anchors[0] };
  }
  return undefined;
}

const shown: number[] = [];

/** Whether there is a first fault, which can be quicker to see than where. */
export function isBroken(board: FamilyBoard, faults = board.reasoning.faults): boolean {
  shown.length = 0;
  for (const fault of faults) {
    if (!fault.shows) fault.find(board, shown);
    if (shown.length > 0 || fault.shows?.(board)) return true;
  }
  return false;
}

export function brokenRuleOf(board: FamilyBoard, { fault, anchor }: FoundFault): BrokenRule {
  return { fault, ...fault.explain(board, anchor) };
}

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
