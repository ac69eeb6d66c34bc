import { numberOn, type Puzzle } from "../../../model/chart.js";
import type { Random } from "../../../model/random.js";
import { FIRST_ISLAND, SEA, type Terrain } from "./terrain.js";

/** What an island lacks when its clue is `?`. */
export const ANY_AREA = 1 << 30;

const UNSEEN = 0;

/** Lays the least land from which a walk can start: the clues, and a path between any two that share an island. */
export class Seeding {
  /** By island: how many more cells it needs. Below 0 if it has too many. */
  readonly lacks: Int32Array;
  /** The cell of each clue. The first is that of FIRST_ISLAND, and so on. */
  readonly clues: readonly number[];
  private readonly areas: readonly number[];
  /* By cell, for the last flood: the cell that it came from, and how many cells the path to it has. */
  private readonly parents: Int32Array;
  private readonly lengths: Int32Array;

  constructor(
    private readonly terrain: Terrain,
    { clues }: Puzzle,
    private readonly cluesPerIsland: number,
    private readonly random: Random,
  ) {
    this.clues = clues.map((clue) => terrain.cellAt(clue));
    this.areas = clues.map((clue) => numberOn(clue) ?? ANY_AREA + 1);
    this.lacks = new Int32Array(FIRST_ISLAND + clues.length);
    this.parents = new Int32Array(terrain.holders.length);
    this.lengths = new Int32Array(terrain.holders.length);
  }

  /** False if this try came to nothing. Another may do better, since partners and paths are drawn by lot. */
  sow(): boolean {
    const { terrain, clues, lacks } = this;
    terrain.clear();
    const islands = clues.map((cell, index) => {
      terrain.holders[cell] = FIRST_ISLAND + index;
      lacks[FIRST_ISLAND + index] = this.areas[index] - 1;
      return FIRST_ISLAND + index;
    });
    const single = new Set(this.cluesPerIsland === 1 ? [] : this.random.shuffle(islands));
    for (const island of single) if (!this.joinPartner(island, single)) return false;
    return terrain.hasOneSea();
  }

  /** Floods from a clue in a random order until it comes beside another that is single and near enough. */
  private joinPartner(island: number, single: Set<number>): boolean {
    const { terrain, lacks, parents, lengths } = this;
    const { holders, ring } = terrain;
    const start = this.clues[island - FIRST_ISLAND];
    single.delete(island);
    lengths.fill(UNSEEN);
    lengths[start] = 1;
    const frontier = [start];
    while (frontier.length > 0) {
      const [cell] = frontier.splice(this.random.below(frontier.length), 1);
      const sides = [0, 2, 4, 6].map((side) => cell + ring[side]);
      const others = sides.map((next) => holders[next]).filter((other) => other >= FIRST_ISLAND && other !== island);
      terrain.work += 8;
      if (others.length === 0) {
        for (const next of sides) {
          if (holders[next] !== SEA || lengths[next] !== UNSEEN) continue;
          lengths[next] = lengths[cell] + 1;
          parents[next] = cell;
          frontier.push(next);
        }
      } else if (others.length === 1 && single.has(others[0])) {
        const [partner] = others;
        const lack = lacks[island] + lacks[partner] - (lengths[cell] - 1);
        if (lack < 0) continue;
        single.delete(partner);
        holders[this.clues[partner - FIRST_ISLAND]] = island;
        for (let step = cell; step !== start; step = parents[step]) holders[step] = island;
        lacks[island] = lack;
        lacks[partner] = 0;
        return true;
      }
    }
    return false;
  }
}
