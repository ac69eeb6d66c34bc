import { isBroken } from "../faults.js";
import { Findings } from "../findings.js";
import { copyOf } from "../moves.js";
import type { FamilyBoard } from "../reasoning.js";

const NOT_REFUTED = Number.POSITIVE_INFINITY;

/** How far an assumption is followed. */
export interface Reach {
  /** The longest refutation that counts. */
  readonly limit: number;
  /** Whether the hard techniques are used where the easy and medium ones give out. */
  readonly deep: boolean;
}

const consequences = new Findings();
/** The board that all trials work on, each in its turn. */
let workspace: FamilyBoard | undefined;

/** One assumption, and how far it has been followed. It holds no board, so that many can wait. */
export class Trial {
  /** How many rounds of consequences it has drawn. All techniques share each, so side effects do not add to it. */
  rounds = 0;
  /** How many steps deep the reasoning goes before a rule breaks. */
  refutation = NOT_REFUTED;
  /** Whether the techniques gave out in the last round. */
  isStalled = false;
  /** The cells that it has settled, in order, each with its state. */
  private readonly marks: number[];
  private carried: readonly unknown[] | undefined;

  constructor(
    readonly cell: number,
    readonly state: number,
  ) {
    this.marks = [cell, state];
  }

  get isRefuted(): boolean {
    return this.refutation !== NOT_REFUTED;
  }

  /**
   * Goes one round on from where it had come to from `start`: looks for a fault, and then, if
   * that might give a refutation within the limit, for consequences. Says whether there is a next round.
   */
  advance(start: FamilyBoard, { limit, deep }: Reach): boolean {
    const board = this.setUp(start);
    if (isBroken(board)) this.refutation = this.rounds;
    if (this.isRefuted || this.rounds >= limit) return false;
    collectConsequences(board, deep);
    this.isStalled = consequences.count === 0;
    if (consequences.clash) this.refutation = this.rounds + 1;
    if (consequences.clash || this.isStalled) return false;
    consequences.appendTo(this.marks);
    this.carried = board.carried;
    this.rounds++;
    return true;
  }

  /** Goes on to the end, and says whether that is a refutation. */
  finish(start: FamilyBoard, reach: Reach): boolean {
    while (this.advance(start, reach));
    return this.isRefuted;
  }

  private setUp(start: FamilyBoard): FamilyBoard {
    if (!workspace?.suits(start.puzzle, start.reasoning)) workspace = copyOf(start);
    const board = workspace;
    const { marks } = this;
    board.copyFrom(start);
    for (let index = 0; index < marks.length; index += 2) board.settle(marks[index], marks[index + 1]);
    board.survey();
    board.carried = this.carried ?? start.carried;
    return board;
  }
}

function collectConsequences(board: FamilyBoard, deep: boolean): void {
  consequences.clear();
  for (const technique of board.reasoning.techniques) {
    if (consequences.clash || technique.triesMarks) return;
    if (technique.tier === "hard" && (!deep || consequences.count > 0)) return;
    if (!technique.isPlainForm) consequences.collect(technique, board);
  }
}
