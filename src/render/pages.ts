import type { Size } from "../model/chart.js";
import { boardSize } from "./board.js";
import type { Card } from "./cards.js";
import { CELL } from "./clue.js";
import { overcrowded } from "./print.js";
import { drawRow, inGroupsOf } from "./row.js";
import { place, type Shape, scaleToFit } from "./scene.js";
import type { Measure } from "./typeset.js";

const HEADER_LINES = 2;

export interface Spacing {
  /** How many cards a page may hold, most first. A page takes the most that keeps its cells at `minCell`. */
  readonly counts: readonly number[];
  readonly minCell: number;
  readonly maxCell: number;
  readonly maxTextSize: number;
}

export interface CardPage<C extends Card> {
  readonly cards: readonly C[];
  readonly shapes: readonly Shape[];
  /** The side of a cell on each card's board. */
  readonly cellSides: readonly number[];
}

interface Grid {
  readonly columns: number;
  readonly slot: Size;
  readonly gap: number;
  readonly textSize: number;
  readonly smallestCell: number;
}

export function paginate<C extends Card>(
  cards: readonly C[],
  room: Size,
  spacing: Spacing,
  measure: Measure,
): CardPage<C>[] {
  const pages: CardPage<C>[] = [];
  for (let next = 0; next < cards.length; next += pages[pages.length - 1].cards.length) {
    const choices = spacing.counts.map((count) => {
      const onPage = cards.slice(next, next + count);
      return { onPage, grid: bestGrid(onPage, count, room, spacing, measure) };
    });
    const { onPage, grid } =
      choices.find((choice) => choice.grid.smallestCell >= spacing.minCell) ?? choices[choices.length - 1];
    if (grid.smallestCell <= 0) throw overcrowded(spacing.counts[0]);
    pages.push(drawPage(onPage, grid, spacing.maxCell, measure));
  }
  return pages;
}

/** Of the ways to arrange `count` slots, the one that gives the largest cells. */
function bestGrid(cards: readonly Card[], count: number, room: Size, spacing: Spacing, measure: Measure): Grid {
  const gap = count > 6 ? 16 : 24;
  const textSize = Math.min(spacing.maxTextSize, count > 12 ? 7 : count > 6 ? 8 : Infinity);
  const captionWidths = cards.map(({ caption = "" }) => measure(caption, { size: textSize }));
  const grids = Array.from({ length: count }, (_, index): Grid => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const slot = { width: (room.width + gap) / columns - gap, height: (room.height + gap) / rows - gap };
    const scales = cards.map((card, place) => {
      const lines = HEADER_LINES + Math.ceil(captionWidths[place] / slot.width);
      return scaleToFit(boardSize(card.board), { width: slot.width, height: slot.height - lines * textSize * 1.5 });
    });
    const smallestCell = CELL * Math.min(...scales);
    return { columns, slot, gap, textSize, smallestCell };
  });
  return grids.reduce((best, grid) => (grid.smallestCell > best.smallestCell ? grid : best));
}

function drawPage<C extends Card>(cards: readonly C[], grid: Grid, maxCell: number, measure: Measure): CardPage<C> {
  const { columns, slot, gap, textSize } = grid;
  const style = { slot: slot.width, gap, maxHeight: slot.height, maxCell, textSize, measure };
  const rows = inGroupsOf(columns, cards).map((row) => drawRow(row, style));
  // A little above the middle of its slot, where the eye expects the middle to be.
  const shapes = rows.map((row, index) =>
    place(row.shapes, 0, index * (slot.height + gap) + (slot.height - row.height) / 3),
  );
  return { cards, shapes, cellSides: rows.flatMap((row) => row.cellSides) };
}
