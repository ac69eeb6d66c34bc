import { type Clue, numberOn } from "../../../model/chart.js";
import { sumOf } from "../../../model/numbers.js";
import type { Look } from "../design.js";
import type { Frame } from "../frame.js";
import { countCornerTouches } from "../look-goals.js";
import type { Palette } from "./palette.js";

// What clues cost, in open cells, for each way in which they miss the look. Left to itself, the search drifts to crowds
// of small numbers that touch at their corners, which settle the most.
const CORNER_TOUCH = 5;
const SPARE_ONE = 12;
const MISSING_LAND = 3;
const SPARE_LAND = 4;
const MISSING_SHOWPIECE = 8;
const UNUSED_NUMBER = 12;
const SPARE_CLUE = 6;

/** Steers the search by the clues alone, which costs next to nothing. It rules nothing out. */
export function tasteOf(frame: Frame, look: Look, palette: Palette, clues: readonly Clue[]): number {
  const { options, design, pinned, board } = frame;
  const { numbers, minLargest = 0 } = options;
  const carried = clues.flatMap((clue) => numberOn(clue) ?? []).sort((a, b) => b - a);
  const largest = sumOf(carried.slice(0, design.cluesPerIsland));
  const mostClues = pinned.size > 0 ? pinned.size : look.maxClueShare * board.cells.length;
  const cost =
    CORNER_TOUCH * excess(countCornerTouches(clues), Math.round(look.maxCornerShare * clues.length)) +
    SPARE_LAND * excess(sumOf(carried), frame.tactics.mostLandShare * board.cells.length) +
    SPARE_CLUE * excess(clues.length, mostClues) +
    3 * MISSING_SHOWPIECE * Math.max(excess(minLargest, largest), excess(palette.leader, carried[0] ?? 0)) +
    (numbers ? UNUSED_NUMBER * excess(Math.min(palette.values.length, clues.length >> 1), new Set(carried).size) : 0);
  if (design.hasOptionalClues) return cost;
  const onesShare = design.cluesPerIsland > 1 ? 1 : (options.maxOnesShare ?? (numbers ? 0.5 : look.maxOnesShare));
  const ones = SPARE_ONE * excess(carried.filter((value) => value === 1).length, Math.floor(onesShare * clues.length));
  if (pinned.size > 0 || options.eachOnce) return cost + ones;
  return (
    cost +
    ones +
    MISSING_LAND * excess(palette.meanValue * clues.length, sumOf(carried)) +
    MISSING_LAND * excess(look.minLandShare * board.cells.length, sumOf(carried)) +
    MISSING_SHOWPIECE * excess(palette.showpiece, largest)
  );
}

function excess(amount: number, limit: number): number {
  return Math.max(0, amount - limit);
}
