import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { regionOf } from "../regions.js";
import { neighboursOf } from "../words.js";

/** The smallest part of the sea that land at `cell` would shut off: one of its cells, and the land round it. */
export function pocketAt(board: GraderBoard, cell: number): { sea: number; walls: number[] } {
  const [pocket] = neighboursOf(board, [cell])
    .filter((beside) => board.state[beside] !== LAND_CELL)
    .map((beside) => regionOf(board, beside, LAND_CELL, cell))
    .filter((region) => region.some((member) => board.state[member] === SEA_CELL))
    .sort((a, b) => a.length - b.length);
  return {
    sea: pocket.find((member) => board.state[member] === SEA_CELL) ?? pocket[0],
    walls: neighboursOf(board, pocket).filter((beside) => board.state[beside] === LAND_CELL),
  };
}
