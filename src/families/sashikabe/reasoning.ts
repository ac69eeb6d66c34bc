import type { Reasoning } from "../../deduce/reasoning.js";
import { pool, splitSea } from "../../deduce/sea/faults.js";
import { EASY_SEA_TECHNIQUES, MEDIUM_SEA_TECHNIQUES } from "../../deduce/sea/index.js";
import { armLength } from "./techniques/arm-length.js";
import { arrowStep } from "./techniques/arrow-step.js";
import { arrowTip } from "./techniques/arrow-tip.js";
import { bendArm } from "./techniques/bend-arm.js";
import { clueClash } from "./techniques/clue-clash.js";
import { everyL } from "./techniques/every-l.js";
import { badClue, badShape, blockedClue, noRoomForL, shutIn } from "./techniques/faults.js";
import { finishedL } from "./techniques/finished-l.js";
import { lExit } from "./techniques/l-exit.js";
import { noBranch } from "./techniques/no-branch.js";
import { noLFits } from "./techniques/no-l-fits.js";
import { poolL } from "./techniques/pool-l.js";
import { seaSparingL } from "./techniques/sea-sparing-l.js";
import { unmarkedIsland } from "./techniques/unmarked-island.js";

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
};
