import type { Ending, Grade } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import type { AreaRule, GraderBoard } from "./board.js";
import type { Conclusion, Terms, Wording } from "./words.js";

/** Why something holds, and the cells to look at to see it. */
export interface Reason<Claim = unknown> {
  /** All that the sentence will say of the board, as plain data. */
  readonly claim: Claim;
  readonly restsOn: readonly number[];
  /** For a fault: the cells to show as wrong, where they are fewer than those it rests on. */
  readonly culprits?: readonly number[];
}

/** What the what-ifs and the search need beyond the board. */
export interface TrialContext {
  /** A solution, if one can be had. It spares trying assumptions that are true and so cannot be refuted. */
  solution(): Ending | undefined;
  /** The solution, if it is known to be the only one. */
  onlySolution(): Ending | undefined;
  /** Whether a cell is known to be land in one solution and sea in another, so that no trial of it can succeed. */
  goesBothWays?(cell: number): boolean;
  /** Throws when time is up. */
  checkTime(): void;
  /** The what-if work done so far: open cells times area, summed over the scans. */
  work: number;
  /** Whether short what-ifs may be passed over once they cost too much. That would falsify a grade below expert. */
  mayGiveUp: boolean;
}

/** Where a technique reports the cells that it settles. Those with the same anchor make one step. */
export interface FindingSink {
  /** `cell` must be open. */
  add(cell: number, state: number, anchor: number): void;
  /** Adds every open cell beside a group. */
  addAround(board: GraderBoard, root: number, state: number): void;
  /** For a round of what-ifs, the length of the longest refutation. */
  refutation: number | undefined;
}

/**
 * One way in which a person settles cells. `find` reads the board and never changes it. What it reports must hold in
 * every solution that agrees with the board, and must not depend on the order in which it visits cells: that is what
 * makes grades the same in every orientation. On a board with no solution it may report anything, but must end.
 */
export interface Technique<Claim = unknown> {
  readonly id: string;
  readonly name: string;
  readonly tier: Grade;
  readonly description: string;
  find(board: FamilyBoard, findings: FindingSink, context?: TrialContext): void;
  /** Called on the board that `find` saw, with an anchor that it reported and the cells reported with that anchor. */
  explain(board: FamilyBoard, anchor: number, settled: Conclusion): Reason<Claim>;
  /** A sentence without its capital or full stop. The conclusion ("so r1c2 is sea") is added to it. */
  word(claim: Claim, say: Wording, settled: Conclusion): string;
  /** Whether no move found in a position can make another's claim untrue, and `explain` needs no exits and no analysis. */
  readonly hasIndependentMoves?: boolean;
  /** For a technique whose `find` is too dear to run for each step: whether what it found earlier still follows. */
  stillShows?(board: FamilyBoard, settled: Conclusion): boolean;
}

/** One way in which a position can be seen to be wrong. */
export interface Fault<Claim = unknown> {
  readonly code: Code;
  /** Adds an anchor for each place where the fault shows. */
  find(board: GraderBoard, anchors: number[]): void;
  explain(board: GraderBoard, anchor: number): Reason<Claim>;
  /** A sentence without its capital or full stop. */
  word(claim: Claim, say: Wording): string;
}

/** How a family is reasoned about. */
export interface Reasoning extends AreaRule {
  /** Easiest first. The what-ifs and the search follow them for every family. */
  readonly techniques: readonly Technique[];
  /** What ends a line of reasoning, cheapest first. A full board that has none of them is a solution. */
  readonly faults: readonly Fault[];
  /** The faults that are shown to a player: those that the marks show with no thought about what comes next. */
  readonly mistakes: readonly Fault[];
  /** Whether a player may leave land unmarked. */
  readonly landMarksAreNotes: boolean;
  readonly terms: Terms;
}

/** A board with all of its family's reasoning at hand. */
export type FamilyBoard = GraderBoard<Reasoning>;
