import type { Cell } from "../../index.js";
import { cellsBetween, type Mark, type Placement, paint, sameCell } from "../data/marks.js";
import type { BoardFrame } from "../ui/frame.js";

export interface StrokeListener {
  /** The mark that a stroke from this cell paints, or `undefined` if none should begin. */
  begin(cell: Cell, secondary: boolean): Mark | undefined;
  /** The stroke under way has grown or is gone. */
  change(): void;
  commit(placements: readonly Placement[]): void;
}

interface Stroke {
  readonly press: PointerEvent;
  /** Absent where a drag would scroll, until the press proves to be a tap. */
  readonly mark: Mark | undefined;
  readonly cells: Cell[];
  last: Cell;
  isDrag: boolean;
}

const SECONDARY_BUTTON = 2;

/** In CSS pixels: how far a tap may slide before it is a drag. */
const SLACK = { finger: 12, mouse: 3 };

function hasSlid(press: PointerEvent, { clientX, clientY }: PointerEvent): boolean {
  const slack = press.pointerType === "mouse" ? SLACK.mouse : SLACK.finger;
  return Math.hypot(clientX - press.clientX, clientY - press.clientY) > slack;
}

/** Taps and drags on a board, by mouse, pen or finger. Nothing is marked until the pointer is released. */
export class Strokes {
  private stroke: Stroke | undefined;
  /** Any other press, wherever it lands, calls the stroke off. */
  private readonly interrupt = (): boolean => this.cancel();

  constructor(
    private readonly frame: BoardFrame,
    private readonly listener: StrokeListener,
  ) {
    const { grid } = frame.board;
    grid.addEventListener("pointerdown", (event) => this.press(event));
    grid.addEventListener("pointermove", (event) => this.drag(event));
    grid.addEventListener("pointerup", (event) => this.release(event));
    grid.addEventListener("pointercancel", () => this.cancel());
    grid.addEventListener("lostpointercapture", () => this.stroke?.mark && this.cancel());
    // The browser knows a tap from a touch that only stops the board gliding, and makes a click of the tap alone.
    grid.addEventListener("click", () => this.tap());
    grid.addEventListener("auxclick", () => this.tap());
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
    // The cursor decides which cell has the focus.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get pending(): Placement[] {
    return this.stroke?.mark ? paint(this.stroke.cells, this.stroke.mark) : [];
  }

  /** Says whether there was a stroke to cancel. */
  cancel(): boolean {
    if (!this.end()?.mark) return false;
    this.listener.change();
    return true;
  }

  private end(): Stroke | undefined {
    const { stroke } = this;
    this.stroke = undefined;
    removeEventListener("pointerdown", this.interrupt, { capture: true });
    return stroke;
  }

  private press(press: PointerEvent): void {
    const { board } = this.frame;
    const scrolls = this.frame.scrollsUnder(press.pointerType);
    const cell = board.cellUnder(press.clientX, press.clientY);
    if (!press.isPrimary || !board.has(cell) || (press.button !== 0 && press.button !== SECONDARY_BUTTON)) return;
    const mark = scrolls ? undefined : this.listener.begin(cell, press.button === SECONDARY_BUTTON);
    if (!scrolls && !mark) return;
    board.grid.setPointerCapture(press.pointerId);
    addEventListener("pointerdown", this.interrupt, { capture: true });
    this.stroke = { press, mark, cells: [cell], last: cell, isDrag: false };
    this.listener.change();
  }

  private drag(event: PointerEvent): void {
    const { stroke, frame } = this;
    if (stroke?.press.pointerId !== event.pointerId) return;
    stroke.isDrag ||= hasSlid(stroke.press, event);
    const cell = frame.board.cellUnder(event.clientX, event.clientY);
    if (!stroke.mark || !stroke.isDrag || sameCell(cell, stroke.last)) return;
    stroke.cells.push(...cellsBetween(stroke.last, cell).filter((passed) => frame.shows(passed)));
    stroke.last = cell;
    this.listener.change();
  }

  private release(event: PointerEvent): void {
    if (!this.stroke?.mark || this.stroke.press.pointerId !== event.pointerId) return;
    this.drag(event);
    const placements = this.pending;
    this.end();
    this.listener.commit(placements);
  }

  private tap(): void {
    const stroke = this.end();
    if (!stroke || stroke.isDrag) return;
    const mark = this.listener.begin(stroke.last, stroke.press.button === SECONDARY_BUTTON);
    if (mark) this.listener.commit(paint(stroke.cells, mark));
  }
}
