import { ONE_SUBJECT, SEVERAL_SUBJECTS } from "../../../engines/grader/cases/techniques.js";
import type { Reasoning } from "../../../engines/grader/reasoning.js";
import { edgeToEdge, landlocked, seaCut, seaPocket } from "../../../engines/grader/sea/cuts.js";
import { pool, splitSea } from "../../../engines/grader/sea/faults.js";
import { avoidPool, seaExit, walledCell } from "../../../engines/grader/sea/flow.js";
import { arrowStep, arrowTip, bendArm, finishedL } from "./clues.js";
import { badClue, badShape, blockedClue, noRoomForL, shutIn, uncoveredPool } from "./faults.js";
import { clueClash, lExit, noBranch } from "./growth.js";
import { armLength, everyL, noLFits, poolL, seaSparingL, unmarkedIsland } from "./ls.js";
import { flawAt, isIncomplete, NO_FLAW } from "./pieces.js";

export const reasoning: Reasoning = {
  techniques: [
    arrowTip,
    arrowStep,
    bendArm,
    finishedL,
    noBranch,
    clueClash,
    lExit,
    avoidPool,
    seaExit,
    walledCell,
    seaPocket,
    armLength,
    noLFits,
    landlocked,
    edgeToEdge,
    seaCut,
    unmarkedIsland,
    everyL,
    poolL,
    seaSparingL,
    ...ONE_SUBJECT,
    ...SEVERAL_SUBJECTS,
  ],
  faults: [pool, badShape, badClue, shutIn, splitSea, noRoomForL, uncoveredPool],
  mistakes: [pool, badShape, badClue, blockedClue, shutIn, splitSea],
  growth: {
    mustGrow: isIncomplete,
    isBarred: (board, cell) => flawAt(board, cell) !== NO_FLAW,
    faults: [pool, shutIn, splitSea, noRoomForL, uncoveredPool],
  },
  numbersPerIsland: 0,
  landMarksAreNotes: false,
};
