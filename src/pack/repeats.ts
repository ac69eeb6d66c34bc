import { findFlaws } from "../chart/check.js";
import { numberOn, type Puzzle } from "../model/chart.js";
import { canonicalPuzzleKey } from "../model/orientation.js";
import type { Pack } from "../model/pack.js";

/** A set of charts in which a rotation or a reflection counts as the same chart. */
export class ChartSet<T extends Puzzle> {
  /** Exact keys are slow to make and large to keep, so a chart gets one only when another shares its outline. */
  private readonly byOutline = new Map<number, T | "keyed">();
  private readonly byKey = new Map<string, T>();

  find(puzzle: Puzzle): T | undefined {
    return this.keyOutline(outlineOf(puzzle)) ? this.byKey.get(canonicalPuzzleKey(puzzle)) : undefined;
  }

  /** Adds a chart, unless it repeats an earlier one, which is then returned. */
  add(chart: T): T | undefined {
    const outline = outlineOf(chart);
    if (!this.keyOutline(outline)) {
      this.byOutline.set(outline, chart);
      return undefined;
    }
    const key = canonicalPuzzleKey(chart);
    const earlier = this.byKey.get(key);
    if (!earlier) this.byKey.set(key, chart);
    return earlier;
  }

  /** Sees that every chart with this outline has its key, and says whether there is any. */
  private keyOutline(outline: number): boolean {
    const held = this.byOutline.get(outline);
    if (held !== undefined && held !== "keyed") {
      this.byKey.set(canonicalPuzzleKey(held), held);
      this.byOutline.set(outline, "keyed");
    }
    return held !== undefined;
  }
}

/** The well-formed charts of some packs. */
export function chartsIn(packs: readonly Pack[]): ChartSet<Puzzle> {
  const set = new ChartSet<Puzzle>();
  for (const chart of packs.flatMap((pack) => pack.charts)) if (findFlaws(chart).length === 0) set.add(chart);
  return set;
}

/** A hash of each clue's number and distances to the edges, none of which a rotation or reflection changes. */
function outlineOf({ width, height, clues }: Puzzle): number {
  let sum = 0;
  for (const clue of clues) {
    const [down, across] = [Math.min(clue.row, height - 1 - clue.row), Math.min(clue.col, width - 1 - clue.col)];
    const place = Math.min(down, across) * 64 + Math.max(down, across);
    const bits = Math.imul((numberOn(clue) ?? 0) * 4096 + place + 1, 0x9e3779b1);
    sum = (sum + Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)) | 0;
  }
  return sum;
}
