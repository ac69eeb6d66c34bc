import {
  type Cell,
  type Chart,
  type Clue,
  type ClueFace,
  checkEnding,
  describeFamily,
  type FamilyId,
  findFlaws,
  fingerprintOf,
  type Pack,
  type Puzzle,
  puzzleFromRows,
  SkerryError,
  type Symmetry,
} from "../../index.js";
import { sameCell } from "../../page/data/marks.js";

/** The part of a draft that undo brings back. */
export interface Snapshot {
  readonly chart: Chart;
  /** Cells that stay as they are, with a clue or without. */
  readonly locked: readonly Cell[];
}

/** A chart with the aids that its setter has chosen. */
export interface Draft extends Snapshot {
  readonly symmetry?: Symmetry;
  /** More clues may follow. */
  readonly open: boolean;
}

/** A draft in its place in a pack. */
export interface PackDraft extends Draft {
  readonly key: string;
  /** Drafts are listed by this, lowest first. */
  readonly order: number;
}

/** The longest side of a board. */
export const MAX_SIDE = 100;

function keyOf({ row, col }: Cell): string {
  return `${row} ${col}`;
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** As `includesCell`, for asking many times. */
export function cellSet(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

/** The first for each cell. */
export function oneToACell<T extends Cell>(cells: readonly T[]): T[] {
  const seen = new Set<string>();
  return cells.filter((cell) => !seen.has(keyOf(cell)) && seen.add(keyOf(cell)));
}

export function clueAt({ clues }: Puzzle, cell: Cell): Clue | undefined {
  return clues.find((clue) => sameCell(clue, cell));
}

export function isOnBoard({ width, height }: Puzzle, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

export function puzzleOf({ family, width, height, clues }: Puzzle): Puzzle {
  return { family, width, height, clues };
}

/** A chart without what it says of its own clues, which an edit may have made false. */
export function withoutClaims({ solution, difficulty, fingerprint, path, pathGrader, ...chart }: Chart): Chart {
  return chart;
}

/** A chart whose clues are again those that it was opened with gets back what it claimed then. */
export function withClaimsOf(opened: Chart | undefined, chart: Chart): Chart {
  if (!opened?.difficulty || chart.difficulty || fingerprintOf(opened) !== fingerprintOf(chart)) return chart;
  const { solution, difficulty, fingerprint, path, pathGrader } = opened;
  return { ...chart, solution, difficulty, fingerprint, ...(path && { path, pathGrader }) };
}

export function isBlank({ chart, locked }: Snapshot): boolean {
  return chart.clues.length + locked.length === 0 && !chart.title && !chart.author;
}

/** A pack as the `edit` command hands it over. */
export interface EmbeddedPack {
  /** The same for the same contents, so that a page that is written again finds the work done on it. */
  readonly key: string;
  readonly pack: Pack;
}

const MAX_DRAFTS = 1000;

export function requireRoomFor(count: number): void {
  if (count <= MAX_DRAFTS) return;
  throw new SkerryError("too-large", `That makes a pack of ${count} charts, but the editor's limit is ${MAX_DRAFTS}.`);
}

// What the editor must know of a family, learnt from the checker.

export function allows(family: FamilyId, face: ClueFace): boolean {
  return findFlaws({ family, width: 1, height: 1, clues: [{ ...face, row: 0, col: 0 }] }).length === 0;
}

/** A family writes its numbers either bare or in circles. */
export function numberFace(family: FamilyId, value: number): ClueFace {
  return { type: allows(family, { type: "number", value }) ? "number" : "circle", value };
}

export function numberOn(face: ClueFace | undefined): number | undefined {
  return face && "value" in face ? face.value : undefined;
}

export function isOpen({ open, chart }: Draft): boolean {
  return open && islandsNeedClues(chart.family);
}

/** Where an island needs no clue, an open draft is no different from any other. */
export function islandsNeedClues(family: FamilyId): boolean {
  const { rows, stages } = describeFamily(family).game.example;
  return checkEnding({ ...puzzleFromRows(family, rows), clues: [] }, stages[stages.length - 1].marks).length > 0;
}
