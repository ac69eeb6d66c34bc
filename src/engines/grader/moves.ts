import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import { GraderBoard } from "./board.js";
import { Findings } from "./findings.js";
import type { FamilyBoard, FindingSink, Reason, Technique, TrialContext } from "./reasoning.js";
import type { Conclusion } from "./words.js";

/** The findings of one technique with one anchor: a step before it is explained. */
export interface Move extends Conclusion {
  readonly technique: Technique;
  readonly anchor: number;
}

/** A step in the board's own terms. */
export type Inference = Move & Reason;

type GrowingMove = Move & { land: number[]; sea: number[] };

// A what-if looks for moves while its own are being gathered, so the two cannot share.
const findings = new Findings();
const tried = new Findings();

export function cellsOf({ land, sea }: Conclusion): number[] {
  return [...land, ...sea];
}

/** The part of a move that settles some cells. */
export function partOf(move: Move, isKept: (cell: number) => boolean): Move {
  return { ...move, land: move.land.filter(isKept), sea: move.sea.filter(isKept) };
}

/** All that a technique sees in a position. */
export function movesOf(board: FamilyBoard, technique: Technique, context?: TrialContext): Move[] {
  const found = technique.triesMarks ? tried : findings;
  found.clear();
  found.collect(technique, board, context);
  return movesIn(found);
}

/** The one move of a technique that has an anchor. */
export function moveAt(board: FamilyBoard, technique: Technique, anchor: number): Move {
  findings.clear();
  findings.collect(technique, board, undefined, anchor);
  return movesIn(findings)[0];
}

export function movesIn(found: Findings): Move[] {
  const moves = new Map<string, GrowingMove>();
  for (const { cell, state, technique, anchor } of found.list()) {
    const key = `${technique.id} ${anchor}`;
    const move = moves.get(key) ?? { technique, anchor, land: [], sea: [] };
    moves.set(key, move);
    (state === LAND_CELL ? move.land : move.sea).push(cell);
  }
  return [...moves.values()];
}

/** Listens for the cells of one move, and sorts them by their anchors. */
class Echo implements FindingSink {
  readonly parts: GrowingMove[] = [];

  constructor(private readonly move: Move) {}

  add(cell: number, state: number, anchor: number): void {
    const side = state === LAND_CELL ? "land" : "sea";
    if (!this.move[side].includes(cell)) return;
    const part = this.parts.find((each) => each.anchor === anchor);
    if (!part) this.parts.push({ technique: this.move.technique, anchor, land: [], sea: [], [side]: [cell] });
    else if (!part[side].includes(cell)) part[side].push(cell);
  }

  addAround({ sides, rootOf, state: states }: GraderBoard, root: number, state: number): void {
    for (const cell of state === LAND_CELL ? this.move.land : this.move.sea)
      for (const side of sides) if (rootOf[cell + side] === root && states[cell] === OPEN) this.add(cell, state, root);
  }
}

/** As much of a move from an earlier position as its technique still finds for one reason, if any. */
export function findAgain(board: FamilyBoard, move: Move): Move | undefined {
  const { technique } = move;
  if (!cellsOf(move).some((cell) => board.state[cell] === OPEN)) return undefined;
  const echo = new Echo(move);
  if (technique.findAt) technique.findAt(board, echo, move.anchor);
  else technique.find(board, echo);
  return echo.parts.sort((a, b) => cellsOf(b).length - cellsOf(a).length)[0];
}

/** Call `survey` after the last of a batch. */
export function settle(board: GraderBoard, { land, sea }: Conclusion): void {
  for (const cell of land) board.settle(cell, LAND_CELL);
  for (const cell of sea) board.settle(cell, SEA_CELL);
}

export function make(board: GraderBoard, moves: readonly Conclusion[]): void {
  for (const move of moves) settle(board, move);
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
