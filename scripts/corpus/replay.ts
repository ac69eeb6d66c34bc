// Replays the corpus's recorded solves, and gives the share of moves that a named technique justifies at that moment.
import { boardOf } from "../../src/chart/grade.js";
import { Findings } from "../../src/engines/grader/findings.js";
import type { FamilyBoard } from "../../src/engines/grader/reasoning.js";
import { Trial } from "../../src/engines/grader/trials/trial.js";
import { SHORT_REACH } from "../../src/engines/grader/trials/what-ifs.js";
import { LAND_CELL, OPEN, opposite } from "../../src/model/cell-state.js";
import type { Cell, Ending, Puzzle } from "../../src/model/chart.js";
import { cellAt, cellName } from "../../src/model/grid.js";
import { printTable } from "../bench/figures.js";
import { type CorpusFile, PUBLISHED_FILES, readCorpus } from "../support/corpus.js";
import { percent } from "../support/statistics.js";

type Verdict = "named" | "what-if" | "unexplained";

interface Move {
  readonly cell: Cell;
  readonly verdict: Verdict;
}

const findings = new Findings();

/** Adds to `justified` what the named techniques settle in this position, as far as `cell`, and returns the land among it. */
function justify(board: FamilyBoard, cell: number, justified: Set<number>): number[] {
  findings.clear();
  for (const technique of board.reasoning.techniques) {
    // The cases are slow, and few moves need them.
    if (technique.triesMarks && findings.list().some((found) => found.cell === cell)) break;
    findings.collect(technique, board);
  }
  const found = findings.list();
  for (const { cell } of found) justified.add(cell);
  return found.filter(({ state }) => state === LAND_CELL).map(({ cell }) => cell);
}

/** People often leave land unmarked though they know it. With `inferLand`, land that named techniques find is added. */
function lookFor(board: FamilyBoard, cell: number, justified: Set<number>, inferLand: boolean): void {
  while (!justified.has(cell)) {
    const land = justify(board, cell, justified);
    if (!inferLand || land.length === 0) return;
    for (const known of land) board.settle(known, LAND_CELL);
    board.survey();
  }
}

function verdictOn(board: FamilyBoard, cell: number, state: number, justified: ReadonlySet<number>): Verdict {
  if (justified.has(cell)) return "named";
  return new Trial(cell, opposite(state)).finish(board, SHORT_REACH) ? "what-if" : "unexplained";
}

/** What justifies each move of a recorded solve, given only the moves before it. */
function replay(puzzle: Puzzle, solution: Ending, order: readonly number[], inferLand: boolean): Move[] {
  const board = boardOf(puzzle);
  const justified = new Set<number>();
  const moves: Move[] = [];
  for (const index of new Set(order)) {
    const cell = board.indexOf(cellAt(puzzle, index));
    if (board.clueKind[cell] !== 0) continue;
    const state = board.stateIn(solution, cell);
    lookFor(board, cell, justified, inferLand);
    moves.push({ cell: board.cellAt(cell), verdict: verdictOn(board, cell, state, justified) });
    if (board.state[cell] === OPEN) board.settle(cell, state);
    board.survey();
  }
  return moves;
}

interface Options {
  readonly corpus: string;
  readonly list?: boolean;
}

function shareOf(moves: readonly Move[], verdict: Verdict): string {
  return percent(moves.filter((move) => move.verdict === verdict).length, moves.length);
}

function replayFile({ corpus, list }: Options, file: CorpusFile): string[] {
  const solves = readCorpus(corpus, file).flatMap(({ id, puzzle, solution, order }) =>
    solution && order
      ? [{ id, bare: replay(puzzle, solution, order, false), moves: replay(puzzle, solution, order, true) }]
      : [],
  );
  for (const { id, moves } of list ? solves : []) {
    const missed = moves.flatMap(({ cell, verdict }, index) =>
      verdict === "named" ? [] : [`move ${index + 1} ${cellName(cell)} (${verdict})`],
    );
    if (missed.length > 0) console.log(`${id}: ${missed.join(", ")}`);
  }
  const moves = solves.flatMap((solve) => solve.moves);
  const bare = solves.flatMap((solve) => solve.bare);
  const shares = [
    shareOf(bare, "named"),
    shareOf(moves, "named"),
    shareOf(moves, "what-if"),
    shareOf(moves, "unexplained"),
  ];
  return [file, `${solves.length}`, `${moves.length}`, ...shares];
}

export function reportReplay(options: Options): boolean {
  const heading = [
    "Family",
    "Solves",
    "Moves",
    "Named, marks alone",
    "Named, with implied land",
    "Short what-if",
    "Unexplained",
  ];
  printTable("Recorded moves", [heading, ...PUBLISHED_FILES.map((file) => replayFile(options, file))]);
  return true;
}
