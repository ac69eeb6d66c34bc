import { LAND_CELL, OFF_BOARD, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { PlacementBoard } from "./board.js";

/** Finds what follows from the sea being one body, by a depth-first walk over all that is not land. */
export class SeaSurvey {
  /** After `run`: open spots whose loss would part the sea. */
  readonly straits: number[] = [];
  /** After `run`: open spots that the sea cannot get to. */
  readonly landlocked: number[] = [];
  private readonly board: PlacementBoard;
  private readonly arrival: Int32Array;
  /** The earliest arrival that a spot's subtree touches. */
  private readonly earliest: Int32Array;
  private readonly holdsSea: Int32Array;
  private readonly stepsTried: Int32Array;
  private readonly path: Int32Array;

  constructor(board: PlacementBoard) {
    this.board = board;
    this.arrival = board.newLayer();
    this.earliest = board.newLayer();
    this.holdsSea = board.newLayer();
    this.stepsTried = board.newLayer();
    this.path = board.newLayer();
  }

  /** False if the sea is already in pieces. */
  run(): boolean {
    const { states, spots } = this.board;
    this.straits.length = 0;
    this.landlocked.length = 0;
    const start = this.board.firstWith(SEA_CELL);
    if (start === 0) return true;
    this.walkFrom(start);
    for (const spot of spots) {
      if (this.arrival[spot] !== 0) continue;
      if (states[spot] === SEA_CELL) return false;
      if (states[spot] === OPEN) this.landlocked.push(spot);
    }
    return true;
  }

  private walkFrom(start: number): void {
    const { arrival, earliest, holdsSea, stepsTried, path } = this;
    const { states, steps } = this.board;
    arrival.fill(0);
    let clock = 1;
    let depth = 0;
    path[0] = start;
    arrival[start] = earliest[start] = clock;
    stepsTried[start] = 0;
    while (depth > 0 || stepsTried[start] < 4) {
      const spot = path[depth];
      if (stepsTried[spot] === 4) {
        // The start is sea, so a parent that alone links a subtree with sea in it has sea on both sides.
        const parent = path[--depth];
        if (holdsSea[spot] && earliest[spot] >= arrival[parent] && states[parent] === OPEN) this.straits.push(parent);
        if (earliest[spot] < earliest[parent]) earliest[parent] = earliest[spot];
        holdsSea[parent] |= holdsSea[spot];
        continue;
      }
      const next = spot + steps[stepsTried[spot]++];
      if (states[next] === LAND_CELL || states[next] === OFF_BOARD) continue;
      if (arrival[next] === 0) {
        arrival[next] = earliest[next] = ++clock;
        holdsSea[next] = states[next] === SEA_CELL ? 1 : 0;
        stepsTried[next] = 0;
        path[++depth] = next;
      } else if (arrival[next] < earliest[spot]) {
        earliest[spot] = arrival[next];
      }
    }
  }
}

/** If three cells of the 2x2 square with this top left spot are sea, the fourth. Otherwise 0. */
export function lastOfSquare({ states, stride }: PlacementBoard, corner: number): number {
  let last = 0;
  for (let index = 0; index < 4; index++) {
    const spot = corner + (index & 1) + (index >> 1) * stride;
    if (states[spot] === SEA_CELL) continue;
    if (last !== 0 || states[spot] === OFF_BOARD) return 0;
    last = spot;
  }
  // With all four sea, any of them serves: it cannot be made land.
  return last === 0 ? corner : last;
}
