import { orientEnding } from "../../../src/model/orientation.js";

/** Marks that show each cell of an ending with some chance. */
export function revealed(random, ending, share) {
  return ending.map((row) => [...row].map((symbol) => (random.chance(share) ? symbol : "?")).join(""));
}

export function agrees(marks, ending) {
  return marks.every((row, r) => [...row].every((symbol, c) => symbol === "?" || symbol === ending[r][c]));
}

export function blankMarks({ width, height }) {
  return Array(height).fill("?".repeat(width));
}

export function withCells(marks, cells) {
  const grid = marks.map((row) => [...row]);
  for (const { row, col, state } of cells) grid[row][col] = state === "sea" ? "#" : ".";
  return grid.map((row) => row.join(""));
}

export function orientMarks(marks, orientation) {
  const land = orientEnding(marks, orientation);
  const notSea = orientEnding(
    marks.map((row) => row.replaceAll("?", ".")),
    orientation,
  );
  return land.map((row, r) => [...row].map((symbol, c) => (symbol === notSea[r][c] ? symbol : "?")).join(""));
}
