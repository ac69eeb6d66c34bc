import { numberOn } from "../../model/chart.js";
import { indexOf } from "../../model/grid.js";
import { findPools } from "../checker/ending.js";
import { anneal } from "./anneal.js";
import type { Changes } from "./draft.js";
import type { Misfit } from "./edits.js";
import { fitClues } from "./reclue.js";
import type { Search, Shortlist } from "./shortlist.js";

const FIRST_FLIPS_PER_CELL = 200;
const MOST_FLIPS_PER_CELL = 3200;
/** In edits, for each cell by which an island is too large. */
const OVERSIZE_COST = 0.6;
const SMALL_ISLAND = 5;

/** Drops clues until there is a solution, putting back all that can stay. */
function* dropClues(shortlist: Shortlist): Search<Changes> {
  const { draft, random } = shortlist.request;
  const places = draft.puzzle.clues.map((clue) => indexOf(draft.puzzle, clue));
  const loose = random.shuffle(places.filter((index) => !draft.isLocked(index)));
  let changes: Changes = new Map(loose.map((index) => [index, undefined]));
  const batches = [loose];
  for (const batch of batches) {
    const fewer = new Map([...changes].filter(([index]) => !batch.includes(index)));
    if (yield* shortlist.attempt(fewer)) changes = fewer;
    else if (batch.length > 1) batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
  }
  return changes;
}

/** Some changes that give the draft a solution, however many. */
export function* findSolvableStart(shortlist: Shortlist, round: number): Search<Changes | undefined> {
  const { request } = shortlist;
  const { misfit } = request.family.edits;
  if (request.ending) return fitClues(request, request.ending);
  if (!misfit) return yield* dropClues(shortlist);
  const largest = largestIsland(shortlist, round);
  const cost: Misfit = (area, clues) => misfit(area, clues) + OVERSIZE_COST * Math.max(0, area - largest);
  const ending = yield* anneal(shortlist, cost, Math.min(MOST_FLIPS_PER_CELL, FIRST_FLIPS_PER_CELL * (round + 1)));
  return findPools(ending).length === 0 ? fitClues(request, ending) : undefined;
}

/** One vast island would take the fewest edits, but is never unique. Small ones are the surest way to a first repair. */
function largestIsland({ request, repairs }: Shortlist, round: number): number {
  if (repairs.length === 0 && round % 2 === 0) return SMALL_ISLAND;
  return request.draft.puzzle.clues.reduce((most, clue) => Math.max(most, numberOn(clue) ?? 0), 0) + SMALL_ISLAND;
}
