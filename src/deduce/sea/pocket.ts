import { type Board, DRY, WET } from "../board.js";
import { regionOf } from "../regions.js";
import { neighboursOf } from "../words.js";

/** The smallest part of the sea that land at `cell` would shut off: one of its cells, and the land round it. */
export function pocketAt(board: Board, cell: number): { sea: number; walls: number[] } {
  const [pocket] = neighboursOf(board, [cell])
    .filter((beside) => board.state[beside] !== DRY)
    .map((beside) => regionOf(board, beside, DRY, cell))
    .filter((region) => region.some((member) => board.state[member] === WET))
    .sort((a, b) => a.length - b.length);
  return {
    sea: pocket.find((member) => board.state[member] === WET) ?? pocket[0],
    walls: neighboursOf(board, pocket).filter((beside) => board.state[beside] === DRY),
  };
}
