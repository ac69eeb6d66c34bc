import { Request } from "../../engines/generator/request.js";
import { designOf, familyOf, openFamilyOf } from "../../families/registry.js";
import { type Cell, type Puzzle, SEA } from "../../model/chart.js";
import { cellName, differingCells, distance, drawEnding, groupsOf } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import { inReadingOrder } from "../../model/orientation.js";
import { Deadline } from "../deadline.js";
import { Census } from "../inspect/census.js";
import { findConflict } from "../inspect/conflict.js";
import { findUnmetOptions } from "../promise-check.js";
import { puzzleOfLayout } from "./judge.js";

/** The solver's work on a proof, which is a few tenths of a second, and the time to narrow down the blame. */
const PROOF_WORK = 30_000_000;
const BLAME_LIMIT = { timeoutSeconds: 3 };
const MOST_NAMED = 12;
/** A region of more cells is told by the corners of its box. */
const FEW_CELLS = 4;

/** Why no chart can have the layout, if that is quickly proved. A search would fail too, so this changes no chart. */
export function disproveLayout(options: ChartOptions): string | undefined {
  if (!options.layout) return undefined;
  const request = new Request(options, designOf(options.family));
  const walled = findWalledSea(request);
  if (walled) return walled;
  const { clues, marked } = request.layout;
  const puzzle = puzzleOfLayout(request);
  const isClosed = options.exactLayout === true && puzzle.clues.length === clues.length + marked.length;
  const family = isClosed ? familyOf(options.family) : openFamilyOf(options.family);
  const deadline = new Deadline(BLAME_LIMIT);
  const census = new Census(family, puzzle, deadline, PROOF_WORK);
  const isFixed = isClosed && marked.length === 0;
  census.gather(isFixed ? 2 : 1, deadline);
  census.close();
  if (census.status === "none") return findConflict(puzzle, !isClosed, deadline).message;
  return isFixed ? findFaultOfFixed(options, puzzle, census) : undefined;
}

/** Says that a layout was not disproved, and where the search came to grief. */
export function describeUnmetLayout(options: ChartOptions, unsettled: readonly Cell[]): string {
  const verdict = "The layout is not proved impossible: no chart was found, and another seed may find one.";
  if (unsettled.length === 0) return verdict;
  const near = pinnedIn(new Request(options, designOf(options.family))).filter((clue) =>
    unsettled.some((cell) => distance(clue, cell) <= 1),
  );
  const beside = near.length > 0 ? `, beside the clues at ${listOf(near)}` : "";
  return `${verdict} The nearest attempt left ${regionOf(unsettled)} unsettled${beside}.`;
}

/** An exact layout with every clue given is a chart already, or else nothing. */
function findFaultOfFixed(options: ChartOptions, puzzle: Puzzle, { status, solutions }: Census): string | undefined {
  if (status === "multiple")
    return `Its clues have more than one solution, and two differ in ${regionOf(differingCells(solutions[0], solutions[1]))}.`;
  if (status !== "unique") return undefined;
  const unmet = findUnmetOptions(options, { ...puzzle, id: "", solution: solutions[0] }, BLAME_LIMIT);
  return unmet.find(({ code }) => code !== "timeout")?.message;
}

/** Clues are land, so the sea lies in just one of the regions that they leave. Any other is all land. */
function findWalledSea(request: Request): string | undefined {
  const {
    board,
    design: { numbersPerIsland },
  } = request;
  if (numbersPerIsland === 0) return undefined;
  const pinned = pinnedIn(request);
  const drawing = drawEnding(board, (row, col) => request.pinned.has(board.indexOf({ row, col })));
  const wallOf = (region: readonly Cell[]): Cell[] =>
    pinned.filter((clue) => region.some((cell) => distance(clue, cell) === 1));
  const needSea = groupsOf(drawing, SEA).filter((region) => wallOf(region).length > numbersPerIsland);
  if (needSea.length < 2) return undefined;
  const [smallest] = needSea.sort((a, b) => a.length - b.length);
  const walled = `The clues at ${listOf(wallOf(smallest))} wall in ${regionOf(smallest)}`;
  return `${walled}. The sea cannot get there, and as land it would join them in one island. Leave a gap between two of them.`;
}

function pinnedIn({ pinned, board }: Request): Cell[] {
  return [...pinned].map((cell) => board.cellAt(cell));
}

function regionOf(cells: readonly Cell[]): string {
  if (cells.length <= FEW_CELLS) return listOf(cells);
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  const [from, to] = [Math.min, Math.max].map((end) => cellName({ row: end(...rows), col: end(...cols) }));
  return `${cells.length} cells between ${from} and ${to}`;
}

function listOf(cells: readonly Cell[]): string {
  const names = cells.toSorted(inReadingOrder).slice(0, MOST_NAMED).map(cellName).join(", ");
  return cells.length > MOST_NAMED ? `${names} and ${cells.length - MOST_NAMED} more` : names;
}
