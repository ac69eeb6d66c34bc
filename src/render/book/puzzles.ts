import type { Size } from "../../model/chart.js";
import { sizeName } from "../../model/grid.js";
import { boardSize } from "../board.js";
import { joinFacts } from "../cards.js";
import { MILLIMETRE } from "../choices.js";
import { CELL } from "../clue.js";
import { type Format, overcrowded } from "../print.js";
import { inGroupsOf } from "../row.js";
import { place, type Scene, type Shape, scaleToFit, textAt } from "../scene.js";
import { typeset } from "../typeset.js";
import { printBoard } from "./boards.js";
import { type Chapter, gradeName, type Numbered } from "./chapters.js";
import type { Page } from "./parts.js";

/** A page takes the most of these that leaves room for a pencil. */
const COUNTS = [6, 4, 2, 1];
const ROOMY_CELL = 7 * MILLIMETRE;
const MAX_CELL = 13 * MILLIMETRE;
/** In ems: the room for a puzzle's number above its board, that between puzzles, and the least across one. */
const HEADER = 1.9;
const GAP = 1.8;
const NARROWEST = 4;

interface Grid {
  readonly count: number;
  readonly columns: number;
  readonly slot: Size;
}

/** A puzzle, the side of its cells, and the grid in which they have that size. */
export interface Fitted extends Numbered {
  readonly cell: number;
  readonly grid: Grid;
}

/** The side of the cells depends only on the size of the board, so that one size prints alike all through a chapter. */
export function fitPuzzles({ puzzles, perPage }: Chapter, format: Format): Fitted[] {
  const samples = new Map(puzzles.map((puzzle) => [sizeName(puzzle.study.chart), puzzle]));
  const given = perPage ? bestGrid([...samples.values()], perPage, format) : undefined;
  const grids = new Map([...samples].map(([key, puzzle]) => [key, given ?? roomyGrid(puzzle, puzzles.length, format)]));
  return puzzles.map((puzzle) => {
    const grid = grids.get(sizeName(puzzle.study.chart)) as Grid;
    const cell = Math.min(MAX_CELL, cellIn(grid, puzzle, format));
    if (cell <= 0 || grid.slot.width < NARROWEST * format.em) throw overcrowded(grid.count);
    return { ...puzzle, cell, grid };
  });
}

function cellIn({ slot }: Grid, { study }: Numbered, { em }: Format): number {
  return CELL * scaleToFit(boardSize({ puzzle: study.chart }), { ...slot, height: slot.height - HEADER * em });
}

function roomyGrid(puzzle: Numbered, most: number, format: Format): Grid {
  const grids = COUNTS.map((count) => bestGrid([puzzle], Math.min(count, most), format));
  return grids.find((grid) => cellIn(grid, puzzle, format) >= ROOMY_CELL) ?? grids[grids.length - 1];
}

function bestGrid(puzzles: readonly Numbered[], count: number, format: Format): Grid {
  const { room, em } = format;
  const share = (length: number, parts: number): number => (length + GAP * em) / parts - GAP * em;
  const grids = Array.from({ length: count }, (_, index): Grid => {
    const columns = index + 1;
    const slot = { width: share(room.width, columns), height: share(room.height, Math.ceil(count / columns)) };
    return { count, columns, slot };
  });
  const smallest = (grid: Grid): number => Math.min(...puzzles.map((puzzle) => cellIn(grid, puzzle, format)));
  return grids.reduce((best, grid) => (smallest(grid) > smallest(best) ? grid : best));
}

export function drawPuzzles(puzzles: readonly Fitted[], head: string, format: Format): Page[] {
  const grids = [...new Set(puzzles.map(({ grid }) => grid))];
  const namesFamily = new Set(puzzles.map(({ study }) => study.chart.family)).size > 1;
  const pages: Page[] = [];
  for (let next = 0; next < puzzles.length; ) {
    const { grid, onPage } = [puzzles[next].grid, ...grids]
      .map((grid) => {
        const candidates = puzzles.slice(next, next + grid.count);
        const misfit = candidates.findIndex((puzzle) => cellIn(grid, puzzle, format) < puzzle.cell);
        return { grid, onPage: misfit < 0 ? candidates : candidates.slice(0, misfit) };
      })
      .reduce((best, choice) => (choice.onPage.length > best.onPage.length ? choice : best));
    const cards = onPage.map((puzzle) => drawCard(puzzle, grid.slot.width, namesFamily, format));
    const shapes = placeInGrid(cards, grid, GAP * format.em);
    pages.push({ shapes, head, shows: { kind: "puzzle", numbers: onPage.map(({ number }) => number) } });
    next += onPage.length;
  }
  return pages;
}

/** The cards of a row have their tops level, a little above the middle, where the eye expects the middle to be. */
function placeInGrid(cards: readonly Scene[], { columns, slot }: Grid, gap: number): Shape[] {
  return inGroupsOf(columns, cards).flatMap((row, down) => {
    const y = down * (slot.height + gap) + (slot.height - Math.max(...row.map(({ height }) => height))) / 3;
    return row.map(({ shapes, width }, across) =>
      place(shapes, across * (slot.width + gap) + (slot.width - width) / 2, y),
    );
  });
}

/** The number stands over the board's left edge, and the title and grade over its right. */
function drawCard({ number, study, cell }: Fitted, slot: number, namesFamily: boolean, format: Format): Scene {
  const { em, measure, say } = format;
  const { chart, grade } = study;
  const board = printBoard({ puzzle: chart }, cell);
  const label = textAt(`${number}`, 0, 1.35 * em, { size: 1.35 * em, bold: true });
  const facts = joinFacts([
    namesFamily ? say(`${chart.family}.title`) : undefined,
    grade && gradeName(grade, say),
    chart.title === chart.id ? undefined : chart.title?.trim(),
    chart.author && say("print.by", { author: chart.author }),
  ]);
  const style = { size: 0.85 * em, paint: "muted", anchor: "end" } as const;
  const indent = measure(label.text, label) + 0.7 * em;
  const width = Math.min(slot, Math.max(board.width, indent + measure(facts, style) + 1));
  const hasRoom = width - indent >= 2 * em;
  const words = typeset([{ text: hasRoom ? facts : "", ...style, maxLines: 1 }], width - indent, measure);
  const shapes = [
    label,
    place(words.shapes, indent, 0.5 * em),
    place(board.shapes, (width - board.width) / 2, HEADER * em),
  ];
  return { width, height: HEADER * em + board.height, shapes };
}
