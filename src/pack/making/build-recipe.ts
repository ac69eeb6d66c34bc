import { isCurrent } from "../../chart/grade.js";
import type { Chart, Difficulty } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import { EXCUSES, type Excuse, type Pack, type PackProblem } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { findPackProblems } from "../check-pack.js";
import { findDrift } from "../drift.js";
import { excusesIn } from "../promises.js";
import { promisesOf, type Recipe, validateRecipe } from "../recipe.js";
import { packOf } from "./assemble.js";
import { type FillOptions, fillPack } from "./fill.js";
import { Ids } from "./ids.js";
import { type Keeping, keepCharts } from "./keep.js";
import { excuseLevels } from "./levels.js";
import { type Held, type Losses, laidOutBy, lossOf, planShelves } from "./plan.js";
import { isRestamped } from "./shelf.js";
import { addingPaths, runHere, type Work } from "./work.js";

export interface BuildOptions extends FillOptions {
  /** The packs that the recipe's `exclude` names, in its order. */
  readonly excluded?: readonly Pack[];
  /** The pack as it stands. Its charts are kept, and only what is empty or rejected is filled. */
  readonly current?: Pack;
  /** Drop or change the stored charts that stand in the recipe's way. */
  readonly force?: boolean;
  /** Stamp the stored charts with today's grader. */
  readonly regrade?: boolean;
  /** Generate nothing. The problems then name whatever a build would change. */
  readonly check?: boolean;
}

/** A stored chart to which today's grader gave another grade or score. */
export interface Regrading {
  readonly id: string;
  readonly before: Difficulty;
  readonly after: Difficulty;
}

export interface BuiltPack {
  /** Where the build was refused, this is `current` itself. */
  readonly pack: Pack;
  /** Why the build was refused, or where the pack falls short of the recipe. */
  readonly problems: readonly PackProblem[];
  readonly warnings: readonly string[];
  /** With `force`, what was done to the stored charts. */
  readonly forced: readonly PackProblem[];
  readonly regraded: readonly Regrading[];
}

/** The pack that a recipe describes. From nothing, it is the same each time for one version of the generator and the grader. */
export function buildRecipe(recipe: Recipe, options: BuildOptions = {}): BuiltPack {
  return runHere(planRecipe(recipe, options));
}

export function* planRecipe(recipe: Recipe, options: BuildOptions): Work<BuiltPack> {
  const { excluded = [], current, force = false, regrade = false, check = false } = options;
  const { exclude = [], reject } = validateRecipe(recipe);
  if (excluded.length !== exclude.length) {
    const message = `The recipe excludes ${countOf(exclude.length, "pack")}, but was given ${excluded.length}.`;
    throw new SkerryError("missing-exclusion", message);
  }
  const ids = new Ids(current?.provenance?.retired, reject);
  const plans = planShelves(recipe, current);
  const warnings: string[] = [];
  const conflicts = current ? findForeignness(recipe, current) : [];
  const dropped: Chart[] = [];
  const losses: Losses = {
    drop(chart, why) {
      dropped.push(chart);
      conflicts.push(lossOf("would-drop", chart, why));
    },
    change: (chart, why) => conflicts.push(lossOf("would-change", chart, why)),
  };
  const keeping: Keeping = {
    recipe,
    current,
    plans,
    campaign: promisesOf(recipe, current?.promises).campaign,
    ids,
    losses,
    excluded,
    regrade,
    warn: (text) => warnings.push(text),
  };
  yield* keepCharts(keeping);
  const refusals = [...(force ? [] : conflicts), ...(check ? findGaps(keeping, dropped.length > 0) : [])];
  if (refusals.length > 0) {
    return { pack: current ?? packOf(keeping, []), problems: refusals, warnings: [], forced: [], regraded: [] };
  }
  const held = new Map(plans.flatMap((plan) => plan.held).map((kept) => [kept.chart.id, kept]));
  for (const chart of dropped) {
    if (!held.has(chart.id)) ids.retire({ id: chart.id, fingerprint: chart.fingerprint ?? fingerprintOf(chart) });
  }
  const { charts: filled, shortfalls, needs } = yield* fillPack(keeping, options);
  // A front end that gives hints from this pack's paths needs one for each new chart too.
  const hasPaths = current?.charts.some(({ path }) => path) ?? false;
  const charts = yield* addingPaths(filled, ({ id }) => hasPaths && !held.get(id)?.stored);
  const assembled = packOf(keeping, charts, shortfalls.length > 0);
  const pack = needs ? excuseLevels(assembled, needs, keeping) : assembled;
  // Each chart has been held to its shelf's options, by its review or by the generator.
  const broken = (): PackProblem[] =>
    findPackProblems(pack, ({ difficulty }) => ({ solution: "stored", score: difficulty?.score, unmet: [] }));
  const drift = check && current ? findDrift(current, pack) : [];
  return {
    pack,
    problems: shortfalls.length > 0 ? shortfalls : [...broken(), ...drift],
    warnings: [...warnings, ...warningsOf(keeping, assembled), ...warnOfMixedScores(keeping, assembled)],
    forced: conflicts,
    regraded: [...held.values()].filter(isRestamped).flatMap(regradingOf),
  };
}

