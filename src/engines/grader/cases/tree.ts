// The ways in which something on the board may go on, a cell at a time. Every solution holds the cells of one branch of
// each split. So if each branch either breaks a rule or settles a cell one way, every solution has that cell that way.

import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { type FoundFault, firstFault } from "../faults.js";
import { copyOf } from "../moves.js";
import type { FamilyBoard } from "../reasoning.js";
import { mustFlow } from "../sea/flow.js";
import { isLandless, openCellsOfSquare } from "../squares.js";

/** What a split is about: a group of land or of sea, a square that needs land, or an open cell that is taken to be land. */
export type Kind = "land" | "sea" | "square" | "cell";

export interface Subject {
  readonly kind: Kind;
  /** A cell of the group, the square's corner, or the open cell. */
  readonly at: number;
}

/** A cell and a state, as `4 * cell + state`. */
export type Mark = number;

/** How many cells a case follows land for, as its first subject and as its second, and how many it follows sea for. */
const FIRST_LENGTH = 6;
const SECOND_LENGTH = 3;
const SEA_LENGTH = 3;
/** Sea with more exits than this, or a square with more open cells, has too many ways to be worth a look. */
const FEW_WAYS = 2;
/** Land with more exits than this is not crowded. */
const CROWDED_EXITS = 3;
export const stats = { evals: 0 };

/** The board that all branches are tried on, each in its turn. */
let workspace: FamilyBoard | undefined;

/** A subject's ways of going on. A branch leaves out the ways that begin with an earlier branch's cell. */
export interface Split {
  readonly subject: Subject;
  readonly branches: readonly Branch[];
}

/** One way in which a subject goes on. It is tried out when it is first asked about, and holds no board. */
export class Branch {
  /** All the marks of this branch and of those that led to it, in order. */
  marks: readonly Mark[] = [];
  fault: FoundFault | undefined;
  /** Whether the subject is now land with sea all round it. */
  isFinished = false;
  /** The ways in which the same subject goes further. */
  onward: Split | undefined;
  private seconds: readonly Split[] | undefined;
  private carried: readonly unknown[];
  private isTried = false;

  constructor(
    private readonly start: FamilyBoard,
    readonly parent: Branch | undefined,
    readonly subject: Subject,
    /** The cell that the subject takes, or 0 if it stops where it is. */
    readonly taken: number,
    /** The cells with which earlier branches began. */
    private readonly passed: readonly number[],
    /** How many more cells the subject may be followed for. */
    private readonly length: number,
  ) {
    this.carried = parent?.carried ?? start.carried;
  }

  /** Whether its subject is the one that the argument began with. */
  get isFirst(): boolean {
    return !this.parent || (this.parent.subject === this.subject && this.parent.isFirst);
  }

  tried(): this {
    if (this.isTried) return this;
    stats.evals++;
    const board = this.setUp(this.parent?.marks ?? []);
    const cell = this.taken || (this.parent?.subject === this.subject ? this.parent.taken : this.subject.at);
    this.mark(board, cell);
    this.fault = firstFault(board);
    this.carried = board.carried;
    const root = board.rootOf[cell];
    this.isFinished = board.state[root] === LAND_CELL && board.exitCount[root] === 0;
    if (!this.fault && this.length > 0)
      this.onward = growthOf(this.start, board, this, this.subject, root, this.passed, this.length);
    this.isTried = true;
    return this;
  }

  /** Splits on what this branch has crowded, once it has followed its own subject to the end. */
  secondSplits(): readonly Split[] {
    if (!this.isFinished || !this.isFirst) return [];
    if (!this.seconds) {
      const board = this.position();
      this.seconds = crowdedBy(board, this.marks, board.rootOf[this.taken]).flatMap(
        (subject) => splitOn(this.start, subject, board, this) ?? [],
      );
    }
    return this.seconds;
  }

  /** The board as this branch leaves it. It is good until another branch is asked about. */
  position(): FamilyBoard {
    const board = this.setUp(this.marks);
    board.survey();
    return board;
  }

