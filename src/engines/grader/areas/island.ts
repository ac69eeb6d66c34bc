import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../group.js";
import type { Wording } from "../words.js";
import type { Goal } from "./spread.js";

/** A plan as a claim speaks of it: its one group, or the two that it would join. */
export type Island = readonly Group[];

export function islandOf(board: GraderBoard, { root, partner }: Goal): Island {
  return (partner === 0 ? [root] : [root, partner]).map((group) => groupAt(board, group));
}

export function islandName(island: Island, say: Wording): string {
  return island.length === 1 ? say.groups(island) : `the pair of ${say.groups(island)}`;
}
