import { findFlaws } from "../../chart/check.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import type { Pack, PackProblem } from "../../model/pack.js";
import { findDrift } from "../drift.js";
import { givenIds, promisesOf, type Recipe } from "../recipe.js";
import { chartsIn } from "../repeats.js";
import { verifyPack } from "../verify-pack.js";
import { readGiven } from "./given.js";
import { BUILD_LIMIT } from "./prove.js";

/** Holds a pack to its recipe without making it again, as one must where another version of the generator made it. */
export function auditPack(recipe: Recipe, pack: Pack, excluded: readonly Pack[]): PackProblem[] {
  const { id, title, author, description, seed } = recipe;
  const provenance = pack.provenance && { ...pack.provenance, seed };
  const verdict = verifyPack({ ...pack, promises: promisesOf(recipe) }, BUILD_LIMIT);
  return [
    ...findDrift(pack, { ...pack, id, title, author, description, provenance }),
    ...verdict.charts.flatMap((chart) => chart.problems.map((found) => ({ ...found, chartId: chart.id }))),
    ...verdict.problems,
    ...findUnwanted(recipe, pack, excluded),
    ...findMissing(recipe, pack),
  ];
}

function* findUnwanted({ reject, shelves }: Recipe, pack: Pack, excluded: readonly Pack[]): Generator<PackProblem> {
  const rejected = new Set(reject);
  const barred = chartsIn(excluded);
  const given = new Set(shelves.flatMap(givenIds));
  for (const chart of pack.charts.filter((held) => !given.has(held.id) && findFlaws(held).length === 0)) {
    if (rejected.has(chart.id) || rejected.has(fingerprintOf(chart))) {
      yield { code: "rejected-chart", message: "The recipe rejects the chart.", chartId: chart.id };
    }
    if (barred.find(chart)) {
      yield { code: "excluded-chart", message: "The chart is in an excluded pack.", chartId: chart.id };
    }
  }
}

function* findMissing(recipe: Recipe, pack: Pack): Generator<PackProblem> {
  const fingerprints = new Map(pack.charts.map((chart) => [chart.id, fingerprintOf(chart)]));
  for (const [place, { options }] of promisesOf(recipe).shelves.entries()) {
    const { pin = [], add = [] } = recipe.shelves[place];
    for (const chart of [...pin, ...add].map((given) => readGiven(given, options.family, pack))) {
      if (fingerprints.get(chart.id) === fingerprintOf(chart)) continue;
      yield { code: "missing-chart", message: "The pack lacks the chart as the recipe gives it.", chartId: chart.id };
    }
  }
}
