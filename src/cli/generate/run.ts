import { basename } from "node:path";
import { readEnding, readLayout } from "../../formats/drawing.js";
import type { GridOptions } from "../../formats/reading.js";
import type { Size } from "../../model/chart.js";
import { sizeOf } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import type { Pack, PackHeading, Shard } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { runWork } from "../../node/generate.js";
import { readFiles, readText } from "../../node/inputs.js";
import { allChartsOf } from "../../node/sources.js";
import { type PackRequest, planPack, slotsOf } from "../../pack/making/generate-pack.js";
import { createPack } from "../../pack/pack.js";
import { resolveOptions } from "../../pack/presets.js";
import { packChunks } from "../../pack/stringify.js";
import { writeResult } from "../shared/output.js";
import { refuseOverwrite } from "../shared/overwrite.js";
import { withProgress } from "../shared/progress.js";
import { advised } from "../shared/remedies.js";
import { resume } from "../shared/resume.js";
import { fail, note } from "../shared/terminal.js";
import { refuseRecord } from "./record.js";
import { withSignsOfLife } from "./signs-of-life.js";

type ChartFlags = Partial<Omit<ChartOptions, "ending" | "layout">> & {
  readonly preset?: string;
  readonly size?: Size;
  readonly ending?: string;
  readonly layout?: string;
  readonly digits?: GridOptions["digits"];
};

export interface GenerateCommandOptions extends ChartFlags, Partial<PackHeading> {
  readonly count: number;
  readonly seed?: string;
  readonly shard?: Shard;
  readonly exclude?: readonly string[];
  readonly timeout?: number;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runGenerate(command: GenerateCommandOptions): Promise<void> {
  const { count, seed, shard, exclude = [], timeout, jobs, output, id, title, author, ...flags } = command;
  refuseOverwrite([flags.ending ?? [], flags.layout ?? []].flat(), output);
  await refuseRecord(output);
  const options = await chartOptionsOf(flags);
  const request: PackRequest = {
    options,
    count,
    seed,
    shard,
    timeoutSeconds: timeout,
    id,
    title,
    author,
    exclude: await readExcluded(exclude, options, output),
  };
  // The time limit changes no chart, so it may be raised for the rest.
  const checkpoint = await resume({ ...request, timeoutSeconds: undefined, exclude }, output);
  const seeded = { ...request, seed: seed ?? checkpoint?.seed };
  const total = slotsOf(request).count;
  const { pack, shortfall, addedClues } = await withProgress("Generating", total, (onProgress) =>
    withSignsOfLife(total, onProgress, (listeners) =>
      runWork(planPack({ ...seeded, ...listeners }), { jobs }, checkpoint),
    ),
  );
  if (addedClues?.some((added) => added > 0)) note(describeAdded(addedClues));
  if (shortfall) fail(shortfall);
  if (shortfall && pack.charts.length === 0) return checkpoint?.discard();
  const file = await writeResult(packChunks(pack), output);
  checkpoint?.discard();
  if (file === "-") return;
  const chosen = seed === undefined ? ` The seed was ${pack.provenance?.seed}.` : "";
  if (process.stderr.isTTY || shortfall) note(`Wrote ${countOf(pack.charts.length, "chart")} to ${file}.${chosen}`);
}

function describeAdded(addedClues: readonly number[]): string {
  const sorted = addedClues.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const added = `${least < most ? `from ${least} to ` : ""}${countOf(most, "clue")}`;
  return `Added ${added} to the layout${sorted.length > 1 ? " in each chart" : ""}. --exact-layout adds none.`;
}

async function chartOptionsOf({ preset, size, digits, ...flags }: ChartFlags): Promise<ChartOptions> {
  const ending = await readDrawing(flags.ending, readEnding, digits);
  const layout = await readDrawing(flags.layout, readLayout, digits);
  const drawn = ending ? sizeOf(ending) : layout && { width: layout[0].split(" ").length, height: layout.length };
  return resolveOptions(preset, { ...flags, ...(size ?? drawn), ending, layout });
}

async function readDrawing<T>(
  source: string | undefined,
  read: (text: string, options: GridOptions) => T,
  digits: GridOptions["digits"],
): Promise<T | undefined> {
  if (source === undefined) return undefined;
  const text = await readText(source);
  const drawing = attempt(() => read(text, { source, digits }));
  if (!(drawing instanceof SkerryError)) return drawing;
  // Of the options for reading, this command has only --digits.
  throw advised(
    drawing,
    ({ digits }) => digits !== undefined && !(attempt(() => read(text, { digits })) instanceof SkerryError),
  );
}

/** Unlike other inputs, these must be readable whole, or a chart that should be left out might come again. */
async function readExcluded(paths: readonly string[], { family }: ChartOptions, output?: string): Promise<Pack[]> {
  const inputs = await readFiles(paths, { family });
  refuseOverwrite(
    inputs.map(({ source }) => source),
    output,
  );
  return inputs.map((input) => {
    const charts = allChartsOf(input);
    return input.pack ?? createPack({ id: basename(input.source), title: "", charts });
  });
}
