import type { Random } from "../../../model/random.js";
import { tokenOf } from "../../../model/tokens.js";
import type { Look } from "../design.js";
import type { Frame } from "../frame.js";
import { Plan } from "../plan.js";
import type { Tools } from "../proposal.js";
import { Proposer } from "../proposer.js";
import type { Appraisal, Appraiser } from "./appraiser.js";
import { type Arrangement, Arranger } from "./arranger.js";
import { Palette } from "./palette.js";
import { tasteOf } from "./taste.js";

/** What a trial costs when it needs no deduction, as a share of one. */
const TRIAL_COST = 0.05;
const SCATTERS = 200;

interface Position {
  readonly arrangement: Arrangement;
  readonly appraisal: Appraisal;
  /** The appraisal's cost, and that of the look. */
  readonly cost: number;
}

/** One walk from a random arrangement. */
export class Attempt {
  /** A walk comes back to the same clues again and again. */
  private readonly appraised = new Map<string, Appraisal | undefined>();
  private readonly look: Look;
  private readonly palette: Palette;
  private readonly arranger: Arranger;

  constructor(
    private readonly frame: Frame,
    private readonly appraiser: Appraiser,
    private readonly tools: Tools,
    private readonly random: Random,
  ) {
    this.look = { ...frame.design.drawLook(frame.options, random), ...frame.tactics.look };
    this.palette = new Palette(frame, this.look);
    this.arranger = new Arranger(frame, this.palette, random);
  }

  /** The chart, or else what came nearest. Nothing if every scatter was a contradiction. */
  run(): Appraisal | undefined {
    const { arranger, random } = this;
    const { budget } = this.tools;
    const { cells } = this.frame.board;
    const { patience, slipChance } = this.frame.tactics;
    let position = this.weigh(this.fitToLayout(), Infinity);
    for (let tries = 0; !position && tries < SCATTERS; tries++) position = this.weigh(arranger.scatter(), Infinity);
    if (!position) return undefined;
    let best = position;
    for (let idle = 0; idle < patience * cells.length && !position.appraisal.proposal && !budget.isSpent; idle++) {
      const { open }: Appraisal = position.appraisal;
      let limit: number = position.cost;
      while (random.chance(slipChance)) limit++;
      const focus: number = random.pick(open.length > 0 ? open : cells);
      const trial = this.weigh(arranger.vary(position.arrangement, focus), limit);
      if (!trial) continue;
      position = trial;
      if (trial.cost < best.cost) [best, idle] = [trial, 0];
    }
    if (position.appraisal.proposal) return position.appraisal;
    // What a unique puzzle lacked tells the user more than that the others were not unique.
    return [...this.appraised.values()].findLast((appraisal) => appraisal?.isUnique) ?? best.appraisal;
  }

  /** Random clues in fixed places nearly always contradict one another, and those that are true of an ending never do. */
  private fitToLayout(): Arrangement | undefined {
    const { frame, random } = this;
    const { judge, budget } = this.tools;
    if (frame.pinned.size === 0 || frame.options.eachOnce) return undefined;
    const proposal = new Proposer(
      frame,
      new Plan(frame, this.look, judge, false).startPlan(),
      judge,
      budget,
      random,
    ).begin();
    return proposal && new Map(proposal.puzzle.clues.map((clue) => [frame.board.indexOf(clue), clue]));
  }

  /** Nothing, if the clues contradict one another or cost more than `limit`. */
  private weigh(arrangement: Arrangement | undefined, limit: number): Position | undefined {
    const { frame, appraised } = this;
    this.tools.budget.spend(TRIAL_COST * frame.board.cells.length);
    if (!arrangement) return undefined;
    const clues = this.arranger.cluesOf(arrangement);
    const taste = tasteOf(frame, this.look, this.palette, clues);
    if (taste > limit) return undefined;
    const key = clues.map((clue) => `${frame.board.indexOf(clue)}:${tokenOf(clue)}`).join();
    if (!appraised.has(key)) appraised.set(key, this.appraiser.appraise(clues));
    const appraisal = appraised.get(key);
    if (!appraisal) return undefined;
    const cost = appraisal.cost + taste;
    return cost <= limit || appraisal.proposal ? { arrangement, appraisal, cost } : undefined;
  }
}
