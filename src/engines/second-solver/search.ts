import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { Ending, Puzzle } from "../../model/chart.js";
import { findViolations } from "../checker/ending.js";
import type { Rules } from "../checker/rules.js";
import { PlacementBoard } from "./board.js";
import { type Deadline, OutOfRoom } from "./deadline.js";
import { LookAhead } from "./look-ahead.js";
import type { Placements, Source } from "./placements.js";
import { Pruner } from "./pruner.js";
import { listPlacements, Table } from "./table.js";

/** The most placements of one source, stage by stage: short lists settle cells, and so shorten the long ones. */
const LIST_LIMITS = [300, 4000, 50_000];
/** Trying for a long list of an island of any area costs far more than the search that it would save. */
const ANY_AREA_LIMIT = LIST_LIMITS[1];
/** In 32-bit words, for all tables together. */
const TABLE_MEMORY = 16_000_000;
const MOST_SOURCES = 200_000;

/** Finds solutions by listing each island's placements and pruning the lists. */
export class PlacementSearch {
  private readonly puzzle: Puzzle;
  private readonly rules: Rules;
  private readonly deadline: Deadline;
  private readonly board: PlacementBoard;
  private readonly pruner: Pruner;
  private readonly lookAhead: LookAhead;
  /** The limit and the reach with which each source last proved too long to list. */
  private readonly overflows = new Map<Source, string>();
  private memory = 0;

  constructor(puzzle: Puzzle, family: { rules: Rules; placements: Placements }, deadline: Deadline) {
    this.puzzle = puzzle;
    this.rules = family.rules;
    this.deadline = deadline;
    this.board = new PlacementBoard(puzzle, puzzle.clues);
    const sources: Source[] = [];
    for (const source of family.placements.sources(this.board, puzzle.clues)) {
      if (sources.push(source) > MOST_SOURCES) throw new OutOfRoom();
    }
    this.pruner = new Pruner(this.board, sources, deadline);
    this.lookAhead = new LookAhead(this.board, this.pruner);
  }

  /** Every solution, once. Throws `GaveUp` at the deadline. */
  *solutions(): Generator<Ending> {
    if (!this.prepare()) return;
    const { pruner, lookAhead } = this;
    const untried: { spot: number; mark: number }[] = [];
    for (;;) {
      if (lookAhead.run()) {
        const spot = lookAhead.bestSpot();
        if (spot !== undefined) {
          untried.push({ spot, mark: pruner.trail.length });
          pruner.settle(spot, LAND_CELL);
          continue;
        }
        // Unlisted islands are held to their rules only loosely, so the checker has the last word.
        const ending = this.board.toEnding();
        if (findViolations(this.rules, this.puzzle, ending).length === 0) yield ending;
      }
      const branch = untried.pop();
      if (!branch) return;
      pruner.trail.undoTo(branch.mark);
      pruner.settle(branch.spot, SEA_CELL);
    }
  }

  /** Lists what can be listed, and settles what needs no guess. False on a contradiction. */
  private prepare(): boolean {
    for (const limit of LIST_LIMITS) {
      do {
        do {
          if (!this.pruner.prune()) return false;
        } while (this.listMore(limit));
        if (this.pruner.unlisted.length === 0) return true;
        if (!this.lookAhead.run()) return false;
      } while (this.listMore(limit));
    }
    return true;
  }

  /** Whether any more sources could be listed. */
  private listMore(limit: number): boolean {
    const tables = new Map<Source, Table>();
    this.board.findHolders();
    for (const source of this.pruner.unlisted) {
      this.deadline.check();
      if (source.hasAnyArea && limit > ANY_AREA_LIMIT) continue;
      const attempt = `${limit} ${source.reach().length}`;
      if (this.memory > TABLE_MEMORY || this.overflows.get(source) === attempt) continue;
      const placements = listPlacements(source, limit);
      if (!placements) {
        this.overflows.set(source, attempt);
        continue;
      }
      const table = new Table(this.board, source.optional ? [[], ...placements] : placements);
      this.memory += table.memory;
      tables.set(source, table);
    }
    if (tables.size > 0) this.pruner.adopt(tables);
    return tables.size > 0;
  }
}
