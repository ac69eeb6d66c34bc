import type { Fault, Technique } from "../reasoning.js";
import { pool, splitSea } from "../sea/faults.js";
import { EASY_SEA_TECHNIQUES, MEDIUM_SEA_TECHNIQUES } from "../sea/index.js";
import { betweenIslands } from "./between-islands.js";
import { dutifulShape } from "./dutiful-shape.js";
import { everyShape } from "./every-shape.js";
import { cramped, stranded, tooLarge, tooManyNumbers, walledIn } from "./faults.js";
import { finishedIsland } from "./finished-island.js";
import { islandExit } from "./island-exit.js";
import { lastCellDiagonal } from "./last-cell-diagonal.js";
import { overfullJoin } from "./overfull-join.js";
import { poolOwner } from "./pool-owner.js";
import { seaSparingShape } from "./sea-sparing-shape.js";
import { sharedRoute } from "./shared-route.js";
import { strayOwner } from "./stray-owner.js";
import { stretchedIsland } from "./stretched-island.js";
import { tightRoom } from "./tight-room.js";
import { unreachable } from "./unreachable.js";

/** The easy and medium techniques, easiest first. */
export const AREA_TECHNIQUES: readonly Technique[] = [
  finishedIsland,
  betweenIslands,
  islandExit,
  ...EASY_SEA_TECHNIQUES,
  overfullJoin,
  lastCellDiagonal,
  unreachable,
  ...MEDIUM_SEA_TECHNIQUES,
  tightRoom,
  strayOwner,
  poolOwner,
];

/** The hard techniques, easiest first. */
export const SHAPE_TECHNIQUES: readonly Technique[] = [
  everyShape,
  sharedRoute,
  stretchedIsland,
  dutifulShape,
  seaSparingShape,
];

export const AREA_FAULTS: readonly Fault[] = [pool, tooManyNumbers, tooLarge, splitSea, cramped, stranded];
export const AREA_MISTAKES: readonly Fault[] = [pool, tooManyNumbers, tooLarge, walledIn, splitSea];
