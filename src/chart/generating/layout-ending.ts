import { layoutOf } from "../../engines/generator/layout.js";
import { familyOf } from "../../families/registry.js";
import { type Clue, type Ending, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../../model/chart.js";
import { allCells, neighbours } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import { deduce } from "../grade.js";

const MOST_GUESSES = 600;

/** A layout's clues, with a `?` at each marked cell if the family has those. */
export function puzzleOfLayout(options: ChartOptions): Puzzle {
  const { family, width, height, clues, marked } = layoutOf(options);
  const hasUnknowns = familyOf(family).rules.clueTypes.includes("unknown");
  const unknowns = hasUnknowns ? marked.map((cell): Clue => ({ ...cell, type: "unknown" })) : [];
  return { family, width, height, clues: [...clues, ...unknowns] };
}

/** A random solution, if guesses between the grader's deductions soon lead to one. It owes nothing to the solver. */
export function deducedEnding(options: ChartOptions, random: Random): Ending | undefined {
  const puzzle = puzzleOfLayout(options);
  const cells = allCells(puzzle);
  const pending: (Marks | undefined)[] = [undefined];
  for (let guesses = 0; guesses < MOST_GUESSES && pending.length > 0; guesses++) {
    const { status, marks } = deduce(puzzle, { upTo: "medium", from: pending.pop() });
    if (status === "solved") return marks;
    if (status === "contradiction") continue;
    const open = cells.filter(({ row, col }) => marks[row][col] === UNMARKED);
    const shore = open.filter((cell) => neighbours(puzzle, cell).some(({ row, col }) => marks[row][col] === LAND));
    const { row, col } = random.pick(shore.length > 0 ? shore : open);
    for (const guess of random.shuffle([SEA, LAND]))
      pending.push(marks.with(row, marks[row].slice(0, col) + guess + marks[row].slice(col + 1)));
  }
  return undefined;
}
