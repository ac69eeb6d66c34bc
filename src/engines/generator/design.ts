import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import type { Goal, OptionGoals } from "./goals.js";
import type { Request } from "./request.js";
import type { Sketch } from "./sketch.js";
import type { Traits } from "./traits.js";

/** What the generator needs to know of a family. */
export interface Design extends Traits {
  /** The goal of each option that only this family takes. */
  readonly ownGoals: OptionGoals;
  /** Why the family can have no such chart, as a sentence, where that is plain from the options. */
  findConflict?(request: Request): string | undefined;
  /** The type of clue that carries a number, if the moves over clues may make a chart of those alone. */
  numberType(options: ChartOptions): "number" | "circle" | undefined;
  drawLook(request: Request, random: Random): Look;

  // These are about the island that a sketch has just measured.
  /** 0 if it can take clues that obey the rules, its sites and the layout; the further off, the higher. */
  misfit(sketch: Sketch): number;
  /** Gives it true clues, keeping those that still hold. */
  writeClues(sketch: Sketch, random: Random): void;
  /** Makes one random change to its clues, favouring the `focus` cell. Sites stay as they are. */
  varyClues(sketch: Sketch, focus: number, random: Random): void;
}

/** How one chart should look where the options are silent. It is drawn afresh for each, so that charts vary. */
export interface Look {
  readonly maxIsland: number;
  /** How many clues to begin with, where their places come first. */
  readonly sites: number;
  readonly goals: readonly Goal[];
}
