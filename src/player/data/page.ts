import type { Chart, Pack } from "../../index.js";

/** A chart as the `play` command hands it over. */
export interface PageChart extends Chart {
  /** Absent for a chart with exactly one solution. Only that has hints. */
  readonly fault?: "multiple" | "none" | "undecided" | "invalid";
}

/** A draft or a file that could not be read, so that not even its family is known. */
export interface Unreadable {
  readonly id: string;
  readonly message: string;
}

export interface PagePack extends Pack {
  readonly charts: readonly PageChart[];
  readonly unreadable?: readonly Unreadable[];
}
