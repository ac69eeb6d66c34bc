// The steps of a solve that could teach their techniques.
import type { Step } from "../engines/grader/telling/steps.js";
import { type Cell, LAND, type Marks, SEA, type Size, UNMARKED } from "../model/chart.js";
import { sentencesIn } from "./abridge.js";

export interface Example {
  readonly step: Step;
  /** The board before it. */
  readonly marks: Marks;
  /** How much a picture of it would ask of a reader: mostly its area, in cells. */
  readonly bulk: number;
}

/** In cells of area. A sentence is more to take in than a cell. */
const SENTENCE_BULK = 4;
/** A lone case does not show how cases are weighed against each other. */
const LONE_CASE_BULK = 20;

export function unmarked({ width, height }: Size): Marks {
  return new Array<string>(height).fill(UNMARKED.repeat(width));
}

/** Rows that stay as they are stay shared, so that the boards of a long solve take little memory. */
export function withCells(marks: Marks, cells: Step["cells"]): Marks {
  const rows = [...marks];
  for (const { row, col, state } of cells) {
    rows[row] = rows[row].slice(0, col) + (state === "sea" ? SEA : LAND) + rows[row].slice(col + 1);
  }
  return rows;
}

/** The cells that a step settles or tries out. */
export function cellsMarkedBy({ cells, cases = [], whatIf }: Step): Cell[] {
  return [cells, ...[...cases, ...(whatIf?.steps ?? [])].map((part) => part.cells)].flat();
}

/** The cells that a step rests on, or that break a rule in it. */
export function cellsBehind({ restsOn, cases = [], whatIf }: Step): Cell[] {
  return [...restsOn, ...(whatIf?.cells ?? []), ...cases.flatMap(({ broken }) => broken?.cells ?? [])];
}

function bulkOf(step: Step): number {
  const cells = [...cellsMarkedBy(step), ...cellsBehind(step)];
  const span = (axis: keyof Cell): number => {
    const places = cells.map((cell) => cell[axis]).sort((a, b) => a - b);
    return places[places.length - 1] - places[0] + 2;
  };
  return (
    span("row") * span("col") + SENTENCE_BULK * sentencesIn(step) + (step.cases?.length === 1 ? LONE_CASE_BULK : 0)
  );
}

/** The least bulky step of each technique in a solve. */
export function examplesIn(size: Size, steps: readonly Step[]): Example[] {
  const best = new Map<string, Example>();
  let marks = unmarked(size);
  for (const step of steps) {
    const bulk = bulkOf(step);
    if (bulk < (best.get(step.technique)?.bulk ?? Infinity)) best.set(step.technique, { step, marks, bulk });
    marks = withCells(marks, step.cells);
  }
  return [...best.values()];
}
