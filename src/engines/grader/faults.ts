import type { FamilyBoard, Fault, Reason } from "./reasoning.js";

export interface FoundFault {
  readonly fault: Fault;
  readonly anchor: number;
}

export function firstFault(board: FamilyBoard): FoundFault | undefined {
  const anchors: number[] = [];
  for (const fault of board.reasoning.faults) {
    fault.find(board, anchors);
    if (anchors.length > 0) return { fault, anchor: anchors[0] };
  }
  return undefined;
}

export interface BrokenRule extends Reason {
  readonly fault: Fault;
}

export function brokenRuleOf(board: FamilyBoard, { fault, anchor }: FoundFault): BrokenRule {
  return { fault, ...fault.explain(board, anchor) };
}
