import { checkEnding } from "../../src/chart/check.js";
import { generateSlot } from "../../src/chart/generate.js";
import { FAMILIES } from "../../src/families/registry.js";
import {
  type Cell,
  type ClueFace,
  type Ending,
  type FamilyId,
  LAND,
  numberOn,
  type Puzzle,
} from "../../src/model/chart.js";
import { allCells, DIRECTIONS, distance, neighbours } from "../../src/model/grid.js";
import { ORIENTATIONS, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { Random } from "../../src/model/random.js";
import { sparseDraft } from "../support/sparse.js";
import { growEnding, numbersFor } from "./planted.js";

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

/** Its solution, if it has one here, is known from the way in which it was made. There may be others. */
export interface Case extends Original {
  readonly kind: "random" | "sparse" | "planted" | "edited" | "edited-published";
}

const MIN_GENERATED_SIDE = 4;
const MIN_SPARSE_SIDE = 5;
/** Generating a chart costs as much as judging dozens, so each serves a run of its family's cases. */
const CASES_TO_A_CHART = 100;
const lastGenerated: Partial<Record<FamilyId, { key: string; original?: Original }>> = {};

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
export function makeCase(source: CaseSource, index: number): Case {
  const { seed, maxSide, published = [] } = source;
  const random = new Random("differential", seed, index);
  const family = FAMILIES[index % FAMILIES.length].id;
  const side = (least: number): number => least + random.below(maxSide - least + 1);
  if (family !== "sashikabe" && random.chance(0.15)) {
    const least = Math.min(maxSide, MIN_SPARSE_SIDE);
    return { kind: "sparse", puzzle: sparseDraft(random, family, side(least), side(least)) };
  }
  const planted =
    family !== "sashikabe" &&
    random.chance(0.2) &&
    plant({ family, width: side(2), height: Math.min(side(2), side(3)), clues: [] }, random);
  if (planted) return { kind: "planted", ...planted };
  if (random.chance(0.2)) {
    const originals = published.filter(({ puzzle }) => puzzle.family === family);
    if (originals.length > 0) return { kind: "edited-published", ...edit(random.pick(originals), random) };
  }
  const made = random.chance(0.65) && generated(source, family, Math.floor(index / FAMILIES.length / CASES_TO_A_CHART));
  if (made) return { kind: "edited", ...edit(made, random) };
  return { kind: "random", puzzle: scatter({ family, width: side(1), height: side(2), clues: [] }, random) };
}

function generated({ seed, maxSide }: CaseSource, family: FamilyId, slot: number): Original | undefined {
  const key = JSON.stringify([seed, maxSide, slot]);
  if (lastGenerated[family]?.key !== key) {
    const random = new Random("differential size", family, key);
    const [width, height] = [0, 1].map(() => MIN_GENERATED_SIDE + random.below(maxSide - MIN_GENERATED_SIDE + 1));
    const made = generateSlot({ family, width, height }, seed, slot);
    lastGenerated[family] = { key, original: made.ok ? made : undefined };
  }
  return lastGenerated[family].original;
}

/** True numbers on a random ending. Its sea is often short and its islands large, which the generator avoids. */
function plant(board: Puzzle, random: Random): Original | undefined {
  for (let tries = 0; tries < 5; tries++) {
    const solution = growEnding(random, board, 0.1 + 0.45 * random.fraction());
    const clues = numbersFor(random, solution, board.family === "pairs" ? 2 : 1);
    if (clues) return { puzzle: { ...board, clues }, solution };
  }
  return undefined;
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
function edit(original: Original, random: Random): Original {
  const turn = random.pick(ORIENTATIONS);
  const puzzle = orientPuzzle(original.puzzle, turn);
  let edited = puzzle;
  if (original.solution && random.chance(0.65)) {
    const solution = orientEnding(original.solution, turn);
    for (let tries = 5 + random.below(20); tries > 0; tries--) {
      const next = editOnce(edited, random);
      const isOnLand = next.clues.every(({ row, col }) => solution[row][col] === LAND);
      if (isOnLand && checkEnding(next, solution).length === 0) edited = next;
    }
    if (edited !== puzzle) return { puzzle: edited, solution };
  }
  for (let left = random.pick([1, 1, 1, 2, 2, 3]); left > 0; left--) edited = editOnce(edited, random);
  return { puzzle: edited };
}

/** Moves, changes, drops or adds one clue. */
function editOnce(puzzle: Puzzle, random: Random): Puzzle {
  const { face } = STYLES[puzzle.family];
  const isFree = (cell: Cell): boolean => puzzle.clues.every((clue) => distance(clue, cell) > 0);
  const place = { row: random.below(puzzle.height), col: random.below(puzzle.width) };
  const added = isFree(place) ? [{ ...place, ...face(random) }] : [];
  if (puzzle.clues.length === 0) return { ...puzzle, clues: added };
  const clue = random.pick(puzzle.clues);
  const value = numberOn(clue);
  const moved = { ...clue, ...random.pick(neighbours(puzzle, clue).filter(isFree)) };
  const changed = { row: clue.row, col: clue.col, ...face(random) };
  const nudged = value === undefined ? changed : { ...clue, value: Math.max(1, value + random.pick([-1, 1, 2])) };
  const replacements = random.pick([[moved], [moved], [nudged], [nudged], [changed], [], [clue, ...added]]);
  return { ...puzzle, clues: [...puzzle.clues.filter((other) => other !== clue), ...replacements] };
}
