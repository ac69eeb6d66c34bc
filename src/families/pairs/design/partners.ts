import { type Cell, type Clue, type Ending, numberOn, type Puzzle } from "../../../model/chart.js";
import { distance, indexOf, islandsOf, neighbours } from "../../../model/grid.js";

/**
 * For each stone, the others within its reach: a path joins the two that is no longer than their sum and touches no
 * third stone.
 */
export function partnersWithinReach(puzzle: Puzzle): Map<Clue, Clue[]> {
  const touching = new Array<Clue[] | undefined>(puzzle.width * puzzle.height);
  for (const stone of puzzle.clues) {
    for (const cell of [stone, ...neighbours(puzzle, stone)]) {
      const index = indexOf(puzzle, cell);
      touching[index] = [...(touching[index] ?? []), stone];
    }
  }
  const largest = Math.max(...puzzle.clues.map(worthOf));
  return new Map(puzzle.clues.map((stone) => [stone, partnersOf(puzzle, stone, touching, largest)]));
}

function worthOf(stone: Clue): number {
  return numberOn(stone) ?? 0;
}

function partnersOf(puzzle: Puzzle, stone: Clue, touching: readonly (Clue[] | undefined)[], largest: number): Clue[] {
  const othersAt = (cell: Cell): Clue[] => touching[indexOf(puzzle, cell)]?.filter((other) => other !== stone) ?? [];
  const partners = new Set<Clue>();
  const seen = new Set([indexOf(puzzle, stone)]);
  let front: Cell[] = [stone];
  for (let length = 1; length < worthOf(stone) + largest; length++) {
    const next: Cell[] = [];
    for (const cell of front) {
      const [other, third] = othersAt(cell);
      if (third) continue;
      if (!other) next.push(...neighbours(puzzle, cell));
      else if (length < worthOf(stone) + worthOf(other) && othersAt(other).length === 1) partners.add(other);
    }
    front = next.filter((cell) => seen.size < seen.add(indexOf(puzzle, cell)).size);
  }
  return [...partners];
}

export function stonesWithChoice(puzzle: Puzzle): Clue[] {
  return [...partnersWithinReach(puzzle)].filter(([, partners]) => partners.length > 1).map(([stone]) => stone);
}

/** The stones that have a partner within reach that is nearer than their true one. */
export function misledStones(puzzle: Puzzle, solution: Ending): Clue[] {
  const islandAt = new Map(
    islandsOf(solution).flatMap((cells, id) => cells.map((cell) => [indexOf(puzzle, cell), id])),
  );
  const together = (a: Cell, b: Cell): boolean => islandAt.get(indexOf(puzzle, a)) === islandAt.get(indexOf(puzzle, b));
  return [...partnersWithinReach(puzzle)]
    .filter(([stone, partners]) => {
      const truePartner = partners.find((other) => together(stone, other));
      return truePartner && partners.some((other) => distance(stone, other) < distance(stone, truePartner));
    })
    .map(([stone]) => stone);
}
