import { GENERATOR_VERSION } from "../../chart/generate.js";
import type { Chart } from "../../model/chart.js";
import type { Excuse, Pack, Promises, Provenance } from "../../model/pack.js";
import { createPack, ownFieldsOf } from "../pack.js";
import { listExcused } from "../promises.js";
import { provenanceOf } from "../provenance.js";
import { promisesOf } from "../recipe.js";
import type { Keeping } from "./keep.js";
import type { ShelfPlan } from "./plan.js";
import type { FullChart } from "./slot.js";

/** The pack round its charts: the heading, the provenance and the promises. */
export function packOf(keeping: Keeping, filled: readonly FullChart[], isShort = false): Pack {
  const { recipe, current, plans, ids, excluded, regrade } = keeping;
  const { id, title, author, description, seed } = recipe;
  const held = new Map(plans.flatMap((plan) => plan.held).map((kept) => [kept.chart.id, kept]));
  const today = provenanceOf(seed, excluded);
  const hasStored = [...held.values()].some(({ stored }) => stored);
  const { generator, grader } = (hasStored && current?.provenance) || today;
  const retired = ids.listRetired();
  const provenance: Provenance = {
    ...today,
    generator,
    grader: regrade ? today.grader : grader,
    ...(retired.length > 0 && { retired }),
    ...(isShort && { short: true }),
  };
  // The new charts name their generator, so that the stored ones stay as they are to the byte.
  const charts = filled.map((chart) =>
    held.has(chart.id) || generator === GENERATOR_VERSION ? chart : { ...chart, generator: GENERATOR_VERSION },
  );
  const own = { ...(current && "$schema" in current && { $schema: current.$schema }), ...ownFieldsOf(current) };
  const promises = storedPromisesOf(keeping, charts);
  return createPack({ ...own, ...ownFieldsOf(recipe), id, title, author, description, provenance, promises, charts });
}

function storedPromisesOf({ recipe, plans, current }: Keeping, charts: readonly Chart[]): Promises {
  const excuses = new Map<string, Excuse[]>();
  const shelves = plans.map((plan) => {
    // `minimal` costs a solve for every clue, so a build proves it and spares each later `verify`.
    const { minimal, style, ...options } = plan.promise.options;
    const isAsOld = keepsNoStyle(plan);
    for (const { chart, excuses: own } of plan.held) {
      excuses.set(
        chart.id,
        [...own].filter((excuse) => !(isAsOld && excuse === "fairness")),
      );
    }
    return {
      ...plan.promise,
      ...(plan.layout === "campaign" && { count: charts.filter(({ shelf }) => shelf === plan.promise.id).length }),
      options: isAsOld ? options : { ...options, style },
      ...ownFieldsOf(plan.before),
      ...ownFieldsOf(plan.promise),
    };
  });
  const excused = listExcused(charts, (id) => excuses.get(id) ?? []);
  return { ...promisesOf(recipe, current?.promises), shelves, ...(excused && { excused }) };
}

/** A promise with no style sets no ceilings. It stands until the shelf gains a chart, or is given a style. */
function keepsNoStyle({ before, isStyleless, held, promise }: ShelfPlan): boolean {
  const isAllStored = held.length === promise.count && held.every(({ stored }) => stored);
  return before !== undefined && before.options.style === undefined && isStyleless && isAllStored;
}
