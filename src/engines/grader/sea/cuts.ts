// The sea is one body. So a cell that parts sea from sea is sea, and a cell that no sea can get to is land.

import { LAND_CELL, OFF_BOARD, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Reason, Technique } from "../reasoning.js";
import { CellSet } from "../scratch.js";
import { neighboursOf, regionOf, withWalls } from "../surroundings.js";
import { seaLinksOf } from "./links.js";

export const landlocked: Technique = {
  id: "landlocked",
  tier: "medium",
  find(board, findings) {
    for (const cell of seaLinksOf(board).landlocked) findings.add(cell, LAND_CELL, 0);
  },
  explain: (board, _anchor, { land }) => ({
    claim: undefined,
    restsOn: withWalls(board, [...new Set(land.flatMap((cell) => regionOf(board, cell, LAND_CELL)))]),
  }),
  word: () => ({ key: "landlocked", args: {} }),
};

/** The smallest part of the sea that land at `cell` would shut off: one of its cells, and the land round it. */
function explainPocket(board: GraderBoard, cell: number): Reason<{ cutOff: number }> {
  const [pocket] = neighboursOf(board, [cell])
    .filter((beside) => board.state[beside] !== LAND_CELL)
    .map((beside) => regionOf(board, beside, LAND_CELL, cell))
    .filter((region) => region.some((member) => board.state[member] === SEA_CELL))
    .sort((a, b) => a.length - b.length);
  const cutOff = pocket.find((member) => board.state[member] === SEA_CELL) ?? pocket[0];
  const walls = neighboursOf(board, pocket).filter((beside) => board.state[beside] === LAND_CELL);
  return { claim: { cutOff }, restsOn: [cutOff, ...walls] };
}

/** A technique that finds some of the cells that would part the sea. */
function cutTechnique(
  info: Pick<Technique, "id" | "tier" | "isPlainForm">,
  isOfKind: (board: GraderBoard, cell: number) => boolean,
): Technique<{ cutOff: number }> {
  return {
    ...info,
    find(board, findings) {
      for (const cell of seaLinksOf(board).cuts) if (isOfKind(board, cell)) findings.add(cell, SEA_CELL, cell);
    },
    explain: explainPocket,
    word: ({ cutOff }, say) => ({ key: info.id, args: { water: say.cells(cutOff) } }),
  };
}

/** A pocket with no more open cells than this is taken in at a glance. */
const SMALL_POCKET = 3;
const met = new CellSet();

/** Whether there is sea and little else on the side of `cell` where `start` is. */
function isSmallPocket({ state, sides }: GraderBoard, cell: number, start: number): boolean {
  let open = 0;
  met.clear();
  met.add(cell);
  met.add(start);
  for (let index = 1; index < met.count; index++) {
    const member = met.cells[index];
    if (state[member] === OPEN && ++open > SMALL_POCKET) return false;
    for (const side of sides) if (state[member + side] < LAND_CELL) met.add(member + side);
  }
  return met.count - 1 > open;
}

export const seaPocket = cutTechnique({ id: "sea-pocket", tier: "easy", isPlainForm: true }, (board, cell) =>
  board.sides.some((side) => board.state[cell + side] < LAND_CELL && isSmallPocket(board, cell, cell + side)),
);

/** Adds the land linked to `start` by edges or corners, which the sea cannot cross. Says if it meets the board's edge. */
function followChain({ state, stride }: GraderBoard, start: number): boolean {
  let meetsEdge = false;
  let index = met.count;
  for (met.add(start); index < met.count; index++) {
    const cell = met.cells[index];
    for (let row = cell - stride; row <= cell + stride; row += stride) {
      for (let near = row - 1; near <= row + 1; near++) {
        if (state[near] === LAND_CELL) met.add(near);
        else if (state[near] === OFF_BOARD) meetsEdge = true;
      }
    }
  }
  return meetsEdge;
}

/** Whether land at `cell` would link two separate places on the board's edge. */
function linksEdges(board: GraderBoard, cell: number): boolean {
  const { state, stride, sides } = board;
  let landings = sides.some((side) => state[cell + side] === OFF_BOARD) ? 1 : 0;
  met.clear();
  for (let row = cell - stride; row <= cell + stride; row += stride) {
    for (let near = row - 1; near <= row + 1; near++) {
      if (state[near] === LAND_CELL && !met.has(near) && followChain(board, near)) landings++;
    }
  }
  board.spend(8 * met.count);
  return landings >= 2;
}

export const edgeToEdge = cutTechnique({ id: "edge-to-edge", tier: "medium" }, linksEdges);
export const seaCut = cutTechnique({ id: "sea-cut", tier: "medium" }, () => true);
