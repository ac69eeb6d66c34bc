import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { linksEdges } from "./chains.js";
import { seaLinksOf } from "./links.js";
import { explainPocket } from "./pocket.js";

export const edgeToEdge: Technique<{ cutOff: number }> = {
  id: "edge-to-edge",
  name: "Land from edge to edge",
  tier: "medium",
  description: "A cell is sea if land there would finish a chain from edge to edge with sea on both sides.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).cuts) if (linksEdges(board, cell)) findings.add(cell, SEA_CELL, cell);
  },
  explain: explainPocket,
  word: ({ cutOff }, say, { sea }) =>
    `land at ${say.cells(sea)} would finish a barrier from edge to edge and cut off the sea at ${say.cell(cutOff)}`,
};
