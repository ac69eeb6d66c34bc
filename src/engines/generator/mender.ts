import { LAND_CELL, OFF_BOARD, SEA_CELL } from "../../model/cell-state.js";
import type { Random } from "../../model/random.js";
import type { Design } from "./design.js";
import type { Sketch } from "./sketch.js";
import type { Range } from "./traits.js";
import { TUNING } from "./tuning.js";

const NOWHERE = -1;

/**
 * Makes a sketch obey the rules again after a change. Each step picks a fault (a pool, or an island that does not fit),
 * tries a small change beside it, and keeps the change if things got no worse, or now and then even if they did.
 */
export class Mender {
  /** How many steps it has taken in all. */
  steps = 0;
  /** Every fault touches one of these cells. */
  private readonly suspects: number[] = [];
  /** A cell that must not be flipped back, so that mending does not simply undo a change. */
  private held = NOWHERE;
  private noise = 0;

  constructor(
    private readonly sketch: Sketch,
    private readonly design: Design,
    private readonly areas: Range,
    private readonly random: Random,
  ) {}

  /** Mends the faults around the cells that changed. False if some are left after `steps` steps. */
  mend(changed: readonly number[], steps: number): boolean {
    const { suspects, random } = this;
    const { noises, stepsPerNoise } = TUNING.mender;
    suspects.length = 0;
    for (const cell of changed) this.suspect(cell);
    this.held = changed.length === 1 ? changed[0] : NOWHERE;
    for (let step = 0; suspects.length > 0; ) {
      const index = random.below(suspects.length);
      const target = this.targetAt(suspects[index]);
      if (target === NOWHERE) {
        suspects[index] = suspects[suspects.length - 1];
        suspects.pop();
        continue;
      }
      if (step >= steps) return false;
      this.steps++;
      this.noise = noises[Math.floor(step++ / stepsPerNoise) % noises.length];
      this.tryChange(target);
    }
    return true;
  }

  /** Flips a cell if the request allows it and the sea stays whole. */
  flip(cell: number): boolean {
    const { sketch } = this;
    if (!this.mayFlip(cell)) return false;
    sketch.flip(cell);
    if (sketch.seaSurvives(cell)) return true;
    sketch.flip(cell);
    return false;
  }

  /** Takes the sites off some cells and puts them on others, which become land. Gives the way back, or nothing if it cannot. */
  resite(from: readonly number[], to: readonly number[]): (() => void) | undefined {
    const { sketch } = this;
    const { pinned, barred } = sketch.request;
    if (from.some((cell) => pinned.has(cell)) || to.some((cell) => sketch.sites[cell] || barred.has(cell)))
      return undefined;
    const raised: number[] = [];
    const undo = (): void => {
      for (const cell of raised) sketch.flip(cell);
      for (const cell of to) sketch.sites[cell] = 0;
      for (const cell of from) sketch.sites[cell] = 1;
    };
    for (const cell of to) {
      if (sketch.terrain[cell] === LAND_CELL) continue;
      if (!this.flip(cell)) return void undo();
      raised.push(cell);
    }
    for (const cell of from) sketch.sites[cell] = 0;
    for (const cell of to) sketch.sites[cell] = 1;
    return undo;
  }

  private mayFlip(cell: number): boolean {
    const { terrain, sites, request } = this.sketch;
    return terrain[cell] !== OFF_BOARD && !sites[cell] && !request.options.ending;
  }

  private suspect(cell: number): void {
    const { terrain, board } = this.sketch;
    this.suspects.push(cell);
    // The sinking of this cell may have split an island.
    if (terrain[cell] === SEA_CELL)
      for (const side of board.sides) if (terrain[cell + side] === LAND_CELL) this.suspects.push(cell + side);
  }

