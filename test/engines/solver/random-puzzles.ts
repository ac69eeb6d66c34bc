import { growEnding } from "../../../scripts/differential/planted.js";
import { checkEnding } from "../../../src/chart/check.js";
import { findSolutions } from "../../../src/engines/solver/solver.js";
import { familyOf } from "../../../src/families/registry.js";
import { allCells, DIRECTIONS, islandsOf } from "../../../src/model/grid.js";

function numberedIslands(random, size) {
  return islandsOf(growEnding(random, size, 0.15 + 0.55 * random.fraction())).map((cells) => ({
    cells: random.shuffle(cells),
    area: Math.max(1, cells.length + (random.chance(0.08) ? random.pick([-1, 1]) : 0)),
  }));
}

const CLUE_MAKERS = {
  nurikabe: (random, size) =>
    numberedIslands(random, size).map(({ cells, area }) =>
      random.chance(0.1) ? { ...cells[0], type: "unknown" } : { ...cells[0], type: "number", value: area },
    ),
  pairs: (random, size) =>
    numberedIslands(random, size).flatMap(({ cells, area }) => {
      if (cells.length < 2 || area < 2) return [];
      const value = 1 + random.below(area - 1);
      return [value, area - value].map((stone, index) => ({ ...cells[index], type: "number", value: stone }));
    }),
  sashikabe: (random, size) => {
    const cells = random.shuffle(allCells(size));
    return cells.slice(0, random.below(2 + cells.length / 12)).map((cell) => ({
      ...cell,
      ...random.pick([
        { type: "unknown" },
        { type: "circle" },
        { type: "circle", value: 2 + random.below(6) },
        { type: "arrow", direction: random.pick(DIRECTIONS) },
      ]),
    }));
  },
};

/** A puzzle that may have no solution, one or many. */
export function randomPuzzle(random, family, size) {
  return { family, ...size, clues: CLUE_MAKERS[family](random, size) };
}

/** A square puzzle with a number for each [row, col, value]. */
export function numbers(family, side, ...clues) {
  return {
    family,
    width: side,
    height: side,
    clues: clues.map(([row, col, value]) => ({ row, col, type: "number", value })),
  };
}

export const sorted = (endings) => endings.map((ending) => ending.join("/")).sort();

/** What the solver finds within an amount of counted work. */
export function within(puzzle, work, question = {}) {
  const isSolution = (ending) => checkEnding(puzzle, ending).length === 0;
  return findSolutions(familyOf(puzzle.family).encoding, puzzle, {
    limit: 2,
    allowance: { work },
    isSolution,
    ...question,
  });
}

/** The solutions by the complete search, with neither the sprint nor the walk. */
export function searchAlone(puzzle, limit = Infinity) {
  const { encode } = familyOf(puzzle.family).encoding;
  return findSolutions({ encode }, puzzle, { limit, allowance: {} }).solutions;
}
