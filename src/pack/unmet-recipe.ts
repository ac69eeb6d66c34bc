import type { Chart } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { differingFields } from "../model/json.js";
import { isGiven } from "../model/options.js";
import type { Pack, ShelfPromise } from "../model/pack.js";
import { countOf } from "../model/text.js";
import { givenIds, isStyleless, layoutOf, promisesOf, type Recipe, type ShelfRecipe } from "./recipe.js";

/**
 * What a pack lacks of what its recipe asks for. Nothing is solved: a pack that makes the recipe's promises is held to
 * them by `verifyPack`.
 */
export function* findUnmetRecipe(recipe: Recipe, { id, promises, charts }: Pack): Generator<string> {
  if (id !== recipe.id) return yield `Its id is "${id}", not "${recipe.id}".`;
  const { shelves, ...constraints } = promisesOf(recipe, promises);
  if (!promises) yield "It has no promises.";
  for (const name of promises ? lackedBy(promises, constraints) : [])
    yield `It does not promise the recipe's "${name}".`;
  const counts = new Map<string | undefined, number>();
  for (const { shelf } of charts) counts.set(shelf, (counts.get(shelf) ?? 0) + 1);
  for (const [place, asked] of shelves.entries()) {
    const held = counts.get(asked.id) ?? 0;
    const promised = promises?.shelves?.find((shelf) => shelf.id === asked.id);
    const lacks = promised ? lacksOf(promised, asked, recipe.shelves[place]) : [];
    if (held !== asked.count && layoutOf(recipe, asked.id) !== "campaign")
      yield `Shelf "${asked.id}" holds ${countOf(held, "chart")}, not ${asked.count}.`;
    else if (promises && !promised) yield `It promises nothing of shelf "${asked.id}".`;
    if (lacks.length > 0) yield `Shelf "${asked.id}" does not promise the recipe's ${lacks.join(", ")}.`;
  }
  const levels = charts.filter(({ level }) => level !== undefined).length;
  if (recipe.campaign && levels !== recipe.campaign.levels)
    yield `It has ${countOf(levels, "level")}, not ${recipe.campaign.levels}.`;
  const rejected = new Set(recipe.reject);
  const given = new Set(recipe.shelves.flatMap(givenIds));
  const shelved = new Set<string | undefined>(shelves.map((shelf) => shelf.id));
  const faults: Record<string, (chart: Chart) => boolean> = {
    "On no shelf of the recipe": ({ shelf }) => !shelved.has(shelf),
    "With no solution": ({ solution }) => !solution,
    "With no grade": ({ difficulty }) => !difficulty,
    Rejected: (chart) =>
      rejected.size > 0 && !given.has(chart.id) && (rejected.has(chart.id) || rejected.has(fingerprintOf(chart))),
  };
  for (const [fault, has] of Object.entries(faults)) {
    const [first, ...others] = charts.filter(has);
    if (first)
      yield `${fault}: "${first.id}"${others.length > 0 ? ` and ${countOf(others.length, "other chart")}` : ""}.`;
  }
}

/** A pack never promises `minimal`, and an old shelf may name no style. */
function lacksOf(promised: ShelfPromise, { options, ordered, curve }: ShelfPromise, shelf: ShelfRecipe): string[] {
  const style = promised.options.style === undefined && isStyleless(shelf) ? undefined : options.style;
  return [
    ...lackedBy(promised.options, { ...options, style, minimal: undefined }),
    ...lackedBy<Partial<ShelfPromise>>(promised, { ordered, curve }),
  ];
}

function lackedBy<T extends object>(held: T, asked: T): string[] {
  return differingFields(held, asked).filter((name) => isGiven(asked[name]));
}
