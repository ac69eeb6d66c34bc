import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import { GraderBoard } from "./board.js";
import { Findings } from "./findings.js";
import type { FamilyBoard, Reason, Technique, TrialContext } from "./reasoning.js";
import type { Conclusion } from "./words.js";

/** The findings of one technique with one anchor: a step before it is explained. */
export interface Move extends Conclusion {
  readonly technique: Technique;
  readonly anchor: number;
}

/** A step in the board's own terms. */
export type Inference = Move & Reason;

const findings = new Findings();

export function cellsOf({ land, sea }: Conclusion): number[] {
  return [...land, ...sea];
}

/** All that a technique sees in a position. */
export function movesOf(board: FamilyBoard, technique: Technique, context?: TrialContext): Move[] {
  findings.clear();
  findings.collect(technique, board, context);
  const moves = new Map<number, Move & { land: number[]; sea: number[] }>();
  for (const { cell, state, anchor } of findings.list()) {
    const move = moves.get(anchor) ?? { technique, anchor, land: [], sea: [] };
    moves.set(anchor, move);
    (state === LAND_CELL ? move.land : move.sea).push(cell);
  }
  return [...moves.values()];
}

/** The part of a move that `wanted` also settles. */
export function partOf(move: Move, wanted: Conclusion): Move {
  const common = (state: keyof Conclusion): number[] => move[state].filter((cell) => wanted[state].includes(cell));
  return { ...move, land: common("land"), sea: common("sea") };
}

/** A move that was found in an earlier position, as its technique sees it now, if it still does. */
export function findAgain(board: FamilyBoard, move: Move): Move | undefined {
  const { technique, land, sea } = move;
  if (!cellsOf(move).some((cell) => board.state[cell] === OPEN)) return undefined;
  if (technique.stillShows) return technique.stillShows(board, move) ? move : undefined;
  return movesOf(board, technique).find(
    (now) => now.land.some((cell) => land.includes(cell)) || now.sea.some((cell) => sea.includes(cell)),
  );
}

export function make(board: GraderBoard, moves: readonly Conclusion[]): void {
  for (const { land, sea } of moves) {
    for (const cell of land) board.settle(cell, LAND_CELL);
    for (const cell of sea) board.settle(cell, SEA_CELL);
  }
  board.survey();
}

export function copyOf(board: FamilyBoard): FamilyBoard {
  const copy = new GraderBoard(board.puzzle, board.reasoning);
  copy.copyFrom(board);
  return copy;
}

/** `board` must be the position in which the move was found. */
export function infer(board: FamilyBoard, move: Move): Inference {
  return { ...move, ...move.technique.explain(board, move.anchor, move) };
}
