import type { Cell } from "../../index.js";
import type { BoardView } from "./board.js";
import { toggle } from "./controls.js";
import { button, fill, h, setAttributes, setEnabled } from "./dom.js";
import { icon, iconButton } from "./icons.js";

/** In CSS pixels. The gutter holds the row and column numbers, and the rim is the room on the other two sides. */
const GUTTER = 16;
const RIM = 8;
const SMALLEST_CELL = 8;
const COMFORTABLE_CELL = { mouse: 26, finger: 36 };
const LARGEST_CELL = 96;
const ZOOM_STEP = 1.6;
const ZOOM_LIMIT = 48;

/** Whether a drag on a zoomed board paints. If not, it scrolls. */
export interface DragChoice {
  paints(): boolean;
  choose(paints: boolean): void;
}

/** Fits a board to the room it has, and offers zoom where that leaves the cells too small to hit. */
export class BoardFrame {
  readonly element: HTMLElement;
  private readonly viewport: HTMLElement;
  private readonly zoomIn = iconButton("plus", "Zoom in", () => this.zoomTo(this.zoom + 1));
  private readonly zoomOut = iconButton("minus", "Zoom out", () => this.zoomTo(this.zoom - 1));
  private readonly zoomBar = h("div", { class: "zoom-bar", hidden: true }, this.zoomOut, this.zoomIn);
  private readonly dragSwitch: HTMLElement;
  private readonly refit = (): void => this.fit();
  private readonly observer = new ResizeObserver(this.refit);
  private opener: HTMLElement | undefined;
  private zoom = 0;
  private isZoomed = false;
  /** The two ways in which a finger may have to move the page itself. */
  private pageScrolls = false;
  private isPinched = false;
  private paints: boolean;

  constructor(
    readonly board: BoardView,
    private readonly drag?: DragChoice,
  ) {
    this.viewport = h("div", { class: "viewport" }, board.element);
    const style = `--gutter: ${GUTTER}px; --rim: ${RIM}px`;
    this.element = h("div", { class: "frame", style }, this.viewport, this.zoomBar);
    this.paints = drag?.paints() ?? false;
    this.dragSwitch = toggle("Drag paints", this.paints, (paints) => {
      this.paints = paints;
      if (this.isZoomed) drag?.choose(paints);
      this.fit();
    });
    if (this.isPaintable) this.zoomBar.append(this.dragSwitch);
    for (const element of [this.element, document.body]) this.observer.observe(element);
    visualViewport?.addEventListener("resize", this.refit);
    this.viewport.addEventListener("pointermove", (event) => {
      // A finger scrolls by itself.
      if (event.pointerType === "mouse" && event.buttons === 1 && this.scrollsUnder("mouse")) {
        this.viewport.scrollBy(-event.movementX, -event.movementY);
      }
    });
  }

  private get isPaintable(): boolean {
    return this.board.grid.getAttribute("role") === "grid";
  }

  /** Whether a drag by this kind of pointer scrolls, so that only a tap marks. A mouse never drags the page. */
  scrollsUnder(pointerType: string): boolean {
    return !this.paints && (this.isZoomed || (pointerType !== "mouse" && (this.pageScrolls || this.isPinched)));
  }

  /** A button to put among a screen's others. The zoom bar then takes room from the board only while it is zoomed. */
  zoomButton(): HTMLElement {
    this.opener = button({ class: "button action", hidden: true }, () => this.zoomTo(this.zoom > 0 ? 0 : 1));
    return this.opener;
  }

  /** Whether the middle of a cell is in sight. */
  shows(cell: Cell): boolean {
    if (!this.board.has(cell)) return false;
    const [box, view] = [this.board.at(cell).getBoundingClientRect(), this.sight()];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return x >= view.left && x <= view.right && y >= view.top && y <= view.bottom;
  }

  /** Scrolls the board, and never the page, until the cell is in sight. */
  reveal(cell: Cell): void {
    const [box, view] = [this.board.at(cell).getBoundingClientRect(), this.sight()];
    const overshoot = (before: number, after: number): number =>
      Math.min(0, before - box.width) || Math.max(0, after + box.width);
    this.viewport.scrollBy(
      overshoot(box.left - view.left, box.right - view.right),
      overshoot(box.top - view.top, box.bottom - view.bottom),
    );
  }

