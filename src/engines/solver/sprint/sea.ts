import { MAX_SIDE } from "../../../model/chart.js";
import { lowestBit } from "../core/bitsets.js";
import type { CutFinder } from "../sea/cuts.js";
import { BOTTOM, beside, FINISHED, type Position, STANDING, TOP } from "./position.js";

/** A row takes 33 bits at most. */
const MOST_WORDS = 2 * MAX_SIDE;

/** The rules of the sea, on rows of bits. Those that return false have met a contradiction. */
export class SeaRules {
  /** By row: the cells that some island can reach. */
  private readonly reached = new Int32Array(MAX_SIDE + 2);
  /* The board in the layout of bitsets.ts. */
  private readonly maybeSea = new Int32Array(MOST_WORDS);
  private readonly sea = new Int32Array(MOST_WORDS);

  constructor(private readonly position: Position) {}

  /** A cell that no island can reach is sea. Notes the cells that only one can. */
  fillUnreached(): void {
    const { position, reached } = this;
    const { words, height, sea, taken, lone } = position;
    for (let row = 1; row <= height; row++) {
      reached[row] = words[taken + row];
      words[lone + row] = -1;
    }
    for (let island = 0; island < position.islandCount; island++) {
      const fields = position.fieldsOf(island);
      if (words[fields + STANDING] >= FINISHED) continue;
      const reach = position.reachOf(fields);
      const bottom = words[fields + BOTTOM];
      for (let row = words[fields + TOP]; row <= bottom; row++) {
        words[lone + row] &= ~(reached[row] & words[reach + row]);
        reached[row] |= words[reach + row];
      }
    }
    for (let row = 1; row <= height; row++) words[sea + row] |= position.row & ~reached[row];
  }

  /** The fourth cell of a square of sea is land. This is also where a cell that has been made both is seen. */
  avoidPools(): boolean {
    const { words, height, land, sea } = this.position;
    let both = 0;
    for (let row = 1; row <= height; row++) {
      const here = words[sea + row];
      const above = words[sea + row - 1];
      const below = words[sea + row + 1];
      words[land + row] |= (beside(here & above) & above) | (beside(here & below) & below);
      both |= words[land + row] & here;
    }
    return both === 0;
  }

  /** As in OneSea, a cell that the sea cannot reach is land, and one that would cut it is sea. */
  keepWhole(finder: CutFinder): boolean {
    const { position, maybeSea, sea: seaBits } = this;
    const { words, height, land, sea } = position;
    const { board } = finder;
    for (let word = 0; word <= board.words; word++) maybeSea[word] = seaBits[word] = 0;
    let origin = 0;
    for (let row = height; row >= 1; row--) {
      putRow(maybeSea, row * board.stride, position.row & ~words[land + row]);
      putRow(seaBits, row * board.stride, words[sea + row]);
      if (words[sea + row] !== 0) origin = row * board.stride + lowestBit(words[sea + row]);
    }
    if (origin === 0) return true;
    finder.search(origin, maybeSea, seaBits);
    for (let word = 0; word < board.words; word++) {
      if ((maybeSea[word] & seaBits[word]) !== 0) return false;
      for (let rest = maybeSea[word]; rest !== 0; rest &= rest - 1) {
        const cell = 32 * word + lowestBit(rest);
        words[land + board.rows[cell] + 1] |= 1 << board.cols[cell];
      }
    }
    const { items, length } = finder.cuts;
    for (let cut = 0; cut < length; cut += 2) words[sea + board.rows[items[cut]] + 1] |= 1 << board.cols[items[cut]];
    return true;
  }
}

/** Shifts count modulo 32, so the part that spills into the next word is shifted in two steps. */
function putRow(set: Int32Array, first: number, bits: number): void {
  set[first >> 5] |= bits << first;
  set[(first >> 5) + 1] |= (bits >>> 1) >>> ~first;
}
