import { familyOf } from "../../../src/families/registry.js";
import { randomPuzzle } from "../../engines/solver/random-puzzles.js";
import { bruteForce } from "../../support/brute-force.js";

/** Whether an island could become right by gaining clues, written apart from the product's open rules. */
const COULD_BE_COMPLETED = {
  nurikabe: ({ clues }) => clues.length === 0,
  pairs: ({ clues, cells }) =>
    clues.length === 0 ? cells.length >= 2 : clues.length === 1 && cells.length > clues[0].value,
  sashikabe: () => false,
};

export function endingsOf(puzzle, open) {
  const { rules } = familyOf(puzzle.family);
  const checkIsland = (island) => (open && COULD_BE_COMPLETED[puzzle.family](island) ? [] : rules.checkIsland(island));
  return bruteForce(puzzle, { ...rules, checkIsland });
}

export function sharedBy([first, ...rest]) {
  const markAt = (mark, row, col) => (rest.every((ending) => ending[row][col] === mark) ? mark : "?");
  return first?.map((text, row) => [...text].map((mark, col) => markAt(mark, row, col)).join("")) ?? null;
}

export const openCellsOf = (marks) => marks.join("").split("?").length - 1;

/** A random puzzle, perhaps with some clues taken away or one made wrong. */
export function randomDraft(random, family, size) {
  const puzzle = randomPuzzle(random, family, size);
  const kept = random.pick([1, 1, 0.6]);
  const clues = puzzle.clues.filter(() => random.chance(kept));
  const cell = { row: random.below(size.height), col: random.below(size.width) };
  const isFree = clues.every(({ row, col }) => row !== cell.row || col !== cell.col);
  if (family !== "sashikabe" && isFree && random.chance(0.3))
    clues.push({ ...cell, type: "number", value: 1 + random.below(4) });
  return { ...puzzle, clues };
}
