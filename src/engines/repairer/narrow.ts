import type { Cell, Ending } from "../../model/chart.js";
import { differingCells, indexOf, neighbours, sameEnding } from "../../model/grid.js";
import { findViolations } from "../checker/ending.js";
import { type Changes, type Edit, keyOf } from "./draft.js";
import { islandsNear, movesAt } from "./moves.js";
import { recluings } from "./reclue.js";
import { type Candidate, COUNT_LIMIT, type RepairRequest, type Search, type Shortlist } from "./shortlist.js";

/** How many solvable candidates a descent compares at each step: fewer where the counts are too high to tell apart. */
const CHOICES = 12;
const BLIND_CHOICES = 3;
/** Trimming tries changes two at a time, as a shifted clue needs, when there are no more than this. */
const MOST_PAIRED_CHANGES = 12;

/** The cells in which an ending differs from the most similar of the other solutions, and that solution. */
function nearestRival({ solutions }: Candidate, ending: Ending): { rival: Ending; doubts: Cell[] } {
  return solutions
    .filter((rival) => !sameEnding(rival, ending))
    .map((rival) => ({ rival, doubts: differingCells(ending, rival) }))
    .reduce((best, next) => (next.doubts.length < best.doubts.length ? next : best));
}

/** Edits near the cells where two solutions part: any at all, or only those that keep `ending`. */
function editsNear(
  request: RepairRequest,
  { changes }: Candidate,
  doubts: Cell[],
  ending: Ending,
  keep: boolean,
): Edit[] {
  const { puzzle } = request.draft;
  const islands = islandsNear(request, ending, doubts);
  if (keep) {
    const edits = islands.flatMap((island) => recluings(request, changes, island));
    return request.random.shuffle(edits.filter((edit) => edit.length > 0)).sort((a, b) => a.length - b.length);
  }
  const clued = islands.flat().filter((cell) => request.draft.contentAt(indexOf(puzzle, cell), changes));
  const near = [...clued, ...doubts, ...doubts.flatMap((cell) => neighbours(puzzle, cell))];
  const cells = [...new Map(near.map((cell) => [indexOf(puzzle, cell), cell])).values()];
  const moves = request.random.shuffle(movesAt(request, changes, cells)).sort((a, b) => a.effort - b.effort);
  return moves.map(({ edit }) => edit);
}

/** Tries every edit that might settle a candidate with several solutions. */
export function* followLead(shortlist: Shortlist, lead: Candidate): Search {
  const { request } = shortlist;
  if (lead.changes.size >= shortlist.ceiling && !request.ending) return;
  const ending = request.ending ?? lead.solutions[0];
  const { doubts } = nearestRival(lead, ending);
  for (const edit of editsNear(request, lead, doubts, ending, request.ending !== undefined)) {
    const changes = request.draft.edited(lead.changes, edit);
    if (changes && changes.size <= shortlist.ceiling && shortlist.isNew(changes)) yield* shortlist.attempt(changes);
  }
}

/**
 * Edits a candidate step by step until it is unique, and then takes back what was not needed.
 * With an `ending` it keeps that solution; without, it goes wherever the solutions are fewest.
 */
export function* descend(shortlist: Shortlist, start: Candidate, ending?: Ending): Search {
  const { width, height } = shortlist.request.draft.puzzle;
  const visited = new Set<string>();
  let current: Candidate | undefined = start;
  while (current && current.solutions.length > 1 && visited.size < width * height) {
    // Trimming seldom takes back more than half.
    if (current.changes.size > 2 * shortlist.ceiling + 2) return;
    visited.add(keyOf(current.changes));
    current = yield* stepDown(shortlist, current, visited, ending);
  }
  if (current && shortlist.isRepair(current)) yield* trim(shortlist, current.changes);
}

function* stepDown(
  shortlist: Shortlist,
  from: Candidate,
  visited: Set<string>,
  kept?: Ending,
): Search<Candidate | undefined> {
  const { request } = shortlist;
  const ending = kept ?? request.random.pick(from.solutions);
  const { rival, doubts } = nearestRival(from, ending);
  const choices: Candidate[] = [];
  for (const edit of editsNear(request, from, doubts, ending, kept !== undefined)) {
    const changes = request.draft.edited(from.changes, edit);
    if (!changes || visited.has(keyOf(changes))) continue;
    if (kept && findViolations(request.family.rules, request.draft.puzzleWith(changes), rival).length === 0) {
      yield;
      continue;
    }
    const candidate = yield* shortlist.attempt(changes);
    if (candidate?.solutions.length === 1) return candidate;
    if (candidate) choices.push(candidate);
    if (choices.length >= (kept && from.solutions.length === COUNT_LIMIT ? BLIND_CHOICES : CHOICES)) break;
  }
  const cluesIn = ({ changes }: Candidate): number => request.draft.puzzleWith(changes).clues.length;
  return choices.sort((a, b) => a.solutions.length - b.solutions.length || cluesIn(b) - cluesIn(a))[0];
}

/** Takes back each change that a repair can do without. */
function* trim(shortlist: Shortlist, repair: Changes): Search {
  let changes = repair;
  for (let before = Infinity; changes.size < before; ) {
    before = changes.size;
    const indexes = shortlist.request.random.shuffle([...changes.keys()]);
    const pairs = indexes.flatMap((a, place) =>
      before > MOST_PAIRED_CHANGES ? [] : indexes.slice(0, place).map((b) => [a, b]),
    );
    for (const group of [...indexes.map((index) => [index]), ...pairs]) {
      const fewer = new Map([...changes].filter(([index]) => !group.includes(index)));
      if (fewer.size === changes.size) continue;
      const candidate = yield* shortlist.attempt(fewer);
      if (candidate && shortlist.isRepair(candidate)) changes = fewer;
    }
  }
}
