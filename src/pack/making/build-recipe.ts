import type { Constraints, Pack, PackProblem, Promises } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { daysOf } from "../calendar.js";
import { checkPack } from "../check-pack.js";
import { createPack } from "../pack.js";
import { provenanceOf } from "../provenance.js";
import { countOfRecipe, isInCalendar, promisesOf, type Recipe, validateRecipe } from "../recipe.js";
import { type CalendarPlan, fillDays } from "./days.js";
import { proveGiven } from "./given.js";
import { Ledger } from "./ledger.js";
import { BUILD_LIMIT } from "./prove.js";
import { unmarkedQuota } from "./quota.js";
import { fillShelf, type ShelfPlan } from "./shelf.js";
import { type FullChart, tellObstacle } from "./slot.js";
import { runHere, type Work } from "./work.js";

export interface BuildOptions {
  /** The packs that the recipe's `exclude` names, in its order. */
  readonly excluded?: readonly Pack[];
  /** The pack as it stands, for charts that are pinned by id. */
  readonly current?: Pack;
  /** Told how many charts have been made. */
  readonly onProgress?: (done: number) => void;
}

export interface BuiltPack {
  readonly pack: Pack;
  /** Where the pack falls short of the recipe. */
  readonly problems: readonly PackProblem[];
  readonly warnings: readonly string[];
}

/** The pack that a recipe describes: the same each time, for one version of the generator and the grader. */
export function buildRecipe(recipe: Recipe, options: BuildOptions = {}): BuiltPack {
  return runHere(planRecipe(recipe, options));
}

export function* planRecipe(recipe: Recipe, { excluded = [], current, onProgress }: BuildOptions): Work<BuiltPack> {
  const {
    id,
    title,
    author,
    description,
    seed,
    constraints = {},
    calendar,
    reject,
    exclude = [],
  } = validateRecipe(recipe);
  if (excluded.length !== exclude.length) {
    const message = `The recipe excludes ${countOf(exclude.length, "pack")}, but was given ${excluded.length}.`;
    throw new SkerryError("missing-exclusion", message);
  }
  const plans = planShelves(recipe, current);
  const ledger = new Ledger({ ...constraints, count: countOfRecipe(recipe), excluded, reject, onProgress });
  for (const chart of plans.flatMap((plan) => plan.given)) ledger.keep(chart);
  const isDaily = ({ promise }: ShelfPlan): boolean => isInCalendar(recipe, promise.id);
  const [undated, daily] = [plans.filter((plan) => !isDaily(plan)), plans.filter(isDaily)];
  const parts = [yield* fillShelves(undated, constraints, ledger)];
  if (calendar) parts.push(yield* fillCalendar({ calendar, prefix: id, seed, shelves: daily }, ledger));
  const [charts, shortfalls] = [parts.flatMap((part) => part.charts), parts.flatMap((part) => part.shortfalls)];
  const provenance = provenanceOf(seed, excluded);
  const pack = createPack({ id, title, author, description, provenance, promises: promisesOf(recipe), charts });
  const warnings = [...ledger.idleRejections].map((name) => `The recipe rejects "${name}", but no such chart came up.`);
  const problems = shortfalls.length > 0 ? shortfalls : checkPack(pack, BUILD_LIMIT);
  return { pack: { ...pack, promises: cheapPromisesOf(recipe) }, problems, warnings };
}

interface Part {
  readonly charts: readonly FullChart[];
  readonly shortfalls: readonly PackProblem[];
}

function* fillShelves(plans: readonly ShelfPlan[], constraints: Constraints, ledger: Ledger): Work<Part> {
  let charts: FullChart[] = [];
  const shortfalls: PackProblem[] = [];
  for (const [place, plan] of plans.entries()) {
    const quota = unmarkedQuota(constraints.unmarkedCharts, charts, plans.slice(place));
    const shelf = yield* fillShelf(plan, ledger, quota);
    charts = charts.concat(shelf.charts);
    if (constraints.rising) ledger.floor = charts.at(-1)?.difficulty.score;
    if (!shelf.obstacle) continue;
    const found = `${shelf.charts.length} of ${countOf(plan.promise.count, "chart")}`;
    shortfalls.push({
      code: "shortfall",
      message: `Found ${found} for shelf "${plan.promise.id}": ${tellObstacle(shelf)}`,
    });
  }
  return { charts, shortfalls };
}

function* fillCalendar(plan: CalendarPlan, ledger: Ledger): Work<Part> {
  const filling = yield* fillDays(plan, ledger);
  const { charts } = filling;
  if (!filling.obstacle) return { charts, shortfalls: [] };
  const { date, shelf } = daysOf(plan.calendar)[charts.length];
  const message = `Found no chart for ${date} from shelf "${shelf}": ${tellObstacle(filling)}`;
  return { charts, shortfalls: [{ code: "shortfall", message }] };
}

/** `minimal` costs a solve for every clue, so a build proves it and spares each later `verify`. */
function cheapPromisesOf(recipe: Recipe): Promises {
  const promises = promisesOf(recipe);
  const shelves = promises.shelves.map((shelf) => {
    const { minimal, ...options } = shelf.options;
    return { ...shelf, options };
  });
  return { ...promises, shelves };
}

function planShelves(recipe: Recipe, current: Pack | undefined): ShelfPlan[] {
  return promisesOf(recipe).shelves.map((promise, place) => {
    const { id, exhaustive = false, preferUpTo, pin = [], add = [] } = recipe.shelves[place];
    const given = [...pin, ...add].map((chart) => proveGiven(chart, promise, current));
    return { promise, prefix: `${recipe.id}-${id}`, seed: `${recipe.seed}/${id}`, exhaustive, preferUpTo, given };
  });
}
