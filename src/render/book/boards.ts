import { type BoardPicture, drawBoard } from "../board.js";
import { CELL } from "../clue.js";
import { place, type Scene, type Shape, smallestType } from "../scene.js";
import { SMALLEST_TYPE } from "./printers.js";

/** A little to spare, for the rounding in a PDF. */
const LEGIBLE = SMALLEST_TYPE + 0.01;
/** How much a board's numbers can grow and stay within their cells. */
const MAX_GROWTH = 1.22;
/** Half of a digit's height, as a share of the font size. */
const HALF_DIGIT = 0.365;

/** The smallest cell at which `printBoard` gives this board legible numbers. */
export function legibleCell(board: BoardPicture): number {
  return (CELL * LEGIBLE) / (MAX_GROWTH * Math.min(CELL, smallestType(drawBoard(board).shapes)));
}

/** The board with cells of the given side. Numbers that would be too small to print are drawn larger. */
export function printBoard(board: BoardPicture, cell: number): Scene {
  const { width, height, shapes } = drawBoard(board);
  const scale = cell / CELL;
  return { width: width * scale, height: height * scale, shapes: [place(grown(shapes, LEGIBLE / scale), 0, 0, scale)] };
}

function grown(shapes: readonly Shape[], wanted: number): Shape[] {
  return shapes.map((shape) => {
    if (shape.kind === "group") return { ...shape, shapes: grown(shape.shapes, wanted / shape.scale) };
    if (shape.kind === "path" || shape.size >= wanted) return shape;
    const size = Math.min(wanted, MAX_GROWTH * shape.size);
    return { ...shape, size, y: shape.y + (size - shape.size) * HALF_DIGIT };
  });
}
