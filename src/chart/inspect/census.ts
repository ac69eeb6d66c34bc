import { findViolations } from "../../engines/checker/ending.js";
import { type Answer, Inquiry, type Wish } from "../../engines/solver/inquiry.js";
import type { Family } from "../../families/family.js";
import { type Ending, LAND, type Marks, type Puzzle, UNMARKED } from "../../model/chart.js";
import { indexOf } from "../../model/grid.js";
import type { Deadline } from "../deadline.js";
import type { SolveStatus } from "../solve.js";

/** What is known of a draft's endings so far. Each method adds to it until its deadline, and can be called again. */
export class Census {
  /** The first two endings. */
  readonly solutions: Ending[] = [];
  found = 0;
  /** Whether every ending has been found. */
  isComplete = false;
  /** How many cells have been seen both ways. */
  openCount = 0;

  private readonly inquiry: Inquiry;
  /** By cell: what it is in every ending found, or `?`. */
  private shared: string[] = [];
  /** The cells neither seen both ways nor proved forced, each with the value not seen yet. */
  private doubts: Wish[] = [];
  private run = 0;
  /** Odd, so that the first try at each cell leans towards the values not seen yet. */
  private pass = 1;

  /** `work` bounds the solver's work in all, as `limit` does its time. */
  constructor(
    private readonly family: Family,
    private readonly puzzle: Puzzle,
    limit: Deadline,
    work = Infinity,
  ) {
    const deadline = performance.now() + 1000 * limit.rest().timeoutSeconds;
    const isSolution = (ending: Ending): boolean => findViolations(family.rules, puzzle, ending).length === 0;
    this.inquiry = new Inquiry(family.encoding, puzzle, { deadline, work }, isSolution);
  }

  get status(): SolveStatus {
    if (this.found > 1) return "multiple";
    if (!this.isComplete) return "undecided";
    return this.found === 1 ? "unique" : "none";
  }

  get isTooLarge(): boolean {
    return this.inquiry.isTooLarge;
  }

  /** Whether every cell is known to be open or forced. */
  get isSettled(): boolean {
    return this.isComplete || (this.found > 0 && this.doubts.length === 0);
  }

  /** The cells proved forced. */
  get forced(): Marks {
    const { width, height, clues } = this.puzzle;
    const marks = this.found > 0 ? [...this.shared] : new Array<string>(width * height).fill(UNMARKED);
    for (const { index } of this.doubts) marks[index] = UNMARKED;
    for (const clue of clues) marks[indexOf(this.puzzle, clue)] = LAND;
    return Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width).join(""));
  }

  isOpen(index: number): boolean {
    return this.shared[index] === UNMARKED;
  }

  countUpTo(most: number): { count: number; countIsExact: boolean } {
    return { count: Math.min(this.found, most), countIsExact: this.isComplete && this.found <= most };
  }

  /** Finds endings until it has `wanted`, or all of them. */
  gather(wanted: number, deadline: Deadline): void {
    while (this.found < wanted && !this.isComplete && !this.inquiry.isSpent) {
      const answer = this.inquiry.another(this.run++);
      this.record(answer);
      if (answer === "none") [this.isComplete, this.doubts] = [true, []];
      if (answer !== "unsettled") this.run = 0;
      if (deadline.isPast) return;
    }
  }

  /**
   * Asks of each doubtful cell for an ending that has it the other way, and stops early if more than `mostOpen` are open.
   * The solver leaves out the endings found so far, but those all agree on the cell, so its "none" is a proof.
   * The cells take turns, so that a hard one holds up no other.
   */
  settle(deadline: Deadline, mostOpen = Infinity): void {
    for (; this.doubts.length > 0; this.pass++) {
      for (const doubt of this.doubts) {
        if (this.openCount > mostOpen || this.inquiry.isSpent || deadline.isPast) return;
        if (this.isOpen(doubt.index)) continue;
        const answer = this.inquiry.anotherWith(doubt, this.doubts, this.pass);
        this.record(answer);
        if (answer === "none") this.doubts = this.doubts.filter((other) => other !== doubt);
      }
    }
  }

  /** Call it when there are no more questions. */
  close(): void {
    this.inquiry.close();
  }

  private record(answer: Answer): void {
    if (typeof answer === "string") return;
    const [broken] = findViolations(this.family.rules, this.puzzle, answer);
    if (broken) throw new Error(`The solver broke a rule. ${broken.message}`);
    if (this.found++ < 2) this.solutions.push(answer);
    const cells = answer.join("");
    if (this.found === 1) {
      this.shared = [...cells];
      this.doubts = this.shared.map((symbol, index) => ({ index, isLand: symbol !== LAND }));
    }
    for (let index = 0; index < cells.length; index++) {
      if (this.isOpen(index) || this.shared[index] === cells[index]) continue;
      this.shared[index] = UNMARKED;
      this.openCount++;
    }
    this.doubts = this.doubts.filter(({ index }) => !this.isOpen(index));
  }
}
