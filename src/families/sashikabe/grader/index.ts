import type { Reasoning } from "../../../engines/grader/reasoning.js";
import { pool, splitSea } from "../../../engines/grader/sea/faults.js";
import { EASY_SEA_TECHNIQUES, MEDIUM_SEA_TECHNIQUES } from "../../../engines/grader/sea/index.js";
import { armLength } from "./arm-length.js";
import { arrowStep } from "./arrow-step.js";
import { arrowTip } from "./arrow-tip.js";
import { bendArm } from "./bend-arm.js";
import { clueClash } from "./clue-clash.js";
import { everyL } from "./every-l.js";
import { badClue, badShape, blockedClue, noRoomForL, shutIn } from "./faults.js";
import { finishedL } from "./finished-l.js";
import { lExit } from "./l-exit.js";
import { noBranch } from "./no-branch.js";
import { noLFits } from "./no-l-fits.js";
import { poolL } from "./pool-l.js";
import { seaSparingL } from "./sea-sparing-l.js";
import { unmarkedIsland } from "./unmarked-island.js";

export const reasoning: Reasoning = {
  techniques: [
    arrowTip,
    arrowStep,
    bendArm,
    finishedL,
    noBranch,
    clueClash,
    lExit,
    ...EASY_SEA_TECHNIQUES,
    armLength,
    noLFits,
    ...MEDIUM_SEA_TECHNIQUES,
    unmarkedIsland,
    everyL,
    poolL,
    seaSparingL,
  ],
  faults: [pool, badShape, badClue, shutIn, splitSea, noRoomForL],
  mistakes: [pool, badShape, badClue, blockedClue, shutIn, splitSea],
  numbersPerIsland: 0,
  landMarksAreNotes: false,
  terms: { sea: "wall", land: "island", pool: "solid block" },
};
