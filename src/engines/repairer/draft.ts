import { type Cell, type Clue, type ClueFace, numberOn, type Puzzle } from "../../model/chart.js";
import { cellAt, indexOf } from "../../model/grid.js";
import { inReadingOrder } from "../../model/orientation.js";
import { EMPTY_TOKEN, tokenOf } from "../../model/tokens.js";

/** What a cell holds: a clue or nothing. */
export type Content = ClueFace | undefined;

/** Cells, by their place in reading order, and what to write in them. */
export type Edit = readonly (readonly [index: number, content: Content])[];

/** The cells in which a candidate differs from the draft. Its size is the candidate's cost. */
export type Changes = ReadonlyMap<number, Content>;

/** How far-fetched an edit is. Each level has several times as many edits as the one before. */
export const SLIP = 2;
export const NEAR = 3;
export const FAR = 4;

export function tokenFor(content: Content): string {
  return content ? tokenOf(content) : EMPTY_TOKEN;
}

export function faceOfClue({ row: _row, col: _col, ...face }: Clue): ClueFace {
  return face;
}

export function effortOf(before: Content, after: Content): number {
  if (!before) return FAR;
  if (!after) return NEAR;
  const [from, to] = [numberOn(before), numberOn(after)];
  if (from === undefined || to === undefined) return before.type === after.type && to === undefined ? NEAR : FAR;
  return Math.min(FAR, SLIP + Math.abs(from - to) - 1);
}

export function keyOf(changes: Changes): string {
  return [...changes]
    .map(([index, content]) => `${index}=${tokenFor(content)}`)
    .sort()
    .join(" ");
}

/** The designer's chart, with the cells that must stay as they are. */
export class Draft {
  readonly puzzle: Puzzle;
  private readonly faces: ReadonlyMap<number, ClueFace>;
  private readonly locked: ReadonlySet<number>;

  constructor({ family, width, height, clues }: Puzzle, locked: readonly Cell[]) {
    this.puzzle = { family, width, height, clues };
    this.faces = new Map(clues.map((clue) => [indexOf(this.puzzle, clue), faceOfClue(clue)]));
    this.locked = new Set(locked.map((cell) => indexOf(this.puzzle, cell)));
  }

  get isWhollyLocked(): boolean {
    return this.locked.size === this.puzzle.width * this.puzzle.height;
  }

  isLocked(index: number): boolean {
    return this.locked.has(index);
  }

  contentAt(index: number, changes?: Changes): Content {
    return changes?.has(index) ? changes.get(index) : this.faces.get(index);
  }

  /** The changes after one more edit, or nothing if that would alter a locked cell. */
  edited(changes: Changes, edit: Edit): Changes | undefined {
    const result = new Map(changes);
    for (const [index, content] of edit) {
      if (tokenFor(content) === tokenFor(this.faces.get(index))) result.delete(index);
      else if (this.locked.has(index)) return undefined;
      else result.set(index, content);
    }
    return result;
  }

  puzzleWith(changes: Changes): Puzzle {
    const clues = this.puzzle.clues.filter((clue) => !changes.has(indexOf(this.puzzle, clue)));
    for (const [index, content] of changes) if (content) clues.push({ ...cellAt(this.puzzle, index), ...content });
    return { ...this.puzzle, clues: clues.sort(inReadingOrder) };
  }

  effortOf(changes: Changes): number {
    return [...changes].reduce((sum, [index, content]) => sum + effortOf(this.faces.get(index), content), 0);
  }
}
