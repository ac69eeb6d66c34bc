// Every consequence of an assumption holds in each solution that has it. So if they break a rule, no solution has it.

import { OPEN, opposite, SEA_CELL } from "../../../model/cell-state.js";
import { cellsOf } from "../moves.js";
import { type FamilyBoard, HARDEST_EFFORT, type Technique, type TrialContext } from "../reasoning.js";
import { bestFirst } from "../routine.js";
import type { Conclusion } from "../words.js";
import { payForLongScan, payForShortScan } from "./budget.js";
import { refutations } from "./refute.js";
import { follow, type Supposition, suppose } from "./suppose.js";
import { type Reach, Trial } from "./trial.js";

/** The most links that a hard chart's what-if may have. */
export const SHORT_CHAIN = 3;
export const SHORT_REACH: Reach = { limit: SHORT_CHAIN, deep: false };

function oppositeOf({ land, sea }: Conclusion): Conclusion {
  return { land: sea, sea: land };
}

function assumptionOf({ cell, state }: Trial): Conclusion {
  return state === SEA_CELL ? { land: [], sea: [cell] } : { land: [cell], sea: [] };
}

interface WhatIf extends Pick<Technique, "id" | "tier" | "effort"> {
  readonly reach: Reach;
  /** Charges for a scan, or says that there is to be none. */
  pay(board: FamilyBoard, context: TrialContext): boolean;
  /** Whether a refuted assumption can be told as a what-if of this kind. */
  canTell(board: FamilyBoard, assumption: Conclusion): boolean;
}

/** It finds one cell: of those with the shallowest refutations, the one after which routine goes furthest. */
function whatIf({ reach, pay, canTell, ...info }: WhatIf): Technique<Supposition> {
  return {
    ...info,
    triesMarks: true,
    find(board, findings, context) {
      if (!context || !pay(board, context)) return;
      for (const trials of refutations(board, reach, context)) {
        const moves = trials.map((trial) => ({ trial, ...oppositeOf(assumptionOf(trial)) }));
        const trial = bestFirst(board, moves, "medium").find((move) => canTell(board, oppositeOf(move)))?.trial;
        if (trial) return findings.add(trial.cell, opposite(trial.state), 4 * trial.cell + trial.state);
      }
    },
    findAt(board, findings, anchor) {
      const trial = new Trial(anchor >> 2, anchor & 3);
      if (trial.finish(board, reach) && canTell(board, assumptionOf(trial)))
        findings.add(trial.cell, opposite(trial.state), anchor);
    },
    explain(board, _anchor, settled) {
      const claim = suppose(board, oppositeOf(settled), reach.deep);
      if (!claim) throw new Error("A what-if no longer breaks a rule.");
      const { links, end } = claim;
      const known = links.flatMap(({ restsOn }) => restsOn).filter((cell) => board.state[cell] !== OPEN);
      return { claim, restsOn: [...links.flatMap(cellsOf), ...known, ...end.restsOn] };
    },
    word: ({ links }) => ({ key: "what-if", args: { links: links.length } }),
  };
}

export const shortWhatIf = whatIf({
  id: "what-if",
  tier: "hard",
  effort: HARDEST_EFFORT,
  reach: SHORT_REACH,
  pay: payForShortScan,
  canTell: (board, assumption) => (suppose(board, assumption, false)?.links.length ?? Infinity) <= SHORT_CHAIN,
});

export const longWhatIf = whatIf({
  id: "long-what-if",
  tier: "expert",
  reach: { limit: Infinity, deep: false },
  pay: (board, context) => payForLongScan(board, context, 8),
  canTell: (board, assumption) => follow(board, assumption, false) !== undefined,
});

export const deepWhatIf = whatIf({
  id: "deep-what-if",
  tier: "expert",
  reach: { limit: Infinity, deep: true },
  // It only ever stands in for the search, so it is not worth its cost where there will be none.
  pay: (board, context) => context.onlySolution() !== undefined && payForLongScan(board, context, 48),
  canTell: (board, assumption) => follow(board, assumption, true) !== undefined,
});
