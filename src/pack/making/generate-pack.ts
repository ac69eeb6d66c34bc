import { checkTimeLimit } from "../../chart/deadline.js";
import { checkChartOptions } from "../../chart/generate.js";
import { layoutOf } from "../../engines/generator/request.js";
import { familyOf } from "../../families/registry.js";
import type { ChartOptions } from "../../model/options.js";
import { MAX_COUNT, type Pack, type PackHeading, type Shard } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { createPack, validatePack } from "../pack.js";
import { tidyOptions } from "../presets.js";
import { provenanceOf } from "../provenance.js";
import { slotId } from "../slot-ids.js";
import { Ledger } from "./ledger.js";
import { fillBySampling } from "./sampled.js";
import { type Slot, tellObstacle } from "./slot.js";
import { runHere, type Work } from "./work.js";

export interface PackRequest extends Partial<PackHeading> {
  readonly options: ChartOptions;
  readonly count: number;
  /** Left out, one is chosen. The pack's provenance records it. */
  readonly seed?: string;
  /** Make only this part of the charts. */
  readonly shard?: Shard;
  /** Packs whose charts must not come again. */
  readonly exclude?: readonly Pack[];
  /** Told how many charts have been made. */
  readonly onProgress?: (done: number) => void;
  /** Called many times a second while this thread searches, so that a long search can show that it is alive. */
  readonly onPulse?: () => void;
  /** For the whole pack; no limit by default. The charts found by then are kept, and the rest are a shortfall. */
  readonly timeoutSeconds?: number;
}

export interface MadePack {
  readonly pack: Pack;
  /** Where the request could not be met: how many charts were found, and why there are no more. */
  readonly shortfall?: string;
  /** With a layout: for each chart, how many clues it has beyond the layout's. */
  readonly addedClues?: readonly number[];
}

/** A pack of unique, graded charts with no repeats. The same request gives the same pack, and a larger count extends it. */
export function generatePack(request: PackRequest): MadePack {
  return runHere(planPack(request));
}

export function* planPack(request: PackRequest): Work<MadePack> {
  checkRequest(request);
  const { options } = request;
  const until = Date.now() + 1000 * (request.timeoutSeconds ?? Infinity);
  const { onPulse, seed = chooseSeed(), shard, exclude = [], author, description, onProgress } = request;
  const shelf = `${options.width}x${options.height}`;
  const { id = `${options.family}-${shelf}`, title = `${familyOf(options.family).name} ${shelf}` } = request;
  const provenance = provenanceOf(seed, exclude, shard);
  const packOf = (charts: Pack["charts"], promised: ChartOptions): Pack => {
    const promises = { shelves: [{ id: shelf, count: charts.length, options: promised }] };
    return createPack({ id, title, author, description, provenance, promises, charts });
  };
  // A heading or an option that the schema refuses should fail before the work, and not after.
  validatePack(packOf([], options));
  const { first, count } = slotsOf(request);
  const slotAt = (index: number): Slot => ({ id: slotId(id, index), shelf, index, options });
  const slots = Array.from({ length: count }, (_, index) => slotAt(first + index));
  const ledger = new Ledger({ count, excluded: exclude, onProgress });
  const filling = yield* fillBySampling(slots, { seed, until, onPulse }, ledger);
  const { charts } = filling;
  const { clues, marked } = layoutOf(options);
  return {
    pack: packOf(charts, tidyOptions(options)),
    ...(filling.obstacle && {
      shortfall: `Found ${charts.length} of ${countOf(count, "chart")}: ${tellObstacle(filling)}`,
    }),
    ...(options.layout && { addedClues: charts.map((chart) => chart.clues.length - clues.length - marked.length) }),
  };
}

/** A shard is a run of slots, so the shards in order are the whole job. */
export function slotsOf({ count, shard }: PackRequest): { first: number; count: number } {
  const { index, of } = shard ?? { index: 1, of: 1 };
  const first = Math.floor(((index - 1) * count) / of);
  return { first, count: Math.floor((index * count) / of) - first };
}

function checkRequest({ options, count, seed, shard, timeoutSeconds = Infinity }: PackRequest): void {
  checkChartOptions(options);
  checkTimeLimit(timeoutSeconds);
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT) {
    throw new SkerryError("bad-count", `The count must be a whole number from 1 to ${MAX_COUNT}, not ${count}.`);
  }
  if (shard && shard.index > shard.of) {
    throw new SkerryError("bad-shard", `There is no shard ${shard.index} of ${shard.of}.`);
  }
  if (shard && seed === undefined) {
    throw new SkerryError("missing-option", "A shard needs a seed, the same for every shard of the job.");
  }
}

function chooseSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
