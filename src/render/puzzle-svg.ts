import { checkEnding, requireWellFormed } from "../chart/check.js";
import { familyOf } from "../families/registry.js";
import { LAND, type Marks, type Puzzle, UNMARKED } from "../model/chart.js";
import { sizeName } from "../model/grid.js";
import { SkerryError } from "../model/problem.js";
import { drawBoard } from "./board.js";
import { sceneToSvg } from "./svg.js";

/**
 * The board alone as an SVG document, with the sea of `marks` shaded. They need not be right. If some cells are
 * unmarked, land gets a dot to tell it from them.
 */
export function puzzleToSvg(puzzle: Puzzle, marks?: Marks): string {
  requireWellFormed(puzzle);
  const ending = marks?.map((row) => row.replaceAll(UNMARKED, LAND));
  const misfit = ending && checkEnding(puzzle, ending).find(({ code }) => code === "ending-shape");
  if (misfit) throw new SkerryError(misfit.code, `${misfit.message} Marks may also have "${UNMARKED}".`);
  const description = `${familyOf(puzzle.family).name}, ${sizeName(puzzle)}`;
  const dots = marks?.some((row) => row.includes(UNMARKED));
  return sceneToSvg(drawBoard({ puzzle, marks, dots }), description);
}
