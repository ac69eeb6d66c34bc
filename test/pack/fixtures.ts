import { puzzleFromRows } from "../../src/model/tokens.js";
import { createPack } from "../../src/pack/pack.js";

export const SMALL = { family: "nurikabe", width: 5, height: 5, maxIsland: 4 };

/** Unique, on the board of `SMALL`. */
export const HAND_MADE = {
  id: "by-hand",
  title: "By hand",
  rows: ["1 . 1 . 1", ". . . . .", "1 . 1 . 1", ". . . . .", "1 . 1 . 1"],
};

export function chartOf(id, rows, family = "nurikabe") {
  return { id, ...puzzleFromRows(family, rows) };
}

export function packOf(...charts) {
  return createPack({ id: "sample", title: "Sample", charts });
}

/** A recipe of one small shelf. */
export function recipeOf(shelf = {}, rest = {}) {
  return {
    format: "skerry-recipe",
    version: 1,
    id: "book",
    title: "Book",
    seed: "tide",
    shelves: [{ id: "one", family: "nurikabe", size: "5x5", count: 3, options: { maxIsland: 4 }, ...shelf }],
    ...rest,
  };
}

export function byId({ charts }) {
  return Object.fromEntries(charts.map((chart) => [chart.id, chart]));
}

export function codesOf(problems) {
  return problems.map(({ code }) => code);
}
