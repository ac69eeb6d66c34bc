import { LAND_CELL, OFF_BOARD, OPEN, SEA_CELL } from "../../model/cell-state.js";
import {
  type Cell,
  type Clue,
  type Direction,
  LAND,
  type Marks,
  numberOn,
  type Puzzle,
  SEA,
  UNMARKED,
} from "../../model/chart.js";
import { DIRECTIONS } from "../../model/grid.js";
import { EULER_CHANGE, poolAround } from "./around.js";
import { cellIn, type Frame, frameOf, indexIn, stepIn, strideOf } from "./frame.js";

/** Clue kinds. An arrow's kind is `ARROW` plus the index of its side in `GraderBoard.sides`. */
const PLAIN_CLUE = 1;
export const CIRCLE = 2;
export const ARROW = 3;

/** More than any board holds, yet small enough that sums of it fit 32 bits. */
export const HUGE_AREA = 100_000;

const SYMBOLS = [UNMARKED, SEA, LAND].map((symbol) => symbol.charCodeAt(0));
const LAYERS = 22;
/** The exit count of a group that has changed since the last survey. */
const UNCOUNTED = -1;
let lastVersion = 0;

/** About a millisecond's worth, in cells visited. */
const WORK_BETWEEN_CHECKS = 50_000;
let uncheckedWork = 0;

/** All that a board itself needs of its family's reasoning. */
export interface AreaRule {
  /** How many numbers add up to each island's area, or 0 if islands are not made that way. */
  readonly numbersPerIsland: number;
  /** Whether more clues may follow, so that those on the board do not give the area of the sea. */
  readonly isOpen?: boolean;
}

/**
 * A position. Cells are indexes into a grid with a border of `OFF_BOARD`, so 0 is never a cell and stands for "none".
 * The grid may be turned against the puzzle: see `Frame`. Joined cells of one state form a group, known by one of them,
 * its root. The lists and exits are as of `survey`.
 */
export class GraderBoard<R extends AreaRule = AreaRule> {
  readonly stride: number;
  /** The length of the padded grid. */
  readonly length: number;
  /** Offsets to the four neighbours, and to all eight, clockwise from the one above. */
  readonly sides: readonly number[];
  readonly ring: readonly number[];
  /** How many cells are sea in a solution, or 0 if the clues do not say. */
  seaTotal = 0;
  /** The cells that have a clue. */
  clueCells: readonly number[] = [];

  // By cell.
  readonly state: Int32Array;
  readonly clueKind: Int32Array;
  readonly clueValue: Int32Array;
  readonly rootOf: Int32Array;
  /** Links each group's cells in a ring. */
  readonly next: Int32Array;
  /** How many of an open cell's neighbours are sea, and how many land. */
  readonly seaSides: Int32Array;
  readonly landSides: Int32Array;
  /** For land and the border, a link towards the cell that stands for its chain. See `chainAt`. */
  private readonly chain: Int32Array;
  // By root.
  readonly size: Int32Array;
  readonly clueCount: Int32Array;
  readonly clueSum: Int32Array;
  /** How many open cells the group touches. */
  readonly exitCount: Int32Array;
  readonly firstExit: Int32Array;
  readonly lastExit: Int32Array;
  /** Starts a list of the group's exits, which goes on in `nextExit` until 0. An entry's cell is `entry >> 2`. */
  readonly exits: Int32Array;
  readonly nextExit: Int32Array;
  // Lists.
  readonly open: Int32Array;
  readonly roots: Int32Array;
  /** The settled cells, earliest first. */
  readonly trail: Int32Array;

  openCount = 0;
  rootCount = 0;
  settledCount = 0;
  seaCount = 0;
  hasPool = false;
  /** How many separate regions the cells that are not land make. */
  regionCount = 1;
  /** Equal only for equal positions, so that analyses can be cached. */
  version = 0;
  /** What each carried analysis last found, in this position or one that led to it. */
  carried: readonly unknown[] = [];
  /** Throws when time is up. */
  checkTime: (() => void) | undefined;
  private frame!: Frame;
  private readonly memory: ArrayBuffer;
  private readonly buffer: Int32Array;

