import { findPools, findSplitSea } from "../engines/checker/ending.js";
import { listClueSets } from "../engines/second-solver/clue-sets.js";
import { listEndings } from "../engines/second-solver/endings.js";
import { placementsOf } from "../families/registry.js";
import type { Clue, Ending, FamilyId, Puzzle, Size } from "../model/chart.js";
import { sizeOf } from "../model/grid.js";
import type { ChartOptions } from "../model/options.js";
import { canonicalEndingKey, ORIENTATIONS, orientEnding, puzzleKey } from "../model/orientation.js";
import { Random } from "../model/random.js";
import { requireWellFormed } from "./check.js";
import { solvePuzzle } from "./solve.js";

export interface EndingOptions extends Pick<ChartOptions, "minIsland" | "maxIsland"> {
  /** Keep one of each set of endings that are rotations or reflections of one another. */
  readonly distinct?: boolean;
}

export interface EnumerationOptions extends Pick<ChartOptions, "minIsland" | "maxIsland" | "unmarked" | "clueKinds"> {
  readonly seed?: string;
  /** No clue can be dropped without losing uniqueness. True by default. */
  readonly minimal?: boolean;
}

type ClueSetOptions = Omit<EnumerationOptions, "minIsland" | "maxIsland">;

/** Every ending of a small board that has both land and sea, in a fixed order. Throws if there are too many. */
export function enumerateEndings(family: FamilyId, { width, height }: Size, options: EndingOptions = {}): Ending[] {
  requireWellFormed({ family, width, height, clues: [] });
  const areas = { minArea: options.minIsland ?? 1, maxArea: options.maxIsland ?? width * height };
  const endings = listEndings(placementsOf(family), { width, height }, areas);
  if (!options.distinct) return endings;
  const seen = new Set<string>();
  return endings.filter((ending) => seen.size < seen.add(canonicalEndingKey(ending)).size);
}

/** Every puzzle without `?` whose only solution is this ending, lazily and in seeded order. */
export function* enumerateClueSets(family: FamilyId, ending: Ending, options: ClueSetOptions = {}): Generator<Puzzle> {
  if (findPools(ending).length > 0 || findSplitSea(ending).length > 0) return;
  const puzzleWith = (clues: readonly Clue[]): Puzzle => ({ family, ...sizeOf(ending), clues });
  const verdicts = new Map<string, boolean>();
  const isUnique = (clues: readonly Clue[]): boolean => {
    const puzzle = puzzleWith(clues);
    const key = puzzleKey(puzzle);
    const verdict = verdicts.get(key) ?? solvePuzzle(puzzle, { timeoutSeconds: Infinity }).status === "unique";
    verdicts.set(key, verdict);
    return verdict;
  };
  const random = new Random("clue sets", options.seed ?? "", family, ...ending);
  for (const clues of listClueSets(placementsOf(family), ending, options, random, isUnique)) {
    yield puzzleWith(clues);
  }
}

/** One unique chart for each ending that can have one, up to rotation and reflection, lazily and in seeded order. */
export function* enumerateCharts(
  family: FamilyId,
  size: Size,
  options: EnumerationOptions = {},
): Generator<{ puzzle: Puzzle; solution: Ending }> {
  const random = new Random("endings", options.seed ?? "", family, size.width, size.height);
  const orientations = ORIENTATIONS.filter(({ transpose }) => !transpose || size.width === size.height);
  for (const ending of random.shuffle(enumerateEndings(family, size, { ...options, distinct: true }))) {
    const solution = orientEnding(ending, random.pick(orientations));
    const [puzzle] = enumerateClueSets(family, solution, options);
    if (puzzle) yield { puzzle, solution };
  }
}
