import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { Ending, Size } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { PlacementBoard } from "./board.js";
import type { AreaRange, Placements } from "./placements.js";
import { SeaSurvey } from "./sea.js";
import { Trail } from "./trail.js";

/** Counted in steps and not in time, so that a board is refused on every machine or on none. */
const MOST_STEPS = 10_000_000;
const MOST_ENDINGS = 500_000;
const MOST_CELLS = 100;
const SIDES = [-1, 1];

/** Lists a blank board's endings: the first open cell is either sea or the start of an island, and so on. */
class EndingWalk {
  readonly endings: Ending[] = [];
  private readonly board: PlacementBoard;
  private readonly placements: Placements;
  private readonly areas: AreaRange;
  private readonly sea: SeaSurvey;
  private readonly trail = new Trail();
  private steps = 0;

  constructor(placements: Placements, size: Size, areas: AreaRange) {
    this.board = new PlacementBoard(size);
    this.placements = placements;
    this.areas = areas;
    this.sea = new SeaSurvey(this.board);
  }

  extend(): void {
    const { board } = this;
    this.spend(1);
    const first = board.firstWith(OPEN);
    if (first === 0) {
      if (board.firstWith(SEA_CELL) > 0 && board.firstWith(LAND_CELL) > 0) this.endings.push(board.toEnding());
      return;
    }
    const mark = this.trail.length;
    if (this.flood(first)) this.extend();
    this.trail.undoTo(mark);
    for (const island of this.islandsFrom(first)) {
      if (this.place(island)) this.extend();
      this.trail.undoTo(mark);
    }
  }

  private islandsFrom(first: number): number[][] {
    const islands: number[][] = [];
    const add = (spots: readonly number[]): boolean => {
      if (spots.includes(first)) islands.push([...spots]);
      return this.spend(spots.length);
    };
    for (const source of this.placements.shapesFrom(this.board, first, this.areas)) {
      source.list({ add, step: () => this.spend(1) });
    }
    return islands;
  }

  /** False if the island's shore makes a pool or is cut in two. Any pocket that it closes off holds some shore. */
  private place(island: readonly number[]): boolean {
    const { board, trail } = this;
    for (const spot of island) {
      trail.write(board.states, spot, LAND_CELL);
      trail.write(board.claimed, spot, 1);
    }
    for (const spot of island) for (const step of board.steps) if (!this.flood(spot + step)) return false;
    return this.sea.run();
  }

  /** Makes a spot sea if it is open. False if that makes a pool. */
  private flood(spot: number): boolean {
    const { states, stride } = this.board;
    if (states[spot] !== OPEN) return true;
    this.trail.write(states, spot, SEA_CELL);
    for (const across of SIDES) {
      if (states[spot + across] !== SEA_CELL) continue;
      for (const side of SIDES) {
        const along = spot + side * stride;
        if (states[along] === SEA_CELL && states[along + across] === SEA_CELL) return false;
      }
    }
    return true;
  }

  private spend(steps: number): true {
    this.steps += steps;
    if (this.steps > MOST_STEPS || this.endings.length > MOST_ENDINGS) throw tooManyEndings(this.board.size);
    return true;
  }
}

function tooManyEndings({ width, height }: Size): SkerryError {
  const advice = "Use a smaller board or smaller islands.";
  return new SkerryError("too-many-endings", `A ${width}x${height} board has too many endings to list. ${advice}`);
}

/** Every ending with both land and sea that some set of clues agrees with, sorted by its rows. */
export function listEndings(placements: Placements, size: Size, areas: AreaRange): Ending[] {
  if (size.width * size.height > MOST_CELLS) throw tooManyEndings(size);
  const walk = new EndingWalk(placements, size, areas);
  walk.extend();
  return walk.endings
    .map((ending) => ending.join("/"))
    .sort()
    .map((rows) => rows.split("/"));
}
