import type { Cell } from "../../model/chart.js";
import type { Random } from "../../model/random.js";
import type { Frame } from "./frame.js";
import type { Judge } from "./judge.js";
import type { Proposal } from "./proposal.js";

/** How many attempts each constraint ended. */
export type Rejections = Record<string, number>;

/** Why attempts have failed. */
export class Failures {
  readonly rejections: Rejections = {};
  /** The cells left open in the attempt that came nearest to one solution. */
  unsettled: readonly Cell[] = [];

  note(constraint: string, open: readonly Cell[] = []): void {
    this.rejections[constraint] = (this.rejections[constraint] ?? 0) + 1;
    if (open.length > 0 && (this.unsettled.length === 0 || open.length < this.unsettled.length)) this.unsettled = open;
  }
}

export interface Errand {
  readonly judge: Judge;
  readonly random: Random;
  readonly failures: Failures;
  /** For the budget. */
  readonly pulse: () => void;
  /** Set where the options include aims that can be dropped, so that it is better to give up soon. */
  readonly isTentative: boolean;
}

/** Finds a unique proposal that meets every option, or nothing once its attempts or its budget run out. */
export type Method = (frame: Frame, errand: Errand) => Proposal | undefined;

/** What most likely kept the islands from fitting the board at all. */
export function tightestFormOf({ options }: Frame): string {
  if (options.layout) return "layout";
  if (options.symmetry) return "symmetry";
  if (options.numbers) return "numbers";
  return options.minIsland !== undefined || options.maxIsland !== undefined ? "island sizes" : "board size";
}
