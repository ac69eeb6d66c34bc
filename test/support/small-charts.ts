import { puzzleFromRows } from "../../src/model/tokens.js";

export function nurikabeChart(id, rows, more = {}) {
  return { id, ...puzzleFromRows("nurikabe", rows), ...more };
}

export const UNIQUE = nurikabeChart("unique", ["1 . 2", ". . .", "1 . ."]);
export const AMBIGUOUS = nurikabeChart("ambiguous", ["2 .", ". ."]);
export const UNSOLVABLE = nurikabeChart("unsolvable", ["1 . .", ". . ."]);

export function packOf(charts) {
  return { format: "skerry-pack", version: 1, id: "made-up", title: "Made up", charts };
}