  private setUp(marks: readonly Mark[]): FamilyBoard {
    const { start } = this;
    if (!workspace?.suits(start.puzzle, start.reasoning)) workspace = copyOf(start);
    workspace.copyFrom(start);
    for (const mark of marks) workspace.settle(mark >> 2, mark & 3);
    workspace.carried = this.carried;
    return workspace;
  }

  /** Marks the cell that is taken, and the sea that land then has beside it at a glance. */
  private mark(board: FamilyBoard, cell: number): void {
    const marks = this.parent?.marks.slice() ?? [];
    const settle = (at: number, state: number): void => {
      board.settle(at, state);
      marks.push(4 * at + state);
    };
    const isSea = this.subject.kind === "sea";
    if (this.taken !== 0) settle(cell, isSea ? SEA_CELL : LAND_CELL);
    for (const exit of isSea ? [] : board.exitsOf(board.rootOf[cell])) {
      if (board.state[exit] === OPEN && (this.taken === 0 || board.reasoning.growth.isBarred(board, exit)))
        settle(exit, SEA_CELL);
    }
    board.survey();
    this.marks = marks;
  }
}

/** The ways in which a group takes one more cell, or stops. None if it has no choice to make, or too wide a one. */
function growthOf(
  start: FamilyBoard,
  board: FamilyBoard,
  parent: Branch | undefined,
  subject: Subject,
  root: number,
  passed: readonly number[],
  length: number,
): Split | undefined {
  const { growth } = board.reasoning;
  const isSea = subject.kind === "sea";
  if (isSea && (board.exitCount[root] > FEW_WAYS || !mustFlow(board, root))) return undefined;
  const exits = board.exitsOf(root).filter((exit) => isSea || !growth.isBarred(board, exit));
  if (exits.length === 0) return undefined;
  const branches = branchesTaking(start, parent, subject, exits, passed, length);
  if (!isSea && !growth.mustGrow(board, root)) branches.push(new Branch(start, parent, subject, 0, [], 0));
  return { subject, branches };
}

function branchesTaking(
  start: FamilyBoard,
  parent: Branch | undefined,
  subject: Subject,
  cells: readonly number[],
  passed: readonly number[],
  length: number,
): Branch[] {
  const fresh = cells.filter((cell) => !passed.includes(cell)).sort((a, b) => a - b);
  return fresh.map(
    (cell, index) => new Branch(start, parent, subject, cell, passed.concat(fresh.slice(0, index)), length - 1),
  );
}

/** The first split on a subject. `board` is the position that `parent` leaves, or else the start. */
export function splitOn(start: FamilyBoard, subject: Subject, board = start, parent?: Branch): Split | undefined {
  const { kind, at } = subject;
  const length = kind === "sea" ? SEA_LENGTH : parent ? SECOND_LENGTH : FIRST_LENGTH;
  if (kind === "land" || kind === "sea") return growthOf(start, board, parent, subject, board.rootOf[at], [], length);
  const cells = kind === "cell" ? [at] : openCellsOfSquare(board, at);
  return cells.length > FEW_WAYS
    ? undefined
    : { subject, branches: branchesTaking(start, parent, subject, cells, [], length) };
}

/** The unfinished groups beside some marks, and the squares to which they have added sea. */
function crowdedBy(board: FamilyBoard, marks: readonly Mark[], own: number): Subject[] {
  const { state, sides, rootOf, stride, exitCount } = board;
  const subjects: Subject[] = [];
  const add = (kind: Kind, at: number): void => {
    if (!subjects.some((other) => other.at === at && other.kind === kind)) subjects.push({ kind, at });
  };
  for (const mark of marks) {
    const cell = mark >> 2;
    for (const side of sides) {
      const root = rootOf[cell + side];
      if (root && root !== own && exitCount[root] > 0 && exitCount[root] <= CROWDED_EXITS)
        add(state[root] === LAND_CELL ? "land" : "sea", root);
    }
    if (state[cell] !== SEA_CELL) continue;
    for (const corner of [cell - stride - 1, cell - stride, cell - 1, cell])
      if (isLandless(board, corner)) add("square", corner);
  }
  return subjects;
}
