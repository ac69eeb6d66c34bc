import type { MessageArgs } from "./message.js";

/** A sentence of a path, and the cells that it settles, each as `row * width + col`. docs/front-ends.md has the form. */
export interface PathEntry {
  readonly key: string;
  /** The cell that it is about, and the top left of the 2x2 square that it is about. */
  readonly at?: number;
  readonly square?: number;
  /** Those that follow from the entry's cells and the chart's clues are left out. */
  readonly args?: MessageArgs;
  readonly sea?: readonly number[];
  readonly land?: readonly number[];
}

export interface PathCase extends PathEntry {
  readonly fails?: boolean;
  /** The rule that it breaks. */
  readonly broken?: PathEntry;
}

export interface PathStep extends PathEntry {
  /** The technique's id, where that is not the second part of the key. */
  readonly technique?: string;
  /** Later marks can make its sentence untrue, so it is told with them set aside. */
  readonly rewind?: boolean;
  readonly cases?: readonly PathCase[];
  /** For a what-if: the steps that follow from the opposite of its cell, and the rule that they break. */
  readonly links?: readonly PathStep[];
  readonly broken?: PathEntry;
}

/** A chart's solve, which settles each cell without a clue once. */
export type Path = readonly PathStep[];
