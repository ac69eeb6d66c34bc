import { checkEnding } from "../../src/chart/check.js";
import { generateSlot } from "../../src/chart/generate.js";
import { FAMILIES } from "../../src/families/registry.js";
import { type Cell, type ClueFace, type Ending, type FamilyId, numberOn, type Puzzle } from "../../src/model/chart.js";
import { allCells, DIRECTIONS, distance, neighbours } from "../../src/model/grid.js";
import { ORIENTATIONS, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { Random } from "../../src/model/random.js";

export interface Original {
  readonly puzzle: Puzzle;
  readonly solution?: Ending;
}

export interface CaseSource {
  readonly seed: string;
  readonly maxSide: number;
  /** Real charts to edit, besides generated ones. */
  readonly published?: readonly Original[];
}

export interface Case {
  readonly kind: "random" | "edited" | "edited-published";
  readonly puzzle: Puzzle;
}

const MIN_GENERATED_SIDE = 4;
const unknown: ClueFace = { type: "unknown" };
const number = (value: number): ClueFace => ({ type: "number", value });

/** Any clue that the family allows, and about how many cells there are to a clue in a chart that can be solved. */
const STYLES: Readonly<Record<FamilyId, { cellsPerClue: number; face(random: Random): ClueFace }>> = {
  nurikabe: { cellsPerClue: 9, face: (random) => (random.chance(0.2) ? unknown : number(1 + random.below(8))) },
  pairs: { cellsPerClue: 7, face: (random) => number(1 + random.below(5)) },
  sashikabe: {
    cellsPerClue: 20,
    face: (random) =>
      random.pick<ClueFace>([
        unknown,
        { type: "circle" },
        { type: "circle", value: 2 + random.below(7) },
        { type: "arrow", direction: random.pick(DIRECTIONS) },
      ]),
  },
};

/** The same source and number always give the same chart, so one disagreement can be run again alone. */
export function makeCase({ seed, maxSide, published = [] }: CaseSource, index: number): Case {
  const random = new Random("differential", seed, index);
  const family = FAMILIES[index % FAMILIES.length].id;
  const side = (least: number): number => least + random.below(maxSide - least + 1);
  const originals = published.filter(({ puzzle }) => puzzle.family === family);
  if (originals.length > 0 && random.chance(0.2)) {
    const [{ puzzle, solution }, turn] = [random.pick(originals), random.pick(ORIENTATIONS)];
    const turned = { puzzle: orientPuzzle(puzzle, turn), solution: solution && orientEnding(solution, turn) };
    return { kind: "edited-published", puzzle: edit(turned, random) };
  }
  if (random.chance(0.6)) {
    const made = generateSlot(
      { family, width: side(MIN_GENERATED_SIDE), height: side(MIN_GENERATED_SIDE) },
      seed,
      index,
    );
    if (made.ok) return { kind: "edited", puzzle: edit(made, random) };
  }
  return { kind: "random", puzzle: scatter({ family, width: side(1), height: side(2), clues: [] }, random) };
}

function scatter(board: Puzzle, random: Random): Puzzle {
  const { cellsPerClue, face } = STYLES[board.family];
  const cells = random.shuffle(allCells(board));
  const wanted = Math.round((cells.length / cellsPerClue) * (0.5 + random.fraction())) + random.below(2);
  // Mostly even, since an odd number of stones is too easy to refute.
  const count = board.family === "pairs" && random.chance(0.9) ? wanted + (wanted % 2) : wanted;
  return { ...board, clues: cells.slice(0, count).map((cell) => ({ ...cell, ...face(random) })) };
}

/** Blind edits seldom leave a solution, and a missed solution is the worst fault, so most charts keep their ending. */
function edit({ puzzle, solution }: Original, random: Random): Puzzle {
  let edited = puzzle;
  if (solution && random.chance(0.65)) {
    for (let tries = 5 + random.below(40); tries > 0; tries--) {
      const next = editOnce(edited, random);
      if (checkEnding(next, solution).length === 0) edited = next;
    }
    if (edited !== puzzle) return edited;
  }
  for (let left = random.pick([1, 1, 1, 2, 2, 3]); left > 0; left--) edited = editOnce(edited, random);
  return edited;
}

/** Moves, changes, drops or adds one clue. */
function editOnce(puzzle: Puzzle, random: Random): Puzzle {
  const { face } = STYLES[puzzle.family];
  const isFree = (cell: Cell): boolean => puzzle.clues.every((clue) => distance(clue, cell) > 0);
  const added = { ...random.pick(allCells(puzzle).filter(isFree)), ...face(random) };
  if (puzzle.clues.length === 0) return { ...puzzle, clues: [added] };
  const clue = random.pick(puzzle.clues);
  const value = numberOn(clue);
  const moved = { ...clue, ...random.pick(neighbours(puzzle, clue).filter(isFree)) };
  const changed = { row: clue.row, col: clue.col, ...face(random) };
  const nudged = value === undefined ? changed : { ...clue, value: Math.max(1, value + random.pick([-1, 1, 2])) };
  const replacements = random.pick([[moved], [moved], [nudged], [nudged], [changed], [], [clue, added]]);
  return { ...puzzle, clues: [...puzzle.clues.filter((other) => other !== clue), ...replacements] };
}
