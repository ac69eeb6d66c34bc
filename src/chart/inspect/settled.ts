import { type Cell, type Marks, UNMARKED } from "../../model/chart.js";
import { allCells, sizeOf } from "../../model/grid.js";

export function markedCells(marks: Marks): Cell[] {
  return allCells(sizeOf(marks)).filter(({ row, col }) => marks[row][col] !== UNMARKED);
}

/** The cells that are forced, but that no technique has found. */
export function beyondReach(forced: Marks, deduced: Marks): Cell[] {
  return markedCells(forced).filter(({ row, col }) => deduced[row][col] === UNMARKED);
}
