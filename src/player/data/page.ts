import type { Chart, Pack } from "../../index.js";

/** A chart as the `play` command hands it over. It has a `solution` only if hints can rely on it. */
export interface PageChart extends Chart {
  /** Absent for a chart with exactly one solution. */
  readonly fault?: "multiple" | "none" | "undecided" | "invalid";
}

export interface PagePack extends Pack {
  readonly charts: readonly PageChart[];
}
