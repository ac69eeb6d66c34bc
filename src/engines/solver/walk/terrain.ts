import type { Cell, Ending, Size } from "../../../model/chart.js";
import { drawEnding } from "../../../model/grid.js";

/** What a cell holds is the sea, the rim round the board, or an island, numbered from FIRST_ISLAND. */
export const SEA = 0;
const RIM = 1;
export const FIRST_ISLAND = 2;

/** Bits 0, 2, 4 and 6 of a ring are the cell's sides, and the others its corners. */
const SIDES = 0x55;

/**
 * By the cells of a ring that belong to a set: the sides at which a run of them starts. A corner joins two sides only
 * if it is in the set too.
 */
const RUN_STARTS = Uint8Array.from({ length: 256 }, (_, ring) => {
  const twice = ring | (ring << 8);
  return ring & SIDES & ~((twice >> 7) & (twice >> 6));
});

/** Islands on a board, and the tests for flipping a cell without parting an island or the sea. */
export class Terrain {
  readonly size: Size;
  readonly stride: number;
  /** The board's cells, as indexes in a grid with a rim. */
  readonly cells: Int32Array;
  /** From a cell to the eight round it, clockwise from the one above. */
  readonly ring: Int32Array;
  readonly holders: Int32Array;
  /** Islands, and the rim, that touch at a side or corner are one chain. This is a union-find forest of them. */
  private readonly chains: Int32Array;
  private chainsAreStale = true;
  /** Counts the work done on it, in visits to a cell. */
  work = 0;

  constructor(size: Size, islandCount: number) {
    const stride = size.width + 2;
    this.size = size;
    this.stride = stride;
    this.ring = Int32Array.of(-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1);
    this.cells = Int32Array.from({ length: size.width * size.height }, (_, index) =>
      this.cellAt({ row: Math.floor(index / size.width), col: index % size.width }),
    );
    this.holders = new Int32Array(stride * (size.height + 2)).fill(RIM);
    this.chains = new Int32Array(FIRST_ISLAND + islandCount);
  }

  cellAt({ row, col }: Cell): number {
    return (row + 1) * this.stride + col + 1;
  }

  clear(): void {
    for (const cell of this.cells) this.holders[cell] = SEA;
    this.chainsAreStale = true;
    this.work += this.cells.length;
  }

  hasOneSea(): boolean {
    const sea = this.cells.filter((cell) => this.holders[cell] === SEA);
    const reached = new Set(sea.subarray(0, 1));
    for (const cell of reached) {
      for (let side = 0; side < 8; side += 2) {
        if (this.holders[cell + this.ring[side]] === SEA) reached.add(cell + this.ring[side]);
      }
    }
    this.work += 4 * this.cells.length;
    return reached.size === sea.length;
  }

  /** How many of the four squares round a cell are all sea, or would be if the cell were. */
  poolsAt(cell: number): number {
    const { holders, stride } = this;
    const up = holders[cell - stride];
    const down = holders[cell + stride];
    const left = holders[cell - 1];
    const right = holders[cell + 1];
    return (
      +((up | left | holders[cell - stride - 1]) === SEA) +
      +((up | right | holders[cell - stride + 1]) === SEA) +
      +((down | left | holders[cell + stride - 1]) === SEA) +
      +((down | right | holders[cell + stride + 1]) === SEA)
    );
  }

  /** The one island beside a cell, or SEA if there is none or more than one. */
  islandBeside(cell: number): number {
    let island = SEA;
    for (let side = 0; side < 8; side += 2) {
      const holder = this.holders[cell + this.ring[side]];
      if (holder < FIRST_ISLAND || holder === island) continue;
      if (island !== SEA) return SEA;
      island = holder;
    }
    return island;
  }

  /** Gives a cell of sea to the island beside it, unless that would close a chain and so part the sea. */
  raise(cell: number, island: number): boolean {
    const starts = RUN_STARTS[this.ringOf(cell, SEA)];
    if ((starts & (starts - 1)) !== 0 && !this.joinChains(cell, starts)) return false;
    this.holders[cell] = island;
    return true;
  }

  /** Gives a cell of land to the sea, unless that would part its island or make a second sea. */
  sink(cell: number): boolean {
    const own = RUN_STARTS[this.ringOf(cell, this.holders[cell])];
    if ((own & (own - 1)) !== 0) return false;
    const starts = RUN_STARTS[this.ringOf(cell, SEA)];
    if (starts === 0) return false;
    if ((starts & (starts - 1)) !== 0) this.chainsAreStale = true;
    this.holders[cell] = SEA;
    return true;
  }

  /** Land that sinks may break a chain. Until this is called it still counts as whole, which only refuses some flips. */
  findChains(): void {
    if (!this.chainsAreStale) return;
    const { chains, cells, holders, ring } = this;
    for (let holder = 0; holder < chains.length; holder++) chains[holder] = holder;
    for (let index = 0; index < cells.length; index++) {
      const holder = holders[cells[index]];
      if (holder === SEA) continue;
      for (let corner = 1; corner < 8; corner += 2) {
        const other = holders[cells[index] + ring[corner]];
        if (other !== SEA && other < holder) chains[this.chainOf(holder)] = this.chainOf(other);
      }
    }
    this.chainsAreStale = false;
    this.work += cells.length >> 1;
  }

  toEnding(): Ending {
    return drawEnding(this.size, (row, col) => this.holders[this.cellAt({ row, col })] !== SEA);
  }

  private ringOf(cell: number, holder: number): number {
    let bits = 0;
    for (let place = 0; place < 8; place++) bits |= +(this.holders[cell + this.ring[place]] === holder) << place;
    return bits;
  }

  /** Joins the chains that lie before each run of sea, unless two of them are one already. */
  private joinChains(cell: number, starts: number): boolean {
    for (let side = 0; side < 8; side += 2) {
      if (((starts >> side) & 1) === 0) continue;
      for (let other = 0; other < side; other += 2) {
        if ((starts >> other) & 1 && this.chainBefore(cell, side) === this.chainBefore(cell, other)) return false;
      }
    }
    const first = this.chainBefore(cell, 31 - Math.clz32(starts));
    for (let side = 0; side < 8; side += 2) if ((starts >> side) & 1) this.chains[this.chainBefore(cell, side)] = first;
    return true;
  }

  private chainBefore(cell: number, side: number): number {
    const { holders, ring } = this;
    return this.chainOf(holders[cell + ring[(side + 7) & 7]] || holders[cell + ring[(side + 6) & 7]]);
  }

  private chainOf(holder: number): number {
    const { chains } = this;
    let chain = holder;
    while (chains[chain] !== chain) chain = chains[chain] = chains[chains[chain]];
    return chain;
  }
}