  constructor(
    public puzzle: Puzzle,
    readonly reasoning: R,
    marks?: Marks,
  ) {
    this.stride = strideOf(puzzle);
    this.length = this.stride * (Math.min(puzzle.width, puzzle.height) + 2);
    this.sides = [-this.stride, 1, this.stride, -1];
    this.ring = this.sides.flatMap((side, index) => [side, side + this.sides[(index + 1) & 3]]);
    this.memory = new ArrayBuffer(this.length * LAYERS * Int32Array.BYTES_PER_ELEMENT);
    this.buffer = this.layer(0, LAYERS);
    this.state = this.layer(0);
    this.clueKind = this.layer(1);
    this.clueValue = this.layer(2);
    this.rootOf = this.layer(3);
    this.next = this.layer(4);
    this.size = this.layer(5);
    this.clueCount = this.layer(6);
    this.clueSum = this.layer(7);
    this.exitCount = this.layer(8);
    this.firstExit = this.layer(9);
    this.lastExit = this.layer(10);
    this.open = this.layer(11);
    this.roots = this.layer(12);
    this.trail = this.layer(13);
    this.exits = this.layer(14);
    this.nextExit = this.layer(15, 4);
    this.seaSides = this.layer(19);
    this.landSides = this.layer(20);
    this.chain = this.layer(21);
    this.setUp(marks);
  }

  /** Starts again with another puzzle that it suits, which costs much less than a new board. */
  reset(puzzle: Puzzle, marks?: Marks): void {
    this.puzzle = puzzle;
    this.buffer.fill(0);
    this.openCount = this.rootCount = this.settledCount = this.seaCount = 0;
    this.hasPool = false;
    this.regionCount = 1;
    this.carried = [];
    this.checkTime = undefined;
    this.setUp(marks);
  }

  indexOf(cell: Cell): number {
    return indexIn(this.frame, cell);
  }

  cellAt(cell: number): Cell {
    return cellIn(this.frame, this.puzzle, cell);
  }

  /** Which way one of `sides` goes, as the puzzle has it. */
  directionOf(side: number): Direction {
    return DIRECTIONS.filter((direction) => stepIn(this.frame, direction) === side)[0];
  }

  /** In steps along rows and columns. */
  distance(cell: number, other: number): number {
    const { stride } = this;
    return (
      Math.abs(Math.floor(cell / stride) - Math.floor(other / stride)) + Math.abs((cell % stride) - (other % stride))
    );
  }

  /** What marks or an ending say of a cell. */
  stateIn(marks: Marks, cell: number): number {
    const { row, col } = this.cellAt(cell);
    return SYMBOLS.indexOf(marks[row].charCodeAt(col));
  }

  toMarks(): string[] {
    const rows: string[] = [];
    const codes = new Array<number>(this.puzzle.width);
    const { origin, down, across } = this.frame;
    for (let row = 0; row < this.puzzle.height; row++) {
      for (let col = 0; col < codes.length; col++) codes[col] = SYMBOLS[this.state[origin + row * down + col * across]];
      rows.push(String.fromCharCode(...codes));
    }
    return rows;
  }

  cellsOf(root: number): number[] {
    const cells = [root];
    for (let cell = this.next[root]; cell !== root; cell = this.next[cell]) cells.push(cell);
    return cells;
  }

  exitsOf(root: number): number[] {
    const cells: number[] = [];
    for (let exit = this.exits[root]; exit !== 0; exit = this.nextExit[exit]) cells.push(exit >> 2);
    return cells;
  }

  /** Whether this board can be reset to a puzzle, or copy a board that has it. */
  suits({ width, height }: Puzzle, reasoning: AreaRule): boolean {
    return reasoning === this.reasoning && width === this.puzzle.width && height === this.puzzle.height;
  }

