import type { BitBoard } from "../core/board.js";

/** An island that a solution may have. */
export interface IslandPlan {
  /** The one or two clue cells that it holds if it exists. It holds no other. */
  readonly clues: readonly number[];
  readonly minArea: number;
  readonly maxArea: number;
}

/** Marks the padding as if a clue were there, so that no island takes it. */
const OFF_BOARD = 1;

/** Finds the cells that an island could hold on a board with nothing but its clues. */
export class Survey {
  /** The cells of the last survey, nearest first. */
  readonly found: Int32Array;

  private readonly board: BitBoard;
  /** By cell: how many clues it holds or touches. */
  private readonly cluesNear: Int32Array;
  /** By cell: the number of the last survey that found it. */
  private readonly foundBy: Int32Array;
  private surveys = 0;

  constructor(board: BitBoard, clues: readonly number[]) {
    this.board = board;
    this.found = new Int32Array(board.cells.length);
    this.foundBy = new Int32Array(32 * board.words);
    this.cluesNear = new Int32Array(32 * board.words).fill(OFF_BOARD);
    for (let index = 0; index < board.cells.length; index++) this.cluesNear[board.cells[index]] = 0;
    this.countClues(clues, 1);
  }

  /** Fills `found` and gives its length, or 0 if the island cannot exist. */
  take({ clues, minArea, maxArea }: IslandPlan): number {
    const { board, cluesNear, foundBy, found } = this;
    const survey = ++this.surveys;
    const [start, partner = start] = clues;
    this.countClues(clues, -1);
    let count = cluesNear[start] === 0 ? 1 : 0;
    found[0] = start;
    foundBy[start] = survey;
    for (let head = 0, length = 2; head < count && length <= maxArea; length++) {
      for (const layerEnd = count; head < layerEnd; head++) {
        for (let direction = 0; direction < 4; direction++) {
          const cell = found[head] + board.steps[direction];
          // A cell that holds or touches a foreign clue would join it to the island.
          if (foundBy[cell] === survey || cluesNear[cell] !== 0) continue;
          if (partner !== start && this.cellsToJoin(start, partner, cell) > maxArea) continue;
          foundBy[cell] = survey;
          found[count++] = cell;
        }
      }
    }
    this.countClues(clues, 1);
    return count >= minArea && foundBy[partner] === survey ? count : 0;
  }

  private countClues(clues: readonly number[], change: number): void {
    for (const clue of clues) {
      this.cluesNear[clue] += change;
      for (let direction = 0; direction < 4; direction++) this.cluesNear[clue + this.board.steps[direction]] += change;
    }
  }

  /** A connected set has at least as many cells as an L along two sides of the box around it. */
  private cellsToJoin(a: number, b: number, c: number): number {
    const { rows, cols } = this.board;
    const height = Math.max(rows[a], rows[b], rows[c]) - Math.min(rows[a], rows[b], rows[c]);
    const width = Math.max(cols[a], cols[b], cols[c]) - Math.min(cols[a], cols[b], cols[c]);
    return height + width + 1;
  }
}
