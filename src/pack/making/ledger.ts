import type { Ending, Puzzle } from "../../model/chart.js";
import { groupBy } from "../../model/groups.js";
import type { ClueKind } from "../../model/options.js";
import { canonicalEndingKey } from "../../model/orientation.js";
import type { Constraints, Pack } from "../../model/pack.js";
import { ChartSet, chartsIn } from "../repeats.js";
import { usesKind } from "../traits.js";
import { Ids } from "./ids.js";
import { type Candidate, chartOf, type FullChart, type Slot } from "./slot.js";

/** Why a candidate was turned down, in words that follow "most of the candidates". */
const REFUSALS = {
  repeat: "were already in the pack, perhaps rotated or reflected",
  excluded: "were in an excluded pack",
  ending: "had an ending that was already in the pack",
  score: "did not have a score that would keep the pack rising",
  kind: "lacked a kind of clue that the pack must have",
  rejected: "were rejected by the recipe",
} as const;

export type Refusal = keyof typeof REFUSALS;

export function describeRefusals(refusals: readonly Refusal[]): string {
  const [[commonest]] = [...groupBy(refusals, (refusal) => refusal).values()].sort((a, b) => b.length - a.length);
  return `most of the candidates ${REFUSALS[commonest]}`;
}

export interface LedgerRules extends Constraints {
  /** How many charts the pack is to hold. */
  readonly count: number;
  readonly excluded?: readonly Pack[];
  /** The ids that the pack has used. */
  readonly ids?: Ids;
  /** Told how many charts have been kept. */
  readonly onProgress?: (done: number) => void;
}

/** What a pack holds so far, and so which candidates it can still take. */
export class Ledger {
  /** In a rising pack, the top score of the shelves that are finished. */
  floor: number | undefined;
  /** In a rising pack, the lowest score that a later shelf holds already. */
  ceiling: number | undefined;
  private readonly rules: LedgerRules;
  private readonly ids: Ids;
  private readonly excluded: ChartSet<Puzzle>;
  private readonly seen = new ChartSet<Puzzle>();
  private readonly endings = new Set<string>();
  private readonly scores = new Set<number>();
  private missingKinds: readonly ClueKind[];
  private kept = 0;

  constructor(rules: LedgerRules) {
    this.rules = rules;
    this.missingKinds = rules.clueKindsUsed ?? [];
    this.ids = rules.ids ?? new Ids();
    this.excluded = chartsIn(rules.excluded ?? []);
  }

  /** How many candidates for one slot may be turned down by the recipe's own lists, however many charts exist. */
  get allowance(): number {
    return this.ids.rejections + (this.rules.excluded?.length ?? 0);
  }

  isSpent(ending: Ending): boolean {
    return this.rules.distinctEndings === true && this.endings.has(canonicalEndingKey(ending));
  }

  keep(chart: FullChart): void {
    this.seen.add(chart);
    if (this.rules.distinctEndings) this.endings.add(canonicalEndingKey(chart.solution));
    if (this.rules.rising) this.scores.add(chart.difficulty.score);
    this.missingKinds = this.kindsMissingWith(chart);
    this.rules.onProgress?.(++this.kept);
  }

  /** Keeps the candidate if the pack can take it, and otherwise says why not. */
  offer(slot: Slot, candidate: Candidate): FullChart | Refusal {
    const chart = chartOf(this.ids.next(slot.id), slot.shelf, candidate);
    const refusal = this.refusalOf(chart);
    if (refusal) return refusal;
    this.keep(chart);
    this.ids.use(chart.id);
    return chart;
  }

  /** Keeps the first candidate that the pack can take. */
  fill(slot: Slot, candidates: Iterable<Candidate>): FullChart | undefined {
    for (const candidate of candidates) {
      const outcome = this.offer(slot, candidate);
      if (typeof outcome !== "string") return outcome;
    }
    return undefined;
  }

  private kindsMissingWith(chart: Puzzle): ClueKind[] {
    return this.missingKinds.filter((kind) => !usesKind(chart, kind));
  }

  private refusalOf(chart: FullChart): Refusal | undefined {
    const { score } = chart.difficulty;
    if (this.seen.find(chart)) return "repeat";
    if (this.excluded.find(chart)) return "excluded";
    if (this.isSpent(chart.solution)) return "ending";
    if (this.scores.has(score) || score <= (this.floor ?? -Infinity) || score >= (this.ceiling ?? Infinity))
      return "score";
    // The last slots make up for any kinds that chance has left out, one each.
    if (this.kindsMissingWith(chart).length >= this.rules.count - this.kept) return "kind";
    if (!this.ids.turnsDown(chart)) return undefined;
    this.seen.add(chart);
    return "rejected";
  }
}