  /** A random cell in or beside the fault at `cell`, or NOWHERE if there is no fault. */
  private targetAt(cell: number): number {
    const { sketch, random } = this;
    const { sides, stride } = sketch.board;
    sketch.begin();
    if (sketch.measure(cell)) {
      if (this.faultsOfMeasured() === 0) return NOWHERE;
      const inside = sketch.cells[random.below(sketch.size)];
      const beside = inside + sides[random.below(4)];
      return sketch.terrain[beside] === OFF_BOARD || random.chance(TUNING.mender.inside) ? inside : beside;
    }
    const first = random.below(4);
    for (let square = first; square < first + 4; square++) {
      const corner = cell - (square & 1) - ((square >> 1) & 1) * stride;
      if (sketch.isPool(corner)) return corner + random.below(2) + random.below(2) * stride;
    }
    return NOWHERE;
  }

  private tryChange(target: number): void {
    const { sketch, random } = this;
    const { isSited, options, design } = sketch.request;
    const cell = random.chance(TUNING.mender.wander) ? sketch.board.near(target, 1, random) : target;
    // A further site mends nothing where islands need no clue.
    const mayAdd = design.numbersPerIsland > 0 || options.unmarked === "forbidden";
    if (isSited && (sketch.sites[cell] || (mayAdd && (options.ending || random.chance(TUNING.mender.resite)))))
      this.tryResite(cell);
    else if (cell !== this.held && this.mayFlip(cell)) this.tryFlip(cell);
  }

  private tryFlip(cell: number): void {
    const { sketch } = this;
    sketch.begin();
    const before = this.costAt(cell);
    sketch.flip(cell);
    sketch.begin();
    if (this.accepts(this.costAt(cell) - before) && sketch.seaSurvives(cell)) this.suspect(cell);
    else sketch.flip(cell);
  }

  /** Adds a site at the cell, or removes or shifts the one that is there, with all of its images. */
  private tryResite(cell: number): void {
    const { sketch, random } = this;
    const { request, board } = sketch;
    const from = sketch.sites[cell] ? request.imagesAt(cell) : [];
    const isDropped = from.length > 0 && random.chance(TUNING.mender.drop);
    const to = isDropped ? [] : request.imagesAt(from.length > 0 ? board.near(cell, 1, random) : cell);
    const changed = [...from, ...to];
    const before = this.costOf(changed);
    const undo = this.resite(from, to);
    if (!undo) return;
    const price =
      request.design.numbersPerIsland > 0 ? 0 : TUNING.mender.lostSite * Math.max(0, from.length - to.length);
    if (this.accepts(this.costOf(changed) + price - before)) this.suspects.push(...changed);
    else undo();
  }

  private accepts(rise: number): boolean {
    for (let unit = 0; unit < rise; unit++) if (!this.random.chance(this.noise)) return false;
    return true;
  }

  private costOf(cells: readonly number[]): number {
    this.sketch.begin();
    return cells.reduce((cost, cell) => cost + this.costAt(cell), 0);
  }

  /** The cost of all that a change to this cell can alter: its squares, and the islands that it is in or beside. */
  private costAt(cell: number): number {
    const { sketch } = this;
    if (sketch.terrain[cell] === LAND_CELL) return this.islandCostAt(cell);
    let cost = TUNING.mender.fault * sketch.poolsAt(cell);
    for (let side = 0; side < 4; side++) cost += this.islandCostAt(cell + sketch.board.sides[side]);
    return cost;
  }

  private islandCostAt(cell: number): number {
    const { fault, island, loneCell } = TUNING.mender;
    if (!this.sketch.measure(cell)) return 0;
    return fault * this.faultsOfMeasured() + island + (this.sketch.size === 1 ? loneCell : 0);
  }

  private faultsOfMeasured(): number {
    const { sketch, areas } = this;
    const misfit = this.design.misfit(sketch);
    if (sketch.size > areas.max) return misfit + sketch.size - areas.max;
    return sketch.size < areas.min ? Math.max(misfit, 1) : misfit;
  }
}
