import { findPools } from "../check/ending.js";
import type { Cell } from "../model/chart.js";
import { indexOf } from "../model/grid.js";
import { anneal } from "./anneal.js";
import type { Changes } from "./draft.js";
import { descend, followLead } from "./narrow.js";
import { fitClues } from "./reclue.js";
import { sweep } from "./sweep.js";
import { type Brief, type Candidate, type Work, Workshop } from "./workshop.js";

/** The steps allowed at first, and after a better repair, by its size. A small one leaves little to gain. */
const MOST_STEPS = 90_000;
const PATIENCE = [0, 1500, 4000, 6000];
/** A tiny board needs fewer, both at first and after a repair. */
const STEPS_PER_CELL = 1000;
const STEPS_PER_CELL_PAIR = 15;
/** The sweep's steps are the cheapest, since most of its candidates fail at once. */
const SWEEP_TURNS = 3;
const HEAD_START = 300;
const MOST_REWORKED = 4;
const FIRST_FLIPS_PER_CELL = 200;
const MOST_FLIPS_PER_CELL = 3200;

/** What is known of the draft itself. */
export interface Start {
  readonly isSolvable: boolean;
  /** Where it goes wrong. */
  readonly trouble: readonly Cell[];
}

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
  const ending = yield* anneal(workshop, misfit, Math.min(MOST_FLIPS_PER_CELL, FIRST_FLIPS_PER_CELL * (round + 1)));
  return findPools(ending).length === 0 ? fitClues(brief, ending) : undefined;
}

/** Where clues are optional, more of them can single out any one solution. Elsewhere few solutions can be singled out. */
function* makeUnique(workshop: Workshop, changes: Changes | undefined): Work {
  const { ending, random, family } = workshop.brief;
  const start = changes && (yield* workshop.attempt(changes));
  yield;
  if (!start) return;
  const kept = ending ?? (family.placements.cluesAreOptional ? random.pick(start.solutions) : undefined);
  yield* descend(workshop, start, kept);
}

/** Again and again, finds a chart with a solution and makes it unique. This is what mends a badly broken draft. */
function* rebuild(workshop: Workshop): Work {
  for (let round = 0; ; round++) yield* makeUnique(workshop, yield* findFooting(workshop, round));
}

/** Takes back a few changes of one of the best repairs and mends it anew. Until there is one, starts from the draft. */
function* rework(workshop: Workshop): Work {
  const { random, ending } = workshop.brief;
  for (;;) {
    const best = workshop.repairs.filter(({ changes }) => changes.size === workshop.repairs[0].changes.size);
    const changes = random.shuffle(best.length > 0 ? [...random.pick(best).changes] : []);
    const kept = new Map(changes.slice(2 + random.below(MOST_REWORKED - 1)));
    yield* makeUnique(workshop, ending ? fitClues(workshop.brief, ending, kept) : kept);
  }
}

function contains(changes: Changes, other: Changes): boolean {
  return changes.size > other.size && [...other.keys()].every((index) => changes.has(index));
}

/** Which search takes each next step. */
function* turns(workshop: Workshop, start: Start): Generator<Work> {
  const searches = [rework(workshop), rebuild(workshop)];
  // A loose draft can be slow to solve. Descending mends it in few steps, which then bounds the other searches.
  for (let step = 0; start.isSolvable && workshop.repairs.length === 0 && step < HEAD_START; step++) yield* searches;
  searches.push(followLeads(workshop));
  if (!workshop.brief.ending) searches.push(...new Array<Work>(SWEEP_TURNS).fill(sweep(workshop, start.trouble)));
  for (;;) yield* searches;
}

/** The unique charts found near a draft, the nearest first. */
export function findRepairs(brief: Brief, start: Start, isOutOfTime: () => boolean): Candidate[] {
  if (brief.draft.isWhollyLocked) return [];
  const workshop = new Workshop(brief);
  let fewest = Infinity;
  const cells = brief.draft.puzzle.width * brief.draft.puzzle.height;
  let stepsLeft = Math.min(MOST_STEPS, STEPS_PER_CELL * cells);
  for (const search of turns(workshop, start)) {
    if (stepsLeft-- <= 0 || workshop.ceiling === 0 || isOutOfTime()) break;
    search.next();
    const size = workshop.repairs[0]?.changes.size ?? Infinity;
    if (size < fewest) stepsLeft = Math.min(PATIENCE[size] ?? stepsLeft, STEPS_PER_CELL_PAIR * cells * cells);
    fewest = size;
  }
  const repairs: Candidate[] = [];
  for (const repair of workshop.repairs) {
    const isNeedless = repairs.some(({ changes }) => contains(repair.changes, changes));
    if (!isNeedless && repairs.push(repair) === brief.wanted) break;
  }
  return repairs;
}
