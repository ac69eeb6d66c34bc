import type { Size } from "../model/chart.js";
import type { Card } from "./cards.js";
import { flow } from "./flow.js";
import { drawRow, inGroupsOf } from "./row.js";
import type { Shape } from "./scene.js";
import type { Measure } from "./typeset.js";

const GAP = 12;
/** The least width of a card: four across A4 or Letter. */
const SLOT = 112;
const STYLE = { gap: GAP, textSize: 7, maxCell: 24, maxHeight: Infinity };

/** Cards in rows, each as tall as its words need, so that none is cut. Gives the shapes of each page. */
export function paginateSteps(cards: readonly Card[], room: Size, measure: Measure): Shape[][] {
  const columns = Math.max(1, Math.floor((room.width + GAP) / (SLOT + GAP)));
  const slot = (room.width + GAP) / columns - GAP;
  const rows = inGroupsOf(columns, cards).map((group) => drawRow(group, { ...STYLE, slot, measure }));
  const blocks = rows.map((row) => ({ ...row, width: room.width, above: GAP }));
  return flow(blocks, room).map(({ shapes }) => shapes);
}
