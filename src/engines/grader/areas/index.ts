import type { Reasoning, Technique } from "../reasoning.js";
import { edgeToEdge, landlocked, seaCut, seaPocket } from "../sea/cuts.js";
import { pool, splitSea } from "../sea/faults.js";
import { avoidPool, seaExit, walledCell } from "../sea/flow.js";
import { everyShape, seaSparingShape } from "./completions.js";
import { cramped, stranded, tooLarge, tooManyNumbers, unreachedPool, walledIn } from "./faults.js";
import { betweenIslands, finishedIsland, islandExit, lastCellDiagonal, overfullJoin } from "./growth.js";
import { isBarred, mustGrow } from "./joins.js";
import { poolOwner, sharedRoute, strayOwner } from "./owners.js";
import { deadEnd, outOfReach, tightRoom, unreachable } from "./reach.js";
import { dutifulShape, stretchedIsland } from "./stretch.js";

/** The easy and medium techniques, easiest first. */
export const AREA_TECHNIQUES: readonly Technique[] = [
  finishedIsland,
  betweenIslands,
  islandExit,
  avoidPool,
  seaExit,
  walledCell,
  overfullJoin,
  lastCellDiagonal,
  outOfReach,
  deadEnd,
  seaPocket,
  unreachable,
  landlocked,
  edgeToEdge,
  seaCut,
  tightRoom,
  strayOwner,
  poolOwner,
];

/** The hard techniques that are about one island's routes and shapes, easiest first. */
export const SHAPE_TECHNIQUES: readonly Technique[] = [
  everyShape,
  sharedRoute,
  stretchedIsland,
  dutifulShape,
  seaSparingShape,
];

export const AREA_RULES: Pick<Reasoning, "faults" | "mistakes" | "growth"> = {
  faults: [pool, tooManyNumbers, tooLarge, splitSea, cramped, stranded, unreachedPool],
  mistakes: [pool, tooManyNumbers, tooLarge, walledIn, splitSea],
  growth: { mustGrow, isBarred, faults: [pool, splitSea, cramped, stranded, unreachedPool] },
};
