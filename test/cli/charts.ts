import { puzzleFromRows } from "../../src/model/tokens.js";
import { createPack } from "../../src/pack/pack.js";

export const chartOf = (id, family, rows, rest = {}) => ({ id, ...puzzleFromRows(family, rows), ...rest });
export const packOf = (...charts) => createPack({ id: "made-up", title: "Made up", charts });

export const UNIQUE = chartOf("reef", "nurikabe", ["2 . . .", ". . . .", ". 1 . 3"], {
  solution: ["..#.", "###.", "#.#."],
});
export const ELBOW = chartOf("elbow", "sashikabe", ["> o3 .", ". . .", ". . ."]);
export const MULTIPLE = chartOf("shoal", "nurikabe", ["2 . . 1", ". . . .", ". 3 . ."]);
export const ODD = chartOf("odd", "pairs", ["1 . .", ". . ."]);
export const POOLED = chartOf("pooled", "pairs", ["1 . 2", ". . .", ". . ."]);
export const INVALID = { ...ELBOW, id: "adrift", clues: [{ row: 7, col: 0, type: "circle" }] };
