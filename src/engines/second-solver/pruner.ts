import { LAND_CELL, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { PlacementBoard } from "./board.js";
import type { Deadline } from "./deadline.js";
import type { Source } from "./placements.js";
import { lastOfSquare, SeaSurvey } from "./sea.js";
import { APART, INSIDE, SHORE, type Table } from "./table.js";
import { Trail } from "./trail.js";

interface Column {
  readonly table: Table;
  readonly column: number;
}

/**
 * Keeps the cells and the placements in step. It never drops a placement or settles a cell that some solution needs.
 * A source with too many placements to list is "unlisted", and counts only by where it can reach.
 */
export class Pruner {
  readonly trail = new Trail();
  unlisted: readonly Source[];
  private readonly board: PlacementBoard;
  private readonly deadline: Deadline;
  private readonly sea: SeaSurvey;
  private readonly columnsAt: Column[][];
  /** 1 where some unlisted source may reach. */
  private readonly inReach: Int32Array;
  /** How many tables may cover each spot, plus `inReach`. */
  private readonly coverers: Int32Array;
  private readonly reachedNow: Int32Array;
  private readonly pendingSpots: number[] = [];
  private readonly pendingTables: Table[] = [];
  private reachIsStale = true;
  private seaIsStale = true;
  private failed = false;

  constructor(board: PlacementBoard, sources: readonly Source[], deadline: Deadline) {
    this.board = board;
    this.unlisted = sources;
    this.deadline = deadline;
    this.sea = new SeaSurvey(board);
    this.columnsAt = Array.from(board.states, () => []);
    this.inReach = board.newLayer().fill(1);
    this.coverers = board.newLayer().fill(1);
    this.reachedNow = board.newLayer();
    for (const spot of board.clueSpots) this.settle(spot, LAND_CELL);
    this.surveyReach();
  }

  /** Swaps sources for their tables. Only while no guess is in force, for this cannot be undone. */
  adopt(tables: ReadonlyMap<Source, Table>): void {
    this.unlisted = this.unlisted.filter((source) => !tables.has(source));
    for (const table of tables.values()) {
      table.spots.forEach((spot, column) => {
        this.columnsAt[spot].push({ table, column });
        this.coverers[spot]++;
      });
      this.markStale(table);
    }
    this.pendingSpots.push(...this.board.spots);
    this.surveyReach();
  }

  settle(spot: number, state: number): void {
    const { states } = this.board;
    if (states[spot] === state) return;
    if (states[spot] !== OPEN) {
      this.failed = true;
      return;
    }
    this.trail.write(states, spot, state);
    this.pendingSpots.push(spot);
    this.reachIsStale = true;
    this.seaIsStale = true;
  }

  /** Draws every consequence, the cheap ones first. False on a contradiction. */
  prune(): boolean {
    const { pendingSpots, pendingTables } = this;
    this.deadline.check();
    while (!this.failed) {
      if (pendingSpots.length > 0) this.updateSpot(pendingSpots.pop() as number);
      else if (pendingTables.length > 0) this.updateTable(pendingTables.pop() as Table);
      else if (this.seaIsStale) this.surveySea();
      else if (this.reachIsStale && this.unlisted.length > 0) this.surveyReach();
      else return true;
    }
    for (const table of pendingTables) table.stale = false;
    pendingTables.length = 0;
    pendingSpots.length = 0;
    this.failed = false;
    return false;
  }

  private updateSpot(spot: number): void {
    const state = this.board.states[spot];
    if (state === SEA_CELL) {
      for (const entry of this.columnsAt[spot]) this.forbid(entry, INSIDE);
      this.avoidPools(spot);
    } else if (this.coverers[spot] === 0) {
      this.settle(spot, SEA_CELL);
    } else if (state === LAND_CELL) {
      const hasOneCoverer = this.coverers[spot] === 1;
      for (const entry of this.columnsAt[spot]) {
        const mustCover = hasOneCoverer && (entry.table.roles[entry.column] & INSIDE) !== 0;
        this.forbid(entry, mustCover ? SHORE | APART : SHORE);
      }
    }
  }

  private avoidPools(spot: number): void {
    for (let index = 0; index < 4; index++) {
      const last = lastOfSquare(this.board, spot - (index & 1) - (index >> 1) * this.board.stride);
      if (last !== 0) this.settle(last, LAND_CELL);
    }
  }

  private forbid({ table, column }: Column, roles: number): void {
    if ((table.roles[column] & roles) === 0) return;
    table.forbid(column, roles, this.trail);
    this.markStale(table);
  }

  private markStale(table: Table): void {
    if (table.isEmpty) this.failed = true;
    if (!table.stale) this.pendingTables.push(table);
    table.stale = true;
  }

  private updateTable(table: Table): void {
    const { roles, spots } = table;
    table.stale = false;
    for (let column = 0; column < spots.length; column++) {
      const before = roles[column];
      const spot = spots[column];
      if ((before & (before - 1)) === 0 || ((before & INSIDE) === 0 && this.board.states[spot] === SEA_CELL)) continue;
      const after = table.findRoles(column);
      if (after === before) continue;
      this.trail.write(roles, column, after);
      if (before & ~after & INSIDE) this.loseCoverer(spot);
      if (before & ~after & APART) this.claim(spot, table);
      if (after === INSIDE) this.settle(spot, LAND_CELL);
      if (after === SHORE) this.settle(spot, SEA_CELL);
    }
  }

  private loseCoverer(spot: number): void {
    this.trail.write(this.coverers, spot, this.coverers[spot] - 1);
    if (this.coverers[spot] <= 1 && this.board.states[spot] !== SEA_CELL) this.pendingSpots.push(spot);
  }

  /** The spot is in the claimant's island or on its shore, so it is in no other island. */
  private claim(spot: number, claimant: Table): void {
    this.trail.write(this.board.claimed, spot, 1);
    this.reachIsStale = true;
    for (const entry of this.columnsAt[spot]) if (entry.table !== claimant) this.forbid(entry, INSIDE);
  }

  private surveySea(): void {
    if (!this.sea.run()) this.failed = true;
    for (const spot of this.sea.straits) this.settle(spot, SEA_CELL);
    for (const spot of this.sea.landlocked) this.settle(spot, LAND_CELL);
    this.seaIsStale = false;
  }

  private surveyReach(): void {
    this.reachIsStale = false;
    this.board.findHolders();
    this.reachedNow.fill(0);
    for (const source of this.unlisted) {
      this.deadline.check();
      for (const spot of source.reach()) this.reachedNow[spot] = 1;
    }
    for (const spot of this.board.spots) {
      if (this.inReach[spot] === 0 || this.reachedNow[spot] === 1) continue;
      this.trail.write(this.inReach, spot, 0);
      this.loseCoverer(spot);
    }
  }
}
