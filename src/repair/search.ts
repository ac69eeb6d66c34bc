import type { Cell } from "../model/chart.js";
import { chase, type Reasoner } from "./chase.js";
import type { Changes } from "./draft.js";
import { findFooting } from "./footing.js";
import { descend, followLead } from "./narrow.js";
import { fitClues } from "./reclue.js";
import { sweep } from "./sweep.js";
import { type Brief, type Candidate, type Work, Workshop } from "./workshop.js";

/** The steps allowed at first, and after a better repair, by its size. A small one leaves little to gain. */
const MOST_STEPS = 90_000;
const PATIENCE = [0, 1500, 5000, 25_000];
/** A tiny board needs fewer, both at first and after a repair. */
const STEPS_PER_CELL = 1000;
const STEPS_PER_CELL_PAIR = 15;
/** The sweep's steps are the cheapest, since most of its candidates fail at once. */
const SWEEP_TURNS = 3;
const CHASE_TURNS = 2;
const OPENING_ROUNDS = 200;
const OPENING_REBUILD_TURNS = 8;
const FRESH_START_CHANCE = 0.15;
const MOST_REWORKED = 4;

/** What is known of the draft itself. */
export interface Start {
  readonly isSolvable: boolean;
  /** Where it goes wrong. */
  readonly trouble: readonly Cell[];
  readonly reasoner: Reasoner;
}

/** Follows up the candidates with several solutions that any search turns up, the most promising first. */
function* followLeads(workshop: Workshop): Work {
  for (;;) {
    const lead = workshop.takeLead();
    if (lead) yield* followLead(workshop, lead);
    yield;
  }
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

/** Takes back a few changes of one of the best repairs, or now and then all of them, and mends it anew. */
function* rework(workshop: Workshop): Work {
  const { random, ending } = workshop.brief;
  for (;;) {
    const best = workshop.repairs.filter(({ changes }) => changes.size === workshop.repairs[0].changes.size);
    const changes = random.shuffle(
      best.length > 0 && !random.chance(FRESH_START_CHANCE) ? [...random.pick(best).changes] : [],
    );
    const kept = new Map(changes.slice(2 + random.below(MOST_REWORKED - 1)));
    yield* makeUnique(workshop, ending ? fitClues(workshop.brief, ending, kept) : kept);
  }
}

function contains(changes: Changes, other: Changes): boolean {
  return changes.size > other.size && [...other.keys()].every((index) => changes.has(index));
}

function repeated(search: Work, times: number): Work[] {
  return new Array<Work>(times).fill(search);
}

/** A loose draft can be slow to solve, so it first gets the two searches that need fewest steps to mend it. */
function* opening(workshop: Workshop, rebuilding: Work): Generator<Work> {
  const descent = makeUnique(workshop, new Map());
  for (let round = 0; round < OPENING_ROUNDS; round++) {
    yield descent;
    if (workshop.repairs.length === 0) yield* repeated(rebuilding, OPENING_REBUILD_TURNS);
  }
}

/** Which search takes each next step. */
function* turns(workshop: Workshop, { isSolvable, trouble, reasoner }: Start): Generator<Work> {
  const rebuilding = rebuild(workshop);
  if (isSolvable && !workshop.brief.ending) yield* opening(workshop, rebuilding);
  const searches = [rework(workshop), rebuilding, followLeads(workshop)];
  if (!workshop.brief.ending) {
    searches.push(...repeated(sweep(workshop, trouble), SWEEP_TURNS));
    if (!isSolvable) searches.push(...repeated(chase(workshop, reasoner), CHASE_TURNS));
  }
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
