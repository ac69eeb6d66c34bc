import { editsOf, familyOf, openFamilyOf } from "../../families/registry.js";
import type { Cell, Clue, Puzzle } from "../../model/chart.js";
import { cellName, distance } from "../../model/grid.js";
import { inReadingOrder } from "../../model/orientation.js";
import { tokenOf } from "../../model/tokens.js";
import type { Deadline } from "../deadline.js";
import { explainContradiction } from "../explain.js";
import { Census } from "./census.js";
import type { Conflict } from "./inspection.js";

/** The solver's work on one set of clues, at first. It is a few hundredths of a second. */
const FIRST_WORK = 4_000_000;
const WORK_GROWTH = 8;
const MOST_NAMED = 12;

/** Whether some clues have no ending as an open draft, or undefined if that is not found with this much work. */
type Clashes = (clues: readonly Clue[], work: number) => boolean | undefined;

interface Clash {
  readonly clues: readonly Clue[];
  readonly isMinimal: boolean;
}

/**
 * Why a draft has no ending. Taking a clue from a finished chart can take away its ending too, so clues are said to
 * clash only if they have none as an open draft. Then any set that holds them has none, open or not.
 */
export function findConflict(puzzle: Puzzle, isOpen: boolean, deadline: Deadline): Conflict {
  const family = openFamilyOf(puzzle.family);
  const clashes: Clashes = (clues, work) => {
    const census = new Census(family, { ...puzzle, clues }, deadline, work);
    census.gather(1, deadline);
    census.close();
    return census.found > 0 ? false : census.isComplete || undefined;
  };
  const isClash = isOpen || family.encoding === familyOf(puzzle.family).encoding || clashes(puzzle.clues, Infinity);
  if (isClash === false) return lackOf(puzzle, deadline);
  if (isClash === undefined) {
    const message = "It was not found in time whether the clues clash or are too few.";
    return { kind: "unproved", clues: [], isMinimal: false, cells: [], message };
  }
  const { clues, isMinimal } = smallestClash(puzzle.clues.toSorted(inReadingOrder), clashes, deadline);
  return { kind: "clash", clues, isMinimal, cells: [], message: tellClash(clues, isMinimal) };
}

/** A smaller clash must lack some clue of the one at hand, so each is left out in turn. */
function smallestClash(all: readonly Clue[], clashes: Clashes, deadline: Deadline): Clash {
  let best = shrink(all, clashes, deadline);
  for (let place = 0; place < best.clues.length && best.clues.length > 1 && !deadline.isPast; place++) {
    const rest = all.filter((clue) => clue !== best.clues[place]);
    if (!clashes(rest, FIRST_WORK)) continue;
    const other = shrink(rest.reverse(), clashes, deadline, FIRST_WORK);
    if (other.isMinimal && other.clues.length < best.clues.length) [best, place] = [other, -1];
  }
  return { ...best, clues: best.clues.toSorted(inReadingOrder) };
}

/** Drops clues while the rest still clash: many at a time, then one by one, and then with more work for the hard ones. */
function shrink(start: readonly Clue[], clashes: Clashes, deadline: Deadline, mostWork = Infinity): Clash {
  let clues = start;
  const needed = new Set<Clue>();
  let [batch, work] = [Math.ceil(clues.length / 2), FIRST_WORK];
  while (needed.size < clues.length && work <= mostWork && !deadline.isPast) {
    const doubtful = clues.filter((clue) => !needed.has(clue));
    for (let first = 0; first < doubtful.length && !deadline.isPast; first += batch) {
      const dropped = new Set(doubtful.slice(first, first + batch));
      const rest = clues.filter((clue) => !dropped.has(clue));
      const stillClash = clashes(rest, work);
      if (stillClash) clues = rest;
      else if (stillClash === false && dropped.size === 1) needed.add(doubtful[first]);
    }
    if (batch > 1) batch = Math.ceil(batch / 2);
    else work *= WORK_GROWTH;
  }
  return { clues, isMinimal: needed.size === clues.length };
}

function clueName(clue: Clue): string {
  return `${tokenOf(clue)} at ${cellName(clue)}`;
}

function tellClash(clues: readonly Clue[], isMinimal: boolean): string {
  if (clues.length === 0) return "A board of this size has no ending, whatever its clues.";
  if (clues.length === 1) return `No ending has the ${clueName(clues[0])}, whatever the other clues.`;
  const names = clues.slice(0, MOST_NAMED).map(clueName).join(", ");
  const more = clues.length > MOST_NAMED ? ` and ${clues.length - MOST_NAMED} more` : "";
  const clash = `These ${clues.length} clues clash, whatever the others: ${names}${more}.`;
  return isMinimal ? clash : `${clash} Time ran out, so fewer of them may be enough.`;
}

function lackOf(puzzle: Puzzle, deadline: Deadline): Conflict {
  const [obstacle] = editsOf(puzzle.family).findObstacles(puzzle);
  const contradiction = obstacle ? undefined : explainContradiction(puzzle, deadline.rest());
  const cells = contradiction?.cells ?? [];
  const grounds: Cell[] = [...cells, ...(contradiction?.steps ?? []).flatMap(({ restsOn }) => restsOn)];
  const clues = puzzle.clues.filter((clue) => grounds.some((cell) => distance(cell, clue) === 0));
  const reason = obstacle?.message ?? (contradiction && `As they stand: ${contradiction.text}`);
  const message = `The clues do not clash, but they are too few for an ending.${reason ? ` ${reason}` : ""}`;
  return { kind: "too-few-clues", clues: clues.sort(inReadingOrder), isMinimal: false, cells, message };
}
