// The ways in which something on the board may go on, a cell at a time. Every solution holds the cells of one branch of
// each split. So if each branch either breaks a rule or settles a cell one way, every solution has that cell that way.

import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Ending } from "../../../model/chart.js";
import { isBroken } from "../faults.js";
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

/** How many cells a case follows land for, as its first subject and as a later one, and how many it follows sea for. */
const FIRST_LENGTH = 6;
const LATER_LENGTH = 3;
const SEA_LENGTH = 3;
/** A group with more exits than this is not hemmed in, and a square with more open cells is not near to being a pool. */
const FEW_EXITS = 3;
const FEW_OPEN = 2;

/** The ways in which a subject takes one more cell. A branch leaves out the ways that take an earlier branch's cell. */
export interface Split {
  readonly subject: Subject;
  /** The branch that it goes on from. */
  readonly parent: Branch | undefined;
  /** How many subjects were followed before this one. */
  readonly turns: number;
  /** How many more cells the subject may be followed for. */
  readonly length: number;
  /** The cell that each branch takes, or 0 for one in which the subject stops where it is. */
  readonly ways: readonly number[];
  /** Those that have been tried. */
  readonly branches: Branch[];
}

export interface Branch {
  readonly split: Split;
  readonly taken: number;
  /** The marks of this branch and of those that led to it, in order. */
  readonly marks: readonly Mark[];
  readonly isBroken: boolean;
  /** Whether it is known to agree with a solution, so that nothing can rule it out. */
  readonly isTrue: boolean;
  /** Whether the subject is now land with sea all round it. */
  readonly isFinished: boolean;
  readonly carried: readonly unknown[];
  /** The ways in which the same subject goes further. */
  onward: Split | undefined;
  /** Splits on what its island crowds, once they have been asked for. */
  sequels: readonly Split[] | undefined;
}

/** The board that all branches are tried on, and the branch whose position it holds. */
let workspace: FamilyBoard | undefined;
let held: Branch | undefined;

/** The splits of one position. Each branch is tried when it is first asked for, and only once. */
export class CaseTree {
  private readonly roots = new Map<number, Split | undefined>();
  /** By a hash of their marks. Subjects that lie close together come to many of the same positions. */
  private readonly tried = new Map<number, Branch>();
  /** By cell, its state in a solution. It changes no result, and spares what could not succeed. */
  private truth: Int8Array | undefined;

  constructor(private readonly start: FamilyBoard) {}

  learn(solution: Ending | undefined): void {
    if (!solution || this.truth) return;
    const { start } = this;
    this.truth = new Int8Array(start.length);
    for (const cell of start.open.subarray(0, start.openCount)) this.truth[cell] = start.stateIn(solution, cell);
  }

  mayHold(mark: Mark): boolean {
    return !this.truth || this.truth[mark >> 2] === (mark & 3);
  }

  /** `key` is equal only for equal subjects. */
  rootSplit(key: number, subject: Subject): Split | undefined {
    if (!this.roots.has(key)) this.roots.set(key, splitOn(this.start, subject, undefined));
    return this.roots.get(key);
  }

  branchOf(split: Split, index: number): Branch {
    split.branches[index] ??= this.tryOut(split, split.ways[index]);
    return split.branches[index];
  }

  /** The branch that the solution takes, if that is known and is one of this split's. */
  trueBranchOf(split: Split): Branch | undefined {
    if (!this.truth || split.parent?.isTrue === false) return undefined;
    const medium = mediumOf(split.subject);
    const index = split.ways.findIndex((way) => way === 0 || this.mayHold(4 * way + medium));
    const branch = index < 0 ? undefined : this.branchOf(split, index);
    return branch?.isTrue ? branch : undefined;
  }

  /** None unless the branch has finished an island. */
  sequelsOf(branch: Branch): readonly Split[] {
    if (!branch.isFinished) return [];
    if (!branch.sequels) {
      const board = this.positionOf(branch);
      branch.sequels = crowdedBy(board, branch.marks.slice(legOf(branch)[0].split.parent?.marks.length))
        .map((subject) => splitOn(board, subject, branch))
        .filter((split) => split !== undefined);
    }
    return branch.sequels;
  }

  /** The board as a branch leaves it. It is good until another branch is asked for. */
  positionOf(branch: Branch): FamilyBoard {
    const isHeld = held === branch;
    const board = this.setUp(branch);
    if (!isHeld) board.survey();
    held = branch;
    return board;
  }

  private setUp(branch: Branch | undefined): FamilyBoard {
    const { start } = this;
    const isHeld = branch !== undefined && held === branch;
    held = undefined;
    if (workspace && isHeld) return workspace;
    if (!workspace?.suits(start.puzzle, start.reasoning)) workspace = copyOf(start);
    workspace.copyFrom(start);
    if (!branch) return workspace;
    for (const mark of branch.marks) workspace.settle(mark >> 2, mark & 3);
    workspace.carried = branch.carried;
    return workspace;
  }

