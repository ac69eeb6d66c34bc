import { surroundFinished } from "../../../engines/grader/areas/growth.js";
import { AREA_RULES, AREA_TECHNIQUES, SHAPE_TECHNIQUES } from "../../../engines/grader/areas/index.js";
import { byCases, landThat, ONE_SUBJECT, SEVERAL_SUBJECTS } from "../../../engines/grader/cases/techniques.js";
import type { Reasoning, Technique } from "../../../engines/grader/reasoning.js";

export const islandOfOne: Technique<{ clue: number }> = {
  id: "island-of-one",
  tier: "easy",
  find: (board, findings) => surroundFinished(board, findings, 1),
  explain: (_board, clue) => ({ claim: { clue }, restsOn: [clue] }),
  word: ({ clue }, say) => ({ key: "island-of-one", args: { island: say.cells(clue) } }),
};

/** A `?` has no list of shapes, but it either stops where it is or takes one more cell. */
const stopOrGrow = byCases("stop-or-grow", [
  landThat(({ clueCount, clueSum }, root) => clueCount[root] === 1 && clueSum[root] === 0),
]);

export const reasoning: Reasoning = {
  ...AREA_RULES,
  techniques: [islandOfOne, ...AREA_TECHNIQUES, ...SHAPE_TECHNIQUES, stopOrGrow, ...ONE_SUBJECT, ...SEVERAL_SUBJECTS],
  numbersPerIsland: 1,
  landMarksAreNotes: true,
};
