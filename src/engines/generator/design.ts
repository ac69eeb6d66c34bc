import type { Chart, Clue, ClueFace, Grade } from "../../model/chart.js";
import type { ChartOptions, FamilyOption, Style } from "../../model/options.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import type { Problem } from "../../model/problem.js";
import type { Random } from "../../model/random.js";
import type { Goal } from "./goal.js";
import type { Sketch } from "./sketch.js";
import type { SurveyedIsland } from "./survey.js";
import type { Tactics } from "./tactics.js";

/** How one chart should look where the options are silent. It is drawn afresh for each, so that charts vary. */
export interface Look {
  /** The least mean area of the islands. */
  readonly meanIsland: number;
  /** Some island is at least this large. */
  readonly showpiece: number;
  readonly maxIsland: number;
  readonly maxOnesShare: number;
  /** The largest share of the cells that may have clues. */
  readonly maxClueShare: number;
  /** The largest share of the clues that may touch another at a corner. */
  readonly maxCornerShare: number;
  /** The least share of the cells that is land. */
  readonly minLandShare: number;
  /** The family's further aims, which only the search over endings pursues. */
  readonly goals: readonly Goal[];
}

export interface IslandLimits {
  readonly min: number;
  readonly max: number;
}

/** What a family's setters do, which the styles imitate. */
export interface Habits {
  /** How often the mixed style draws each of the others, against one another. */
  readonly styles: Readonly<Record<Exclude<Style, "mixed">, number>>;
  /** The same for grades, where the request leaves the difficulty open. */
  readonly grades: Readonly<Record<Grade, number>>;
  /** The largest island in the style of small ones. */
  readonly smallIsland: number;
  /** Sets of up to three numbers that make good charts. */
  readonly numberSets: readonly (readonly number[])[];
}

/** What a clue may say, where it is written before the ending is known. */
export interface Faces {
  /** Missing if no clue may carry a number. */
  readonly numbered?: (value: number) => ClueFace;
  readonly others: readonly ClueFace[];
  /** Whether two clues may stand side by side. */
  readonly mayTouch: boolean;
}

/** What the generator needs to know of a family. */
export interface Design {
  readonly ownOptions: readonly FamilyOption[];
  readonly smallestIsland: number;
  /** The most cells that a generated board may have. */
  readonly largestArea: number;
  /** How many clues an island has, on average if that varies. */
  readonly cluesPerIsland: number;
  /** Whether an island may do with more clues or fewer. */
  readonly hasOptionalClues: boolean;
  /** How many steps it usually takes to mend the ending after one cell is flipped, at the most. */
  readonly mendingSteps: number;
  readonly habits: Habits;

  /** The areas that an island can have, given the rules, the numbers allowed and the family's own options. */
  areasFor(options: ChartOptions): IslandLimits;
  /** The options that lift what a style asks of this family, if the request may leave no room for it. */
  concessionTo?(options: ChartOptions): Partial<ChartOptions> | undefined;
  facesFor(options: ChartOptions): Faces;
  /** Whether the search over clues is the likelier to meet a request. */
  suitsClueSearch(options: ChartOptions): boolean;
  /** Other tactics for the search over clues, if a request has islands so large that the usual ones fail. */
  sprawlFor(options: ChartOptions): Tactics | undefined;

  /** Why the family can have no such chart, as a sentence, where that is plain from the options. */
  findConflict(options: ChartOptions, given: readonly Clue[]): string | undefined;
  /** Which of the family's own options a chart does not meet. */
  findUnmet(options: ChartOptions, chart: Chart): Problem[];
  drawLook(options: ChartOptions, random: Random): Look;
  /** The aims that the family's own options set. */
  goalsFor(options: ChartOptions): Goal[];
  /** A goal that is far quicker to measure than what the grader settles at this tier, and nearly always implies it. */
  rehearse?(board: PaddedBoard, tier: "easy" | "medium"): Goal | undefined;

  /** 0 if the island can take clues that obey the rules, its sites and the layout; the further off, the higher. */
  misfit(island: SurveyedIsland, sketch: Sketch): number;
  /** Gives a fitting island true clues, keeping those that still hold. */
  dress(island: SurveyedIsland, sketch: Sketch, random: Random): void;
  /** Makes one random change to a dressed island's clues, favouring the `focus` cell. Sites stay as they are. */
  varyClues(island: SurveyedIsland, sketch: Sketch, focus: number, random: Random): void;
}
