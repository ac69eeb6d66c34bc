import type { Cell } from "../../index.js";
import type { BoardView } from "./board.js";
import { h, setAttributes, setEnabled } from "./dom.js";
import { iconButton } from "./icons.js";

/** In CSS pixels. The gutter is the room on each side of the grid for its row and column numbers. */
const GUTTER = 14;
const SMALLEST_CELL = 8;
const COMFORTABLE_CELL = 26;
const LARGEST_CELL = 96;
const ZOOM_STEP = 1.6;
const ZOOM_LIMIT = 40;

/** Fits a board to the room it has, and offers zoom where that leaves the cells too small to hit. */
export class BoardFrame {
  readonly element: HTMLElement;
  private readonly viewport: HTMLElement;
  private readonly zoomIn = iconButton("plus", "Zoom in", () => this.zoomBy(1));
  private readonly zoomOut = iconButton("minus", "Zoom out", () => this.zoomBy(-1));
  private readonly pan = iconButton("move", "Drag to scroll", () => this.setPanning(!this.panning));
  private readonly zoomBar = h("div", { class: "zoom-bar", hidden: true }, this.zoomOut, this.zoomIn, this.pan);
  private readonly observer = new ResizeObserver(() => this.fit());
  private zoom = 0;
  private isPanning = false;

  constructor(private readonly board: BoardView) {
    this.viewport = h("div", { class: "viewport" }, board.element);
    this.element = h("div", { class: "frame" }, this.viewport, this.zoomBar);
    this.observer.observe(this.element);
    this.viewport.addEventListener("pointermove", (event) => {
      // A finger scrolls by itself.
      if (this.panning && event.buttons === 1 && event.pointerType === "mouse") {
        this.viewport.scrollBy(-event.movementX, -event.movementY);
      }
    });
  }

  /** While this is on, dragging scrolls the board and marks nothing. */
  get panning(): boolean {
    return this.isPanning;
  }

  /** Scrolls the board, and never the page, until the cell is in sight. */
  reveal(cell: Cell): void {
    const [box, view] = [this.board.at(cell).getBoundingClientRect(), this.viewport.getBoundingClientRect()];
    const overshoot = (before: number, after: number): number =>
      Math.min(0, before - box.width) || Math.max(0, after + box.width);
    this.viewport.scrollBy(
      overshoot(box.left - view.left, box.right - view.right),
      overshoot(box.top - view.top, box.bottom - view.bottom),
    );
  }

  close(): void {
    this.observer.disconnect();
  }

  private cellSizeIn(room: HTMLElement): number {
    const { width, height } = this.board.puzzle;
    const size = Math.min((room.offsetWidth - 2 * GUTTER) / width, (room.offsetHeight - 2 * GUTTER) / height);
    return Math.floor(Math.min(size, LARGEST_CELL));
  }

  private fit(): void {
    if (this.element.offsetWidth === 0) return;
    this.zoomBar.hidden = this.cellSizeIn(this.element) >= COMFORTABLE_CELL;
    if (this.zoomBar.hidden) this.zoom = 0;
    const fitting = this.cellSizeIn(this.viewport);
    const size = Math.round(Math.max(SMALLEST_CELL, fitting) * ZOOM_STEP ** this.zoom);
    this.board.element.style.setProperty("--cell", `${size}px`);
    setAttributes(this.board.element, { "data-small": size < 18 });
    setEnabled(this.zoomIn, size < ZOOM_LIMIT);
    setEnabled(this.zoomOut, this.zoom > 0);
    setEnabled(this.pan, size > fitting);
    this.setPanning(this.panning && size > fitting);
  }

  private zoomBy(steps: number): void {
    const { viewport } = this;
    const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const down = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    this.zoom += steps;
    this.fit();
    viewport.scrollTo(
      across * viewport.scrollWidth - viewport.clientWidth / 2,
      down * viewport.scrollHeight - viewport.clientHeight / 2,
    );
    const { cursor } = this.board;
    if (cursor.row + cursor.col > 0) this.reveal(cursor);
  }

  private setPanning(panning: boolean): void {
    this.isPanning = panning;
    setAttributes(this.pan, { "aria-pressed": panning });
    setAttributes(this.element, { "data-panning": panning });
  }
}
