import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { PlacementBoard } from "./board.js";
import type { Pruner } from "./pruner.js";

const STATES = [LAND_CELL, SEA_CELL];

/** Tries each open cell both ways, to settle those that fail one way and to learn which is best to branch on. */
export class LookAhead {
  private readonly board: PlacementBoard;
  private readonly pruner: Pruner;
  /** By state and spot: how many cells its last trial settled. */
  private readonly gains: Int32Array[];
  /** By state and spot: the last round in which it followed from a trial that held, and so needs none of its own. */
  private readonly heldIn: Int32Array[];
  /** How often each spot has failed a trial. The contradictions of a hard chart keep to a few regions. */
  private readonly failures: Int32Array;
  private round = 0;
  private cursor = 0;

  constructor(board: PlacementBoard, pruner: Pruner) {
    this.board = board;
    this.pruner = pruner;
    this.gains = [OPEN, SEA_CELL, LAND_CELL].map(() => board.newLayer());
    this.heldIn = [OPEN, SEA_CELL, LAND_CELL].map(() => board.newLayer());
    this.failures = board.newLayer();
  }

  /** Goes round the board until a whole lap settles nothing. False on a contradiction. */
  run(): boolean {
    const { spots, states } = this.board;
    if (!this.pruner.prune()) return false;
    this.round++;
    for (let quiet = 0; quiet < spots.length; quiet++) {
      const spot = spots[this.cursor];
      for (const state of STATES) {
        if (states[spot] !== OPEN || this.holds(spot, state)) continue;
        this.pruner.settle(spot, state === LAND_CELL ? SEA_CELL : LAND_CELL);
        if (!this.pruner.prune()) {
          this.failures[spot]++;
          return false;
        }
        this.round++;
        quiet = 0;
      }
      this.cursor = (this.cursor + 1) % spots.length;
    }
    return true;
  }

  /** The open spot that settles most both ways, if any is open. */
  bestSpot(): number | undefined {
    let best: number | undefined;
    let bestScore = 0;
    for (const spot of this.board.spots) {
      if (this.board.states[spot] !== OPEN) continue;
      const score = (this.gains[LAND_CELL][spot] + 1) * (this.gains[SEA_CELL][spot] + 1) * (this.failures[spot] + 1);
      if (score > bestScore) [best, bestScore] = [spot, score];
    }
    return best;
  }

  private holds(spot: number, state: number): boolean {
    if (this.heldIn[state][spot] === this.round) return true;
    const { trail } = this.pruner;
    const { states } = this.board;
    const mark = trail.length;
    this.pruner.settle(spot, state);
    const held = this.pruner.prune();
    if (held) {
      const settled = trail.writesTo(states, mark);
      for (const other of settled) this.heldIn[states[other]][other] = this.round;
      this.gains[state][spot] = settled.length;
    }
    trail.undoTo(mark);
    return held;
  }
}
