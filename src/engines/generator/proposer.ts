import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { Random } from "../../model/random.js";
import type { Budget } from "./budget.js";
import { type Frame, orbitAt } from "./frame.js";
import type { Judge } from "./judge.js";
import { Mender } from "./mender.js";
import type { StartPlan } from "./plan.js";
import { Proposal, type Tools } from "./proposal.js";
import { Sketch } from "./sketch.js";
import { cellsOf, Survey } from "./survey.js";

/** The shares of variations that change a clue and not the ending, that land beside the focus, and that flip two cells. */
const CLUE_SHARE = 0.3;
const BESIDE_SHARE = 0.4;
const SWAP_SHARE = 0.3;

const STEPS_PER_CELL_AGAINST_ONES = 4;

/** What making a variation costs, in passes of the grader over the board. */
const VARIATION_COST = 0.1;

/** Makes a first proposal, and variations on proposals. All that it hands out obeys the rules; none of it need be unique. */
export class Proposer {
  private readonly survey: Survey;
  private readonly tools: Tools;
  private readonly mender: Mender;
  private readonly sketches: readonly [Sketch, Sketch];

  constructor(
    private readonly frame: Frame,
    private readonly startPlan: StartPlan,
    judge: Judge,
    readonly budget: Budget,
    private readonly random: Random,
  ) {
    this.survey = new Survey(frame.board);
    this.tools = { survey: this.survey, judge, budget };
    this.mender = new Mender(frame, startPlan.limits, this.tools, random);
    this.sketches = [new Sketch(frame), new Sketch(frame)];
  }

  /** A random proposal, if one turns up. */
  begin(): Proposal | undefined {
    const { frame, random } = this;
    const [sketch] = this.sketches;
    const isDrawn = this.drawAtRandom(sketch) || this.drawFromLayout(sketch);
    let proposal = isDrawn ? this.dress(sketch, frame.board.cells) : undefined;
    for (let left = random.below(this.startPlan.stirs + 1); proposal && left > 0; left--)
      proposal = this.vary(proposal, random.pick(frame.board.cells)) ?? proposal;
    return proposal;
  }

  private drawAtRandom(sketch: Sketch): boolean {
    const { frame, mender, random } = this;
    const { board, pinned, sited } = frame;
    const { limits, siteCount, avoidOnes } = this.startPlan;
    if (!sketch.pin()) return false;
    if (sited) this.scatterSites(sketch, siteCount - pinned.size);
    // A thin board has no pool to start an island from.
    if (!sketch.terrain.includes(LAND_CELL)) random.shuffle([...board.cells]).some((cell) => mender.flip(sketch, cell));
    if (avoidOnes && limits.min === 1) {
      const fussy = new Mender(frame, { ...limits, min: 2 }, this.tools, random);
      fussy.mend(sketch, board.cells, STEPS_PER_CELL_AGAINST_ONES * board.cells.length);
    }
    return this.mendAll(sketch);
  }

  /** A layout that is nearly a chart already has so few endings that only the solver will find one. */
  private drawFromLayout(sketch: Sketch): boolean {
    const { options } = this.frame;
    const ending = options.layout && !options.ending ? this.tools.judge.layoutEnding() : undefined;
    if (!ending) return false;
    sketch.paint(ending);
    return sketch.pin() && this.mendAll(sketch);
  }

  private mendAll(sketch: Sketch): boolean {
    const { board, design, pinned } = this.frame;
    // Pinned clues leave few ways to mend a fault, and a fresh start would only meet them again.
    const flips = (board.cells.length + 20) * (pinned.size > 0 ? 4 : 1);
    return this.mender.mend(sketch, board.cells, design.mendingSteps * flips);
  }

  /** A proposal that differs near `focus`, if the change works out. It lasts until the next variation on `proposal`. */
  vary(proposal: Proposal, focus: number, fewerClues = false): Proposal | undefined {
    const { frame, random } = this;
    const base = proposal.sketch;
    const sketch = this.sketches[base === this.sketches[0] ? 1 : 0];
    sketch.copyFrom(base);
    this.budget.spend(VARIATION_COST * frame.board.cells.length);
    if (fewerClues && frame.design.hasOptionalClues && random.chance(0.5)) return this.dropClue(base, sketch, focus);
    if (frame.options.ending || random.chance(CLUE_SHARE)) {
      const cell = this.landNear(sketch, focus);
      if (cell === undefined) return undefined;
      return frame.sited && random.chance(0.7)
        ? this.moveSite(base, sketch, cell)
        : this.changeClues(base, sketch, cell);
    }
    const cell = random.chance(BESIDE_SHARE) ? frame.board.near(focus, 1, random) : focus;
    return sketch.sites[cell] ? this.moveSite(base, sketch, cell) : this.reshape(base, sketch, cell);
  }

