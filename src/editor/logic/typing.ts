import type { Cell } from "../../index.js";
import { sameCell } from "../../page/data/marks.js";
import type { Work } from "../data/draft.js";
import type { Desk } from "./desk.js";
import { putNumber } from "./edits.js";

/** A setter who tries 3, looks, and tries 4 does not mean 34. */
const DIGIT_GAP_MS = 1000;

/** Joins digits that are typed in quick succession into one number, and one edit. */
export class Typing {
  private last: { cell: Cell; value: number; time: number; result: Work } | undefined;

  constructor(private readonly desk: Desk) {}

  digit(cell: Cell, digit: number, time: number): void {
    const { desk, last } = this;
    const { width, height } = desk.draft.chart;
    const follows = last?.result === desk.draft && sameCell(last.cell, cell) && time - last.time < DIGIT_GAP_MS;
    const joins = follows && last.value * 10 + digit <= width * height;
    const value = joins ? last.value * 10 + digit : digit;
    desk.edit((draft) => putNumber(draft, cell, value), joins ? "revise" : "new");
    this.last = { cell, value, time, result: desk.draft };
  }
}
