import type { Ending, Grade } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import type { Message } from "../../model/message.js";
import type { AreaRule, GraderBoard } from "./board.js";
import type { Conclusion, Wording } from "./words.js";

/** The most cases that a step below expert may have. Any more is search under another name. */
export const MOST_CASES = 12;

/** The efforts of the dearer hard techniques: cases on one thing, and cases on two or a what-if. */
export const CASES_EFFORT = 16;
export const HARDEST_EFFORT = 64;

/** Why something holds, and the cells to look at to see it. */
export interface Reason<Claim = unknown> {
  /** All that the sentence will say of the board, as plain data. */
  readonly claim: Claim;
  readonly restsOn: readonly number[];
  /** For a fault: the cells to show as wrong, where they are fewer than those it rests on. */
  readonly culprits?: readonly number[];
  /** For an argument by cases: all of them. */
  readonly cases?: readonly Case[];
}

export interface BrokenRule extends Reason {
  readonly fault: Fault;
}

/** One of the ways in which things may go, as the open cells that it would settle. */
export interface Case extends Conclusion {
  word(say: Wording): Message;
  /** The rule that it breaks. */
  readonly broken?: BrokenRule;
  /** Whether its own sentence says why it cannot be. */
  readonly isRuledOut?: boolean;
}

/** What the cases, the what-ifs and the search need beyond the board. */
export interface TrialContext {
  /** A solution, if one can be had. It spares trying assumptions that are true and so cannot be refuted. */
  solution(): Ending | undefined;
  /** Whether asking for it would call the solver. */
  mustSolve?(): boolean;
  /** The solution, if it is known to be the only one. */
  onlySolution(): Ending | undefined;
  /** Whether a cell is known to be land in one solution and sea in another, so that no trial of it can succeed. */
  goesBothWays?(cell: number): boolean;
  /** Throws when time is up. */
  checkTime(): void;
  /** The work done so far: open cells times area, summed over the scans. */
  work: number;
  /** Whether hard scans may be passed over once they cost too much. That would falsify a grade below expert. */
  mayGiveUp: boolean;
}

/** Where a technique reports the cells that it settles. Those with the same anchor make one step. */
export interface FindingSink {
  /** `cell` must be open. */
  add(cell: number, state: number, anchor: number): void;
  /** Adds every open cell beside a group. */
  addAround(board: GraderBoard, root: number, state: number): void;
}

/**
 * One way in which a person settles cells. `find` reads the board and never changes it. What it reports must hold in
 * every solution that agrees with the board. On a board with no solution it may report anything, but must end.
 * Its name and its sentences are in the catalogue of messages.
 */
export interface Technique<Claim = unknown> {
  readonly id: string;
  readonly tier: Grade;
  /** What a round of it adds to the score, where that is more than is usual for its tier. */
  readonly effort?: number;
  /** Whether it finds the plain part of what a medium technique does, and so costs as much to look for. */
  readonly isPlainForm?: boolean;
  /** Whether it tries marks out on another board, which is too slow to do within a what-if. */
  readonly triesMarks?: boolean;
  find(board: FamilyBoard, findings: FindingSink, context?: TrialContext): void;
  /** For a technique whose `find` is dear: reports only what it would for an anchor, which may be of an earlier position. */
  findAt?(board: FamilyBoard, findings: FindingSink, anchor: number): void;
  /** Called on the board that `find` saw, with an anchor that it reported and some cells reported with that anchor. */
  explain(board: FamilyBoard, anchor: number, settled: Conclusion): Reason<Claim>;
  /** The key lacks its family, and the arguments lack the cells that are settled. */
  word(claim: Claim, say: Wording): Message;
}

/** One way in which a position can be seen to be wrong. */
export interface Fault<Claim = unknown> {
  readonly code: Code;
  /** Adds an anchor for each place where the fault shows. */
  find(board: GraderBoard, anchors: number[]): void;
  /** Whether `find` would add any, where that is quicker to tell. */
  shows?(board: GraderBoard): boolean;
  explain(board: GraderBoard, anchor: number): Reason<Claim>;
  word(claim: Claim, say: Wording): Message;
}

/** How land grows in a family. Neither test may rest on the board's lists or exits, which may not be up to date. */
export interface Growth {
  /** Whether a group of land cannot stay as it is. */
  mustGrow(board: GraderBoard, root: number): boolean;
  /** Whether land at an open cell would at once break a rule of the island that it joined. */
  isBarred(board: GraderBoard, cell: number): boolean;
  /** The faults that can still show where land keeps off the barred cells. */
  readonly faults: readonly Fault[];
}

/** How a family is reasoned about. */
export interface Reasoning extends AreaRule {
  /** Easiest first. The what-ifs and the search follow them for every family. */
  readonly techniques: readonly Technique[];
  /** What ends a line of reasoning, cheapest first. A full board that has none of them is a solution. */
  readonly faults: readonly Fault[];
  /** The faults that are shown to a player: those that the marks show with no thought about what comes next. */
  readonly mistakes: readonly Fault[];
  readonly growth: Growth;
  /** Whether a player may leave land unmarked. */
  readonly landMarksAreNotes: boolean;
}

/** A board with all of its family's reasoning at hand. */
export type FamilyBoard = GraderBoard<Reasoning>;
