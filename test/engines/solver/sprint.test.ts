import { expect, test } from "vitest";
import { finderFor } from "../../../src/engines/solver/posing.js";
import { Sprint } from "../../../src/engines/solver/sprint/sprint.js";
import { familyOf } from "../../../src/families/registry.js";
import { Random } from "../../../src/model/random.js";
import { puzzleToRows } from "../../../src/model/tokens.js";
import { byTier } from "../../support/tier.js";
import { numbers, randomPuzzle, searchAlone, sorted } from "./random-puzzles.js";

const MOST = 30;

const sprint = new Sprint();
const run = (puzzle, limit) => sprint.run(familyOf(puzzle.family).encoding.areas, finderFor(puzzle), puzzle, limit, {});

// Boards 30 and 31 wide fill a word, and have strides on either side of 32.
test.each(["nurikabe", "pairs"])(
  "a sprint that finishes has the %s solutions that the complete search finds",
  (family) => {
    const random = new Random("sprint", family);
    const wanted = byTier(12, 80);
    let compared = 0;
    for (let round = 0; compared < wanted && round < 50 * wanted; round++) {
      const [width, height] = random.pick([
        [5, 5],
        [6, 5],
        [7, 7],
        [3, 12],
        [30, 2],
        [31, 2],
      ]);
      const puzzle = randomPuzzle(random, family, { width, height });
      const solutions = run(puzzle, MOST);
      if (!solutions || solutions.length === MOST) continue;
      expect(sorted(solutions), puzzleToRows(puzzle).join("\n")).toEqual(sorted(searchAlone(puzzle, MOST)));
      if (solutions.length > 0) compared++;
    }
    expect(compared).toBe(wanted);
  },
);

test("a sprint gives up on a hard chart, and is then fit for the next", () => {
  expect(run(numbers("nurikabe", 13, [2, 3, 44], [9, 8, 38]), 2)).toBeUndefined();
  expect(run(numbers("nurikabe", 3, [1, 1, 1]), 2)).toEqual([["###", "#.#", "###"]]);
});