  private reshape(base: Sketch, sketch: Sketch, cell: number): Proposal | undefined {
    const { mender, random } = this;
    if (!random.chance(SWAP_SHARE) && mender.flip(sketch, cell)) return this.finish(base, sketch, [cell]);
    // Most of the sea is a single strand, which can be blocked only if a way round is opened.
    const other = sketch.board.near(cell, 1, random);
    if (sketch.terrain[other] === sketch.terrain[cell]) return undefined;
    const [sunk, raised] = sketch.terrain[cell] === LAND_CELL ? [cell, other] : [other, cell];
    return mender.flip(sketch, sunk) && mender.flip(sketch, raised)
      ? this.finish(base, sketch, [sunk, raised])
      : undefined;
  }

  private scatterSites(sketch: Sketch, count: number): void {
    const { board } = this.frame;
    const isApart = (cell: number): boolean => board.sides.every((side) => !sketch.sites[cell + side]);
    let left = count;
    for (const cell of this.random.shuffle([...board.cells])) {
      if (left <= 0) return;
      const orbit = orbitAt(this.frame, cell);
      const touchesItself = board.sides.some((side) => orbit.includes(cell + side));
      if (!touchesItself && isApart(cell) && this.mender.resite(sketch, [], orbit)) left -= orbit.length;
    }
  }

  private landNear(sketch: Sketch, focus: number): number | undefined {
    let cell = focus;
    for (let tries = 0; tries < 8; tries++) {
      if (sketch.terrain[cell] === LAND_CELL) return cell;
      cell = sketch.board.near(focus, tries < 4 ? 1 : 2, this.random);
    }
    return undefined;
  }

  private changeClues(base: Sketch, sketch: Sketch, cell: number): Proposal | undefined {
    const { survey } = this;
    survey.begin();
    survey.measure(sketch, cell);
    this.frame.design.varyClues(survey, sketch, cell, this.random);
    const isChanged = cellsOf(survey).some((each) => sketch.clues[each] !== base.clues[each]);
    return isChanged ? this.draftOf(sketch) : undefined;
  }

  private dropClue(base: Sketch, sketch: Sketch, cell: number): Proposal | undefined {
    if (!sketch.clues[cell]) return undefined;
    if (this.frame.sited) return this.replaceSites(base, sketch, orbitAt(this.frame, cell), []);
    sketch.clues[cell] = undefined;
    return this.draftOf(sketch);
  }

  /** Removes the site at a land cell, or puts one there, which most often takes the place of another of its island. */
  private moveSite(base: Sketch, sketch: Sketch, cell: number): Proposal | undefined {
    const { frame, random, survey } = this;
    if (sketch.sites[cell]) return this.replaceSites(base, sketch, orbitAt(frame, cell), []);
    survey.begin();
    survey.measure(sketch, cell);
    const others = survey.cells
      .subarray(0, survey.size)
      .filter((other) => sketch.sites[other] && !frame.pinned.has(other));
    const from = others.length > 0 && random.chance(0.6) ? orbitAt(frame, random.pick(others)) : [];
    return this.replaceSites(base, sketch, from, orbitAt(frame, cell));
  }

  private replaceSites(base: Sketch, sketch: Sketch, from: number[], to: number[]): Proposal | undefined {
    return this.mender.resite(sketch, from, to) && this.finish(base, sketch, [...from, ...to]);
  }

  private finish(base: Sketch, sketch: Sketch, touched: readonly number[]): Proposal | undefined {
    if (!this.mender.mend(sketch, touched, this.frame.design.mendingSteps * touched.length)) return undefined;
    const changed = sketch.changesFrom(base);
    return changed.length > 0 ? this.dress(sketch, changed) : undefined;
  }

  /** Brings the clues up to date on the islands in and beside the changed cells. */
  private dress(sketch: Sketch, changed: readonly number[]): Proposal | undefined {
    const { frame, survey } = this;
    for (const cell of changed) {
      if (frame.sited ? !sketch.sites[cell] : sketch.terrain[cell] === SEA_CELL) sketch.clues[cell] = undefined;
    }
    survey.begin();
    for (const cell of changed) {
      this.dressAt(sketch, cell);
      for (const side of frame.board.sides) this.dressAt(sketch, cell + side);
    }
    return this.draftOf(sketch);
  }

  private dressAt(sketch: Sketch, cell: number): void {
    if (this.survey.measure(sketch, cell)) this.frame.design.dress(this.survey, sketch, this.random);
  }

  private draftOf(sketch: Sketch): Proposal | undefined {
    return sketch.clues.some((clue) => clue !== undefined) ? new Proposal(sketch, this.tools) : undefined;
  }
}
