import type { PlacementBoard } from "../../engines/second-solver/board.js";
import type { AreaRange, Collector, Placements, Source } from "../../engines/second-solver/placements.js";
import { type Cell, type Clue, numberOn } from "../../model/chart.js";
import { DIRECTIONS } from "../../model/grid.js";
import { readL } from "./shape.js";

/** The Ls with one bend. */
class Bend implements Source {
  readonly optional = true;
  private readonly board: PlacementBoard;
  private readonly spot: number;
  private readonly clueAt: ReadonlyMap<number, Clue>;
  private readonly areas: AreaRange;

  constructor(board: PlacementBoard, spot: number, clueAt: ReadonlyMap<number, Clue>, areas: AreaRange) {
    this.board = board;
    this.spot = spot;
    this.clueAt = clueAt;
    this.areas = areas;
  }

  reach(): readonly number[] {
    const [across, along] = this.longestArms().map(([one = [], other = []]) => one.concat(other));
    return across.length > 0 && along.length > 0 ? [this.spot, ...across, ...along] : [];
  }

  list(collector: Collector): boolean {
    const [acrossArms, alongArms] = this.longestArms().map(beginningsOf);
    for (const across of acrossArms) {
      for (const along of alongArms) {
        const area = across.length + along.length + 1;
        if (area < this.areas.minArea || area > this.areas.maxArea) continue;
        if (!collector.add([this.spot, ...across, ...along])) return false;
      }
    }
    return true;
  }

  /** Those to the right and left, then those up and down. */
  private longestArms(): number[][][] {
    if (!this.board.isFree(this.spot)) return [[], []];
    const [up, right, down, left] = DIRECTIONS.map((_, way) => this.longestArm(way));
    return [
      [right, left],
      [up, down],
    ];
  }

  private longestArm(way: number): number[] {
    const step = this.board.steps[way];
    const arm: number[] = [];
    for (let spot = this.spot + step; this.board.isFree(spot) && arm.length < this.areas.maxArea - 2; spot += step) {
      const clue = this.clueAt.get(spot);
      if (clue?.type === "circle") break;
      if (clue?.type === "arrow") return clue.direction === DIRECTIONS[(way + 2) % 4] ? [...arm, spot] : arm;
      arm.push(spot);
    }
    return arm;
  }
}

function beginningsOf(arms: readonly number[][]): number[][] {
  const beginnings: number[][] = [];
  for (const arm of arms) for (let length = 1; length <= arm.length; length++) beginnings.push(arm.slice(0, length));
  return beginnings;
}

function* sources(board: PlacementBoard, clues: readonly Clue[]): Generator<Source> {
  const clueAt = new Map(clues.map((clue) => [board.spotOf(clue), clue]));
  for (const spot of board.spots) {
    const clue = clueAt.get(spot);
    if (clue?.type === "arrow") continue;
    const area = clue && numberOn(clue);
    yield new Bend(board, spot, clueAt, { minArea: area ?? 3, maxArea: area ?? Infinity });
  }
}

/** An L's first cell is its bend, or the tip of an arm that runs right or down to it. */
function shapesFrom(board: PlacementBoard, first: number, areas: AreaRange): Source[] {
  const bends = [first];
  for (const step of [1, board.stride]) {
    for (let spot = first + step; board.isFree(spot); spot += step) bends.push(spot);
  }
  return bends.map((spot) => new Bend(board, spot, new Map(), areas));
}

function* cluings(cells: readonly Cell[]): Generator<Clue[]> {
  const shape = readL(cells);
  if (!shape) return;
  const circle: Clue = { ...shape.bend, type: "circle" };
  const arrows = shape.arms.map(
    ({ tip, direction }): Clue => ({ row: tip.row, col: tip.col, type: "arrow", direction }),
  );
  for (const atBend of [[], [circle], [{ ...circle, value: cells.length }]]) {
    for (const atTips of [[], [arrows[0]], [arrows[1]], arrows]) yield [...atBend, ...atTips];
  }
}

export const placements: Placements = { sources, shapesFrom, cluings, cluesAreOptional: true };
