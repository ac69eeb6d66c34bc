import { LAND_CELL, OPEN, opposite, SEA_CELL } from "../../../model/cell-state.js";
import { numberOn } from "../../../model/chart.js";
import type { PaddedBoard } from "../../../model/padded-board.js";
import type { Sketch } from "../sketch.js";
import { Known } from "./known.js";
import { Range } from "./range.js";

/**
 * A dry run of the commonest techniques, many times faster than the grader because it has the solution in hand: it
 * only asks whether a cell could be known, never what the cell is. It steers the search and proves nothing.
 * No technique here is spoilt by knowing more, so the order in which cells are followed up does not matter.
 */
export class Rehearsal {
  private readonly known: Known;
  private terrain: Uint8Array = new Uint8Array(0);
  /** Cells that have been learnt and not yet followed up. */
  private readonly pending: Int32Array;
  private pendingCount = 0;
  private readonly numbered: Int32Array;
  private numberCount = 0;
  /** By the top left cell of a 2x2 square, how much of its sea has been followed up. */
  private readonly seaInSquare: Uint8Array;
  private readonly range: Range | undefined;

  /** `quota` is how many numbers an island holds. Reach is only rehearsed for a quota of one. */
  constructor(
    private readonly board: PaddedBoard,
    private readonly quota: number,
    withReach: boolean,
  ) {
    this.known = new Known(board);
    this.pending = new Int32Array(board.length);
    this.numbered = new Int32Array(board.length);
    this.seaInSquare = new Uint8Array(board.length);
    this.range = withReach ? new Range(board, this.known) : undefined;
  }

  /** Runs as far as the techniques go, and gives the number of cells left open. */
  run(sketch: Sketch): number {
    const { cells } = this.board;
    this.terrain = sketch.terrain;
    this.known.clear();
    this.seaInSquare.fill(0);
    this.numberCount = 0;
    for (let index = 0; index < cells.length; index++) {
      const clue = sketch.clues[cells[index]];
      if (clue === undefined) continue;
      this.numbered[this.numberCount++] = cells[index];
      this.learn(cells[index], numberOn(clue) ?? cells.length);
    }
    do this.followUp();
    while (this.learnUnreachable());
    return this.known.missing;
  }

  /**
   * Finishes a run by giving away a cell whenever it is stuck, land first, and lists at most `limit` such snags. Their
   * number weighs every hard spot on the board, where the cells left open show only the first.
   */
  findSnags(limit: number): number[] {
    const snags: number[] = [];
    this.giveAway(LAND_CELL, snags, limit);
    if (snags.length < limit && this.learnUnreachable()) this.followUp();
    this.giveAway(SEA_CELL, snags, limit);
    return snags;
  }

  private giveAway(kind: number, snags: number[], limit: number): void {
    const { cells } = this.board;
    for (let index = 0; index < cells.length && this.known.missing > 0 && snags.length < limit; index++) {
      const cell = cells[index];
      if (this.known.state[cell] !== OPEN || this.terrain[cell] !== kind) continue;
      if (snags.push(cell) === limit) return;
      this.learn(cell, 0);
      this.followUp();
    }
  }

  private learn(cell: number, value: number): void {
    if (this.known.state[cell] !== OPEN) return;
    this.known.add(cell, this.terrain[cell], value);
    this.pending[this.pendingCount++] = cell;
  }

  private followUp(): void {
    const { state, rootOf, next } = this.known;
    const { sides } = this.board;
    while (this.pendingCount > 0) {
      const cell = this.pending[--this.pendingCount];
      const root = rootOf[cell];
      if (state[cell] === SEA_CELL) this.avoidPools(cell);
      // A group is looked at once, for its latest cell.
      if (next[root] === cell) {
        if (state[cell] === LAND_CELL) this.hemIn(root);
        this.followExits(root);
      }
      const other = opposite(state[cell]);
      for (let side = 0; side < 4; side++) {
        const beside = cell + sides[side];
        if (state[beside] === other) this.followExits(rootOf[beside]);
      }
    }
  }

