import { findViolations } from "../../src/engines/checker/ending.js";
import { familyOf } from "../../src/families/registry.js";
import { drawEnding } from "../../src/model/grid.js";

const seaEndings = new Map();

/** Every drawing of this size with one sea and no pool. Practical up to about 20 cells. */
function endingsWithSoundSea(width, height) {
  const key = `${width}x${height}`;
  if (!seaEndings.has(key)) {
    const anyIslands = { text: [], clueTypes: [], checkIsland: () => [] };
    const blank = { family: "nurikabe", width, height, clues: [] };
    const endings = [];
    for (let land = 0; land < 2 ** (width * height); land++) {
      const ending = drawEnding(blank, (row, col) => ((land >> (row * width + col)) & 1) === 1);
      if (findViolations(anyIslands, blank, ending).length === 0) endings.push(ending);
    }
    seaEndings.set(key, endings);
  }
  return seaEndings.get(key);
}

/** All solutions of a small puzzle, found with nothing but the checker. */
export function bruteForce(puzzle, rules = familyOf(puzzle.family).rules) {
  return endingsWithSoundSea(puzzle.width, puzzle.height).filter(
    (ending) =>
      puzzle.clues.every(({ row, col }) => ending[row][col] === ".") &&
      findViolations(rules, puzzle, ending).length === 0,
  );
}
