import type { ChartFormat } from "../../formats/names.js";
import { stemOf } from "../../formats/reading.js";
import { chartsFitForPack, type WriteOptions, writeCharts } from "../../formats/write.js";
import type { Chart } from "../../model/chart.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import type { Content } from "../../node/files.js";
import type { Input, InputOptions } from "../../node/inputs.js";
import { chartsOf } from "../../node/sources.js";
import { mergePacks } from "../../pack/merge.js";
import { createPack } from "../../pack/pack.js";
import { withoutSolution, withoutSolutions } from "../../pack/players.js";
import { packChunks } from "../../pack/stringify.js";
import { withAdvice } from "../shared/advice.js";
import { loadCharts } from "../shared/load.js";
import { writeResult } from "../shared/output.js";
import { unlessLossy } from "../shared/overwrite.js";
import { fail, warn } from "../shared/terminal.js";
import { writeByDate } from "./by-date.js";
import { completeCharts, completePack, type WorkOptions, withAnswers, withPaths } from "./complete.js";

export interface ConvertOptions extends InputOptions, WorkOptions {
  readonly to: ChartFormat;
  readonly complete?: boolean;
  readonly solutions: boolean;
  readonly id?: string;
  readonly title?: string;
  readonly byDate?: string;
  readonly output?: string;
}

export async function runConvert(paths: readonly string[], options: ConvertOptions): Promise<void> {
  if (options.to !== "pack" && (options.id ?? options.title) !== undefined) {
    throw new SkerryError("conflicting-options", "--id and --title name a pack, so they need --to pack.");
  }
  if (options.to !== "pack" && options.byDate !== undefined) {
    throw new SkerryError("conflicting-options", "--by-date writes packs, so it needs --to pack.");
  }
  if (options.withHints && options.to !== "pack") {
    throw new SkerryError("conflicting-options", "Only a pack has a place for hints, so --with-hints needs --to pack.");
  }
  if (options.withHints && !options.solutions) {
    throw new SkerryError(
      "conflicting-options",
      "Hints give the solution away, so --with-hints cannot go with --no-solutions.",
    );
  }
  const { charts, inputs } = await loadCharts(paths, { ...options, keepsCharts: true });
  let refusals = 0;
  const onRefused = ({ message }: SkerryError): void => {
    refusals++;
    fail(message);
  };
  const pack = options.to === "pack" ? await asPack(inputs, options, { onRefused }) : undefined;
  if (pack && options.byDate !== undefined) {
    return writeByDate(
      pack,
      options.byDate,
      inputs.map(({ source }) => source),
    );
  }
  const content = pack ? packChunks(pack) : await asText(charts, options, { onRefused });
  if (refusals > 0 && refusals >= charts.length) return;
  await writeResult(await unlessLossy(content, inputs, { ...options, changes: changesAsked(options) }), options.output);
}

function changesAsked({ complete, withHints, solutions }: ConvertOptions): (keyof Chart)[] {
  if (complete) return ["solution", "difficulty", "fingerprint", "path", "pathGrader"];
  if (withHints) return ["path", "pathGrader"];
  return solutions ? [] : ["solution", "path", "pathGrader"];
}

async function asText(charts: readonly Chart[], options: ConvertOptions, writeOptions: WriteOptions): Promise<Content> {
  const needsAnswers = options.to === "penpa" && options.solutions && !options.complete;
  const ready = needsAnswers ? await withAnswers(charts, options) : await finish(charts, options);
  const { text, warnings } = writeCharts(ready, options.to, writeOptions);
  for (const warning of warnings) warn(withAdvice(warning));
  return text;
}

async function asPack(inputs: readonly Input[], options: ConvertOptions, writeOptions: WriteOptions): Promise<Pack> {
  const filled = inputs.filter(({ pack, entries }) => entries.length > 0 || (pack && options.chart === undefined));
  const name = stemOf(filled.length === 1 ? filled[0].source : (options.output ?? "charts"));
  const packs = filled.map((input) => {
    if (input.pack && options.chart === undefined) return input.pack;
    // One chart out of a pack keeps none of the pack's promises.
    const { provenance, promises, ...heading } = input.pack ?? createPack({ id: name, title: name, charts: [] });
    return { ...heading, charts: chartsFitForPack(chartsOf(input), writeOptions) };
  });
  const merged = mergePacks(packs, warn);
  warnOfLostFields(packs, merged);
  const { id = merged.id, title = merged.title } = options;
  const named = { ...merged, id, title };
  const finishPack = options.complete ? completePack : options.withHints ? withPaths : undefined;
  const pack = finishPack ? await finishPack(named, options) : named;
  return options.solutions ? pack : withoutSolutions(pack);
}

function warnOfLostFields(packs: readonly Pack[], merged: Pack): void {
  const has = (pack: Pack, key: string): boolean => pack[key as keyof Pack] !== undefined;
  const lost = packs.flatMap((pack) => Object.keys(pack).filter((key) => has(pack, key) && !has(merged, key)));
  if (lost.length > 0) warn(`The new pack does not keep these fields of its inputs: ${[...new Set(lost)].join(", ")}.`);
}

async function finish(charts: readonly Chart[], options: ConvertOptions): Promise<readonly Chart[]> {
  const completed = options.complete ? await completeCharts(charts, options) : charts;
  return options.solutions ? completed : completed.map(withoutSolution);
}