  private avoidPools(cell: number): void {
    const { seaInSquare } = this;
    const above = cell - this.board.stride;
    if (++seaInSquare[above - 1] === 3) this.learnLandIn(above - 1);
    if (++seaInSquare[above] === 3) this.learnLandIn(above);
    if (++seaInSquare[cell - 1] === 3) this.learnLandIn(cell - 1);
    if (++seaInSquare[cell] === 3) this.learnLandIn(cell);
  }

  /** Learns the one cell of a square that is not sea. */
  private learnLandIn(corner: number): void {
    const { terrain } = this;
    const row = terrain[corner] === terrain[corner + 1] ? corner + this.board.stride : corner;
    this.learn(terrain[row] === LAND_CELL ? row : row + 1, 0);
  }

  /** Learns the sea beside a group of land where more land would give it too many numbers or too many cells. */
  private hemIn(root: number): void {
    const { terrain, known } = this;
    const { sides } = this.board;
    const isFinished = this.needOf(root) === 0;
    let cell = root;
    do {
      for (let side = 0; side < 4; side++) {
        const shore = cell + sides[side];
        if (known.state[shore] === OPEN && terrain[shore] === SEA_CELL && (isFinished || this.overfills(shore, root)))
          this.learn(shore, 0);
      }
      cell = known.next[cell];
    } while (cell !== root);
  }

  private overfills(shore: number, root: number): boolean {
    const { known, quota } = this;
    for (let side = 0; side < 4; side++) {
      const beside = shore + this.board.sides[side];
      if (known.state[beside] !== LAND_CELL) continue;
      const other = known.rootOf[beside];
      const numbers = known.numbers[root] + known.numbers[other];
      if (other === root || numbers < quota) continue;
      if (numbers > quota || known.size[root] + known.size[other] >= known.numberSum[root] + known.numberSum[other])
        return true;
    }
    return false;
  }

  /** How many more cells a group needs, or -1 if it does not have all of its numbers. */
  private needOf(root: number): number {
    const { known } = this;
    return known.numbers[root] === this.quota ? known.numberSum[root] - known.size[root] : -1;
  }

  private followExits(root: number): void {
    const { known } = this;
    const count = known.exits[root];
    if (count === 0 || count > 3) return;
    const sum = known.exitSum[root];
    // This is 0 if every exit leads to one cell, and for two exits it is the square of the step between them.
    const spread = count * known.exitSquares[root] - sum * sum;
    if (spread === 0) this.learn(sum / count, 0);
    else if (count === 2 && this.needOf(root) === 1) this.learnDiagonal(sum, spread);
  }

  /** If the two cells that could finish an island meet at a corner, the cell beside both is sea. */
  private learnDiagonal(sum: number, spread: number): void {
    const { stride } = this.board;
    for (let slant = -1; slant <= 1; slant += 2) {
      if (spread !== (stride + slant) * (stride + slant)) continue;
      const upper = (sum - stride - slant) >> 1;
      if (this.terrain[upper + slant] === SEA_CELL) this.learn(upper + slant, 0);
      if (this.terrain[upper + stride] === SEA_CELL) this.learn(upper + stride, 0);
    }
  }

  /** True if some cell turns out to be too far from every unfinished island. */
  private learnUnreachable(): boolean {
    const { known, range } = this;
    const { cells } = this.board;
    const before = known.missing;
    if (!range || before === 0) return false;
    range.clear();
    for (let index = 0; index < this.numberCount; index++) {
      const root = known.rootOf[this.numbered[index]];
      if (this.needOf(root) > 0) range.startFrom(root, this.needOf(root));
    }
    range.spread();
    for (let index = 0; index < cells.length; index++) {
      if (known.state[cells[index]] === OPEN && !range.has(cells[index])) this.learn(cells[index], 0);
    }
    return known.missing < before;
  }
}
