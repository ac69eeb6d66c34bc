// Each edit gives the work as it would be afterwards, or throws a Refusal.

import { type Cell, type Clue, type ClueEdit, type ClueFace, findFlaws, type Puzzle } from "../../index.js";
import { sameCell } from "../../page/data/marks.js";
import { cellName, countOf } from "../../page/words.js";
import {
  allows,
  clueAt,
  type Draft,
  includesCell,
  isOnBoard,
  numberFace,
  numberOn,
  oneToACell,
  type Snapshot,
  withoutClaims,
} from "../data/draft.js";
import { copiesOf, orbitOf } from "./symmetry.js";

/** Why an edit was not made, as a sentence. */
export class Refusal extends Error {}

/** Where a board of a new size gains or loses its rows and columns: the share of them at the top and the left. */
export const ANCHORS = { "Right and bottom": 0, "All round": 0.5, "Left and top": 1 } as const;

export function withClues({ chart, locked }: Snapshot, clues: readonly Clue[]): Snapshot {
  const inOrder = clues.toSorted((a, b) => a.row - b.row || a.col - b.col);
  return { chart: { ...withoutClaims(chart), clues: inOrder }, locked };
}

/** Empties some cells and then adds some clues, of which the first for each cell counts. */
function rewrite(work: Snapshot, emptied: readonly Cell[], added: readonly Clue[]): Snapshot {
  const changed = [...emptied, ...added];
  const held = changed.find((cell) => includesCell(work.locked, cell));
  if (held) throw new Refusal(`${cellName(held)} is locked. Unlock it to change it.`);
  const kept = work.chart.clues.filter((clue) => !includesCell(changed, clue));
  return withClues(work, [...kept, ...oneToACell(added)]);
}

/** The cell's empty images get a copy. Those that have a clue keep it, since the symmetry is of places only. */
export function putClue(draft: Draft, { row, col }: Cell, face: ClueFace): Snapshot {
  const [clue, ...copies] = copiesOf(draft, { row, col, ...face });
  return rewrite(draft, [], [clue, ...copies.filter((copy) => !clueAt(draft.chart, copy))]);
}

export function putNumber(draft: Draft, cell: Cell, value: number): Snapshot {
  const { family, width, height } = draft.chart;
  if (value < 1) throw new Refusal("A number is at least 1.");
  if (value > width * height) throw new Refusal(`${value} is more than the board's ${width * height} cells.`);
  return putClue(draft, cell, numberFace(family, value));
}

export function stepNumber(draft: Draft, cell: Cell, by: 1 | -1): Snapshot {
  return putNumber(draft, cell, (numberOn(clueAt(draft.chart, cell)) ?? 0) + by);
}

export function eraseClue(draft: Draft, cell: Cell): Snapshot {
  if (!clueAt(draft.chart, cell)) return draft;
  return rewrite(
    draft,
    orbitOf(draft, cell).filter((image) => clueAt(draft.chart, image)),
    [],
  );
}

/** The clues on its images move with it. */
export function moveClue(draft: Draft, from: Cell, to: Cell): Snapshot {
  const { chart } = draft;
  if (!clueAt(chart, from) || !isOnBoard(chart, to) || sameCell(from, to)) return draft;
  const [sources, targets] = [orbitOf(draft, from), orbitOf(draft, to)];
  const moved = sources.flatMap((source, index) => {
    const clue = clueAt(chart, source);
    return clue ? { ...clue, ...targets[index] } : [];
  });
  const taken = moved.find((cell) => clueAt(chart, cell) && !includesCell(sources, cell));
  if (taken) throw new Refusal(`${cellName(taken)} has a clue already.`);
  const lifted = oneToACell(sources).filter((source) => clueAt(chart, source));
  if (oneToACell(moved).length < lifted.length)
    throw new Refusal(`The symmetry would put two clues on ${cellName(to)}.`);
  return rewrite(draft, lifted, moved);
}

export function toggleLock({ chart, locked }: Snapshot, { row, col }: Cell): Snapshot {
  const others = locked.filter((cell) => !sameCell(cell, { row, col }));
  return { chart, locked: others.length < locked.length ? others : [...locked, { row, col }] };
}

export function applyEdits(work: Snapshot, edits: readonly ClueEdit[]): Snapshot {
  return rewrite(
    work,
    edits,
    edits.flatMap(({ row, col, after }) => (after ? { ...after, row, col } : [])),
  );
}

export function clearUnlocked(work: Snapshot): Snapshot {
  return withClues(
    work,
    work.chart.clues.filter((clue) => includesCell(work.locked, clue)),
  );
}

/** Drops what keeps an opened chart from being well formed. */
export function dropFlawedClues(work: Snapshot): Snapshot {
  const { chart } = work;
  const sound = chart.clues.filter((clue) => findFlaws({ ...chart, clues: [clue] }).length === 0);
  return withClues(work, oneToACell(sound));
}

/** What a change of board would drop, as a sentence, if anything. */
export function lossBetween(before: Snapshot, after: Snapshot): string | undefined {
  const lost = {
    clue: before.chart.clues.length - after.chart.clues.length,
    lock: before.locked.length - after.locked.length,
  };
  const named = Object.entries(lost).flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []));
  return named.length > 0 ? `The new board has no place for ${named.join(" and ")}.` : undefined;
}

/** Another family or size. Numbers carry over, and a clue is lost if the family has none like it or it falls off. */
export function reshape(work: Snapshot, shape: Omit<Puzzle, "clues">, anchor: number): Snapshot {
  const { family, width, height } = work.chart;
  if (shape.family === family && shape.width === width && shape.height === height) return work;
  const chart = { ...work.chart, family: shape.family, width: shape.width, height: shape.height };
  const [down, right] = [chart.height - height, chart.width - width].map((gain) => Math.trunc(gain * anchor));
  const shift = <T extends Cell>(cells: readonly T[]): T[] =>
    cells
      .map((cell) => ({ ...cell, row: cell.row + down, col: cell.col + right }))
      .filter((cell) => isOnBoard(chart, cell));
  const clues = work.chart.clues.flatMap((clue): Clue[] => {
    const value = numberOn(clue);
    if (value !== undefined) return [{ row: clue.row, col: clue.col, ...numberFace(chart.family, value) }];
    return allows(chart.family, clue) ? [clue] : [];
  });
  return withClues({ chart, locked: shift(work.locked) }, shift(clues));
}
