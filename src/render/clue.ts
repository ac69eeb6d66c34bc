import type { ClueFace, Direction } from "../model/chart.js";
import { STEPS } from "../model/grid.js";
import { circle, filled, polyline, type Shape, stroked, textAt } from "./scene.js";

/** The side of a cell in a board's own units. */
export const CELL = 40;

/** A bold digit's width and height, as shares of the font size. */
const DIGIT = { width: 0.7, height: 0.73 };

/** Half of an arrow, as distances along and across its shaft. */
const ARROW_SIDE: readonly (readonly [number, number])[] = [
  [-13, 1.7],
  [1, 1.7],
  [1, 7.5],
  [14, 0],
];

/** A clue with its centre at `x`, `y`. */
export function drawClue(clue: ClueFace, x: number, y: number): Shape[] {
  switch (clue.type) {
    case "number":
      return [label(`${clue.value}`, x, y, 25, 31)];
    case "unknown":
      return [label("?", x, y, 25, 31)];
    case "arrow":
      return [filled(arrow(clue.direction, x, y), "ink")];
    case "circle": {
      const ring = stroked(circle(x, y, 15), "ink", 1.8);
      return clue.value === undefined ? [ring] : [ring, label(`${clue.value}`, x, y, 19, 22)];
    }
  }
}

function label(text: string, x: number, y: number, fullSize: number, room: number): Shape {
  const size = Math.min(fullSize, room / (DIGIT.width * text.length));
  return textAt(text, x, y + (size * DIGIT.height) / 2, { size, bold: true, anchor: "middle" });
}

function arrow(direction: Direction, x: number, y: number): string {
  const { row, col } = STEPS[direction];
  const otherSide = ARROW_SIDE.toReversed().map(([along, across]) => [along, -across]);
  const corners = [...ARROW_SIDE, ...otherSide.slice(1)];
  return `${polyline(corners.map(([along, across]) => [x + along * col + across * row, y + along * row + across * col]))}z`;
}
