import { OPEN } from "../../../model/cell-state.js";
import { GRADES, type Grade } from "../../../model/chart.js";
import { indexOf } from "../../../model/grid.js";
import { type Chain, chainIn } from "../chain.js";
import { isBroken } from "../faults.js";
import { Findings } from "../findings.js";
import { cellsOf, copyOf, findAgain, type Move, make, moveAt, movesOf, partOf } from "../moves.js";
import type { FamilyBoard, Technique, TrialContext } from "../reasoning.js";
import { bestFirst, isAtAGlance, rankOf, SMALL_BOARD } from "../routine.js";
import { techniquesOf } from "../run.js";
import { enclosureOf } from "../surroundings.js";

export interface WalkOptions {
  readonly upTo: Grade;
  /** The ids of the only techniques to use. */
  readonly allowed?: readonly string[];
  readonly context: TrialContext;
  /** Look for faults after every move, not only when the easiest techniques run out. */
  readonly watchful?: boolean;
  /** The hardest tier that is routine, and so is taken where it comes nearest. Medium by default. */
  readonly routine?: Grade;
  /** Harder moves to take, in this order, for as long as they are found again. */
  readonly plan?: readonly Move[];
  /** A later position, to get to by the named techniques alone. No other cell is settled. */
  readonly goal?: FamilyBoard;
  /** The cells of the step before the first. */
  readonly after?: readonly number[];
}

/** A move no further than this from the last needs no looking for. */
const NEAR = 3;
/** More than any near cell costs. */
const FAR_COST = 1000;
/** A longer list of cells is split into several steps. */
const MOST_CELLS = 12;
const findings = new Findings();

interface Choice {
  /** Of a finding. */
  readonly index: number;
  readonly isNear: boolean;
}

class Walker {
  private readonly routine: readonly (readonly Technique[])[];
  private readonly harder: readonly Technique[];
  private plan: Move[];
  private last: readonly number[];

  constructor(
    private readonly board: FamilyBoard,
    private readonly options: WalkOptions,
  ) {
    const { upTo, allowed, goal, routine = "medium", plan = [], after = [] } = options;
    const all = goal ? board.reasoning.techniques : techniquesOf(board.reasoning);
    const techniques = all.filter(
      (each) => rankOf(each) <= GRADES.indexOf(upTo) && (allowed?.includes(each.id) ?? true),
    );
    const isRoutine = (technique: Technique): boolean => rankOf(technique) <= GRADES.indexOf(routine);
    const slower = techniques.filter((each) => isRoutine(each) && !isAtAGlance(each));
    this.routine = [
      techniques.filter(isAtAGlance),
      ...GRADES.map((grade) => slower.filter(({ tier }) => tier === grade)),
    ];
    this.harder = techniques.filter((each) => !isRoutine(each));
    this.plan = [...plan];
    this.last = after;
  }

  /** None once the board is full, a fault shows or the techniques give out. */
  next(): Move | undefined {
    const { board, options } = this;
    options.context.checkTime();
    if (board.openCount <= (options.goal?.openCount ?? 0) || (options.watchful && isBroken(board))) return undefined;
    const move = this.routineMove() ?? (isBroken(board) ? undefined : (this.plannedMove() ?? this.harderMove()));
    if (move) this.last = cellsOf(move);
    return move;
  }

  private gapTo(cell: number): number {
    let gap = this.last.length === 0 ? 0 : Number.POSITIVE_INFINITY;
    for (const other of this.last) gap = Math.min(gap, this.board.distance(cell, other));
    return gap;
  }

  private wants(cell: number): boolean {
    return this.options.goal?.state[cell] !== OPEN;
  }

  private wanted(move: Move | undefined): Move | undefined {
    const part = move && partOf(move, (cell) => this.wants(cell));
    return part && cellsOf(part).length > 0 ? part : undefined;
  }

  /**
   * The finding to take next. Of those that are near, the most hemmed in, so that no corner is left to come back to.
   * Else the nearest. With no last move, the first in reading order of the plainest technique.
   */
  private nextFinding(): Choice | undefined {
    const { board } = this;
    let best: (Choice & { cost: number }) | undefined;
    for (let index = 0; index < findings.count; index++) {
      const cell = findings.cellAt(index);
      if (!this.wants(cell)) continue;
      const gap = this.gapTo(cell);
      const isNear = gap <= NEAR;
      let cost = isNear ? gap - enclosureOf(board, cell) : FAR_COST + gap;
      if (this.last.length === 0) {
        if (best && findings.creditAt(index) !== findings.creditAt(best.index)) break;
        cost = indexOf(board.puzzle, board.cellAt(cell));
      }
      if (!best || cost < best.cost) best = { index, isNear, cost };
    }
    return best;
  }

  /** A slower technique is looked at only if the quicker ones have nothing near, and is used only if it has. */
  private routineMove(): Move | undefined {
    const { board } = this;
    let best: Choice | undefined;
    findings.clear();
    for (const [level, techniques] of this.routine.entries()) {
      if (best && (best.isNear || board.openCount > SMALL_BOARD)) break;
      if (level === 1 && isBroken(board)) break;
      for (const technique of techniques) findings.collect(technique, board);
      const next = this.nextFinding();
      if (!best || next?.isNear) best = next;
    }
    if (!best) return undefined;
    const [technique, cell] = [findings.creditAt(best.index), findings.cellAt(best.index)];
    // Cells that have a plainer reason are left for it.
    const isOwn = (other: number): boolean =>
      this.wants(other) && rankOf(findings.creditFor(other)) === rankOf(technique);
    const move = partOf(moveAt(board, technique, findings.anchorFor(cell)), isOwn);
    const nearest = cellsOf(move).sort((a, b) => board.distance(a, cell) - board.distance(b, cell));
    const kept = new Set(nearest.slice(0, MOST_CELLS));
    return partOf(move, (other) => kept.has(other));
  }

  private plannedMove(): Move | undefined {
    for (let planned = this.plan.shift(); planned; planned = this.plan.shift()) {
      const move = this.wanted(findAgain(this.board, planned));
      if (move) return move;
    }
    return undefined;
  }

  private harderMove(): Move | undefined {
    const { board, options } = this;
    const gapOf = (move: Move): number => Math.min(...cellsOf(move).map((cell) => this.gapTo(cell)));
    for (const technique of this.harder) {
      const moves = movesOf(board, technique, options.context).flatMap((move) => this.wanted(move) ?? []);
      const [best, ...rest] = bestFirst(
        board,
        moves.sort((a, b) => gapOf(a) - gapOf(b)),
        options.routine ?? "medium",
      );
      if (board.openCount > SMALL_BOARD) this.plan = rest;
      if (best) return best;
    }
    return undefined;
  }
}

/**
 * Solves a move at a time, as a reader follows it, and stays near the last move while it can. Each move is found on the
 * board as it then stands, and is made only once the caller has seen it.
 */
export function* walk(board: FamilyBoard, options: WalkOptions): Generator<Move> {
  board.checkTime = options.context.checkTime;
  const walker = new Walker(board, options);
  for (let move = walker.next(); move; move = walker.next()) {
    yield move;
    make(board, [move]);
  }
}

/** How a position leads to a broken rule, if it does. */
export function walkToFault(start: FamilyBoard, options: WalkOptions): Chain | undefined {
  const board = copyOf(start);
  // Moves that are made after the fault has shown do no harm: the chain leaves them out.
  const moves = [...walk(board, { ...options, watchful: start.openCount <= SMALL_BOARD })];
  return isBroken(board) ? chainIn(start, moves) : undefined;
}
