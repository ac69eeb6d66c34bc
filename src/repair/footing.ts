import { findPools } from "../check/ending.js";
import { numberOn } from "../model/chart.js";
import { indexOf } from "../model/grid.js";
import { anneal } from "./anneal.js";
import type { Changes } from "./draft.js";
import type { Misfit } from "./edits.js";
import { fitClues } from "./reclue.js";
import type { Work, Workshop } from "./workshop.js";

const FIRST_FLIPS_PER_CELL = 200;
const MOST_FLIPS_PER_CELL = 3200;
/** In edits, for each cell by which an island is too large. */
const OVERSIZE_COST = 0.6;
const SMALL_ISLAND = 5;

/** Drops clues until there is a solution, putting back all that can stay. */
function* dropClues(workshop: Workshop): Work<Changes> {
  const { draft, random } = workshop.brief;
  const places = draft.puzzle.clues.map((clue) => indexOf(draft.puzzle, clue));
  const loose = random.shuffle(places.filter((index) => !draft.isLocked(index)));
  let changes: Changes = new Map(loose.map((index) => [index, undefined]));
  const batches = [loose];
  for (const batch of batches) {
    const fewer = new Map([...changes].filter(([index]) => !batch.includes(index)));
    if (yield* workshop.attempt(fewer)) changes = fewer;
    else if (batch.length > 1) batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
  }
  return changes;
}

/** Some changes that give the draft a solution, however many. */
export function* findFooting(workshop: Workshop, round: number): Work<Changes | undefined> {
  const { brief } = workshop;
  const { misfit } = brief.family.edits;
  if (brief.ending) return fitClues(brief, brief.ending);
  if (!misfit) return yield* dropClues(workshop);
  const largest = largestIsland(workshop, round);
  const cost: Misfit = (area, clues) => misfit(area, clues) + OVERSIZE_COST * Math.max(0, area - largest);
  const ending = yield* anneal(workshop, cost, Math.min(MOST_FLIPS_PER_CELL, FIRST_FLIPS_PER_CELL * (round + 1)));
  return findPools(ending).length === 0 ? fitClues(brief, ending) : undefined;
}

/** One vast island would take the fewest edits, but is never unique. Small ones are the surest way to a first repair. */
function largestIsland({ brief, repairs }: Workshop, round: number): number {
  if (repairs.length === 0 && round % 2 === 0) return SMALL_ISLAND;
  return brief.draft.puzzle.clues.reduce((most, clue) => Math.max(most, numberOn(clue) ?? 0), 0) + SMALL_ISLAND;
}
