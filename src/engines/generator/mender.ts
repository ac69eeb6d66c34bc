import { LAND_CELL, OFF_BOARD, SEA_CELL } from "../../model/cell-state.js";
import type { Random } from "../../model/random.js";
import type { Budget } from "./budget.js";
import type { IslandLimits } from "./design.js";
import { type Frame, orbitAt } from "./frame.js";
import { FAULT, IslandCosts } from "./island-costs.js";
import type { Tools } from "./proposal.js";
import type { Sketch } from "./sketch.js";
import type { Survey } from "./survey.js";

/** A cost, like FAULT. A step that raises the cost is kept with a chance, the noise, for each unit of the rise. */
const LOST_SITE = 2;

/** A long walk takes these in turn: noise shakes loose what is stuck, and calm lets a crowded board settle. */
const NOISES = [0.68, 0.55, 0.4];
const STEPS_PER_NOISE = 1000;

/** The shares of steps that land beside their target, and that change a site and not the ending. */
const WANDER_SHARE = 0.2;
const RESITE_SHARE = 0.15;

/** What a step costs, in cells of the budget. */
const STEP_COST = 0.3;

const NOWHERE = -1;

/**
 * Makes a sketch obey the rules by a random walk. Each step picks a fault (a pool, or an island that does not fit),
 * tries a small change beside it, and keeps the change if things got no worse, or now and then even if they did.
 */
export class Mender {
  private readonly survey: Survey;
  private readonly budget: Budget;
  private readonly islands: IslandCosts;
  /** Every fault touches one of these cells. */
  private readonly suspects: number[] = [];
  /** A cell that must not be flipped back, so that mending does not simply undo a change. */
  private held = NOWHERE;
  private noise = NOISES[0];

  constructor(
    private readonly frame: Frame,
    limits: IslandLimits,
    { survey, budget }: Tools,
    private readonly random: Random,
  ) {
    this.survey = survey;
    this.budget = budget;
    this.islands = new IslandCosts(frame, limits, survey);
  }

  /** Mends the faults around the cells that changed. False if some are left after `steps` steps. */
  mend(sketch: Sketch, changed: readonly number[], steps: number): boolean {
    const { suspects, random } = this;
    suspects.length = 0;
    this.islands.forget();
    for (const cell of changed) this.suspect(sketch, cell);
    this.held = changed.length === 1 ? changed[0] : NOWHERE;
    for (let step = 0; suspects.length > 0; ) {
      const index = random.below(suspects.length);
      const target = this.targetAt(sketch, suspects[index]);
      if (target === NOWHERE) {
        suspects[index] = suspects[suspects.length - 1];
        suspects.pop();
        continue;
      }
      if (step >= steps || this.budget.isSpent) return false;
      this.noise = NOISES[Math.floor(step++ / STEPS_PER_NOISE) % NOISES.length];
      this.tryChange(sketch, target);
    }
    return true;
  }

  /** Flips a cell if the request allows it and the sea stays whole. */
  flip(sketch: Sketch, cell: number): boolean {
    if (!this.mayFlip(sketch, cell)) return false;
    sketch.flip(cell);
    if (this.survey.seaSurvives(sketch, cell)) return true;
    sketch.flip(cell);
    return false;
  }

  /** Takes the sites off some cells and puts them on others, which become land. Gives the way back, or nothing if it cannot. */
  resite(sketch: Sketch, from: readonly number[], to: readonly number[]): (() => void) | undefined {
    const { pinned, barred } = this.frame;
    if (from.some((cell) => pinned.has(cell)) || to.some((cell) => sketch.sites[cell] || barred.has(cell)))
      return undefined;
    const raised: number[] = [];
    const mark = (cells: readonly number[], site: number): void => {
      for (const cell of cells) sketch.sites[cell] = site;
    };
    const undo = (): void => {
      for (const cell of raised) sketch.flip(cell);
      mark(to, 0);
      mark(from, 1);
    };
    for (const cell of to) {
      if (sketch.terrain[cell] === LAND_CELL) continue;
      if (!this.flip(sketch, cell)) {
        undo();
        return undefined;
      }
      raised.push(cell);
    }
    mark(from, 0);
    mark(to, 1);
    return undo;
  }

