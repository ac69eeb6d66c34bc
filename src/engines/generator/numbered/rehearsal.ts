import { LAND_CELL, opposite, SEA_CELL } from "../../../model/cell-state.js";
import type { PaddedBoard } from "../../../model/padded-board.js";
import type { Sketch } from "../sketch.js";
import { Known } from "./known.js";
import { numberAt } from "./numbers.js";

const ONE_LAND_OF_THREE = LAND_CELL + 2 * SEA_CELL;

/**
 * A dry run of the commonest techniques, many times faster than the grader because it has the solution in hand: it
 * only asks whether a cell could be known, never what the cell is. It steers the search and proves nothing.
 */
export class Rehearsal {
  private readonly known: Known;
  private terrain: Uint8Array = new Uint8Array(0);
  /** Cells that have been learnt and not yet followed up. */
  private readonly pending: Int32Array;
  private pendingCount = 0;
  private readonly range: Int32Array;
  private readonly front: Int32Array;

  /** `quota` is how many numbers an island holds. Reach is only rehearsed for a quota of one. */
  constructor(
    private readonly board: PaddedBoard,
    private readonly quota: number,
    private readonly withReach: boolean,
  ) {
    this.known = new Known(board);
    this.pending = new Int32Array(board.length);
    this.range = new Int32Array(board.length);
    this.front = new Int32Array(8 * board.length);
  }

  /** Runs as far as the techniques go, and gives the number of cells left open. */
  run(sketch: Sketch): number {
    const { cells } = this.board;
    this.terrain = sketch.terrain;
    this.known.clear();
    for (let index = 0; index < cells.length; index++) {
      if (sketch.clues[cells[index]]) this.learn(cells[index], numberAt(sketch, cells[index]) ?? cells.length);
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
      if (this.known.has[cell] || this.terrain[cell] !== kind) continue;
      snags.push(cell);
      this.learn(cell, 0);
      this.followUp();
    }
  }

  private learn(cell: number, value: number): void {
    if (this.known.has[cell]) return;
    this.known.add(this.terrain, cell, value);
    this.pending[this.pendingCount++] = cell;
  }

  private followUp(): void {
    const { terrain, known } = this;
    const { sides } = this.board;
    while (this.pendingCount > 0) {
      const cell = this.pending[--this.pendingCount];
      if (terrain[cell] === SEA_CELL) this.avoidPools(cell);
      // If the cell is no longer its group's root, a later one is, and is followed up in its stead.
      else if (known.rootOf(cell) === cell) this.hemIn(cell);
      this.followExits(cell);
      for (let side = 0; side < 4; side++) {
        if (terrain[cell + sides[side]] === opposite(terrain[cell]) && known.has[cell + sides[side]]) {
          this.followExits(cell + sides[side]);
        }
      }
    }
  }

  private avoidPools(cell: number): void {
    const { terrain } = this;
    const { has } = this.known;
    const { sides } = this.board;
    for (let side = 0; side < 4; side++) {
      const a = cell + sides[side];
      const b = cell + sides[(side + 1) & 3];
      const c = a + b - cell;
      if (has[a] + has[b] + has[c] !== 2 || terrain[a] + terrain[b] + terrain[c] !== ONE_LAND_OF_THREE) continue;
      this.learn(terrain[a] === LAND_CELL ? a : terrain[b] === LAND_CELL ? b : c, 0);
    }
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
        if (!known.has[shore] && terrain[shore] === SEA_CELL && (isFinished || this.overfills(shore, root)))
          this.learn(shore, 0);
      }
      cell = known.next[cell];
    } while (cell !== root);
  }

  private overfills(shore: number, root: number): boolean {
    const { known, terrain, quota } = this;
    for (let side = 0; side < 4; side++) {
      const beside = shore + this.board.sides[side];
      if (terrain[beside] !== LAND_CELL || !known.has[beside]) continue;
      const other = known.rootOf(beside);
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

  private followExits(cell: number): void {
    const { known } = this;
    const root = known.rootOf(cell);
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
    if (!this.withReach || before === 0) return false;
    this.measureRange();
    for (let index = 0; index < cells.length; index++) if (range[cells[index]] === 0) this.learn(cells[index], 0);
    return known.missing < before;
  }

  /** For each cell, the most cells that an island has left to place on arriving there. */
  private measureRange(): void {
    const { known, terrain, range, front } = this;
    const { cells, sides } = this.board;
    let count = 0;
    range.fill(0);
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const need = terrain[cell] === LAND_CELL && known.has[cell] ? this.needOf(known.rootOf(cell)) : -1;
      if (need <= 0) continue;
      // A cell beside an island can belong to no other: the minus sign keeps them out.
      range[cell] = -1;
      for (let side = 0; side < 4; side++) {
        const exit = cell + sides[side];
        if (known.has[exit] || range[exit] !== 0) continue;
        range[exit] = -need;
        front[count++] = exit;
      }
    }
    for (let head = 0; head < count && count + 4 < front.length; head++) {
      const left = Math.abs(range[front[head]]) - 1;
      for (let side = 0; side < 4 && left > 0; side++) {
        const next = front[head] + sides[side];
        if (range[next] < 0 || range[next] >= left || (known.has[next] && terrain[next] !== LAND_CELL)) continue;
        range[next] = left;
        front[count++] = next;
      }
    }
  }
}
