import { type Cell, type Clue, type Game, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../../index.js";
import { markAt, openingMarks, type Placement } from "../data/marks.js";
import { clueWords, markWords } from "../words.js";
import { fill, h, setAttributes } from "./dom.js";
import { icon } from "./icons.js";

/** What the board shows. */
export interface Scene {
  readonly marks: Marks;
  readonly solved?: boolean;
  readonly mistakes?: readonly Cell[];
  /** The cells that a step of reasoning settles, and those it rests on. A solved board has no rings. */
  readonly settled?: readonly Cell[];
  readonly reasons?: readonly Cell[];
  /** Marks that a case or a what-if would add, and the cells of the rule that they break. */
  readonly supposed?: readonly Placement[];
  readonly broken?: readonly Cell[];
  /** More to say of some cells. Each word joins their labels, and their `data-notes` for the styles. */
  readonly notes?: Readonly<Record<string, readonly Cell[]>>;
}

const MARK_NAMES = { "#": "sea", ".": "land", "?": "open" } as const;

function drawClue(clue: Clue): HTMLElement {
  const attributes = { class: `clue ${clue.type}`, "aria-hidden": true };
  if (clue.type === "arrow") return h("span", { ...attributes, "data-direction": clue.direction }, icon("arrow"));
  const text = clue.type === "unknown" ? "?" : String(clue.value ?? "");
  return h("span", { ...attributes, "data-digits": text.length }, text);
}

function drawAxis(name: string, length: number): HTMLElement {
  const labels = Array.from({ length }, (_, index) => h("span", {}, String(index + 1)));
  return h("div", { class: `axis ${name}`, "aria-hidden": true }, ...labels);
}

/** The sides of a cell on which its island ends. */
function shoresOf(marks: Marks, { row, col }: Cell): string {
  const beyond = { n: marks[row - 1]?.[col], e: marks[row][col + 1], s: marks[row + 1]?.[col], w: marks[row][col - 1] };
  return Object.entries(beyond)
    .flatMap(([side, mark]) => (mark === LAND ? [] : [side]))
    .join(" ");
}

/** A chart as a grid of labelled cells. */
export class BoardView {
  readonly element: HTMLElement;
  readonly grid: HTMLElement;
  private readonly cells: HTMLElement[][];
  private readonly clues = new Map<HTMLElement, Clue>();
  private selected: Cell = { row: 0, col: 0 };

  constructor(
    public puzzle: Puzzle,
    private readonly game: Game,
    role: "grid" | "table",
  ) {
    const { width, height } = puzzle;
    const cellRole = role === "grid" ? { role: "gridcell", tabindex: -1 } : { role: "cell" };
    this.cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => h("div", { class: "cell", ...cellRole })),
    );
    this.setClues(puzzle.clues);
    const rows = this.cells.map((cells) => h("div", { class: "row", role: "row" }, ...cells));
    this.grid = h("div", { class: "grid", role, "aria-label": `Board, ${width} wide and ${height} high` }, ...rows);
    this.element = h(
      "div",
      { class: "board", "data-sea": game.tools.sea, style: `--columns: ${width}; --rows: ${height}` },
      drawAxis("across", width),
      drawAxis("down", height),
      this.grid,
    );
    this.show({ marks: openingMarks(puzzle) });
    if (role === "grid") this.select(this.selected);
  }

  get cursor(): Cell {
    return this.selected;
  }

  get hasFocus(): boolean {
    return this.grid.contains(document.activeElement);
  }

  at({ row, col }: Cell): HTMLElement {
    return this.cells[row][col];
  }

  has({ row, col }: Cell): boolean {
    return this.cells[row]?.[col] !== undefined;
  }

  /** The cell under a point of the window, which may lie off the board. */
  cellUnder(x: number, y: number): Cell {
    const box = this.grid.getBoundingClientRect();
    return {
      row: Math.floor(((y - box.top) / box.height) * this.puzzle.height),
      col: Math.floor(((x - box.left) / box.width) * this.puzzle.width),
    };
  }

  select(cell: Cell): void {
    setAttributes(this.at(this.selected), { tabindex: -1, "aria-selected": undefined });
    this.selected = { row: cell.row, col: cell.col };
    setAttributes(this.at(cell), { tabindex: 0, "aria-selected": true });
  }

  /** Screen readers move the focus by themselves, and the cursor must follow. */
  selectFocused(): void {
    this.cells.forEach((cells, row) => {
      const col = cells.indexOf(document.activeElement as HTMLElement);
      if (col >= 0) this.select({ row, col });
    });
  }

  focus(): void {
    this.at(this.selected).focus({ preventScroll: true });
  }

  /** Call `show` next, to bring the cells' looks and labels into line. */
  setClues(clues: readonly Clue[]): void {
    this.puzzle = { ...this.puzzle, clues };
    for (const element of this.clues.keys()) fill(element);
    this.clues.clear();
    for (const clue of clues) {
      fill(this.at(clue), drawClue(clue));
      this.clues.set(this.at(clue), clue);
    }
  }

  show(scene: Scene): void {
    const { marks, solved = false, mistakes = [], settled = [], reasons = [], notes = {} } = scene;
    const { supposed = [], broken = [] } = scene;
    // A case may name a cell that is marked already, such as a stone to pair with.
    const named = supposed.filter((cell) => markAt(marks, cell) !== UNMARKED);
    const trials = new Map(supposed.filter((cell) => !named.includes(cell)).map((cell) => [this.at(cell), cell.mark]));
    const [wrong, breaking, lit, cited] = [mistakes, broken, settled, [...reasons, ...named]].map(
      (cells) => new Set(solved ? [] : cells.map((cell) => this.at(cell))),
    );
    const noted = Object.entries(notes).map(([word, cells]) => ({
      word,
      all: new Set(cells.map((cell) => this.at(cell))),
    }));
    const shown = solved ? marks.map((row) => row.replaceAll("?", LAND)) : marks;
    setAttributes(this.element, { "data-solved": solved, "data-explained": settled.length > 0 });
    setAttributes(this.element, { "data-supposing": scene.supposed && true });
    this.cells.forEach((cells, row) => {
      cells.forEach((element, col) => {
        const mark = markAt(shown, { row, col });
        const clue = this.clues.get(element);
        const light = lit.has(element) ? "settled" : cited.has(element) ? "reason" : undefined;
        const trial = trials.get(element);
        const marking = trial ? `supposed ${markWords(this.game, trial)}` : markWords(this.game, mark);
        const content = clue ? clueWords(clue) : marking;
        const fault = wrong.has(element) ? "mistake" : breaking.has(element) ? "breaks a rule" : undefined;
        const words = noted.filter(({ all }) => all.has(element)).map(({ word }) => word);
        const asides = [...words, fault, light && `hint: ${light}`].filter(Boolean);
        if (trial || element.dataset.supposed) fill(element, trial && h("span", { class: "diamond" }));
        setAttributes(element, {
          "aria-label": [`Row ${row + 1}, column ${col + 1}`, content, ...asides].join(", "),
          "data-mark": clue ? "clue" : MARK_NAMES[mark],
          "data-supposed": trial && MARK_NAMES[trial],
          "data-mistake": fault && true,
          "data-light": light,
          "data-notes": words.join(" ") || undefined,
          "data-shores": solved && mark !== SEA ? shoresOf(shown, { row, col }) : undefined,
        });
      });
    });
  }
}
