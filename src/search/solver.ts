import type { Ending, Puzzle } from "../model/chart.js";
import { drawEnding } from "../model/grid.js";
import { Board } from "./board.js";
import { TRUE } from "./core/assignment.js";
import { BudgetSpent } from "./core/budget.js";
import { Engine } from "./core/engine.js";
import { fails, holds } from "./core/literals.js";
import type { Encoding } from "./encoding.js";
import { OneSea } from "./sea.js";

export interface Findings {
  readonly solutions: Ending[];
  /** False if the search ran out of time or memory before it had all solutions or `limit` of them. */
  readonly finished: boolean;
}

const engine = new Engine();
let lastBoard = new Board({ width: 1, height: 1 });

/** Up to `limit` solutions of a well-formed puzzle. `deadline` is a reading of `performance.now()`. */
export function findSolutions(encoding: Encoding, puzzle: Puzzle, limit: number, deadline: number): Findings {
  if (puzzle.width !== lastBoard.width || puzzle.height !== lastBoard.height) lastBoard = new Board(puzzle);
  const board = lastBoard;
  const solutions: Ending[] = [];
  try {
    engine.reset(deadline);
    openCells(board, puzzle);
    encoding.encode(engine, board, puzzle);
    forbidPools(board);
    engine.install((cause) => new OneSea(engine, board, cause));
    while (solutions.length < limit && engine.findSolution()) {
      const { values } = engine.assignment;
      solutions.push(drawEnding(board, (row, col) => values[holds(board.cellAt({ row, col }))] === TRUE));
      engine.excludeSolution();
    }
    return { solutions, finished: true };
  } catch (error) {
    if (error instanceof BudgetSpent) return { solutions, finished: false };
    throw error;
  }
}

function openCells(board: Board, { clues }: Puzzle): void {
  engine.reserve(32 * board.words);
  for (let index = 0; index < board.cells.length; index++) engine.open(fails(board.cells[index]), true);
  for (const clue of clues) engine.require(holds(board.cellAt(clue)));
}

function forbidPools(board: Board): void {
  const { cells, stride } = board;
  for (let index = 0; index < cells.length - board.width; index++) {
    const cell = cells[index];
    if (board.has(cell + 1))
      engine.require(holds(cell), holds(cell + 1), holds(cell + stride), holds(cell + stride + 1));
  }
}
