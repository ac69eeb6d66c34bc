import type { Clue, FamilyId, Puzzle } from "../../src/model/chart.js";
import { Random } from "../../src/model/random.js";

const SIDE = 100;

/** How far apart the clues are, and what they say. Islands have much room, so that search must do the work. */
const STYLES: Readonly<Record<FamilyId, { spacing: number; value(random: Random): number | undefined }>> = {
  nurikabe: { spacing: 5, value: (random) => 9 + random.below(8) },
  pairs: { spacing: 5, value: (random) => 4 + random.below(6) },
  sashikabe: { spacing: 10, value: () => undefined },
};

/** A sparse draft on the largest board, which the solver is not expected to finish. */
export function vastPuzzle(family: FamilyId): Puzzle {
  const random = new Random("vast", family);
  const { spacing, value } = STYLES[family];
  const clues: Clue[] = [];
  for (let top = 0; top < SIDE; top += spacing) {
    for (let left = 0; left < SIDE; left += spacing) {
      const cell = { row: top + 1 + random.below(spacing - 2), col: left + 1 + random.below(spacing - 2) };
      const number = value(random);
      clues.push(number === undefined ? { ...cell, type: "circle" } : { ...cell, type: "number", value: number });
    }
  }
  return { family, width: SIDE, height: SIDE, clues };
}
