import type { Cell } from "../../index.js";
import { cellsBetween, type Mark, type Placement, paint, sameCell } from "../data/marks.js";
import type { BoardView } from "../ui/board.js";

export interface StrokeListener {
  /** The mark that a stroke from this cell paints, or `undefined` if none should begin. */
  begin(cell: Cell, secondary: boolean): Mark | undefined;
  /** The stroke under way has grown or is gone. */
  change(): void;
  commit(placements: readonly Placement[]): void;
}

interface Stroke {
  readonly pointerId: number;
  readonly mark: Mark;
  readonly cells: Cell[];
  last: Cell;
}

const SECONDARY_BUTTON = 2;

/** Taps and drags on a board, by mouse, pen or finger. Nothing is marked until the pointer is released. */
export class Strokes {
  private stroke: Stroke | undefined;

  constructor(
    private readonly board: BoardView,
    private readonly listener: StrokeListener,
  ) {
    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => this.press(event));
    grid.addEventListener("pointermove", (event) => this.drag(event));
    grid.addEventListener("pointerup", (event) => this.release(event));
    grid.addEventListener("pointercancel", () => this.cancel());
    grid.addEventListener("lostpointercapture", () => this.cancel());
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
    // The cursor decides which cell has the focus.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get pending(): Placement[] {
    return this.stroke ? paint(this.stroke.cells, this.stroke.mark) : [];
  }

  /** Says whether there was a stroke to cancel. */
  cancel(): boolean {
    if (!this.stroke) return false;
    this.stroke = undefined;
    this.listener.change();
    return true;
  }

  private press(event: PointerEvent): void {
    // A second finger means a pinch.
    if (this.cancel() || !event.isPrimary) return;
    const cell = this.board.cellUnder(event.clientX, event.clientY);
    if (!this.board.has(cell) || (event.button !== 0 && event.button !== SECONDARY_BUTTON)) return;
    const mark = this.listener.begin(cell, event.button === SECONDARY_BUTTON);
    if (mark === undefined) return;
    this.board.grid.setPointerCapture(event.pointerId);
    this.stroke = { pointerId: event.pointerId, mark, cells: [cell], last: cell };
    this.listener.change();
  }

  private drag(event: PointerEvent): void {
    const { stroke, board } = this;
    if (stroke?.pointerId !== event.pointerId) return;
    const cell = board.cellUnder(event.clientX, event.clientY);
    if (sameCell(cell, stroke.last)) return;
    stroke.cells.push(...cellsBetween(stroke.last, cell).filter((passed) => board.has(passed)));
    stroke.last = cell;
    this.listener.change();
  }

  private release(event: PointerEvent): void {
    if (this.stroke?.pointerId !== event.pointerId) return;
    this.drag(event);
    const placements = this.pending;
    this.stroke = undefined;
    this.listener.commit(placements);
  }
}
