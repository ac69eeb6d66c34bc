// Each edit gives the work as it would be afterwards, or throws a Refusal.

import { type Cell, type Clue, type ClueEdit, type ClueFace, findFlaws, type Puzzle } from "../../index.js";
import { sameCell } from "../../page/data/marks.js";
import { cellName } from "../../page/words.js";
import { clueAt, includesCell, isOnBoard, oneToACell, type Sketch, type Work, withoutClaims } from "../data/draft.js";
import { allows, numberFace, numberOn } from "./families.js";
import { copiesOf, orbitOf } from "./symmetry.js";

/** Why an edit was not made, as a sentence. */
export class Refusal extends Error {}

/** Where a board of a new size gains or loses its rows and columns: the share of them at the top and the left. */
export const ANCHORS = { "Right and bottom": 0, "All round": 0.5, "Left and top": 1 } as const;

export function withClues({ chart, locked }: Work, clues: readonly Clue[]): Work {
  const inOrder = clues.toSorted((a, b) => a.row - b.row || a.col - b.col);
  return { chart: { ...withoutClaims(chart), clues: inOrder }, locked };
}

/** Empties some cells and then adds some clues, of which the first for each cell counts. */
function rewrite(work: Work, emptied: readonly Cell[], added: readonly Clue[]): Work {
  const changed = [...emptied, ...added];
  const held = changed.find((cell) => includesCell(work.locked, cell));
  if (held) throw new Refusal(`${cellName(held)} is locked. Unlock it to change it.`);
  const kept = work.chart.clues.filter((clue) => !includesCell(changed, clue));
  return withClues(work, [...kept, ...oneToACell(added)]);
}

/** The cell's empty images get a copy. Those that have a clue keep it, since the symmetry is of places only. */
export function putClue(sketch: Sketch, { row, col }: Cell, face: ClueFace): Work {
  const [clue, ...copies] = copiesOf(sketch, { row, col, ...face });
  return rewrite(sketch, [], [clue, ...copies.filter((copy) => !clueAt(sketch.chart, copy))]);
}

export function putNumber(sketch: Sketch, cell: Cell, value: number): Work {
  const { family, width, height } = sketch.chart;
  if (value < 1) throw new Refusal("A number is at least 1.");
  if (value > width * height) throw new Refusal(`${value} is more than the board's ${width * height} cells.`);
  return putClue(sketch, cell, numberFace(family, value));
}

export function stepNumber(sketch: Sketch, cell: Cell, by: 1 | -1): Work {
  return putNumber(sketch, cell, (numberOn(clueAt(sketch.chart, cell)) ?? 0) + by);
}

export function eraseClue(sketch: Sketch, cell: Cell): Work {
  if (!clueAt(sketch.chart, cell)) return sketch;
  return rewrite(
    sketch,
    orbitOf(sketch, cell).filter((image) => clueAt(sketch.chart, image)),
    [],
  );
}

/** The clues on its images move with it. */
export function moveClue(sketch: Sketch, from: Cell, to: Cell): Work {
  const { chart } = sketch;
  if (!clueAt(chart, from) || !isOnBoard(chart, to) || sameCell(from, to)) return sketch;
  const [sources, targets] = [orbitOf(sketch, from), orbitOf(sketch, to)];
  const moved = sources.flatMap((source, index) => {
    const clue = clueAt(chart, source);
    return clue ? { ...clue, ...targets[index] } : [];
  });
  const taken = moved.find((cell) => clueAt(chart, cell) && !includesCell(sources, cell));
  if (taken) throw new Refusal(`${cellName(taken)} has a clue already.`);
  const lifted = oneToACell(sources).filter((source) => clueAt(chart, source));
  if (oneToACell(moved).length < lifted.length)
    throw new Refusal(`The symmetry would put two clues on ${cellName(to)}.`);
  return rewrite(sketch, lifted, moved);
}

export function toggleLock({ chart, locked }: Work, { row, col }: Cell): Work {
  const others = locked.filter((cell) => !sameCell(cell, { row, col }));
  return { chart, locked: others.length < locked.length ? others : [...locked, { row, col }] };
}

export function applyEdits(work: Work, edits: readonly ClueEdit[]): Work {
  return rewrite(
    work,
    edits,
    edits.flatMap(({ row, col, after }) => (after ? { ...after, row, col } : [])),
  );
}

export function clearUnlocked(work: Work): Work {
  return withClues(
    work,
    work.chart.clues.filter((clue) => includesCell(work.locked, clue)),
  );
}

/** Drops what keeps an opened chart from being well formed. */
export function dropFlawedClues(work: Work): Work {
  const { chart } = work;
  const sound = chart.clues.filter((clue) => findFlaws({ ...chart, clues: [clue] }).length === 0);
  return withClues(work, oneToACell(sound));
}

/** Another family or size. Numbers carry over, and a clue is lost if the family has none like it or it falls off. */
export function reshape(work: Work, shape: Omit<Puzzle, "clues">, anchor: number): Work {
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
