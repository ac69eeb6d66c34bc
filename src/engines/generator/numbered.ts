import { numberOn } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import type { Sketch } from "./sketch.js";
import type { Range } from "./traits.js";

// The parts of a design for islands of any shape that hold a fixed count of numbers, which add up to the area.

export function numberedMisfit({ request, cells, size, siteCount }: Sketch): number {
  const { options, design, isSited, given, layout } = request;
  const { numbers } = options;
  let [count, area] = [design.numbersPerIsland, size];
  if (isSited && siteCount !== count) return Math.abs(siteCount - count);
  for (let index = 0; index < size && layout.clues.length > 0; index++) {
    const clue = given[cells[index]];
    const value = clue && numberOn(clue);
    if (value !== undefined) [count, area] = [count - 1, area - value];
  }
  if (count === 0) return Math.abs(area);
  return area < count ? count - area : numbers && !addUpTo(area, numbers, count) ? 1 : 0;
}

/** Whether so many of the numbers, with repeats, can make an area. */
function addUpTo(area: number, numbers: readonly number[], count: number): boolean {
  return count === 1 ? numbers.includes(area) : numbers.some((value) => addUpTo(area - value, numbers, count - 1));
}

export function numberedAreas({ numbers }: ChartOptions, count: number): Range {
  return numbers
    ? { min: count * Math.min(...numbers), max: count * Math.max(...numbers) }
    : { min: count, max: Infinity };
}

/** The cells that are to hold an island's numbers: its sites, or else those that hold them now, made up to the count. */
export function numberCells(sketch: Sketch, random: Random): number[] {
  const { island, clues, sites, request } = sketch;
  const count = request.design.numbersPerIsland;
  if (request.isSited) return island.filter((cell) => sites[cell]);
  const chosen = island.filter((cell) => clues[cell]);
  while (chosen.length > count) clues[chosen.splice(random.below(chosen.length), 1)[0]] = undefined;
  while (chosen.length < count) {
    const cell = random.pick(island);
    if (!chosen.includes(cell)) chosen.push(cell);
  }
  return chosen;
}

export function numberAt({ clues }: Sketch, cell: number): number | undefined {
  const clue = clues[cell];
  return clue && numberOn(clue);
}

/** Leaves a layout's clue as it is. */
export function writeNumber(sketch: Sketch, cell: number, value: number): void {
  if (sketch.request.given[cell] || numberAt(sketch, cell) === value) return;
  sketch.clues[cell] = { row: sketch.board.rowOf[cell], col: sketch.board.colOf[cell], type: "number", value };
}

/** Moves one of an island's numbers to the focus, or if that has one, to another of its cells. */
export function moveNumber(sketch: Sketch, focus: number, random: Random): void {
  const { island, clues, request } = sketch;
  const to = clues[focus] ? random.pick(island) : focus;
  if (request.isSited || clues[to]) return;
  const from = random.pick(island.filter((cell) => clues[cell]));
  writeNumber(sketch, to, numberAt(sketch, from) ?? island.length);
  clues[from] = undefined;
}
