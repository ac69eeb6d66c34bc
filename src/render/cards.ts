import type { Study } from "../chart/study.js";
import { familyOf } from "../families/registry.js";
import { type Cell, LAND, type Marks, type Puzzle, SEA, type Size, UNMARKED } from "../model/chart.js";
import { differingCells } from "../model/grid.js";
import type { BoardPicture, Region } from "./board.js";

/** A board with the words that go round it. */
export interface Card {
  readonly heading?: string;
  readonly note?: string;
  readonly board: BoardPicture;
  readonly caption?: string;
}

export const STEP_LEGEND =
  "Frames: what the step settles. Corner flags: what it rests on. Dots: land. r2c3: row 2, column 3.";

/** Steps on a board larger than this show only the part where they happen. */
const DETAIL_SIDE = 12;

export function joinFacts(facts: readonly (string | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}

export function nameOf({ chart }: Study): string {
  return chart.title?.trim() || chart.id;
}

/** What a title leaves unsaid. The id is left out where it already serves as the name. */
export function factsOf(study: Study): string {
  const { id, family, width, height, author } = study.chart;
  const kind = `${familyOf(family).name} ${width}×${height}`;
  return joinFacts([nameOf(study) === id ? undefined : id, kind, study.grade, author && `by ${author}`]);
}

export function solutionCards({ chart: puzzle, status, endings }: Study): Card[] {
  if (endings.length === 0) {
    return [{ note: status === "none" ? "No solution" : "Not solved in time", board: { puzzle } }];
  }
  if (endings.length === 1) return [{ board: { puzzle, marks: endings[0] } }];
  const framed = differingCells(endings[0], endings[1]);
  return endings.map((marks, index) => ({
    note: `Ending ${"AB"[index]}: the framed cells differ`,
    board: { puzzle, marks, framed },
  }));
}

/** A card for each step, or none where the chart has no explanation. */
export function stepCards({ chart: puzzle, steps, contradiction }: Study): Card[] {
  const grid = Array.from({ length: puzzle.height }, () => new Array<string>(puzzle.width).fill(UNMARKED));
  const marks = (): Marks => grid.map((row) => row.join(""));
  const cards = (steps ?? contradiction?.steps ?? []).map(({ text, cells, restsOn }, index): Card => {
    for (const { row, col, state } of cells) grid[row][col] = state === "sea" ? SEA : LAND;
    return { heading: `Step ${index + 1}`, board: stepBoard(puzzle, marks(), cells, restsOn), caption: text };
  });
  if (!contradiction) return cards;
  const board = stepBoard(puzzle, marks(), contradiction.cells, []);
  return [...cards, { heading: "Contradiction", board, caption: contradiction.text }];
}

function stepBoard(puzzle: Puzzle, marks: Marks, framed: readonly Cell[], flagged: readonly Cell[]): BoardPicture {
  return { puzzle, marks, dots: true, framed, flagged, detail: detailAround([...framed, ...flagged], puzzle) };
}

function detailAround(cells: readonly Cell[], { width, height }: Size): Region {
  const rows = spanAround(
    cells.map((cell) => cell.row),
    height,
  );
  const cols = spanAround(
    cells.map((cell) => cell.col),
    width,
  );
  return { row: rows.first, col: cols.first, width: cols.count, height: rows.count };
}

function spanAround(positions: readonly number[], side: number): { first: number; count: number } {
  if (positions.length === 0) return { first: 0, count: side };
  const [low, high] = [Math.min(...positions), Math.max(...positions)];
  const count = Math.min(side, Math.max(DETAIL_SIDE, high - low + 3));
  const centred = Math.round((low + high + 1 - count) / 2);
  return { first: Math.max(0, Math.min(side - count, centred)), count };
}
