import type { Size } from "../model/chart.js";
import type { Card } from "./cards.js";
import { drawRow, inGroupsOf } from "./row.js";
import { place, type Shape } from "./scene.js";
import type { Measure } from "./typeset.js";

export interface StepStyle {
  /** The least width of a card, and the size of its type. */
  readonly slot: number;
  readonly textSize: number;
  readonly maxCell: number;
}

const GAP = 12;
/** Four cards across A4 or Letter. */
const USUAL_STYLE: StepStyle = { slot: 112, textSize: 7, maxCell: 24 };

/** Cards in rows, each as tall as its words need, so that none is cut. Gives the shapes of each page. */
export function paginateSteps(cards: readonly Card[], room: Size, measure: Measure, style = USUAL_STYLE): Shape[][] {
  const columns = Math.max(1, Math.floor((room.width + GAP) / (style.slot + GAP)));
  const slot = (room.width + GAP) / columns - GAP;
  const pages: Shape[][] = [];
  let top = Infinity;
  for (const group of inGroupsOf(columns, cards)) {
    const row = drawRow(group, { ...style, slot, gap: GAP, maxHeight: Infinity, measure });
    const scale = Math.min(1, room.height / row.height);
    if (top + row.height * scale > room.height) {
      pages.push([]);
      top = 0;
    }
    pages[pages.length - 1].push(place(row.shapes, 0, top, scale));
    top += row.height * scale + GAP;
  }
  return pages;
}
