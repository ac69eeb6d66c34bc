import { type Cell, describeFamily, LAND, type Puzzle } from "../../../index.js";
import { sameCell } from "../../../page/data/marks.js";
import { Strokes } from "../../../page/input/strokes.js";
import { BoardView, type Scene } from "../../../page/ui/board.js";
import { BoardFrame } from "../../../page/ui/frame.js";
import { icon } from "../../../page/ui/icons.js";
import { clueAt, type Draft, isOnBoard, puzzleOf } from "../../data/draft.js";
import { gapsIn, orbitOf } from "../../logic/symmetry.js";

export interface CanvasListener {
  /** The cursor has moved, or a drag has. */
  change(): void;
  drop(from: Cell, to: Cell): void;
  erase(cell: Cell): void;
}

/** An opened chart may have clues off its board. */
export function drawable(puzzle: Puzzle): Puzzle {
  return { ...puzzleOf(puzzle), clues: puzzle.clues.filter((clue) => isOnBoard(puzzle, clue)) };
}

/** A board of one family and size, on which cells are selected and clues dragged. */
export class Canvas {
  readonly board: BoardView;
  readonly frame: BoardFrame;
  private readonly strokes: Strokes;
  private erases = false;

  constructor(
    puzzle: Puzzle,
    private readonly listener: CanvasListener,
  ) {
    this.board = new BoardView(drawable(puzzle), describeFamily(puzzle.family).game, "grid");
    this.frame = new BoardFrame(this.board);
    this.strokes = new Strokes(this.frame, {
      // A stroke paints nothing here: only its two ends count.
      begin: (_, secondary) => {
        this.erases = secondary;
        return LAND;
      },
      change: () => listener.change(),
      commit: (cells) => this.release(cells[0], cells[cells.length - 1]),
    });
    this.board.grid.addEventListener("focusin", () => {
      const { cursor } = this.board;
      this.board.selectFocused();
      if (!sameCell(cursor, this.board.cursor)) listener.change();
    });
  }

  suits({ family, width, height }: Puzzle): boolean {
    const { puzzle } = this.board;
    return puzzle.family === family && puzzle.width === width && puzzle.height === height;
  }

  goTo(cell: Cell): void {
    if (this.board.has(cell)) this.board.select(cell);
    this.board.focus();
    this.frame.reveal(this.board.cursor);
    this.listener.change();
  }

  /** Shows the draft's clues and aids over a scene. */
  draw(draft: Draft, scene: Scene): void {
    const { board } = this;
    const { clues } = drawable(draft.chart);
    // Replacing a clue under a finger would end the drag.
    if (JSON.stringify(clues) !== JSON.stringify(board.puzzle.clues)) board.setClues(clues);
    const [from, ...passed] = this.strokes.pending;
    const notes = {
      ...scene.notes,
      locked: draft.locked,
      "clue-wanted": gapsIn(draft),
      counterpart: orbitOf(draft, board.cursor).filter((cell) => !sameCell(cell, board.cursor)),
      target: from && clueAt(draft.chart, from) && !this.erases ? passed.slice(-1) : [],
    };
    board.show({ ...scene, notes });
    this.hangPadlocks(draft.locked);
  }

  private hangPadlocks(locked: readonly Cell[]): void {
    for (const padlock of this.board.grid.querySelectorAll(".padlock")) padlock.remove();
    for (const cell of locked) {
      const padlock = icon("lock");
      padlock.classList.add("padlock");
      this.board.at(cell).append(padlock);
    }
  }

  private release(from: Cell, to: Cell): void {
    this.goTo(to);
    if (this.erases) this.listener.erase(to);
    else this.listener.drop(from, to);
  }
}
