import { checkEnding, requireWellFormed } from "../chart/check.js";
import { familyOf } from "../families/registry.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { drawBoard } from "./board.js";
import { sceneToSvg } from "./svg.js";

/** The board alone as an SVG document, with the sea of `ending` shaded if one is given. It need not be a solution. */
export function puzzleToSvg(puzzle: Puzzle, ending?: Ending): string {
  requireWellFormed(puzzle);
  const misfit = ending && checkEnding(puzzle, ending).find(({ code }) => code === "ending-shape");
  if (misfit) throw new SkerryError(misfit.code, misfit.message);
  const description = `${familyOf(puzzle.family).name}, ${puzzle.width}×${puzzle.height}`;
  return sceneToSvg(drawBoard({ puzzle, marks: ending }), description);
}