function findForeignness(recipe: Recipe, { id, provenance }: Pack): PackProblem[] {
  const foreign = (message: string): PackProblem[] => [{ code: "foreign-pack", message }];
  if (id !== recipe.id) return foreign(`The pack's id is "${id}", but the recipe's is "${recipe.id}".`);
  return provenance ? [] : foreign("The pack was not made by a recipe, or has lost its provenance.");
}

/** What a build would have to generate. */
function* findGaps({ current, plans, campaign, ids }: Keeping, isExplained: boolean): Generator<PackProblem> {
  const held = new Set(plans.flatMap((plan) => plan.held.map(({ chart }) => chart.id)));
  const rejected = current?.charts.filter((chart) => !held.has(chart.id) && ids.isRejected(chart)) ?? [];
  for (const { id } of rejected)
    yield { code: "rejected-chart", message: "The recipe rejects the chart.", chartId: id };
  for (const { promise, held, stored } of plans) {
    const isSaid =
      held.length < stored.length && stored.length >= promise.count && (isExplained || rejected.length > 0);
    if (held.length >= promise.count || isSaid) continue;
    const message = `Shelf "${promise.id}" is missing ${promise.count - held.length} of its ${countOf(promise.count, "chart")}.`;
    yield { code: "missing-chart", message };
  }
  const empty = (campaign?.levels ?? 0) - laidOutBy("campaign", plans).flatMap((plan) => plan.held).length;
  if (campaign && empty > rejected.length && !isExplained) {
    yield {
      code: "missing-chart",
      message: `The campaign is missing ${empty} of its ${countOf(campaign.levels, "level")}.`,
    };
  }
}

function regradingOf({ chart: { id, difficulty: after }, stored }: Held): Regrading[] {
  const before = stored?.difficulty;
  return before && (before.grade !== after.grade || before.score !== after.score) ? [{ id, before, after }] : [];
}

/** A campaign tells of its own excuses. */
const EXCUSED_FROM: Record<Exclude<Excuse, "lessons">, string> = {
  fairness: "the default ceilings",
  difficulty: "the difficulty that the shelf asks for",
  place: "the order or the curve of scores",
};

function* warningsOf({ current, ids, regrade }: Keeping, pack: Pack): Generator<string> {
  const hadOf = excusesIn(current?.promises);
  // Without a regrading, an old chart's excuse from fairness only spells out what its promise said.
  for (const excuse of EXCUSES.filter((kind) => kind !== "lessons").filter((kind) => regrade || kind !== "fairness")) {
    const names = pack.promises?.excused?.[excuse]?.filter((id) => !hadOf(id).includes(excuse)) ?? [];
    if (names.length === 0) continue;
    yield `Kept, and excused from ${EXCUSED_FROM[excuse]}: ${names.join(", ")}. Reject a chart to replace it.`;
  }
  // The first generator's packs kept no list of what they had rejected.
  const mayBeUnlisted = (name: string): boolean => current?.provenance?.generator === 1 && /^[0-9a-f]{16}$/.test(name);
  for (const name of ids.idleRejections()) {
    if (!mayBeUnlisted(name)) yield `The recipe rejects "${name}", but the pack has had no such chart.`;
  }
}

/** Two graders' scores are not on one scale, so a new chart that is placed among old scores may be far out of place. */
function warnOfMixedScores({ recipe, current, plans }: Keeping, { charts }: Pack): string[] {
  const stored = new Set(current?.charts.map(({ id }) => id));
  const isMixed = (run: readonly Chart[]): boolean =>
    run.some(({ id }) => !stored.has(id)) && run.some(({ difficulty }) => difficulty && !isCurrent(difficulty));
  const runs = [
    recipe.constraints?.rising ? charts : charts.filter(({ level }) => level !== undefined),
    ...plans
      .filter(({ promise }) => promise.ordered || promise.curve)
      .map(({ promise }) => charts.filter(({ shelf }) => shelf === promise.id)),
  ];
  const advice = '"skerry build --regrade" puts them on one.';
  return runs.some(isMixed)
    ? [`New charts stand by score among those of another grader, on another scale. ${advice}`]
    : [];
}
