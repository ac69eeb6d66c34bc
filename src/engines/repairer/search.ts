import type { Cell } from "../../model/chart.js";
import { chase, type Reasoner } from "./chase.js";
import type { Changes } from "./draft.js";
import { descend, followLead } from "./narrow.js";
import { fitClues } from "./reclue.js";
import { type Candidate, type RepairRequest, type Search, Shortlist } from "./shortlist.js";
import { findSolvableStart } from "./solvable-start.js";
import { sweep } from "./sweep.js";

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
function* followLeads(shortlist: Shortlist): Search {
  for (;;) {
    const lead = shortlist.takeLead();
    if (lead) yield* followLead(shortlist, lead);
    yield;
  }
}

/** Where clues are optional, more of them can single out any one solution. Elsewhere few solutions can be singled out. */
function* makeUnique(shortlist: Shortlist, changes: Changes | undefined): Search {
  const { ending, random, family } = shortlist.request;
  const start = changes && (yield* shortlist.attempt(changes));
  yield;
  if (!start) return;
  const kept = ending ?? (family.placements.cluesAreOptional ? random.pick(start.solutions) : undefined);
  yield* descend(shortlist, start, kept);
}

/** Again and again, finds a chart with a solution and makes it unique. This is what mends a badly broken draft. */
function* rebuild(shortlist: Shortlist): Search {
  for (let round = 0; ; round++) yield* makeUnique(shortlist, yield* findSolvableStart(shortlist, round));
}

/** Takes back a few changes of one of the best repairs, or now and then all of them, and mends it anew. */
function* rework(shortlist: Shortlist): Search {
  const { random, ending } = shortlist.request;
  for (;;) {
    const best = shortlist.repairs.filter(({ changes }) => changes.size === shortlist.repairs[0].changes.size);
    const changes = random.shuffle(
      best.length > 0 && !random.chance(FRESH_START_CHANCE) ? [...random.pick(best).changes] : [],
    );
    const kept = new Map(changes.slice(2 + random.below(MOST_REWORKED - 1)));
    yield* makeUnique(shortlist, ending ? fitClues(shortlist.request, ending, kept) : kept);
  }
}

function contains(changes: Changes, other: Changes): boolean {
  return changes.size > other.size && [...other.keys()].every((index) => changes.has(index));
}

function repeated(search: Search, times: number): Search[] {
  return new Array<Search>(times).fill(search);
}

/** A loose draft can be slow to solve, so it first gets the two searches that need fewest steps to mend it. */
function* opening(shortlist: Shortlist, rebuilding: Search): Generator<Search> {
  const descent = makeUnique(shortlist, new Map());
  for (let round = 0; round < OPENING_ROUNDS; round++) {
    yield descent;
    if (shortlist.repairs.length === 0) yield* repeated(rebuilding, OPENING_REBUILD_TURNS);
  }
}

/** Which search takes each next step. */
function* turns(shortlist: Shortlist, { isSolvable, trouble, reasoner }: Start): Generator<Search> {
  const rebuilding = rebuild(shortlist);
  if (isSolvable && !shortlist.request.ending) yield* opening(shortlist, rebuilding);
  const searches = [rework(shortlist), rebuilding, followLeads(shortlist)];
  if (!shortlist.request.ending) {
    searches.push(...repeated(sweep(shortlist, trouble), SWEEP_TURNS));
    if (!isSolvable) searches.push(...repeated(chase(shortlist, reasoner), CHASE_TURNS));
  }
  for (;;) yield* searches;
}

/** The unique charts found near a draft, the nearest first. */
export function findRepairs(request: RepairRequest, start: Start, isOutOfTime: () => boolean): Candidate[] {
  if (request.draft.isWhollyLocked) return [];
  const shortlist = new Shortlist(request);
  let fewest = Infinity;
  const cells = request.draft.puzzle.width * request.draft.puzzle.height;
  let stepsLeft = Math.min(MOST_STEPS, STEPS_PER_CELL * cells);
  for (const search of turns(shortlist, start)) {
    if (stepsLeft-- <= 0 || shortlist.ceiling === 0 || isOutOfTime()) break;
    search.next();
    const size = shortlist.repairs[0]?.changes.size ?? Infinity;
    if (size < fewest) stepsLeft = Math.min(PATIENCE[size] ?? stepsLeft, STEPS_PER_CELL_PAIR * cells * cells);
    fewest = size;
  }
  const repairs: Candidate[] = [];
  for (const repair of shortlist.repairs) {
    const isNeedless = repairs.some(({ changes }) => contains(repair.changes, changes));
    if (!isNeedless && repairs.push(repair) === request.wanted) break;
  }
  return repairs;
}
