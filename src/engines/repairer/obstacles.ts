import { numberOn, type Puzzle } from "../../model/chart.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";

/** For a family whose numbers add up to its land. Two islands or more need a sea cell between them. */
export function findTooMuchLand({ width, height, clues }: Puzzle, islands: number): Problem[] {
  const land = clues.reduce((sum, clue) => sum + (numberOn(clue) ?? 1), 0);
  const cells = width * height;
  if (land < cells || (land === cells && islands <= 1)) return [];
  const room = land > cells ? `the board has only ${countOf(cells, "cell")}` : "that leaves no sea between the islands";
  return [{ code: "too-much-land", message: `The clues ask for ${land} cells of land, but ${room}.` }];
}

/** For a family whose numbers add up to its land. The board splits into 2x2 squares, and each needs a land cell. */
export function findTooLittleLand({ width, height, clues }: Puzzle): Problem[] {
  const land = clues.reduce((sum, clue) => sum + (numberOn(clue) ?? Infinity), 0);
  const needed = Math.floor(width / 2) * Math.floor(height / 2);
  if (land >= needed) return [];
  const need = `a ${width}x${height} board needs at least ${needed} to have no 2x2 square of sea`;
  return [{ code: "too-little-land", message: `The clues give ${countOf(land, "cell")} of land, but ${need}.` }];
}
