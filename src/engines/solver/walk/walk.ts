import type { Ending, Puzzle } from "../../../model/chart.js";
import { Random } from "../../../model/random.js";
import type { Budget } from "../core/budget.js";
import { ANY_AREA, Seeding } from "./seeding.js";
import { SEA, Terrain } from "./terrain.js";

/** A pool costs 1, and a cell by which an island misses its area this much. With less, a crowded board jams. */
const COST_OF_AREA = 2;
/** The chance of taking a flip that costs 1, at the start of a run. It falls to a tenth of that. */
const FIRST_CHANCE = 0.36;
const COOLING = 2.3;
/** Always taking a flip that costs nothing would let a sweep push every island one way. */
const LEVEL_CHANCE = 0.9;
/** Short runs try many starts, and long ones settle a crowded board. */
const FIRST_SWEEPS = 500;
const SWEEPS_GROWTH = 1.3;
const MOST_SWEEPS = 20_000;
/** In the budget's units. */
const WORK_OF_A_VISIT = 8;

/**
 * Local search for endings, by simulated annealing. It flips cells between sea and land so that each island and the sea
 * stay whole, towards fewer faults: pools, and cells by which an island misses its area. It is quick on a sparse draft,
 * whose endings are many, and it proves nothing: what it offers must go through the checker.
 *
 * Its random numbers have a fixed seed, so a puzzle always gets the same endings.
 */
export class Walk {
  /** The nearest that it has come to an ending. */
  fewestFaults = Number.POSITIVE_INFINITY;

  private readonly random = new Random("walk");
  private readonly terrain: Terrain;
  private readonly seeding: Seeding;
  private readonly isClue: Uint8Array;
  private faults = 0;
  private sweeps = FIRST_SWEEPS;
  private sweepsLeft = 0;
  /** By what a flip would cost: the chance of taking it. */
  private readonly chances = new Float64Array(5 + COST_OF_AREA).fill(LEVEL_CHANCE);

  constructor(puzzle: Puzzle, cluesPerIsland: number) {
    this.terrain = new Terrain(puzzle, puzzle.clues.length);
    this.seeding = new Seeding(this.terrain, puzzle, cluesPerIsland, this.random);
    this.isClue = new Uint8Array(this.terrain.holders.length);
    for (const cell of this.seeding.clues) this.isClue[cell] = 1;
  }

  /** Goes on for a moment, and gives the ending that it has come to, if any. One may come more than once. */
  step(budget: Budget): Ending | undefined {
    const { terrain } = this;
    terrain.work = 0;
    if (this.sweepsLeft <= 0) this.startRun();
    const hasEnding = this.sweepsLeft > 0 && this.sweep();
    budget.spend(WORK_OF_A_VISIT * terrain.work);
    return hasEnding ? terrain.toEnding() : undefined;
  }

  private startRun(): void {
    const { terrain, seeding } = this;
    if (!seeding.sow()) return;
    let poolCorners = 0;
    for (const cell of terrain.cells) if (terrain.holders[cell] === SEA) poolCorners += terrain.poolsAt(cell);
    this.faults = seeding.lacks.reduce((faults, lack) => faults + (lack === ANY_AREA ? 0 : lack), poolCorners / 4);
    this.sweepsLeft = this.sweeps = Math.min(MOST_SWEEPS, this.sweeps * SWEEPS_GROWTH);
    this.chances[1] = FIRST_CHANCE;
  }

  /** Offers each cell a flip. Stops with true as soon as one leaves no fault. */
  private sweep(): boolean {
    const { terrain, chances, isClue, random } = this;
    const { cells, holders } = terrain;
    const { lacks } = this.seeding;
    this.sweepsLeft--;
    terrain.findChains();
    terrain.work += cells.length;
    // Products alone, since Math.exp may differ from one platform to the next.
    chances[1] *= 1 - COOLING / this.sweeps;
    for (let cost = 2; cost < chances.length; cost++) chances[cost] = chances[cost - 1] * chances[1];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const isLand = holders[cell] !== SEA;
      const island = isLand ? holders[cell] : terrain.islandBeside(cell);
      if (island === SEA || isClue[cell] === 1) continue;
      const sign = isLand ? 1 : -1;
      const lack = lacks[island];
      const lackAfter = lack === ANY_AREA ? lack : lack + sign;
      const pools = sign * terrain.poolsAt(cell);
      const misses = Math.abs(lackAfter) - Math.abs(lack);
      const cost = pools + COST_OF_AREA * misses;
      if (cost >= 0 && !random.chance(chances[cost])) continue;
      if (!(isLand ? terrain.sink(cell) : terrain.raise(cell, island))) continue;
      lacks[island] = lackAfter;
      this.faults += pools + misses;
      if (this.faults < this.fewestFaults) this.fewestFaults = this.faults;
      if (this.faults === 0) return true;
    }
    return false;
  }
}