  copyFrom(other: GraderBoard): void {
    this.puzzle = other.puzzle;
    this.frame = other.frame;
    this.seaTotal = other.seaTotal;
    this.clueCells = other.clueCells;
    this.buffer.set(other.buffer);
    this.openCount = other.openCount;
    this.rootCount = other.rootCount;
    this.settledCount = other.settledCount;
    this.seaCount = other.seaCount;
    this.hasPool = other.hasPool;
    this.regionCount = other.regionCount;
    this.version = other.version;
    this.carried = other.carried;
    this.checkTime = other.checkTime;
  }

  /** Whatever visits many cells says so here, and is stopped if time is up. Its working memory must bear that. */
  spend(work: number): void {
    uncheckedWork += work;
    if (uncheckedWork < WORK_BETWEEN_CHECKS) return;
    uncheckedWork = 0;
    this.checkTime?.();
  }

  /** Settles an open cell. Call `survey` after the last of a batch. */
  settle(cell: number, state: number): void {
    const { rootOf, exits, nextExit } = this;
    const likeSides = state === SEA_CELL ? this.seaSides : this.landSides;
    this.state[cell] = state;
    rootOf[cell] = this.next[cell] = cell;
    this.size[cell] = 1;
    this.exitCount[cell] = UNCOUNTED;
    this.trail[this.settledCount++] = cell;
    if (state === SEA_CELL) {
      this.seaCount++;
      this.hasPool ||= this.seaSides[cell] > 1 && poolAround(this.state, this.stride, cell) !== 0;
    } else this.linkChains(cell);
    for (let side = 0; side < 4; side++) {
      const beside = cell + this.sides[side];
      if (this.state[beside] === OPEN) {
        likeSides[beside]++;
        nextExit[beside * 4 + side] = exits[rootOf[cell]];
        exits[rootOf[cell]] = beside * 4 + side;
      } else if (rootOf[beside] !== 0) {
        this.exitCount[rootOf[beside]] = UNCOUNTED;
        if (this.state[beside] === state) this.merge(rootOf[beside], rootOf[cell]);
      }
    }
    if (rootOf[cell] === cell) this.roots[this.rootCount++] = cell;
  }

  /** A chain is land joined by edges or corners, which the sea cannot cross. The border's is 0. */
  chainAt(cell: number): number {
    let link = cell;
    while (this.chain[link] !== link) link = this.chain[link];
    return link;
  }

  /** On a plane, the count of regions changes as their Euler characteristic does, plus as the count of chains does. */
  private linkChains(cell: number): void {
    const { state, ring, chain } = this;
    let free = 0;
    let own = cell;
    chain[cell] = cell;
    this.regionCount++;
    for (let place = 0; place < 8; place++) {
      const near = cell + ring[place];
      const other = state[near] < LAND_CELL ? -1 : this.chainAt(near);
      if (other < 0) free |= 1 << place;
      if (other < 0 || other === own) continue;
      this.regionCount--;
      // The lower stands for both, which keeps the border's at 0 and the links short.
      chain[Math.max(own, other)] = Math.min(own, other);
      chain[cell] = chain[near] = own = Math.min(own, other);
    }
    this.regionCount += EULER_CHANGE[free];
  }

  /** Brings the lists of open cells and of roots, and each group's exits, up to date. */
  survey(): void {
    const { state, rootOf, open, roots, exitCount } = this;
    let kept = 0;
    for (let index = 0; index < this.rootCount; index++) {
      const root = roots[index];
      if (rootOf[root] !== root) continue;
      roots[kept++] = root;
      if (exitCount[root] === UNCOUNTED) this.countExits(root);
    }
    this.rootCount = kept;
    kept = 0;
    for (let index = 0; index < this.openCount; index++) if (state[open[index]] === OPEN) open[kept++] = open[index];
    this.openCount = kept;
    this.version = ++lastVersion;
    this.spend(this.length);
  }