  private mayFlip(sketch: Sketch, cell: number): boolean {
    return sketch.terrain[cell] !== OFF_BOARD && !sketch.sites[cell] && !this.frame.options.ending;
  }

  private suspect(sketch: Sketch, cell: number): void {
    this.suspects.push(cell);
    if (sketch.terrain[cell] !== SEA_CELL) return;
    // The sinking of this cell may have split an island.
    for (const side of sketch.board.sides)
      if (sketch.terrain[cell + side] === LAND_CELL) this.suspects.push(cell + side);
  }

  /** A random cell in or beside the fault at `cell`, or NOWHERE if there is no fault. */
  private targetAt(sketch: Sketch, cell: number): number {
    const { survey, random } = this;
    const { board } = sketch;
    if (sketch.terrain[cell] === LAND_CELL) {
      if (!this.islands.hasFault(sketch, cell)) return NOWHERE;
      survey.begin();
      survey.measure(sketch, cell);
      const inside = survey.cells[random.below(survey.size)];
      const beside = inside + board.sides[random.below(4)];
      return sketch.terrain[beside] === OFF_BOARD || random.chance(0.3) ? inside : beside;
    }
    const first = random.below(4);
    for (let square = first; square < first + 4; square++) {
      const corner = cell - (square & 1) - ((square >> 1) & 1) * board.stride;
      if (sketch.isPool(corner)) return corner + random.below(2) + random.below(2) * board.stride;
    }
    return NOWHERE;
  }

  private tryChange(sketch: Sketch, target: number): void {
    const { frame, random } = this;
    this.budget.spend(STEP_COST);
    const cell = random.chance(WANDER_SHARE) ? sketch.board.near(target, 1, random) : target;
    if (frame.sited && (sketch.sites[cell] || random.chance(frame.options.ending ? 1 : RESITE_SHARE))) {
      this.tryResite(sketch, cell);
    } else if (cell !== this.held && this.mayFlip(sketch, cell)) this.tryFlip(sketch, cell);
  }

  private tryFlip(sketch: Sketch, cell: number): void {
    const before = this.islands.recall(sketch, cell) + FAULT * sketch.poolsAt(cell);
    sketch.flip(cell);
    this.survey.begin();
    if (this.accepts(this.costAt(sketch, cell) - before) && this.survey.seaSurvives(sketch, cell)) {
      this.islands.update(sketch, cell);
      this.suspect(sketch, cell);
    } else sketch.flip(cell);
  }

  /** Adds a site at the cell, or removes or shifts the one that is there, with all of its images. */
  private tryResite(sketch: Sketch, cell: number): void {
    const { frame, random } = this;
    const here = orbitAt(frame, cell);
    const from = sketch.sites[cell] ? here : [];
    const to = from.length === 0 ? here : random.chance(0.3) ? [] : orbitAt(frame, sketch.board.near(cell, 1, random));
    const changed = [...from, ...to];
    const before = this.costOf(sketch, changed);
    const undo = this.resite(sketch, from, to);
    if (!undo) return;
    // Where clues are optional, dropping a site mends any fault, so it must have a price or none would be left.
    const price = frame.design.hasOptionalClues ? LOST_SITE * Math.max(0, from.length - to.length) : 0;
    if (this.accepts(this.costOf(sketch, changed) + price - before)) {
      this.islands.forget();
      this.suspects.push(...changed);
    } else undo();
  }

  private accepts(rise: number): boolean {
    for (let unit = 0; unit < rise; unit++) if (!this.random.chance(this.noise)) return false;
    return true;
  }

  private costOf(sketch: Sketch, cells: readonly number[]): number {
    this.survey.begin();
    return cells.reduce((cost, cell) => cost + this.costAt(sketch, cell), 0);
  }

  /** The cost of all that a change to this cell can alter: its squares, and the islands that it is in or beside. */
  private costAt(sketch: Sketch, cell: number): number {
    return this.islands.measure(sketch, cell) + FAULT * sketch.poolsAt(cell);
  }
}
