import { OFF_BOARD } from "../../model/cell-state.js";
import type { PlacementBoard } from "./board.js";
import type { Source } from "./placements.js";
import type { Trail } from "./trail.js";

/** The roles that a spot can have in a placement, as bits. */
export const INSIDE = 1;
export const SHORE = 2;
export const APART = 4;
const ANY_ROLE = INSIDE | SHORE | APART;

/** How many steps a listing may take for each placement that it is allowed. */
const STEPS_PER_PLACEMENT = 6;

type Islands = readonly (readonly number[])[];

/** A source's placements, one bit each, with a column for every spot that any of them covers or touches. */
export class Table {
  readonly spots: readonly number[];
  /** By column, at least the roles that the spot has in the placements still alive. */
  readonly roles: Int32Array;
  /** Whether `roles` awaits an update. */
  stale = false;
  private readonly words: number;
  private readonly inside: Int32Array;
  private readonly shore: Int32Array;
  private readonly alive: Int32Array;
  /** The words of `alive`, those that are not zero first. `liveWords[0]` counts these. */
  private readonly order: Int32Array;
  private readonly liveWords: Int32Array;

  /** An empty placement stands for an island that is absent. */
  constructor(board: PlacementBoard, placements: Islands) {
    const { spots, columns } = findColumns(board, placements);
    const words = Math.ceil(placements.length / 32);
    this.spots = spots;
    this.words = words;
    this.roles = new Int32Array(spots.length).fill(ANY_ROLE);
    this.inside = new Int32Array(spots.length * words);
    this.shore = new Int32Array(spots.length * words);
    this.alive = new Int32Array(words);
    this.order = Int32Array.from({ length: words }, (_, word) => word);
    this.liveWords = Int32Array.of(words);
    placements.forEach((island, row) => {
      const word = row >>> 5;
      const bit = 1 << (row & 31);
      this.alive[word] |= bit;
      for (const spot of island) {
        this.inside[columns[spot] * words + word] |= bit;
        for (const step of board.steps) {
          if (columns[spot + step] >= 0) this.shore[columns[spot + step] * words + word] |= bit;
        }
      }
    });
    for (let index = 0; index < this.shore.length; index++) this.shore[index] &= ~this.inside[index];
  }

  /** Roughly, in 32-bit words. */
  get memory(): number {
    return this.spots.length * (2 * this.words + 12);
  }

  get isEmpty(): boolean {
    return this.liveWords[0] === 0;
  }

  /** Drops the placements in which a column's spot has one of the given roles. */
  forbid(column: number, roles: number, trail: Trail): void {
    const { alive, order, inside, shore } = this;
    const base = column * this.words;
    const dropInside = roles & INSIDE ? -1 : 0;
    const dropShore = roles & SHORE ? -1 : 0;
    const dropApart = roles & APART ? -1 : 0;
    let live = this.liveWords[0];
    for (let place = live - 1; place >= 0; place--) {
      const word = order[place];
      const covers = inside[base + word];
      const touches = shore[base + word];
      const kept = alive[word] & ~((covers & dropInside) | (touches & dropShore) | (~(covers | touches) & dropApart));
      if (kept === alive[word]) continue;
      trail.write(alive, word, kept);
      if (kept !== 0) continue;
      order[place] = order[--live];
      order[live] = word;
    }
    if (live !== this.liveWords[0]) trail.write(this.liveWords, 0, live);
  }

  /** Exactly the roles that a column's spot has in the placements still alive. */
  findRoles(column: number): number {
    const { alive, order, inside, shore } = this;
    const base = column * this.words;
    const possible = this.roles[column];
    let found = 0;
    for (let place = this.liveWords[0] - 1; place >= 0 && found !== possible; place--) {
      const word = order[place];
      const covers = alive[word] & inside[base + word];
      const touches = alive[word] & shore[base + word];
      if (covers !== 0) found |= INSIDE;
      if (touches !== 0) found |= SHORE;
      if ((covers | touches) !== alive[word]) found |= APART;
    }
    return found;
  }
}

function findColumns(board: PlacementBoard, placements: Islands): { spots: number[]; columns: Int32Array } {
  const spots: number[] = [];
  const columns = board.newLayer().fill(-1);
  const include = (spot: number): void => {
    if (columns[spot] < 0 && board.states[spot] !== OFF_BOARD) columns[spot] = spots.push(spot) - 1;
  };
  for (const island of placements) for (const spot of island) include(spot);
  for (const spot of [...spots]) for (const step of board.steps) include(spot + step);
  return { spots, columns };
}

/** A source's placements, or nothing if there are more than `most` or they are too hard to find. */
export function listPlacements(source: Source, most: number): number[][] | undefined {
  const placements: number[][] = [];
  let steps = most * STEPS_PER_PLACEMENT;
  const complete = source.list({
    add: (spots) => placements.push(spots.slice()) <= most,
    step: () => steps-- > 0,
  });
  return complete ? placements : undefined;
}
