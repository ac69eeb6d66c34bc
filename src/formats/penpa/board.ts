import { type Cell, type ClueFace, type Direction, type Ending, MAX_SIDE, SEA, type Size } from "../../model/chart.js";
import { allCells, cellAt, cellName, DIRECTIONS, drawEnding } from "../../model/grid.js";
import { type Location, SkerryError } from "../../model/problem.js";
import { narrow } from "../grid/row.js";
import { isObject, type JsonObject } from "../json.js";
import { requireBoardSize } from "../limits.js";
import { quote } from "../reading.js";
import { BORDER } from "./codec.js";
import { ARROW_VALUES } from "./write.js";

const SHADES: readonly unknown[] = [1, 3, 4, 8];
const WHITE_STYLE = 4;
const CIRCLED_STYLES: readonly unknown[] = [6, 7, 11];
const ARROW_SHAPE = /^arrow_(?:(?:B|N|tri)_[BGW]|S|Short|GP)$/;
const ARROW_ENDINGS: Readonly<Record<string, Direction>> = { _0: "up", _1: "left", _2: "right", _3: "down" };

/** A `?` in a ring is a bare circle in a family that has circles, and a `?` in any other. */
type DrawnFace = ClueFace & { readonly isQuestion?: boolean };
export type DrawnClue = Cell & DrawnFace;

/** The rectangle that a link's cells make, which may be smaller than its canvas. */
export class PenpaBoard {
  readonly size: Size;
  private readonly corner: number;
  private readonly stride: number;
  private readonly location: Location;

  /** `steps` is the first cell's index, and then each difference from the one before. */
  constructor(canvas: Size, steps: unknown, location: Location) {
    this.location = location;
    this.stride = canvas.width + 2 * BORDER;
    if (!Array.isArray(steps) || steps.length === 0 || !steps.every(Number.isInteger)) this.refuse("lists no cells");
    if (steps.length > MAX_SIDE ** 2) this.refuse(`has more cells than the limit of ${MAX_SIDE}x${MAX_SIDE}`);
    let point = 0;
    const points = new Set(steps.map((step: number) => (point += step)));
    const sorted = Float64Array.from(points).sort();
    this.corner = sorted[0];
    const [first, last] = [sorted[0], sorted[sorted.length - 1]].map((end) =>
      cellAt({ ...canvas, width: this.stride }, end),
    );
    this.size = { width: last.col - first.col + 1, height: last.row - first.row + 1 };
    if (this.size.width * this.size.height !== points.size) this.refuse("has a board that is not a full rectangle");
    requireBoardSize(this.size, location);
    if (!allCells(this.size).every((cell) => points.has(this.pointOf(cell)))) this.refuse("has a hole in its board");
  }

  clues(layer: JsonObject): DrawnClue[] {
    const [numbers, symbols] = [partOf(layer, "number"), partOf(layer, "symbol")];
    if (this.shading(layer).some((row) => row.includes(SEA))) this.refuse("has cells that are shaded as a clue");
    return allCells(this.size).flatMap((cell) => {
      const [number, symbol] = [numbers[this.pointOf(cell)], symbols[this.pointOf(cell)]];
      const face = isInvisible(number, symbol) ? undefined : this.faceAt(cell, number, symbol);
      return face ? [{ ...cell, ...face }] : [];
    });
  }

  /** The cells whose text is white on white, which a solver never sees. */
  invisibleCells(layer: JsonObject): Cell[] {
    const [numbers, symbols] = [partOf(layer, "number"), partOf(layer, "symbol")];
    return allCells(this.size).filter((cell) => isInvisible(numbers[this.pointOf(cell)], symbols[this.pointOf(cell)]));
  }

  /** Whether a clue layer has colours, lines, cages or marks off the cells, which may stand for rules of their own. */
  hasDrawings(layer: JsonObject): boolean {
    const cells = new Set(allCells(this.size).map((cell) => `${this.pointOf(cell)}`));
    return Object.entries(layer).some(([name, part]) => {
      if (name.startsWith("command_") || typeof part !== "object" || part === null) return false;
      if (Array.isArray(part)) return part.flat().length > 0;
      return Object.keys(part).some((key) => !["number", "symbol"].includes(name) || !cells.has(key));
    });
  }

  shading(layer: JsonObject): Ending {
    const surface = partOf(layer, "surface");
    return drawEnding(this.size, (row, col) => !SHADES.includes(surface[this.pointOf({ row, col })]));
  }

  /** The ending in an answer's first list, of indexes or of `[index, colour]`. */
  answer(list: readonly unknown[]): Ending {
    const entries = list.map((entry) => (Array.isArray(entry) ? entry : [entry, SHADES[0]]));
    const sound = entries.filter(([point]) => typeof point === "string" || typeof point === "number");
    return this.shading({ surface: Object.fromEntries(sound) });
  }

  private pointOf({ row, col }: Cell): number {
    return this.corner + row * this.stride + col;
  }

  private faceAt(cell: Cell, number: unknown, symbol: unknown): DrawnFace | undefined {
    const written = Array.isArray(number) ? this.readNumber(cell, number) : undefined;
    const drawn = Array.isArray(symbol) ? this.readSymbol(cell, symbol) : undefined;
    if (!written || !drawn) return written ?? drawn;
    if (drawn.type === "circle" && written.type === "number") return { type: "circle", value: written.value };
    if (drawn.type === "circle" && written.type === "circle") return written;
    if (drawn.type === "circle" && written.type === "unknown") return drawn;
    return this.refuse(`has two clues at ${cellName(cell)}`);
  }

  private readNumber(cell: Cell, [content, style, kind]: readonly unknown[]): DrawnFace | undefined {
    const text = narrow(typeof content === "string" ? content : JSON.stringify(content ?? "")).trim();
    const isCircled = CIRCLED_STYLES.includes(style);
    if (text === "" || text === '""') return isCircled ? { type: "circle" } : undefined;
    if (text === "?") return isCircled ? { type: "circle", isQuestion: true } : { type: "unknown" };
    if (kind === "2" && Object.hasOwn(ARROW_ENDINGS, text)) return { type: "arrow", direction: ARROW_ENDINGS[text] };
    if (/^\d{1,9}$/.test(text)) return { type: isCircled ? "circle" : "number", value: Number(text) };
    return this.refuse(`has ${quote(text)} at ${cellName(cell)}, which is not a clue`);
  }

  private readSymbol(cell: Cell, [value, shape]: readonly unknown[]): ClueFace | undefined {
    const name = typeof shape === "string" ? shape : "";
    if (value === 0) return undefined;
    if (/^circle_[LMS]$/.test(name)) return { type: "circle" };
    const direction = DIRECTIONS.find((candidate) => ARROW_VALUES[candidate] === value);
    if (direction && ARROW_SHAPE.test(name)) return { type: "arrow", direction };
    return this.refuse(`has the symbol ${quote(name)} at ${cellName(cell)}, which is not a circle or a straight arrow`);
  }

  private refuse(fault: string): never {
    throw new SkerryError("bad-link", `The Penpa+ link ${fault}.`, this.location);
  }
}

function isInvisible(number: unknown, symbol: unknown): boolean {
  return Array.isArray(number) && number[1] === WHITE_STYLE && number[0] !== "" && !Array.isArray(symbol);
}

function partOf(layer: JsonObject, name: string): JsonObject {
  const part = layer[name];
  return isObject(part) ? part : {};
}
