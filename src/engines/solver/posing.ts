import { type Ending, MAX_SIDE, type Puzzle, type Size } from "../../model/chart.js";
import { drawEnding } from "../../model/grid.js";
import { TRUE } from "./core/assignment.js";
import { BitBoard } from "./core/board.js";
import type { Allowance } from "./core/budget.js";
import { Engine } from "./core/engine.js";
import { holds } from "./core/literals.js";
import type { Encoding } from "./encoding.js";
import { CutFinder } from "./sea/cuts.js";
import { OneSea } from "./sea/one-sea.js";

/** An engine that has grown beyond this is let go after its chart, and its memory with it. */
const MAX_KEPT_VARIABLES = 200_000;
const MAX_KEPT_SIZES = 32;

/* Taking fresh memory would cost as much as solving an easy chart, so these serve one chart after another. */
let keptEngine: Engine | undefined;
const keptFinders = new Map<number, CutFinder>();

export function borrowEngine(): Engine {
  const engine = keptEngine ?? new Engine();
  keptEngine = undefined;
  return engine;
}

export function returnEngine(engine: Engine): void {
  if (engine.assignment.variableCount <= MAX_KEPT_VARIABLES) keptEngine = engine;
}

/** Puts a puzzle to the engine, in place of any other. */
export function pose(engine: Engine, encoding: Encoding, puzzle: Puzzle, allowance: Allowance): BitBoard {
  const finder = finderFor(puzzle);
  const { board } = finder;
  engine.reset(allowance);
  openCells(engine, board, puzzle);
  encoding.encode(engine, board, puzzle);
  forbidPools(engine, board);
  engine.install((cause) => new OneSea(engine, finder, cause));
  return board;
}

/** The solution that the engine has just found. It will not be found again. */
export function takeEnding(engine: Engine, board: BitBoard): Ending {
  const { values } = engine.assignment;
  const ending = drawEnding(board, (row, col) => values[holds(board.cellAt({ row, col }))] === TRUE);
  engine.excludeSolution();
  return ending;
}

export function finderFor({ width, height }: Size): CutFinder {
  const key = width * (MAX_SIDE + 1) + height;
  const finder = keptFinders.get(key) ?? new CutFinder(new BitBoard({ width, height }));
  if (keptFinders.size >= MAX_KEPT_SIZES) keptFinders.clear();
  keptFinders.set(key, finder);
  return finder;
}

function openCells(engine: Engine, board: BitBoard, { clues }: Puzzle): void {
  engine.reserve(32 * board.words);
  for (let index = 0; index < board.cells.length; index++) engine.open(board.cells[index], true);
  for (const clue of clues) engine.require(holds(board.cellAt(clue)));
}

function forbidPools(engine: Engine, board: BitBoard): void {
  const { cells, stride } = board;
  for (let index = 0; index < cells.length - board.width; index++) {
    const cell = cells[index];
    if (!board.has(cell + 1)) continue;
    engine.require(holds(cell), holds(cell + 1), holds(cell + stride), holds(cell + stride + 1));
  }
}
