import { type Clue, type Ending, type Puzzle, SEA, type Size } from "../../model/chart.js";
import { cellName, groupsOf, indexOf, islandsOf, sizeOf } from "../../model/grid.js";
import type { Violation } from "../../model/problem.js";
import type { Island, Rules } from "./rules.js";

/** Every rule that an ending breaks. The puzzle must be well formed. */
export function findViolations(rules: Rules, puzzle: Puzzle, ending: Ending): Violation[] {
  if (!fitsBoard(puzzle, ending)) {
    const message = `An ending must have ${puzzle.height} rows of ${puzzle.width} cells, each "#" or ".".`;
    return [{ code: "ending-shape", message, cells: [] }];
  }
  return [
    ...findDrownedClues(puzzle, ending),
    ...findPools(ending),
    ...findSplitSea(ending),
    ...islandsWithClues(puzzle, ending).flatMap((island) => rules.checkIsland(island)),
  ];
}

function fitsBoard({ width, height }: Size, ending: Ending): boolean {
  return ending.length === height && ending.every((row) => row.length === width && /^[#.]*$/.test(row));
}

export function findDrownedClues({ clues }: Puzzle, ending: Ending): Violation[] {
  return clues
    .filter(({ row, col }) => ending[row][col] === SEA)
    .map(({ row, col }) => ({
      code: "clue-in-sea",
      message: `The clue at ${cellName({ row, col })} must be land.`,
      cells: [{ row, col }],
    }));
}

/** Works on a player's marks as well as on an ending. */
export function findPools(rows: readonly string[]): Violation[] {
  const { width, height } = sizeOf(rows);
  const pools: Violation[] = [];
  for (let row = 0; row + 1 < height; row++) {
    for (let col = 0; col + 1 < width; col++) {
      if (rows[row][col] !== SEA || rows[row][col + 1] !== SEA) continue;
      if (rows[row + 1][col] !== SEA || rows[row + 1][col + 1] !== SEA) continue;
      const cells = [row, row + 1].flatMap((r) => [col, col + 1].map((c) => ({ row: r, col: c })));
      pools.push({ code: "pool", message: `The 2x2 square at ${cellName({ row, col })} is all sea.`, cells });
    }
  }
  return pools;
}

export function findSplitSea(ending: Ending): Violation[] {
  const [, ...cutOff] = groupsOf(ending, SEA).sort((a, b) => b.length - a.length);
  return cutOff.map((cells) => ({
    code: "split-sea",
    message: `The sea at ${cellName(cells[0])} is cut off from the rest.`,
    cells,
  }));
}

export function islandsWithClues(puzzle: Puzzle, ending: Ending): Island[] {
  const clueAt = new Map<number, Clue>(puzzle.clues.map((clue) => [indexOf(puzzle, clue), clue]));
  return islandsOf(ending).map((cells) => ({
    cells,
    clues: cells.map((cell) => clueAt.get(indexOf(puzzle, cell))).filter((clue) => clue !== undefined),
  }));
}
