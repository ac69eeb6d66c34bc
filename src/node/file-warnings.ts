// What `verify` finds in the files that it was given, beyond each pack's own faults: damage, and what went unchecked.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findFlaws } from "../chart/check.js";
import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { INDEX_FILE } from "../pack/pack-index.js";
import { validateRecipe } from "../pack/recipe.js";
import { ChartSet } from "../pack/repeats.js";
import { describePartialJob, findPartialJobs, jobOf } from "../pack/shards.js";
import { findUnmetRecipe } from "../pack/unmet-recipe.js";
import type { Input, Inputs } from "./inputs.js";
import { packPathOf, readDocument, recipeBeside, recipesIn } from "./library.js";
import type { FileWarning } from "./results.js";

type PackInput = Input & { readonly pack: Pack };

/** The warnings that are matters of taste or guesses, and the signs that some of a library is lost, which fail any check. */
export function examineFiles({ inputs, folders, passedOver }: Inputs): {
  warnings: FileWarning[];
  damage: FileWarning[];
} {
  // A file that is named twice is still one file.
  const files = [...new Map(inputs.map((input) => [resolve(input.source), input])).values()];
  const packs = files.filter((input): input is PackInput => input.pack !== undefined);
  const searched = [...new Set(folders)];
  const ofReading = [...warningsOfReading(files), ...searched.flatMap(warningsOfIndex)];
  const isDamage = ({ code }: FileWarning): boolean => code === "repeated-key";
  return {
    warnings: [...passedOver, ...ofReading.filter((warning) => !isDamage(warning)), ...findSharedCharts(packs)],
    damage: [
      ...ofReading.filter(isDamage),
      ...packs.flatMap(findLostParts),
      ...findLoneShards(packs, folders),
      ...packs.flatMap(holdToRecipe),
      ...searched.flatMap(findUnbuiltRecipes),
    ],
  };
}

export function warningsOfReading(inputs: readonly Input[]): FileWarning[] {
  return inputs.flatMap(({ source, warnings }) => warnings.map((warning) => placed(warning, source)));
}

/** A reader's warning begins with its place. */
function placed({ code, message }: Problem, source: string): FileWarning {
  const place = message.startsWith(source) && /^(?::(\d+))?(?::\d+)?: /.exec(message.slice(source.length));
  if (!place) return { code, message, source };
  return { code, message: message.slice(source.length + place[0].length), source, line: Number(place[1]) || undefined };
}

function findLostParts({ source, pack }: PackInput): FileWarning[] {
  const warnings = (pack.partialJobs ?? []).map(
    (job): FileWarning => ({
      code: "missing-shard",
      message: `The pack is a merge that lacks a shard. ${describePartialJob(job)}`,
      source,
    }),
  );
  // A job with fewer charts than shards leaves some shards empty.
  if (pack.charts.length > 0 || pack.provenance?.shard) return warnings;
  return [{ code: "empty-pack", message: "The pack has no charts.", source }, ...warnings];
}

/** A shard that is named on its own is meant to be one. A folder is taken to hold the whole of a job. */
function findLoneShards(packs: readonly PackInput[], folders: readonly string[]): FileWarning[] {
  const searched = new Set(folders.map((folder) => resolve(folder)));
  const shards = packs.filter(({ pack }) => pack.provenance?.shard);
  return findPartialJobs(shards.map(({ pack }) => pack)).flatMap((job): FileWarning[] => {
    const found = shards.find(({ source, pack }) => searched.has(resolve(dirname(source))) && jobOf(pack) === job.job);
    const message = `The pack is a shard of a job that is not whole. ${describePartialJob(job)}`;
    return found ? [{ code: "missing-shard", message, source: found.source }] : [];
  });
}

/** One warning for each two packs that have charts in common, at the first of those in the later pack. */
function* findSharedCharts(packs: readonly PackInput[]): Generator<FileWarning> {
  if (packs.length < 2) return;
  const seen = new ChartSet<Chart>();
  const homes = new Map<Chart, string>();
  for (const { source, pack, entries } of packs) {
    const shared = new Map<string, { chart: Chart; earlier: Chart; others: number }>();
    for (const chart of pack.charts.filter((chart) => findFlaws(chart).length === 0)) {
      homes.set(chart, source);
      const earlier = seen.add(chart) ?? chart;
      const home = homes.get(earlier) ?? source;
      const first = shared.get(home);
      if (first) first.others++;
      else if (home !== source) shared.set(home, { chart, earlier, others: 0 });
    }
    for (const [home, { chart, earlier, others }] of shared) {
      const more = others > 0 ? ` The two packs share ${countOf(others, "more chart")}.` : "";
      const message = `Chart "${chart.id}" is "${earlier.id}" of ${home}, perhaps rotated or reflected.${more}`;
      const entry = entries.find((entry) => "chart" in entry && entry.chart === chart);
      yield {
        code: "shared-chart",
        message,
        source,
        line: entry && "chart" in entry ? entry.location.line : undefined,
      };
    }
  }
}

/** NAME.pack.json must meet the NAME.recipe.json beside it, if there is one. */
function holdToRecipe({ source, pack }: PackInput): FileWarning[] {
  const path = recipeBeside(source);
  if (!path) return [];
  const recipe = attempt(() => readDocument(path, validateRecipe));
  if (recipe instanceof SkerryError) return [placed(recipe, path)];
  const lacks = [...findUnmetRecipe(recipe, pack)];
  const advice = 'Restore the pack, or if the recipe has changed, run "skerry build".';
  const message = [`The pack does not meet ${basename(path)}. ${advice}`, ...lacks].join("\n");
  return lacks.length > 0 ? [{ code: "unmet-recipe", message, source }] : [];
}

function findUnbuiltRecipes(folder: string): FileWarning[] {
  return recipesIn(folder)
    .filter((source) => !existsSync(packPathOf(source)))
    .map((source): FileWarning => {
      const message = `The recipe has no pack: there is no ${basename(packPathOf(source))} beside it.`;
      return { code: "unbuilt-recipe", message, source };
    });
}

function warningsOfIndex(folder: string): FileWarning[] {
  const source = join(folder, INDEX_FILE);
  const warnings: FileWarning[] = [];
  const onWarning = (warning: Problem): number => warnings.push(placed(warning, source));
  // Its other faults are for the check of the index to report.
  attempt(() => readDocument(source, () => {}, onWarning));
  return warnings;
}
