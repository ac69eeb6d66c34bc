import { surroundFinished } from "../../../engines/grader/areas/finished-island.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { nameOf } from "../../../engines/grader/words.js";

export const islandOfOne: Technique = {
  id: "island-of-one",
  name: "An island of 1",
  tier: "easy",
  description: "A 1 is a whole island, so the cells beside it are sea.",
  find: (board, findings) => surroundFinished(board, findings, 1),
  explain: (board, root) => ({ why: `The 1 at ${nameOf(board, root)} is a whole island`, restsOn: [root] }),
};
