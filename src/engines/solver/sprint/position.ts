import { type Ending, MAX_SIDE, type Size } from "../../../model/chart.js";
import { drawEnding } from "../../../model/grid.js";
import { countBits, lowestBit } from "../core/bitsets.js";
import { withRoom } from "../core/buffers.js";

/* The fields of an island, which come before its two sets. */
export const STANDING = 0;
/** The first and last rows of its reach. */
export const TOP = 1;
export const BOTTOM = 2;
/** How many cells it may still take. */
export const SPARE = 3;
/** The fewest open cells beside any of its pieces, or STALE if it must be flooded again. */
export const EXITS = 4;
/** 1 if it may be in more than one piece. */
export const IS_SCATTERED = 5;
const FIELDS = 6;

export const STALE = -1;

/* An island's standings. The last two need no more work. */
export const POSSIBLE = 0;
export const CERTAIN = 1;
export const FINISHED = 2;
export const GONE = 3;

const SHARED_SETS = 7;

/** What a position leaves undecided. */
export interface Doubt {
  /** As indexes into a board with a border one cell wide. */
  readonly open: readonly number[];
  /** How many more cells the islands could take than they need, in all. */
  readonly slack: number;
}

/**
 * All that a sprint knows of a board, in one run of words, so that a guess is taken back by copying. A set of cells is
 * a word for each row, counted from 1, between two empty ones, and is known by its offset.
 */
export class Position {
  words = new Int32Array(0);
  length = 0;
  width = 0;
  height = 0;
  /** The bits of a whole row. */
  row = 0;
  islandCount = 0;

  readonly land = 0;
  sea = 0;
  /** The land that a certain island holds. */
  taken = 0;
  /** The cells that no more than one island can reach. */
  lone = 0;
  /** The taken land that is known to be in one chain with the rim. */
  moored = 0;
  /** By row: the cells that have changed, and those beside land that has, as of the last `gatherNews`. */
  readonly news = new Int32Array(MAX_SIDE + 2);

  private seenSettled = 0;
  private seenTaken = 0;
  private saved = 0;

  reset({ width, height }: Size, islandCount: number): void {
    const rows = height + 2;
    this.width = width;
    this.height = height;
    this.row = -1 >>> (32 - width);
    this.islandCount = islandCount;
    this.sea = rows;
    this.taken = 2 * rows;
    this.lone = 3 * rows;
    this.moored = 4 * rows;
    this.seenSettled = 5 * rows;
    this.seenTaken = 6 * rows;
    this.length = this.fieldsOf(islandCount);
    this.saved = 0;
    this.words = withRoom(this.words, this.length);
    this.words.fill(0, 0, this.length);
  }

  fieldsOf(island: number): number {
    return (SHARED_SETS + 2 * island) * (this.height + 2) + island * FIELDS;
  }

  /** The cells that an island holds if it exists, by the offset of its fields. */
  heldOf(fields: number): number {
    return fields + FIELDS;
  }

  /** Those, and the cells that it still could hold. */
  reachOf(fields: number): number {
    return fields + FIELDS + this.height + 2;
  }

  /** Whether anything has changed since the last call. Loose land that just one island can reach counts until it is taken. */
  gatherNews(): boolean {
    const { words, news, height, land, sea, taken, lone, seenSettled, seenTaken } = this;
    let any = 0;
    for (let row = 1, above = 0; row <= height; row++) {
      const settled = words[land + row] | words[sea + row];
      const owed = words[land + row] & ~words[taken + row] & words[lone + row];
      const changed = (settled ^ words[seenSettled + row]) | (words[taken + row] ^ words[seenTaken + row]) | owed;
      const changedLand = changed & words[land + row];
      words[seenSettled + row] = settled;
      words[seenTaken + row] = words[taken + row];
      news[row - 1] |= changedLand;
      news[row] = changed | beside(changedLand) | above;
      above = changedLand;
      any |= changed;
    }
    return any !== 0;
  }

  save(): void {
    const to = ++this.saved * this.length;
    this.words = withRoom(this.words, to + this.length);
    this.words.copyWithin(to, 0, this.length);
  }

  /** Goes back to the last position saved, and drops it. */
  restore(): void {
    const from = this.saved-- * this.length;
    this.words.copyWithin(0, from, from + this.length);
  }

  doubt(): Doubt {
    const { words, land, sea } = this;
    const cells: number[] = [];
    for (let row = 1; row <= this.height; row++) {
      for (let open = this.row & ~(words[land + row] | words[sea + row]); open !== 0; open &= open - 1)
        cells.push(row * (this.width + 2) + lowestBit(open) + 1);
    }
    let slack = 0;
    for (let island = 0; island < this.islandCount; island++) {
      const fields = this.fieldsOf(island);
      if (words[fields + STANDING] >= FINISHED) continue;
      for (let row = words[fields + TOP]; row <= words[fields + BOTTOM]; row++)
        slack += countBits(words[this.reachOf(fields) + row] & ~words[this.heldOf(fields) + row]);
      slack -= words[fields + SPARE];
    }
    return { open: cells, slack };
  }

  toEnding(): Ending {
    return drawEnding(this, (row, col) => ((this.words[this.land + row + 1] >> col) & 1) === 1);
  }
}

/** The cells to the left and right of a row's. Like `around`, it may have a bit off the board. */
export function beside(bits: number): number {
  return (bits << 1) | (bits >>> 1);
}

/** A row of a set, with the cells next to the set. */
export function around(sets: Int32Array, at: number): number {
  return sets[at] | beside(sets[at]) | sets[at - 1] | sets[at + 1];
}

/** Grows a set through the cells of a mask, between two rows, as far as it goes. */
export function flood(
  sets: Int32Array,
  set: number,
  masks: Int32Array,
  mask: number,
  top: number,
  bottom: number,
): void {
  for (let row = top; row <= bottom; ) {
    const fresh = around(sets, set + row) & masks[mask + row] & ~sets[set + row];
    sets[set + row] |= fresh;
    if (fresh === 0) row++;
    else if (row > top) row--;
  }
}