  /** Brings all the cells of a step into sight at once, zooming out as far as that takes. */
  revealAll(cells: readonly Cell[]): void {
    if (cells.every((cell) => this.shows(cell))) return;
    const fits = ({ width, height }: DOMRect): boolean => width <= this.sight().width && height <= this.sight().height;
    while (this.zoom > 0 && !fits(this.boxOf(cells))) this.zoomTo(this.zoom - 1);
    const [box, view] = [this.boxOf(cells), this.sight()];
    this.viewport.scrollBy(
      (box.left + box.right - view.left - view.right) / 2,
      (box.top + box.bottom - view.top - view.bottom) / 2,
    );
    // The smallest cells may still be too large for all to show.
    if (!this.shows(cells[0])) this.reveal(cells[0]);
  }

  close(): void {
    this.observer.disconnect();
    visualViewport?.removeEventListener("resize", this.refit);
  }

  /** The part of the viewport that the numbers and the scroll bars leave clear. */
  private sight(): DOMRect {
    const { x, y } = this.viewport.getBoundingClientRect();
    return new DOMRect(x + GUTTER, y + GUTTER, this.viewport.clientWidth - GUTTER, this.viewport.clientHeight - GUTTER);
  }

  private boxOf(cells: readonly Cell[]): DOMRect {
    const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
    const first = this.board.at({ row: Math.min(...rows), col: Math.min(...cols) }).getBoundingClientRect();
    const last = this.board.at({ row: Math.max(...rows), col: Math.max(...cols) }).getBoundingClientRect();
    return new DOMRect(first.x, first.y, last.right - first.x, last.bottom - first.y);
  }

  /** The remembered choice is for a board that scrolls in a still page. A page that can move starts out moving. */
  private heedPage(): void {
    const { scrollHeight, clientHeight } = document.documentElement;
    const pageScrolls = scrollHeight > clientHeight + 1 && matchMedia("(any-pointer: coarse)").matches;
    const isPinched = (visualViewport?.scale ?? 1) > 1.01;
    if (pageScrolls === this.pageScrolls && isPinched === this.isPinched) return;
    [this.pageScrolls, this.isPinched] = [pageScrolls, isPinched];
    this.paints = !pageScrolls && !isPinched && (this.drag?.paints() ?? false);
    for (const input of this.dragSwitch.querySelectorAll("input")) input.checked = this.paints;
  }

  private cellSizeIn({ offsetWidth, offsetHeight }: HTMLElement): number {
    const { width, height } = this.board.puzzle;
    const size = Math.min((offsetWidth - GUTTER - RIM) / width, (offsetHeight - GUTTER - RIM) / height);
    return Math.floor(Math.min(size, LARGEST_CELL));
  }

  private fit(): void {
    if (this.element.offsetWidth === 0) return;
    const whole = this.cellSizeIn(this.element);
    const isCramped = whole < COMFORTABLE_CELL[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
    if (!isCramped) this.zoom = 0;
    this.heedPage();
    this.isZoomed = this.zoom > 0 || whole < SMALLEST_CELL;
    // A pinch brings no switch, which would resize the board under the fingers.
    this.dragSwitch.hidden = !this.isZoomed && !(this.isPaintable && this.pageScrolls);
    const hasSteps = this.isZoomed || (isCramped && this.opener === undefined);
    for (const step of [this.zoomIn, this.zoomOut]) step.hidden = !hasSteps;
    this.zoomBar.hidden = !hasSteps && this.dragSwitch.hidden;
    const base = Math.max(SMALLEST_CELL, this.zoom > 0 ? whole : this.cellSizeIn(this.viewport));
    const size = Math.round(base * ZOOM_STEP ** this.zoom);
    this.board.element.style.setProperty("--fitted", `${size}px`);
    setAttributes(this.board.element, { "data-small": size < 18 });
    setAttributes(this.element, { "data-zoomed": this.isZoomed, "data-scrolls": this.scrollsUnder("touch") });
    setEnabled(this.zoomIn, size < ZOOM_LIMIT);
    setEnabled(this.zoomOut, this.zoom > 0);
    if (this.opener) this.labelOpener(this.opener, isCramped);
  }

  private labelOpener(opener: HTMLElement, isCramped: boolean): void {
    const label = this.zoom > 0 ? "Fit" : "Zoom";
    opener.hidden = !isCramped;
    if (opener.textContent !== label) fill(opener, icon(this.zoom > 0 ? "fit" : "zoom"), h("span", {}, label));
  }

  private zoomTo(zoom: number): void {
    const { viewport } = this;
    const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const down = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    this.zoom = zoom;
    this.fit();
    viewport.scrollTo(
      across * viewport.scrollWidth - viewport.clientWidth / 2,
      down * viewport.scrollHeight - viewport.clientHeight / 2,
    );
    const { cursor } = this.board;
    if (cursor.row + cursor.col > 0) this.reveal(cursor);
  }
}
