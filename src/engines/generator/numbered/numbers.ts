import { numberOn } from "../../../model/chart.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";
import type { Faces, IslandLimits } from "../design.js";
import type { Sketch } from "../sketch.js";
import { cellsOf, type SurveyedIsland } from "../survey.js";

// The parts of a design for islands of any shape that hold a fixed quota of numbers, which add up to the area.

export function numberedMisfit(island: SurveyedIsland, { frame }: Sketch, quota: number): number {
  const { numbers } = frame.options;
  const offTheme = numbers && !addUpTo(island.size, numbers, quota) ? 1 : 0;
  if (!frame.sited) return offTheme;
  if (island.sites !== quota) return Math.abs(island.sites - quota);
  let known = 0;
  let sum = 0;
  for (let index = 0; index < island.size; index++) {
    const clue = frame.given[island.cells[index]];
    const value = clue && numberOn(clue);
    if (value === undefined) continue;
    known++;
    sum += value;
  }
  if (known === quota) return Math.abs(island.size - sum);
  const lacking = Math.max(0, sum + quota - known - island.size);
  return lacking || (numbers && !addUpTo(island.size - sum, numbers, quota - known) ? 1 : 0);
}

/** Whether so many of the numbers, with repeats, can make an area. */
function addUpTo(area: number, numbers: readonly number[], count: number): boolean {
  return count === 1 ? numbers.includes(area) : numbers.some((value) => addUpTo(area - value, numbers, count - 1));
}

export function numberedAreas({ numbers }: ChartOptions, quota: number): IslandLimits {
  return numbers
    ? { min: quota * Math.min(...numbers), max: quota * Math.max(...numbers) }
    : { min: quota, max: Infinity };
}

export function numberedFaces(mayTouch: boolean): Faces {
  return { numbered: (value) => ({ type: "number", value }), others: [], mayTouch };
}

/** The cells that are to hold an island's numbers: its sites, or else those that hold them now, made up to the quota. */
export function numberCells(island: SurveyedIsland, sketch: Sketch, quota: number, random: Random): number[] {
  const cells = cellsOf(island);
  if (sketch.frame.sited) return cells.filter((cell) => sketch.sites[cell]);
  const chosen = cells.filter((cell) => sketch.clues[cell]);
  while (chosen.length > quota) sketch.clues[chosen.splice(random.below(chosen.length), 1)[0]] = undefined;
  while (chosen.length < quota) {
    const cell = random.pick(cells);
    if (!chosen.includes(cell)) chosen.push(cell);
  }
  return chosen;
}

export function numberAt(sketch: Sketch, cell: number): number | undefined {
  const clue = sketch.clues[cell];
  return clue && numberOn(clue);
}

/** Leaves a layout's clue as it is. */
export function writeNumber(sketch: Sketch, cell: number, value: number): void {
  if (sketch.frame.given[cell] || numberAt(sketch, cell) === value) return;
  sketch.clues[cell] = { row: sketch.board.rowOf[cell], col: sketch.board.colOf[cell], type: "number", value };
}

/** Moves one of an island's numbers to the focus, or if that has one, to another of its cells. */
export function moveNumber(island: SurveyedIsland, sketch: Sketch, focus: number, random: Random): void {
  if (sketch.frame.sited) return;
  const cells = cellsOf(island);
  const to = sketch.clues[focus] ? random.pick(cells) : focus;
  if (sketch.clues[to]) return;
  const from = random.pick(cells.filter((cell) => sketch.clues[cell]));
  writeNumber(sketch, to, numberAt(sketch, from) ?? island.size);
  sketch.clues[from] = undefined;
}
