import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { nameOf } from "../words.js";
import { linksEdges } from "./chains.js";
import { seaLinksOf } from "./links.js";
import { pocketAt } from "./pocket.js";

export const edgeToEdge: Technique = {
  id: "edge-to-edge",
  name: "Land from edge to edge",
  tier: "medium",
  description: "A cell is sea if land there would finish a chain from edge to edge with sea on both sides.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).cuts) if (linksEdges(board, cell)) findings.add(cell, SEA_CELL, cell);
  },
  explain(board, cell) {
    const { sea, walls } = pocketAt(board, cell);
    return {
      why: `Land at ${nameOf(board, cell)} would finish a chain of land from edge to edge and cut off the sea at ${nameOf(board, sea)}`,
      restsOn: [sea, ...walls],
    };
  },
};
