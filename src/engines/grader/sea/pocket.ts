import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Reason } from "../reasoning.js";
import { regionOf } from "../regions.js";
import { neighboursOf } from "../surroundings.js";

/** The smallest part of the sea that land at `cell` would shut off: one of its cells, and the land round it. */
export function explainPocket(board: GraderBoard, cell: number): Reason<{ cutOff: number }> {
  const [pocket] = neighboursOf(board, [cell])
    .filter((beside) => board.state[beside] !== LAND_CELL)
    .map((beside) => regionOf(board, beside, LAND_CELL, cell))
    .filter((region) => region.some((member) => board.state[member] === SEA_CELL))
    .sort((a, b) => a.length - b.length);
  const cutOff = pocket.find((member) => board.state[member] === SEA_CELL) ?? pocket[0];
  const walls = neighboursOf(board, pocket).filter((beside) => board.state[beside] === LAND_CELL);
  return { claim: { cutOff }, restsOn: [cutOff, ...walls] };
}
