import { SEA_CELL } from "../../model/cell-state.js";
import { cellName } from "../../model/grid.js";
import { ARROW, CIRCLE, type GraderBoard, HUGE_AREA } from "./board.js";
import type { Group } from "./group.js";

/** What a game calls these things. Sentences are written with the words on the left. */
export type Terms = Readonly<Record<"sea" | "land" | "pool", string>>;

/** The cells that a step settles. */
export interface Conclusion {
  readonly land: readonly number[];
  readonly sea: readonly number[];
}

const MOST_NAMES = 8;

function stateName(state: number): "sea" | "land" {
  return state === SEA_CELL ? "sea" : "land";
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");
}

/** Puts text in a game's own words, and starts each of its sentences with a capital. */
export function inTerms(terms: Terms, text: string): string {
  return text
    .replace(/\b(?:sea|land|pool)\b/g, (word) => terms[word as keyof Terms])
    .replace(/(?<=^|\. )[a-z]/g, (letter) => letter.toUpperCase());
}

/** Names the things that claims speak of. It sees the clues and no mark, so a sentence can say only what its claim does. */
export class Wording {
  constructor(
    private readonly board: Pick<GraderBoard, "cellAt" | "stride" | "clueKind" | "clueValue" | "reasoning">,
  ) {}

  cell(cell: number): string {
    return cellName(this.board.cellAt(cell));
  }

  /** In reading order. A long list is cut short. */
  cells(cells: readonly number[], conjunction = "and"): string {
    const names = cells.toSorted((a, b) => a - b).map((cell) => this.cell(cell));
    if (names.length <= MOST_NAMES) return listOf(names, conjunction);
    return listOf([...names.slice(0, MOST_NAMES - 2), `${names.length - MOST_NAMES + 2} more cells`], conjunction);
  }

  /** "the 4 at r1c2", "the arrow at r3c3". */
  clue(cell: number): string {
    const [kind, value] = [this.board.clueKind[cell], this.board.clueValue[cell]];
    const place = this.cell(cell);
    if (kind >= ARROW) return `the arrow at ${place}`;
    if (value === HUGE_AREA) return `the number at ${place}`;
    if (kind === CIRCLE) return value ? `the circled ${value} at ${place}` : `the circle at ${place}`;
    return `the ${value || "?"} at ${place}`;
  }

  clues(cells: readonly number[]): string {
    return listOf(cells.map((cell) => this.clue(cell)));
  }

  /** A group as a player would point it out: by its clues, or else by its first cell. */
  group({ state, first, size, clues }: Group): string {
    if (clues.length === 0) return `the ${stateName(state)} at ${this.cell(first)}`;
    const named = this.clues(clues.slice(0, this.board.reasoning.numbersPerIsland || 1));
    return size === 1 ? named : `the island of ${named}`;
  }

  groups(groups: readonly Group[], conjunction = "and"): string {
    return listOf(
      groups.map((group) => this.group(group)),
      conjunction,
    );
  }

  square(corner: number): string {
    return `the 2x2 square from ${this.cell(corner)} to ${this.cell(corner + this.board.stride + 1)}`;
  }

  /** What some shapes have in common: "uses r1c2 and borders r2c2". */
  usesAndBorders({ land, sea }: Conclusion): string {
    const uses = land.length > 0 ? [`uses ${this.cells(land)}`] : [];
    return listOf(sea.length > 0 ? [...uses, `borders ${this.cells(sea)}`] : uses);
  }

  /** "r1c2 is land, and r2c1 and r2c2 are sea". */
  conclusion(conclusion: Conclusion): string {
    return (["land", "sea"] as const)
      .filter((state) => conclusion[state].length > 0)
      .map((state) => `${this.cells(conclusion[state])} ${conclusion[state].length > 1 ? "are" : "is"} ${state}`)
      .join(", and ");
  }
}
