import { Board, GROUND, WATER } from "../independent/board.js";
import type { Clue, Ending } from "../model/chart.js";
import { indexOf } from "../model/grid.js";
import type { Misfit } from "./edits.js";
import type { Brief, Work, Workshop } from "./workshop.js";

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
class Sketch {
  readonly board: Board;
  private readonly misfit: Misfit;
  private readonly clueAt: (Clue | undefined)[];
  private readonly weights: Int32Array;
  /** The walk in which each spot was last met. */
  private readonly metIn: Int32Array;
  private walk = 0;

  constructor({ draft }: Brief, misfit: Misfit) {
    this.board = new Board(draft.puzzle);
    this.misfit = misfit;
    this.metIn = this.board.newLayer();
    this.weights = this.board.newLayer();
    this.clueAt = Array.from(this.weights, () => undefined);
    for (const spot of this.board.spots) this.board.states[spot] = WATER;
    for (const clue of draft.puzzle.clues) {
      this.clueAt[this.board.spotOf(clue)] = clue;
      this.weights[this.board.spotOf(clue)] = draft.isLocked(indexOf(draft.puzzle, clue)) ? LOCK_WEIGHT : 1;
    }
  }

  flip(spot: number): void {
    this.board.states[spot] = this.board.states[spot] === WATER ? GROUND : WATER;
  }

  /** Whether the sea is still one body, now that this spot has been flipped. */
  seaHolds(spot: number): boolean {
    const { states, steps } = this.board;
    const beside = steps.map((step) => spot + step).filter((next) => states[next] === WATER);
    if (states[spot] === WATER || beside.length <= 1) return beside.length > 0;
    this.walk++;
    this.flood(beside[0]);
    return beside.every((next) => this.metIn[next] === this.walk);
  }

  /** The part of the cost that flipping this spot can change. */
  costAround(spot: number, poolCost: number): number {
    const { states, steps } = this.board;
    this.walk++;
    if (states[spot] === GROUND) return this.islandCost(spot);
    let cost = this.weights[spot];
    for (let way = 0; way < 4; way++) {
      const [ahead, aside] = [spot + steps[way], steps[(way + 1) % 4]];
      if (states[ahead] === GROUND && this.metIn[ahead] !== this.walk) cost += this.islandCost(ahead);
      if (states[ahead] === WATER && states[spot + aside] === WATER && states[ahead + aside] === WATER)
        cost += poolCost;
    }
    return cost;
  }

  private islandCost(start: number): number {
    const island = this.flood(start);
    const clues: Clue[] = [];
    let weight = 1;
    for (const spot of island) {
      const clue = this.clueAt[spot];
      if (clue) clues.push(clue);
      weight = Math.max(weight, this.weights[spot]);
    }
    return weight * this.misfit(island.length, clues);
  }

  private flood(start: number): number[] {
    const { states, steps } = this.board;
    const group = [start];
    this.metIn[start] = this.walk;
    for (const spot of group) {
      for (const step of steps) {
        if (states[spot + step] !== states[start] || this.metIn[spot + step] === this.walk) continue;
        this.metIn[spot + step] = this.walk;
        group.push(spot + step);
      }
    }
    return group;
  }
}

/** Seeks an ending that the draft's clues nearly fit, by simulated annealing. It may still have a pool. */
export function* anneal(workshop: Workshop, misfit: Misfit, flipsPerCell: number): Work<Ending> {
  const { brief } = workshop;
  const { random } = brief;
  const sketch = new Sketch(brief, misfit);
  const flips = flipsPerCell * sketch.board.spots.length;
  for (let done = 0; done < flips; done++) {
    if (done % (workshop.repairs.length > 0 ? FLIPS_PER_STEP : URGENT_FLIPS_PER_STEP) === 0) yield;
    const progress = done / flips;
    const heat = HOTTEST + (COLDEST - HOTTEST) * progress;
    const poolCost = FIRST_POOL_COST + (LAST_POOL_COST - FIRST_POOL_COST) * progress;
    // Leading zeros stand in for a logarithm, whose last digits differ between platforms.
    const tolerance = heat * (Math.clz32(random.below(2 ** 32)) + random.fraction());
    const spot = random.pick(sketch.board.spots);
    const before = sketch.costAround(spot, poolCost);
    sketch.flip(spot);
    if (sketch.costAround(spot, poolCost) > before + tolerance || !sketch.seaHolds(spot)) sketch.flip(spot);
  }
  return sketch.board.toEnding();
}
