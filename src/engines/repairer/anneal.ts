import { LAND_CELL, OFF_BOARD, opposite, SEA_CELL } from "../../model/cell-state.js";
import type { Clue, Ending } from "../../model/chart.js";
import { drawEnding, indexOf } from "../../model/grid.js";
import { PaddedBoard } from "../../model/padded-board.js";
import type { Misfit } from "./edits.js";
import type { RepairRequest, Search, Shortlist } from "./shortlist.js";

/** Costs and heat are in edits. */
const HOTTEST = 0.32;
const COLDEST = 0.06;
const FIRST_POOL_COST = 0.6;
const LAST_POOL_COST = 2.5;
/** A misfit that involves a locked clue counts this many times. */
const LOCK_WEIGHT = 4;
/** About the work of one solver call. */
const FLIPS_PER_STEP = 200;
/** While there is no repair at all, this search is the one that is sure to get somewhere. */
const URGENT_FLIPS_PER_STEP = 1000;

/** An ending whose sea is always one body, though it may have pools. */
class LooseEnding {
  readonly board: PaddedBoard;
  private readonly states: Uint8Array;
  private readonly misfit: Misfit;
  private readonly clueAt: (Clue | undefined)[];
  private readonly weights: Int32Array;
  /** The walk in which each cell was last met. */
  private readonly metIn: Int32Array;
  private walk = 0;

  constructor({ draft }: RepairRequest, misfit: Misfit) {
    this.board = new PaddedBoard(draft.puzzle);
    this.states = new Uint8Array(this.board.length).fill(OFF_BOARD);
    this.misfit = misfit;
    this.metIn = new Int32Array(this.board.length);
    this.weights = new Int32Array(this.board.length);
    this.clueAt = Array.from(this.weights, () => undefined);
    for (const cell of this.board.cells) this.states[cell] = SEA_CELL;
    for (const clue of draft.puzzle.clues) {
      this.clueAt[this.board.indexOf(clue)] = clue;
      this.weights[this.board.indexOf(clue)] = draft.isLocked(indexOf(draft.puzzle, clue)) ? LOCK_WEIGHT : 1;
    }
  }

  flip(cell: number): void {
    this.states[cell] = opposite(this.states[cell]);
  }

  toEnding(): Ending {
    return drawEnding(this.board, (row, col) => this.states[this.board.indexOf({ row, col })] === LAND_CELL);
  }

  /** Whether the sea is still one body, now that this cell has been flipped. */
  seaHolds(cell: number): boolean {
    const { states } = this;
    const { sides } = this.board;
    const beside = sides.map((step) => cell + step).filter((next) => states[next] === SEA_CELL);
    if (states[cell] === SEA_CELL || beside.length <= 1) return beside.length > 0;
    this.walk++;
    this.flood(beside[0]);
    return beside.every((next) => this.metIn[next] === this.walk);
  }

  /** The part of the cost that flipping this cell can change. */
  costAround(cell: number, poolCost: number): number {
    const { states } = this;
    const { sides } = this.board;
    this.walk++;
    if (states[cell] === LAND_CELL) return this.islandCost(cell);
    let cost = this.weights[cell];
    for (let way = 0; way < 4; way++) {
      const [ahead, aside] = [cell + sides[way], sides[(way + 1) % 4]];
      if (states[ahead] === LAND_CELL && this.metIn[ahead] !== this.walk) cost += this.islandCost(ahead);
      if (states[ahead] === SEA_CELL && states[cell + aside] === SEA_CELL && states[ahead + aside] === SEA_CELL)
        cost += poolCost;
    }
    return cost;
  }

  private islandCost(start: number): number {
    const island = this.flood(start);
    const clues: Clue[] = [];
    let weight = 1;
    for (const cell of island) {
      const clue = this.clueAt[cell];
      if (clue) clues.push(clue);
      weight = Math.max(weight, this.weights[cell]);
    }
    return weight * this.misfit(island.length, clues);
  }

  private flood(start: number): number[] {
    const { states } = this;
    const { sides } = this.board;
    const group = [start];
    this.metIn[start] = this.walk;
    for (const cell of group) {
      for (const step of sides) {
        if (states[cell + step] !== states[start] || this.metIn[cell + step] === this.walk) continue;
        this.metIn[cell + step] = this.walk;
        group.push(cell + step);
      }
    }
    return group;
  }
}

/** Seeks an ending that the draft's clues nearly fit, by simulated annealing. It may still have a pool. */
export function* anneal(shortlist: Shortlist, misfit: Misfit, flipsPerCell: number): Search<Ending> {
  const { request } = shortlist;
  const { random } = request;
  const loose = new LooseEnding(request, misfit);
  const flips = flipsPerCell * loose.board.cells.length;
  for (let done = 0; done < flips; done++) {
    if (done % (shortlist.repairs.length > 0 ? FLIPS_PER_STEP : URGENT_FLIPS_PER_STEP) === 0) yield;
    const progress = done / flips;
    const heat = HOTTEST + (COLDEST - HOTTEST) * progress;
    const poolCost = FIRST_POOL_COST + (LAST_POOL_COST - FIRST_POOL_COST) * progress;
    // Leading zeros stand in for a logarithm, whose last digits differ between platforms.
    const tolerance = heat * (Math.clz32(random.below(2 ** 32)) + random.fraction());
    const cell = random.pick(loose.board.cells);
    const before = loose.costAround(cell, poolCost);
    loose.flip(cell);
    if (loose.costAround(cell, poolCost) > before + tolerance || !loose.seaHolds(cell)) loose.flip(cell);
  }
  return loose.toEnding();
}
