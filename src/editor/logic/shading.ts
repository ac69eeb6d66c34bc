import { type Cell, GRADES, type Grade, type Inspection, type Marks, type Puzzle, UNMARKED } from "../../index.js";
import { markAt, openingMarks, place, placementsOf } from "../../page/data/marks.js";
import { cellSet } from "../data/draft.js";

/** Every cell without a clue, by what is known of it. With no ending, there is only logic. */
export interface Shading {
  readonly marks: Marks;
  readonly logic: readonly Cell[];
  readonly forced?: readonly Cell[];
  readonly open?: readonly Cell[];
  readonly unproved?: readonly Cell[];
}

export function cellsWhere(marks: Marks, test: (cell: Cell) => boolean): Cell[] {
  return marks.flatMap((line, row) => [...line].map((_, col) => ({ row, col })).filter(test));
}

/** A tier is first used only once those below it are stuck, so they reach as far as the first harder step. */
function reachOf(puzzle: Puzzle, { steps }: Inspection, upTo: Grade): Marks {
  const stuck = steps.findIndex(({ tier }) => GRADES.indexOf(tier) > GRADES.indexOf(upTo));
  const taken = stuck < 0 ? steps : steps.slice(0, stuck);
  return place(openingMarks(puzzle), placementsOf(taken.flatMap(({ cells }) => cells)));
}

export function shadingOf(puzzle: Puzzle, analysis: Inspection, upTo: Grade): Shading {
  const { status, forced, deduced } = analysis;
  const [opening, reached] = [openingMarks(puzzle), reachOf(puzzle, analysis, upTo)];
  const has = (marks: Marks, cell: Cell): boolean => markAt(marks, cell) !== UNMARKED;
  const logic = cellsWhere(opening, (cell) => has(reached, cell) && !has(opening, cell));
  if (status === "none") return { marks: reached, logic };
  const marks = place(
    forced ?? deduced,
    cellsWhere(deduced, (cell) => has(deduced, cell)).map((cell) => ({ ...cell, mark: markAt(deduced, cell) })),
  );
  const rest = cellsWhere(opening, (cell) => !has(reached, cell));
  const isUnproved = forced ? cellSet(analysis.unproved) : (): boolean => true;
  return {
    marks,
    logic,
    forced: rest.filter((cell) => has(marks, cell)),
    open: rest.filter((cell) => !has(marks, cell) && !isUnproved(cell)),
    unproved: rest.filter((cell) => !has(marks, cell) && isUnproved(cell)),
  };
}