  /** Rids a group's list of the exits that are no longer open, and of repeats. */
  private countExits(root: number): void {
    const { state, nextExit } = this;
    let count = 0;
    let kept = 0;
    let first = this.length;
    let last = 0;
    for (let exit = this.exits[root], after = 0; exit !== 0; exit = after) {
      const cell = exit >> 2;
      after = nextExit[exit];
      if (state[cell] !== OPEN) continue;
      // Until the count is done, so that it is counted once.
      state[cell] = OFF_BOARD;
      nextExit[exit] = kept;
      kept = exit;
      count++;
      first = Math.min(first, cell);
      last = Math.max(last, cell);
    }
    for (let exit = kept; exit !== 0; exit = nextExit[exit]) state[exit >> 2] = OPEN;
    this.exits[root] = kept;
    this.exitCount[root] = count;
    this.firstExit[root] = first;
    this.lastExit[root] = last;
  }

  private merge(one: number, other: number): void {
    if (one === other) return;
    const { rootOf, next, size, exits, nextExit } = this;
    const root = size[one] >= size[other] ? one : other;
    const absorbed = one + other - root;
    for (let cell = absorbed; rootOf[cell] !== root; cell = next[cell]) rootOf[cell] = root;
    const afterRoot = next[root];
    next[root] = next[absorbed];
    next[absorbed] = afterRoot;
    for (let exit = exits[absorbed], after = 0; exit !== 0; exit = after) {
      after = nextExit[exit];
      nextExit[exit] = exits[root];
      exits[root] = exit;
    }
    size[root] += size[absorbed];
    this.clueCount[root] += this.clueCount[absorbed];
    this.clueSum[root] += this.clueSum[absorbed];
  }

  private layer(index: number, count = 1): Int32Array {
    return new Int32Array(this.memory, index * this.length * Int32Array.BYTES_PER_ELEMENT, count * this.length);
  }

  /** Clues are land whatever the marks say. */
  private setUp(marks: Marks | undefined): void {
    const { puzzle, state, stride } = this;
    this.frame = frameOf(puzzle);
    this.seaTotal = this.reasoning.numbersPerIsland > 0 && !this.reasoning.isOpen ? seaTotalOf(puzzle) : 0;
    for (const clue of puzzle.clues) {
      const cell = this.indexOf(clue);
      this.clueKind[cell] = this.kindOf(clue);
      this.clueValue[cell] = this.clueSum[cell] = Math.min(numberOn(clue) ?? 0, HUGE_AREA);
      this.clueCount[cell] = 1;
    }
    const clueCells: number[] = [];
    state.fill(OFF_BOARD);
    for (let start = stride + 1; start < this.length - stride; start += stride) {
      for (let cell = start; cell < start + stride - 2; cell++) {
        state[cell] = OPEN;
        this.open[this.openCount++] = cell;
        if (this.clueKind[cell] !== 0) clueCells.push(cell);
      }
    }
    this.clueCells = clueCells;
    for (const cell of clueCells) this.settle(cell, LAND_CELL);
    if (marks) this.settleMarks(marks);
    this.survey();
  }

  private kindOf(clue: Clue): number {
    if (clue.type === "arrow") return ARROW + this.sides.indexOf(stepIn(this.frame, clue.direction));
    return clue.type === "circle" ? CIRCLE : PLAIN_CLUE;
  }

  private settleMarks(marks: Marks): void {
    const { origin, down, across } = this.frame;
    for (let row = 0; row < this.puzzle.height; row++) {
      for (let col = 0; col < this.puzzle.width; col++) {
        const cell = origin + row * down + col * across;
        const symbol = marks[row][col];
        if (symbol !== UNMARKED && this.state[cell] === OPEN) this.settle(cell, symbol === SEA ? SEA_CELL : LAND_CELL);
      }
    }
  }
}

function seaTotalOf({ width, height, clues }: Puzzle): number {
  let sea = width * height;
  for (const clue of clues) sea -= numberOn(clue) ?? HUGE_AREA;
  return Math.max(sea, 0);
}
