import type { Size } from "../model/chart.js";
import type { Card } from "./cards.js";
import { drawRow, inGroupsOf } from "./row.js";
import { place, type Scene, type Shape } from "./scene.js";
import type { Measure } from "./typeset.js";

/** The least width of a card: four go across A4 or Letter. */
const SLOT = 112;
const STYLE = { gap: 12, textSize: 7, maxCell: 24, maxHeight: Infinity };

/** Fills one column after another. */
function inColumns(cards: readonly Scene[], height: number): Scene[][] {
  const columns: Scene[][] = [];
  let filled = Infinity;
  for (const card of cards) {
    if (filled + card.height > height) {
      columns.push([]);
      filled = 0;
    }
    columns[columns.length - 1].push(card);
    filled += card.height + STYLE.gap;
  }
  return columns;
}

/** Spreads a page's cards over all of its columns. */
function balance(cards: readonly Scene[], count: number, height: number): Scene[][] {
  let least = height;
  while (least > 0 && inColumns(cards, least - STYLE.gap).length <= count) least -= STYLE.gap;
  return inColumns(cards, least);
}

/** Cards in columns, each as tall as its words need, so that none is cut. Gives the shapes of each page. */
export function paginateSteps(cards: readonly Card[], room: Size, measure: Measure): Shape[][] {
  const { gap } = STYLE;
  const count = Math.max(1, Math.floor((room.width + gap) / (SLOT + gap)));
  const slot = (room.width + gap) / count - gap;
  const drawn = cards.map((card) => drawRow([card], { ...STYLE, slot, measure }));
  return inGroupsOf(count, inColumns(drawn, room.height)).map((page) =>
    balance(page.flat(), count, room.height).flatMap((column, index) => {
      let top = 0;
      return column.map(({ shapes, height }) => {
        const placed = place(shapes, index * (slot + gap), top, Math.min(1, room.height / height));
        top += height + gap;
        return placed;
      });
    }),
  );
}
