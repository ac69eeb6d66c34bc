import { type Clue, type Ending, numberOn, type Puzzle } from "../../model/chart.js";
import { cellName, indexOf, islandsOf, sameEnding } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { tokenOf } from "../../model/tokens.js";
import type { Grading } from "./judge.js";
import { barredCells, layoutOf } from "./layout.js";
import { orbitOf } from "./symmetry.js";

// Each function here judges a finished chart afresh, with none of the search's own bookkeeping.

export function findUnmetSizes(options: ChartOptions, ending: Ending): Problem[] {
  const { minIsland = 1, maxIsland = Infinity, minLargest = 0, maxOnesShare = 1 } = options;
  if (minIsland === 1 && minLargest === 0 && maxIsland === Infinity && maxOnesShare === 1) return [];
  const islands = islandsOf(ending);
  const problems: Problem[] = [];
  for (const cells of islands) {
    if (cells.length >= minIsland && cells.length <= maxIsland) continue;
    const limit = cells.length < minIsland ? `at least ${minIsland}` : `at most ${maxIsland}`;
    const message = `The island at ${cellName(cells[0])} has an area of ${cells.length}, but must have ${limit}.`;
    problems.push({ code: "island-size", message, cells });
  }
  if (minLargest > 0 && islands.every((cells) => cells.length < minLargest))
    problems.push({ code: "island-size", message: `No island has an area of at least ${minLargest}.` });
  const ones = islands.filter((cells) => cells.length === 1).flat();
  if (ones.length / islands.length > maxOnesShare) {
    const message = `${ones.length} of the ${islands.length} islands are ones, more than ${Math.round(maxOnesShare * 1000) / 10}%.`;
    problems.push({ code: "too-many-ones", message, cells: ones });
  }
  return problems;
}

export function findUnmetEnding({ ending }: ChartOptions, solution: Ending): Problem[] {
  return !ending || sameEnding(ending, solution)
    ? []
    : [{ code: "wrong-ending", message: "The solution is not the ending drawn." }];
}

export function findUnmetPlaces(options: ChartOptions, puzzle: Puzzle): Problem[] {
  if (!options.symmetry && !options.layout) return [];
  const tokenAt = new Map(puzzle.clues.map((clue) => [indexOf(puzzle, clue), tokenOf(clue)]));
  const problems: Problem[] = [];
  const lone = puzzle.clues.find((clue) =>
    orbitOf(puzzle, clue, options.symmetry).some((image) => !tokenAt.has(indexOf(puzzle, image))),
  );
  if (lone)
    problems.push({
      code: "asymmetric",
      message: `The clue at ${cellName(lone)} has no counterpart under ${options.symmetry}.`,
    });
  const { clues, marked } = layoutOf(options);
  const lost =
    clues.find((clue) => tokenAt.get(indexOf(puzzle, clue)) !== tokenOf(clue)) ??
    marked.find((cell) => !tokenAt.has(indexOf(puzzle, cell)));
  if (lost)
    problems.push({ code: "layout-broken", message: `The layout's clue at ${cellName(lost)} is missing or changed.` });
  const stray = barredCells(options).find((cell) => tokenAt.has(indexOf(puzzle, cell)));
  if (stray)
    problems.push({
      code: "layout-broken",
      message: `The layout allows no clue at ${cellName(stray)}.`,
      cells: [stray],
    });
  return problems;
}

export function findUnmetNumbers({ numbers, eachOnce }: ChartOptions, { clues }: Puzzle): Problem[] {
  if (!numbers) return [];
  const stray = clues.find((clue) => !numbers.includes(numberOn(clue) ?? numbers[0]));
  if (stray) {
    const message = `The clue at ${cellName(stray)} carries ${numberOn(stray)}, which is not among the numbers allowed.`;
    return [{ code: "wrong-numbers", message, cells: [{ row: stray.row, col: stray.col }] }];
  }
  const timesOf = (value: number): number => clues.filter((clue) => numberOn(clue) === value).length;
  const odd = eachOnce ? numbers.find((value) => timesOf(value) !== 1) : undefined;
  return odd === undefined
    ? []
    : [
        {
          code: "wrong-numbers",
          message: `The number ${odd} is on ${countOf(timesOf(odd), "clue")}, but must be on one.`,
        },
      ];
}

export function findUnmetDifficulty(
  options: ChartOptions,
  { grade, score }: Pick<Grading, "grade" | "score">,
): Problem[] {
  const { minScore = 0, maxScore = Infinity } = options;
  const problems: Problem[] = [];
  if (options.grade && options.grade !== grade)
    problems.push({ code: "wrong-grade", message: `The grade is ${grade}, not ${options.grade}.` });
  if (score < minScore || score > maxScore) {
    const limit = score < minScore ? `at least ${minScore}` : `at most ${maxScore}`;
    problems.push({ code: "score-out-of-range", message: `The score is ${score}, but must be ${limit}.` });
  }
  return problems;
}

/** The clues of a unique puzzle that it would be unique without. */
export function spareClues(puzzle: Puzzle, isUnique: (puzzle: Puzzle) => boolean): Clue[] {
  const { family, width, height, clues } = puzzle;
  return clues.filter((clue) => isUnique({ family, width, height, clues: clues.filter((other) => other !== clue) }));
}
