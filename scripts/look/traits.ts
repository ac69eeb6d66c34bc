import { type Grading, listTechniques } from "../../src/chart/grade.js";
import { type Cell, type Ending, GRADES, LAND, type Puzzle, SEA } from "../../src/model/chart.js";
import { allCells, islandsOf, neighbours } from "../../src/model/grid.js";
import { sumOf } from "../../src/model/numbers.js";
import { tokenOf } from "../../src/model/tokens.js";

export interface Sample {
  readonly puzzle: Puzzle;
  readonly solution: Ending;
  readonly grading: Grading;
}

export type Traits = Readonly<Record<string, number>>;

/** How a chart is solved. Counts go in as square roots, or a few extreme charts would decide a model. */
export function solveTraits({ puzzle, grading }: Sample): Traits {
  const { grade, techniqueCounts, firstKeyStep, lastKeyStep } = grading;
  const counts = ["score", "whatIfs", "keySteps", "openingMoves", "narrowestPoint"] as const;
  return Object.fromEntries([
    ...GRADES.map((each) => [each, Number(each === grade)]),
    ...counts.map((name) => [name, Math.sqrt(grading[name])]),
    ["firstKeyStep", firstKeyStep],
    ["first to last key step", lastKeyStep - firstKeyStep],
    ...listTechniques(puzzle.family).map(({ id }) => [id, Math.sqrt(techniqueCounts[id] ?? 0)]),
  ]);
}

function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** How a chart and its solution look. */
export function pictureTraits({ puzzle, solution }: Sample): Traits {
  const { width, height, clues } = puzzle;
  const islands = islandsOf(solution);
  const areas = islands.map(({ length }) => length);
  const meanArea = sumOf(areas) / areas.length;
  const large = islands.filter(({ length }) => length >= 3);
  const sea = allCells(puzzle).filter(({ row, col }) => solution[row][col] === SEA);
  const beside = (cell: Cell, symbol: string): number =>
    neighbours(puzzle, cell).filter(({ row, col }) => solution[row][col] === symbol).length;
  const hasClue = (row: number, col: number): boolean => clues.some((clue) => clue.row === row && clue.col === col);
  const apart = (near: number, far: number): number =>
    shareOf(clues, (one) =>
      clues.some(
        (other) => [one.row - other.row, one.col - other.col].map(Math.abs).sort().join() === `${near},${far}`,
      ),
    );
  const isBlock = ({ row, col }: Cell): boolean =>
    [row, row + 1].every((each) => solution[each]?.slice(col, col + 2) === LAND + LAND);
  const tokens = clues.map(tokenOf);
  return {
    "cells with a clue": clues.length / (width * height),
    land: sumOf(areas) / (width * height),
    "mean island": meanArea,
    "spread of areas": Math.sqrt(sumOf(areas.map((area) => (area - meanArea) ** 2)) / areas.length) / meanArea,
    "largest island": Math.max(...areas),
    ...Object.fromEntries([1, 2, 3, 4].map((size) => [`islands of ${size}`, shareOf(areas, (area) => area === size)])),
    "straight islands": shareOf(
      large,
      (cells) => cells.every(({ row }) => row === cells[0].row) || cells.every(({ col }) => col === cells[0].col),
    ),
    "thick islands": shareOf(large, (cells) => cells.some(isBlock)),
    "different clues": new Set(tokens).size / clues.length,
    "commonest clue": Math.max(...tokens.map((token) => shareOf(tokens, (other) => other === token))),
    symmetry: Math.max(
      shareOf(clues, ({ row, col }) => hasClue(height - 1 - row, width - 1 - col)),
      shareOf(clues, ({ row, col }) => hasClue(row, width - 1 - col)),
      shareOf(clues, ({ row, col }) => hasClue(height - 1 - row, col)),
    ),
    "clues on the edge": shareOf(clues, (clue) => neighbours(puzzle, clue).length < 4),
    "clues in a corner": shareOf(clues, (clue) => neighbours(puzzle, clue).length < 3),
    "clues that touch at a corner": apart(1, 1),
    "clues two apart": apart(0, 2),
    "clues a knight's move apart": apart(1, 2),
    "clues at a tip": shareOf(clues, (clue) => beside(clue, LAND) === 1),
    // A connected sea with no loop has one link fewer than it has cells.
    "loops in the sea": sumOf(sea.map((cell) => beside(cell, SEA))) / 2 - sea.length + 1,
    "dead ends in the sea": sea.filter((cell) => beside(cell, SEA) === 1).length,
  };
}