  private tryOut(split: Split, taken: number): Branch {
    const { parent, subject } = split;
    const board = this.setUp(parent);
    const cell = taken || (parent?.split.subject === subject ? parent.taken : subject.at);
    const marks = parent ? parent.marks.slice() : [];
    mark(board, subject, cell, taken, marks);
    const isTrue = this.truth !== undefined && parent?.isTrue !== false && marks.every((each) => this.mayHold(each));
    const root = board.rootOf[cell];
    const hash = hashOf(marks);
    const known = this.tried.get(hash);
    const twin =
      known?.marks.length === marks.length && known.marks.every((each) => marks.includes(each)) ? known : undefined;
    const branch: Branch = {
      split,
      taken,
      marks,
      isBroken: !isTrue && (twin ? twin.isBroken : isBroken(board, board.reasoning.growth.faults)),
      isTrue,
      isFinished: board.state[root] === LAND_CELL && board.exitCount[root] === 0,
      carried: board.carried,
      onward: undefined,
      sequels: undefined,
    };
    const ways = branch.isBroken || split.length === 1 ? undefined : waysOn(board, root);
    if (ways) {
      const fresh = ways.filter((way) => !isPassedOver(branch, way));
      branch.onward = splitInto(fresh, subject, branch, split.length - 1);
    }
    this.tried.set(hash, branch);
    held = branch;
    return branch;
  }
}

/** The same in any order. */
function hashOf(marks: readonly Mark[]): number {
  let hash = 0;
  for (const each of marks) hash = (hash + Math.imul(each * each + each, 0x9e3779b1)) & 0x3fffffff;
  return hash;
}

function mediumOf({ kind }: Subject): number {
  return kind === "sea" ? SEA_CELL : LAND_CELL;
}

/** Marks the cell that is taken, and the sea that land then has beside it at a glance. */
function mark(board: FamilyBoard, subject: Subject, cell: number, taken: number, marks: Mark[]): void {
  const { state, rootOf, reasoning } = board;
  const medium = mediumOf(subject);
  if (taken !== 0) {
    board.settle(taken, medium);
    marks.push(4 * taken + medium);
  }
  for (const exit of medium === SEA_CELL ? [] : exitsInOrder(board, rootOf[cell])) {
    if (state[exit] !== OPEN || (taken !== 0 && !reasoning.growth.isBarred(board, exit))) continue;
    board.settle(exit, SEA_CELL);
    marks.push(4 * exit + SEA_CELL);
  }
  board.survey();
}

/** The board's own order depends on how it came to its position, and no argument may. The lists are short. */
function exitsInOrder({ exits, nextExit }: FamilyBoard, root: number): number[] {
  const cells: number[] = [];
  for (let exit = exits[root]; exit !== 0; exit = nextExit[exit]) {
    let place = cells.length;
    for (; place > 0 && cells[place - 1] > exit >> 2; place--) cells[place] = cells[place - 1];
    cells[place] = exit >> 2;
  }
  return cells;
}

/** Whether an earlier branch of the same subject took the cell, and so stands for every way that has it. */
function isPassedOver({ split, taken }: Branch, cell: number): boolean {
  const { ways, parent, subject } = split;
  const place = cell === 0 ? -1 : ways.indexOf(cell);
  if (place >= 0 && place < ways.indexOf(taken)) return true;
  return parent?.split.subject === subject && isPassedOver(parent, cell);
}

/** The cells that a group may take next, and 0 if it may stop. None if it has no choice to make, or too wide a one. */
function waysOn(board: FamilyBoard, root: number): number[] | undefined {
  const { growth } = board.reasoning;
  const isSea = board.state[root] === SEA_CELL;
  if (isSea && (board.exitCount[root] > FEW_EXITS || !mustFlow(board, root))) return undefined;
  const ways = exitsInOrder(board, root).filter((exit) => isSea || !growth.isBarred(board, exit));
  if (ways.length === 0) return undefined;
  if (!isSea && !growth.mustGrow(board, root)) ways.push(0);
  return ways;
}

function splitInto(ways: readonly number[], subject: Subject, parent: Branch | undefined, length: number): Split {
  const turns = parent ? parent.split.turns + (parent.split.subject === subject ? 0 : 1) : 0;
  return { subject, parent, turns, length, ways, branches: [] };
}

/** The first split on a subject, in the position that `parent` leaves. */
function splitOn(board: FamilyBoard, subject: Subject, parent: Branch | undefined): Split | undefined {
  const { kind, at } = subject;
  const length = kind === "sea" ? SEA_LENGTH : parent ? LATER_LENGTH : FIRST_LENGTH;
  if (kind === "land" || kind === "sea") {
    const ways = waysOn(board, board.rootOf[at]);
    return ways && splitInto(ways, subject, parent, length);
  }
  const cells = kind === "cell" ? [at] : openCellsOfSquare(board, at);
  const ways = cells.filter((cell) => !board.reasoning.growth.isBarred(board, cell));
  return cells.length > FEW_OPEN || ways.length === 0 ? undefined : splitInto(ways, subject, parent, length);
}

/** The groups with few exits beside some marks, and the squares to which they have added sea. */
function crowdedBy(board: FamilyBoard, marks: readonly Mark[]): Subject[] {
  const { state, sides, rootOf, stride, exitCount } = board;
  const subjects: Subject[] = [];
  const add = (kind: Kind, at: number): void => {
    if (!subjects.some((other) => other.at === at && other.kind === kind)) subjects.push({ kind, at });
  };
  for (const mark of marks) {
    const cell = mark >> 2;
    for (const side of sides) {
      const root = rootOf[cell + side];
      if (exitCount[root] > 0 && exitCount[root] <= FEW_EXITS) add(state[root] === LAND_CELL ? "land" : "sea", root);
    }
    for (let place = 0; place < 4 && state[cell] === SEA_CELL; place++) {
      const corner = cell - (place & 1) - (place >> 1) * stride;
      if (isLandless(board, corner)) add("square", corner);
    }
  }
  return subjects;
}

/** The branches that follow one subject, ending with `last`. */
export function legOf(last: Branch): Branch[] {
  const { parent, subject } = last.split;
  return parent?.split.subject === subject ? [...legOf(parent), last] : [last];
}
