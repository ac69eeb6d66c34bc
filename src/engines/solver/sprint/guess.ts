import { countBits } from "../core/bitsets.js";
import {
  around,
  BOTTOM,
  beside,
  CERTAIN,
  EXITS,
  FINISHED,
  GONE,
  POSSIBLE,
  type Position,
  SPARE,
  STALE,
  STANDING,
  TOP,
} from "./position.js";

/** That an island takes a cell beside it or, with no cell, that it exists. */
export interface Guess {
  readonly island: number;
  readonly row: number;
  readonly cell: number;
}

/** How much a cell that an island may still take counts against choosing it, beside one of its exits. */
const WEIGHT_OF_SPARE = 0.1;

/** Picks the island with the fewest ways on for each guess of its that has failed. Nothing means that every cell is settled. */
export function chooseGuess(position: Position, failures: Int32Array): Guess | undefined {
  const { words } = position;
  let best = -1;
  let bestScore = Number.POSITIVE_INFINITY;
  for (let island = 0; island < position.islandCount; island++) {
    const fields = position.fieldsOf(island);
    if (words[fields + STANDING] >= FINISHED) continue;
    const ways = words[fields + STANDING] === POSSIBLE ? 1 : words[fields + EXITS];
    const score = (ways + WEIGHT_OF_SPARE * words[fields + SPARE]) / (1 + failures[island]);
    if (ways === 0 || score >= bestScore) continue;
    best = island;
    bestScore = score;
  }
  if (best < 0) return undefined;
  return words[position.fieldsOf(best) + STANDING] === POSSIBLE
    ? { island: best, row: 0, cell: 0 }
    : chooseExit(position, best);
}

/** The exit with most sea round it, since either answer then settles most. */
function chooseExit(position: Position, island: number): Guess {
  const { words, sea } = position;
  const fields = position.fieldsOf(island);
  const held = position.heldOf(fields);
  const guess = { island, row: 0, cell: 0 };
  let most = -1;
  for (let row = words[fields + TOP]; row <= words[fields + BOTTOM]; row++) {
    const exits = around(words, held + row) & words[position.reachOf(fields) + row] & ~words[held + row];
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      const cell = rest & -rest;
      let count = 0;
      for (let near = row - 1; near <= row + 1; near++) count += countBits(words[sea + near] & (cell | beside(cell)));
      if (count <= most) continue;
      most = count;
      guess.row = row;
      guess.cell = cell;
    }
  }
  return guess;
}

export function suppose(position: Position, { island, row, cell }: Guess, isRight: boolean): void {
  const { words } = position;
  const fields = position.fieldsOf(island);
  if (cell !== 0) words[(isRight ? position.land : position.sea) + row] |= cell;
  else {
    words[fields + STANDING] = isRight ? CERTAIN : GONE;
    words[fields + EXITS] = STALE;
  }
}
