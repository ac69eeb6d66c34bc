import { surroundFinished } from "../../../engines/grader/areas/finished-island.js";
import type { Technique } from "../../../engines/grader/reasoning.js";

export const islandOfOne: Technique<{ clue: number }> = {
  id: "island-of-one",
  name: "An island of 1",
  tier: "easy",
  description: "A 1 is a whole island, so the cells beside it are sea.",
  find: (board, findings) => surroundFinished(board, findings, 1),
  hasIndependentMoves: true,
  explain: (_board, clue) => ({ claim: { clue }, restsOn: [clue] }),
  word: ({ clue }, say) => `${say.clue(clue)} is a whole island`,
};
