import { LAND_CELL } from "../../model/cell-state.js";
import { distance } from "../../model/grid.js";
import type { PlacementBoard } from "./board.js";
import type { AreaRange, Collector, Source } from "./placements.js";

/** Listing recurses once for each cell, and an island this large has far too many shapes in any case. */
const LARGEST_LISTED_AREA = 200;

export interface GrowthPlan extends AreaRange {
  readonly origin: number;
  /** A second spot that the island must hold. */
  readonly partner?: number;
  readonly optional?: boolean;
}

/** The islands of any shape that hold their origin, their partner if there is one, and no other clue. */
export class Growth implements Source {
  readonly optional: boolean;
  readonly hasAnyArea: boolean;
  private readonly board: PlacementBoard;
  private readonly plan: GrowthPlan;
  private readonly partner: number;

  constructor(board: PlacementBoard, plan: GrowthPlan) {
    this.board = board;
    this.plan = plan;
    this.partner = plan.partner ?? plan.origin;
    this.optional = plan.optional ?? false;
    this.hasAnyArea = plan.minArea < plan.maxArea;
  }

  reach(): readonly number[] {
    const { origin, minArea, maxArea } = this.plan;
    const { steps, states, visits } = this.board;
    if (!this.admits(origin)) return [];
    const reached = [origin];
    const visit = this.board.newVisit();
    visits[origin] = visit;
    for (const spot of reached) {
      for (const step of steps) {
        if (states[spot + step] !== LAND_CELL || visits[spot + step] === visit) continue;
        if (!this.admits(spot + step)) return [];
        visits[spot + step] = visit;
        reached.push(spot + step);
      }
    }
    if (reached.length > maxArea) return [];
    // The land joined to the origin is all in the island, and each ring beyond it costs at least one more cell.
    for (let spare = maxArea - reached.length, next = 0; spare > 0 && next < reached.length; spare--) {
      for (const ringEnd = reached.length; next < ringEnd; next++) {
        for (const step of steps) {
          const spot = reached[next] + step;
          if (visits[spot] === visit || !this.admits(spot)) continue;
          visits[spot] = visit;
          reached.push(spot);
        }
      }
    }
    return reached.length >= minArea && visits[this.partner] === visit ? reached : [];
  }

  /** Meets each shape once: a neighbour that has been passed over stays out of everything grown afterwards. */
  list(collector: Collector): boolean {
    const { board, plan } = this;
    const room = this.reach();
    if (room.length === 0) return true;
    if (Math.min(plan.maxArea, room.length) > LARGEST_LISTED_AREA) return false;
    const unmet = board.newLayer();
    const gaps = board.newLayer();
    for (const spot of room.slice(1)) unmet[spot] = 1;
    for (const spot of room) gaps[spot] = distance(board.cellOf(spot), board.cellOf(this.partner));
    const island: number[] = [];
    const frontier = [plan.origin];
    const isLand = (spot: number): number => (board.states[spot] === LAND_CELL ? 1 : 0);

    // `owed` counts the land on the frontier, which has to join; `gap` is the distance to the partner.
    const grow = (from: number, owed: number, gap: number): boolean => {
      if (!collector.step()) return false;
      if (island.length + Math.max(owed, gap) > plan.maxArea) return true;
      if (island.length >= plan.minArea && owed === 0 && gap === 0 && !collector.add(island)) return false;
      if (island.length === plan.maxArea) return true;
      const end = frontier.length;
      for (let index = from; index < end; index++) {
        const spot = frontier[index];
        let nextOwed = owed - isLand(spot);
        island.push(spot);
        for (const step of board.steps) {
          if (unmet[spot + step] === 0) continue;
          unmet[spot + step] = 0;
          frontier.push(spot + step);
          nextOwed += isLand(spot + step);
        }
        if (!grow(index + 1, nextOwed, Math.min(gap, gaps[spot]))) return false;
        while (frontier.length > end) unmet[frontier.pop() as number] = 1;
        island.pop();
        if (isLand(spot)) break;
      }
      return true;
    };
    return grow(0, isLand(plan.origin), gaps[plan.origin] + 1);
  }

  private admits(spot: number): boolean {
    const { board } = this;
    if (!board.isFree(spot) || this.isForeign(spot)) return false;
    if (this.isForeign(spot - 1) || this.isForeign(spot + 1)) return false;
    return !this.isForeign(spot - board.stride) && !this.isForeign(spot + board.stride);
  }

  private isForeign(spot: number): boolean {
    const holder = this.board.holders[spot];
    return holder !== 0 && holder !== this.plan.origin && holder !== this.partner;
  }
}
