import { LAND_CELL, OPEN } from "../../model/cell-state.js";
import { type Clue, type Ending, numberOn, type Puzzle } from "../../model/chart.js";
import { DIRECTIONS, drawEnding } from "../../model/grid.js";
import { avalanche } from "../../model/random.js";
import { type Count, GLANCE, type Grading, type Judge, SEARCH, SHAPES, type Solve, type States } from "./judge.js";
import type { Request } from "./request.js";

/**
 * What must be known of a candidate to measure a goal, cheapest first: its clues; its ending;
 * whether it is unique; how much work it is to prove that; how far the techniques with no what-if get; whether the grader solves it; its
 * grade and score; the rest of its grading; and whether it is unique without each clue.
 */
export const NEEDS = [
  "clues",
  "ending",
  "count",
  "work",
  "reasoning",
  "solve",
  "difficulty",
  "grading",
  "counts",
] as const;

export type Need = (typeof NEEDS)[number];

/** By cell. */
export type Clues = readonly (Clue | undefined)[];

/** Clues that may become a chart. Whatever goals ask about them is worked out when it is first asked, and only once. */
export class Candidate {
  readonly puzzle: Puzzle;
  /** The cells that have a clue, in the order of the puzzle's. */
  readonly places: readonly number[];
  private readonly solves: Solve[] = [];
  private left?: ReturnType<Judge["propagate"]>;
  private counted?: Count;
  private found?: number[][];
  private graded?: Grading;

  /** `drawn` is an ending of which the clues are true, if they were fitted to one. */
  constructor(
    readonly request: Request,
    readonly judge: Judge,
    readonly clues: Clues,
    readonly drawn?: States,
  ) {
    const { family, width, height } = request.options;
    const [places, list]: [number[], Clue[]] = [[], []];
    for (let cell = 0; cell < clues.length; cell++) {
      const clue = clues[cell];
      if (clue === undefined) continue;
      places.push(cell);
      list.push(clue);
    }
    this.places = places;
    this.puzzle = { family, width, height, clues: list };
  }

  /** Equal for equal clues, and hardly ever otherwise. */
  get hash(): number {
    const { places, puzzle } = this;
    let hash = 0;
    for (let index = 0; index < places.length; index++) {
      const clue = puzzle.clues[index];
      const face = clue.type === "arrow" ? -1 - DIRECTIONS.indexOf(clue.direction) : (numberOn(clue) ?? 0);
      hash = avalanche(hash + Math.imul(places[index], 0x10001) + face);
    }
    return hash >> 2;
  }

  /** What the clues carry. */
  get numbers(): number[] {
    return this.puzzle.clues.map(numberOn).filter((value) => value !== undefined);
  }

  /** If no ending was drawn, this and all that follows from it are known only of a candidate with one solution. */
  get terrain(): States {
    return this.drawn ?? (this.count().solution as States);
  }

  get ending(): Ending {
    const { board } = this.request;
    const { terrain } = this;
    return drawEnding(board, (row, col) => terrain[board.indexOf({ row, col })] === LAND_CELL);
  }

  /** The cells of each island. */
  get islands(): readonly (readonly number[])[] {
    this.found ??= this.findIslands();
    return this.found;
  }

  get grading(): Grading {
    this.graded ??= this.solveTo(SEARCH).grade();
    return this.graded;
  }

  get propagated(): ReturnType<Judge["propagate"]> {
    this.left ??= this.judge.propagate(this.puzzle);
    return this.left;
  }

  /** The first call's limit on the work stands. */
  count(work = Infinity): Count {
    this.counted ??= this.judge.count(this.puzzle, work);
    return this.counted;
  }

  /** Beyond `SHAPES`, only for a candidate with one solution. */
  solveTo(depth: number): Solve {
    const done = this.solves.find((solve, its) => its <= depth && solve?.open.length === 0);
    if (done) return done;
    // The dear techniques are all tried in one go, since each go begins with those that have just failed.
    const before = depth > GLANCE ? this.solveTo(Math.min(depth - 1, SHAPES)) : undefined;
    if (before?.isBroken || before?.open.length === 0) return before;
    this.solves[depth] ??= before
      ? before.deepen(depth)
      : this.judge.solve(this.puzzle, this.drawn !== undefined, () => this.ending);
    return this.solves[depth];
  }

  private findIslands(): number[][] {
    const { cells, sides } = this.request.board;
    const left = this.terrain.slice();
    const islands: number[][] = [];
    for (const start of cells) {
      if (left[start] !== LAND_CELL) continue;
      const island = [start];
      left[start] = OPEN;
      for (let head = 0; head < island.length; head++) {
        for (let side = 0; side < 4; side++) {
          const next = island[head] + sides[side];
          if (left[next] !== LAND_CELL) continue;
          left[next] = OPEN;
          island.push(next);
        }
      }
      islands.push(island);
    }
    return islands;
  }
}
