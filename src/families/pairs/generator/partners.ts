import { type Cell, type Clue, type Ending, numberOn, type Puzzle } from "../../../model/chart.js";
import { distance, islandsOf } from "../../../model/grid.js";
import { PaddedBoard } from "../../../model/padded-board.js";

/** Another stone is within reach if a path joins the two that is no longer than their sum and touches no third stone. */
class Reach {
  private readonly board: PaddedBoard;
  /** By cell: how many stones are on or beside it. The border counts as crowded. */
  private readonly crowd: number[];
  /** By cell: the sum of those stones' indexes, which names the other one where there are two. */
  private readonly indexSum: number[];
  private readonly visitor: number[];
  private readonly front: number[] = [];
  private readonly largest: number;

  constructor(
    private readonly puzzle: Puzzle,
    board = new PaddedBoard(puzzle),
  ) {
    this.board = board;
    this.crowd = new Array<number>(board.length).fill(3);
    this.indexSum = new Array<number>(board.length).fill(0);
    this.visitor = new Array<number>(board.length).fill(-1);
    this.largest = puzzle.clues.reduce((most, stone) => Math.max(most, worthOf(stone)), 0);
    for (const cell of board.cells) this.crowd[cell] = 0;
    puzzle.clues.forEach((stone, index) => {
      const cell = board.indexOf(stone);
      this.addStone(cell, index);
      for (let side = 0; side < 4; side++) this.addStone(cell + board.sides[side], index);
    });
  }

  private addStone(cell: number, index: number): void {
    this.crowd[cell]++;
    this.indexSum[cell] += index;
  }

  /** Finds no more than `limit`. */
  partnersOf(index: number, limit = Infinity): Clue[] {
    const { board, crowd, indexSum, visitor, front } = this;
    const { clues } = this.puzzle;
    const stone = clues[index];
    const partners: Clue[] = [];
    let count = 0;
    front[count++] = board.indexOf(stone);
    visitor[front[0]] = index;
    for (let length = 1, head = 0; length < worthOf(stone) + this.largest && head < count; length++) {
      const own = length <= 2 ? 1 : 0;
      for (const end = count; head < end && partners.length < limit; head++) {
        const cell = front[head];
        if (crowd[cell] === own + 1) {
          const other = clues[indexSum[cell] - own * index];
          const isFree = crowd[board.indexOf(other)] === (length === 1 ? 2 : 1);
          if (isFree && length < worthOf(stone) + worthOf(other) && !partners.includes(other)) partners.push(other);
        }
        if (crowd[cell] !== own) continue;
        for (let side = 0; side < 4; side++) {
          const next = cell + board.sides[side];
          if (visitor[next] !== index) front[count++] = next;
          visitor[next] = index;
        }
      }
    }
    return partners;
  }
}

function worthOf(stone: Clue): number {
  return numberOn(stone) ?? 0;
}

/** How many stones have more than one partner within reach. Counts no further than `limit`. */
export function countChoices(puzzle: Puzzle, limit: number, board?: PaddedBoard): number {
  const reach = new Reach(puzzle, board);
  let count = 0;
  for (let index = 0; index < puzzle.clues.length && count < limit; index++)
    if (reach.partnersOf(index, 2).length > 1) count++;
  return count;
}

/** Whether some stone has a partner within reach that is nearer than its true one. */
export function misleads(puzzle: Puzzle, solution: Ending): boolean {
  const reach = new Reach(puzzle);
  const islands = islandsOf(solution);
  const holds = (cells: readonly Cell[], stone: Cell): boolean => cells.some((cell) => distance(cell, stone) === 0);
  return puzzle.clues.some((stone, index) => {
    const partners = reach.partnersOf(index);
    const island = partners.length > 1 ? islands.find((cells) => holds(cells, stone)) : undefined;
    const truePartner = island && partners.find((other) => holds(island, other));
    return truePartner && partners.some((other) => distance(stone, other) < distance(stone, truePartner));
  });
}
