import { type Cell, type Clue, type Ending, SEA } from "../../model/chart.js";
import { cellName, indexOf, islandsOf } from "../../model/grid.js";
import type { Violation } from "../../model/problem.js";
import { type Changes, type Content, type Edit, faceOfClue, tokenFor } from "./draft.js";
import type { RepairRequest } from "./shortlist.js";

/** A large island has too many cluings to weigh them all. Those that keep clues where they stand come first. */
const MOST_CLUINGS = 3000;

/** The edits that leave an island with clues that fit it and respect the locks. One is empty if they fit already. */
export function recluings(request: RepairRequest, changes: Changes, island: readonly Cell[]): Edit[] {
  const { draft, family } = request;
  const placeOf = (cell: Cell): number => indexOf(draft.puzzle, cell);
  const present = island.flatMap((cell): Clue[] => {
    const content = draft.contentAt(placeOf(cell), changes);
    return content ? [{ ...cell, ...content }] : [];
  });
  const editTo = (clues: readonly Clue[]): Edit => {
    const contents = new Map<number, Content>(present.map((clue) => [placeOf(clue), undefined]));
    for (const clue of clues) contents.set(placeOf(clue), faceOfClue(clue));
    return [...contents].filter(([index, content]) => tokenFor(content) !== tokenFor(draft.contentAt(index, changes)));
  };
  const rankOf = (cell: Cell): number => {
    const isLocked = draft.isLocked(placeOf(cell));
    if (draft.contentAt(placeOf(cell), changes)) return isLocked ? 0 : 1;
    return isLocked ? 3 : 2;
  };
  const unknowns = present.filter((clue) => clue.type === "unknown");
  const edits: Edit[] = [];
  for (const clues of family.placements.cluings(island.toSorted((a, b) => rankOf(a) - rankOf(b)))) {
    if (edits.push(editTo(clues)) >= MOST_CLUINGS) break;
    if (unknowns.length === 0) continue;
    // The designer's `?` may stay wherever the rules allow it.
    const kept = unknowns.filter((clue) => family.placements.cluesAreOptional || clues.some(isAt(clue)));
    const withUnknowns = [...clues.filter((clue) => !kept.some(isAt(clue))), ...kept];
    if (family.rules.checkIsland({ cells: island, clues: withUnknowns }).length === 0) edits.push(editTo(withUnknowns));
  }
  return edits.filter((edit) => edit.every(([index]) => !draft.isLocked(index)));
}

function isAt(cell: Cell): (other: Cell) => boolean {
  return ({ row, col }) => row === cell.row && col === cell.col;
}

/** The fewest further changes that make an ending a solution, with ties broken by chance. Nothing if no clues can. */
export function fitClues(request: RepairRequest, ending: Ending, changes: Changes = new Map()): Changes | undefined {
  const { draft, random } = request;
  const edits: Edit[] = [drownedClues(request, ending).map((clue) => [indexOf(draft.puzzle, clue), undefined])];
  for (const island of islandsOf(ending)) {
    const choices = random.shuffle(recluings(request, changes, island));
    if (choices.length === 0) return undefined;
    edits.push(choices.reduce((best, edit) => (edit.length < best.length ? edit : best)));
  }
  return draft.edited(changes, edits.flat());
}

/** What keeps any clues from fitting an ending whose sea is sound, if anything does. */
export function findUnfittable(request: RepairRequest, ending: Ending): Violation | undefined {
  const { draft } = request;
  const drowned = drownedClues(request, ending).find((clue) => draft.isLocked(indexOf(draft.puzzle, clue)));
  if (drowned) {
    const cells = [{ row: drowned.row, col: drowned.col }];
    return { code: "clue-in-sea", message: `The locked clue at ${cellName(drowned)} is in its sea.`, cells };
  }
  const cells = islandsOf(ending).find((island) => recluings(request, new Map(), island).length === 0);
  if (!cells) return undefined;
  const locks = cells.some((cell) => draft.isLocked(indexOf(draft.puzzle, cell))) ? " and its locked cells" : "";
  return { code: "no-clues-fit", message: `No clues fit the island at ${cellName(cells[0])}${locks}.`, cells };
}

function drownedClues({ draft }: RepairRequest, ending: Ending): Clue[] {
  return draft.puzzle.clues.filter(({ row, col }) => ending[row][col] === SEA);
}
