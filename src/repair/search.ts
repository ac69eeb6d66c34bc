import { findPools } from "../check/ending.js";
import type { Cell } from "../model/chart.js";
import { indexOf } from "../model/grid.js";
import { anneal } from "./anneal.js";
import type { Changes } from "./draft.js";
import { descend, followLead } from "./narrow.js";
import { fitClues } from "./reclue.js";
import { sweep } from "./sweep.js";
import { type Brief, type Candidate, type Work, Workshop } from "./workshop.js";

/** The steps allowed in all, and after each better repair, by its size. A small one leaves little to gain. */
const MOST_STEPS = 90_000;
const PATIENCE = [0, 1500, 4000, 6000];
const FIRST_FLIPS_PER_CELL = 200;
const MOST_FLIPS_PER_CELL = 3200;

/** Follows up the candidates with several solutions that any search turns up, the most promising first. */
function* followLeads(workshop: Workshop): Work {
  for (;;) {
    const lead = workshop.takeLead();
    if (lead) yield* followLead(workshop, lead);
    yield;
  }
}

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
function* findFooting(workshop: Workshop, round: number): Work<Changes | undefined> {
  const { brief } = workshop;
  const { misfit } = brief.family.edits;
  if (brief.ending) return fitClues(brief, brief.ending);
  if (!misfit) return yield* dropClues(workshop);
  const ending = yield* anneal(brief, misfit, Math.min(MOST_FLIPS_PER_CELL, FIRST_FLIPS_PER_CELL * (round + 1)));
  return findPools(ending).length === 0 ? fitClues(brief, ending) : undefined;
}

/** Again and again, finds a chart with a solution and makes it unique. This is what mends a badly broken draft. */
function* rebuild(workshop: Workshop): Work {
  const { ending, random, family } = workshop.brief;
  const draft = ending ? undefined : yield* workshop.attempt(new Map());
  for (let round = 0; ; round++) {
    const changes = draft && round % 3 !== 2 ? draft.changes : yield* findFooting(workshop, round);
    const start = changes && (yield* workshop.attempt(changes));
    yield;
    if (!start) continue;
    const keepsOne = family.placements.cluesAreOptional || round % 2 === 0;
    yield* descend(workshop, start, ending ?? (keepsOne ? random.pick(start.solutions) : undefined));
  }
}

function contains(changes: Changes, other: Changes): boolean {
  return changes.size > other.size && [...other.keys()].every((index) => changes.has(index));
}

/** The unique charts found near a draft, the nearest first. `trouble` is where the draft is known to go wrong. */
export function findRepairs(brief: Brief, trouble: readonly Cell[], isOutOfTime: () => boolean): Candidate[] {
  const workshop = new Workshop(brief);
  const searches = [rebuild(workshop), followLeads(workshop)];
  if (!brief.ending) searches.unshift(...new Array<Work>(2).fill(sweep(workshop, trouble)));
  let fewest = Infinity;
  for (let step = 0, end = MOST_STEPS; step < end && workshop.ceiling > 0 && !isOutOfTime(); step++) {
    searches[step % searches.length].next();
    const size = workshop.repairs[0]?.changes.size ?? Infinity;
    if (size >= fewest) continue;
    fewest = size;
    end = Math.min(MOST_STEPS, step + (PATIENCE[size] ?? MOST_STEPS));
  }
  const repairs: Candidate[] = [];
  for (const repair of workshop.repairs) {
    if (repairs.length < brief.wanted && !repairs.some(({ changes }) => contains(repair.changes, changes)))
      repairs.push(repair);
  }
  return repairs;
}
