// The pack is the record: nothing that is done to a recipe, and no upgrade, loses a chart unasked or reuses an id.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import SHIPPED from "../../charts/island-sea.recipe.json";
import {
  buildRecipe,
  GENERATOR_VERSION,
  GRADER_VERSION,
  puzzleToRows,
  stringifyPack,
  verifyPack,
  withNewGrades,
} from "../../src/index.js";
import { attempt } from "../../src/model/problem.js";
import { findUnplaceable } from "../../src/pack/curve.js";
import { promisesOf } from "../../src/pack/recipe.js";
import { byTier } from "../support/tier.js";
import { byId, chartOf, codesOf, HAND_MADE, recipeOf } from "./fixtures.js";

const idsOf = ({ charts }) => charts.map(({ id }) => id);
const blamed = (problems) => problems.flatMap(({ chartId }) => chartId ?? []).sort();
const stored = (pack) => JSON.parse(stringifyPack(pack));
const withShelf = (recipe, place, change) => ({
  ...recipe,
  shelves: recipe.shelves.with(place, { ...recipe.shelves[place], ...change }),
});

/** A build that succeeds, verifies, and is then up to date. */
function build(recipe, current, options = {}) {
  const { pack, problems } = buildRecipe(recipe, { ...options, current });
  expect(problems).toEqual([]);
  return sound(recipe, stored(pack), options.excluded);
}

function sound(recipe, pack, excluded) {
  const verdict = verifyPack(pack);
  expect([...verdict.problems, ...verdict.charts.flatMap((chart) => chart.problems)]).toEqual([]);
  expect(buildRecipe(recipe, { current: pack, check: true, excluded }).problems).toEqual([]);
  return pack;
}

/** The pack as it looks once both versions have risen. */
function aged(pack, restamp = (difficulty) => difficulty) {
  const charts = pack.charts.map(({ generator, ...chart }) => ({
    ...chart,
    difficulty: { ...restamp(chart.difficulty), grader: GRADER_VERSION - 1 },
  }));
  const provenance = { ...pack.provenance, generator: GENERATOR_VERSION - 1, grader: GRADER_VERSION - 1 };
  return { ...pack, provenance, charts };
}

/** What an older generator made of a recipe: charts that today's would not. */
function madeLongAgo(recipe, restamp) {
  const pack = aged(build({ ...recipe, seed: "long ago" }), restamp);
  return { ...pack, provenance: { ...pack.provenance, seed: recipe.seed } };
}

/** Through the commonest scores of the small board, which are quick to hit. */
const SCORES = build(recipeOf({ count: 9 })).charts.map(({ difficulty }) => difficulty.score);
const CURVE = { from: SCORES[2], to: SCORES[5] };

it("takes a shipped recipe from draft to upgrade", () => {
  const withCounts = (...counts) => ({
    ...SHIPPED,
    shelves: SHIPPED.shelves.map((shelf, place) => ({ ...shelf, count: counts[place] })),
  });
  const draft = madeLongAgo(withCounts(4, 1, 0), ({ score }) => ({ grade: "expert", score: score + 500 }));
  const shipped = { ...draft, charts: draft.charts.with(0, { ...draft.charts[0], title: "Dawn", "x-music": "reel" }) };
  expect(build(withCounts(4, 1, 0), shipped)).toEqual(shipped);

  const extended = build(withCounts(6, 2, 0), shipped);
  expect(byId(extended)).toMatchObject(byId(shipped));
  const versions = extended.charts.map((chart) => chart.generator ?? extended.provenance.generator);
  expect(
    idsOf(extended)
      .filter((_, place) => versions[place] === GENERATOR_VERSION)
      .sort(),
  ).toEqual(["easy-005", "easy-006", "medium-002"].map((slot) => `island-sea-${slot}`));

  const { id: unloved } = shipped.charts[1];
  const recipe = { ...withCounts(6, 2, 0), reject: [unloved] };
  const replaced = build(recipe, extended);
  expect(replaced.charts.filter(({ id }) => id !== `${unloved}-2`)).toEqual(
    extended.charts.filter(({ id }) => id !== unloved),
  );

  const { regraded } = buildRecipe(recipe, { current: replaced, regrade: true });
  expect(regraded.map(({ id }) => id).sort()).toEqual(
    idsOf(shipped)
      .filter((id) => id !== unloved)
      .sort(),
  );
  const upgraded = build(recipe, replaced, { regrade: true });
  for (const { difficulty, ...rest } of replaced.charts) {
    expect(byId(upgraded)[rest.id]).toMatchObject({ ...rest, difficulty: { grader: GRADER_VERSION } });
  }
});

describe("a stored pack", () => {
  const recipe = recipeOf();
  const old = madeLongAgo(recipe);
  const largest = (chart) => Math.max(...chart.clues.map(({ value }) => value));
  const tight = Math.max(...old.charts.map(largest)) - 1;
  const stranger = { ...chartOf("mine", HAND_MADE.rows), shelf: "one" };

  it("says so when new charts are ordered among an older grader's scores", () => {
    const count = old.charts.length + 1;
    const warningsOf = (shelf, options) => buildRecipe(recipeOf(shelf), { current: old, ...options }).warnings;
    expect(warningsOf({ count })).toEqual([expect.stringContaining("--regrade")]);
    expect(warningsOf({ count }, { regrade: true })).toEqual([]);
    expect(warningsOf({ count, ordered: false })).toEqual([]);
    expect(warningsOf({})).toEqual([]);
  });

  it("is kept whole under an option that every chart meets", () => {
    expect(build(recipeOf({ options: { maxIsland: 6, maxWhatIfs: 4 } }), old).charts).toEqual(old.charts);
  });

  it.each([
    ["a lower count", recipeOf({ count: 2 }), old, ["book-one-003"]],
    ["another seed", recipeOf({ pin: ["book-one-001"] }, { seed: "new" }), old, ["book-one-002", "book-one-003"]],
    ["another id", recipeOf({}, { id: "other" }), old, idsOf(old)],
    ["another shelf", recipeOf({ id: "two" }), old, idsOf(old)],
    ["a chart added by hand", recipe, { ...old, charts: [...old.charts, stranger] }, ["mine"]],
    ["a curve", recipeOf({ curve: CURVE }), aged(old, (d) => ({ ...d, score: 999 })), idsOf(old)],
    [
      "an option",
      recipeOf({ options: { maxIsland: tight } }),
      old,
      idsOf({ charts: old.charts.filter((chart) => largest(chart) > tight) }),
    ],
  ])("loses charts to %s only by force, and only those that it names", (_, changed, current, lost) => {
    const refused = buildRecipe(changed, { current });
    expect([refused.pack, blamed(refused.problems)]).toEqual([current, lost.toSorted()]);
    const forced = build(changed, current, { force: true });
    const kept = current.charts.filter(({ id }) => !lost.includes(id));
    expect(forced.charts.filter(({ id }) => id in byId(current))).toEqual(kept);
  });

  it("is judged by today's grader for a technique that the recipe now asks for", () => {
    const { problems } = buildRecipe(recipeOf({ options: { maxIsland: 4, technique: "search" } }), { current: old });
    expect(blamed(problems)).toEqual(idsOf(old).sort());
  });

  it("loses a chart that an excluded pack has", () => {
    const excluded = [{ ...old, id: "other", charts: [old.charts[0]] }];
    const { problems } = buildRecipe({ ...recipe, exclude: ["other.json"] }, { current: old, excluded });
    expect(blamed(problems)).toEqual([old.charts[0].id]);
  });

  it("adopts a chart that was added by hand, once it is pinned", () => {
    const pack = build(recipeOf({ count: 4, pin: ["mine"] }), { ...old, charts: [...old.charts, stranger] });
    expect(byId(pack)).toMatchObject({ ...byId(old), mine: { ...stranger, difficulty: { grader: GRADER_VERSION } } });
  });

  it("gives a replacement the place that was left, on a shelf that is not ordered", () => {
    const unordered = recipeOf({ ordered: false });
    const pack = build({ ...recipeOf({ ordered: false, count: 4 }), reject: ["book-one-002"] }, madeLongAgo(unordered));
    expect(idsOf(pack)).toEqual(["001", "002-2", "003", "004"].map((slot) => `book-one-${slot}`));
  });

  it("never gives an id again, nor takes back a chart that was once rejected", () => {
    const first = build(recipe);
    const second = build({ ...recipe, reject: ["book-one-003"] }, first);
    const third = build(recipe, build(recipeOf({ count: 2 }), second, { force: true }));
    expect(idsOf(third).sort()).toEqual(["book-one-001", "book-one-002", "book-one-003-3"]);
    expect(byId(third)["book-one-003-3"].clues).not.toEqual(byId(first)["book-one-003"].clues);
  });

  it("does not give again the id of a chart that was deleted by hand", () => {
    const { id } = old.charts[0];
    expect(idsOf(build(recipe, { ...old, charts: old.charts.slice(1) }))).not.toContain(id);
  });

  it("gives a new id to other clues under the id of the recipe's own chart", () => {
    const first = build(recipeOf({ count: 0, add: [HAND_MADE] }));
    const rewritten = recipeOf({ count: 0, add: [{ ...HAND_MADE, rows: puzzleToRows(old.charts[0]) }] });
    expect(blamed(buildRecipe(rewritten, { current: first }).problems)).toEqual(["by-hand"]);
    const second = build(rewritten, first, { force: true });
    expect(idsOf(second)).toEqual(["by-hand-2"]);
    expect(build(recipeOf({ count: 0, add: [HAND_MADE] }), second, { force: true }).charts).toEqual(first.charts);
  });

  it("takes the fields of your own from the recipe, and keeps those that it has", () => {
    const own = recipeOf({ "x-colour": "teal", add: [{ ...HAND_MADE, "x-par": 30 }] }, { "x-game": { act: 1 } });
    const pack = build(own, { ...old, "x-shipped": true });
    expect(pack).toMatchObject({
      "x-game": { act: 1 },
      "x-shipped": true,
      promises: { shelves: [{ "x-colour": "teal" }] },
    });
    expect(byId(pack)["by-hand"]["x-par"]).toBe(30);
    const retitled = withShelf(own, 0, { add: [{ ...HAND_MADE, title: "Other" }] });
    expect(codesOf(buildRecipe(retitled, { current: pack }).problems)).toEqual(["would-change"]);
    expect(byId(build(retitled, pack, { force: true }))["by-hand"]).toMatchObject({ title: "Other", "x-par": 30 });
  });
});

describe("more charts leave the stored ones as they are", () => {
  const exhaustive = { preset: "sashikabe-5x4", family: undefined, size: undefined, options: {}, exhaustive: true };
  const calendar = (days) => ({ calendar: { from: "2028-02-25", days, week: Array(7).fill("one") } });

  it.each([
    ["on a curve", (count) => recipeOf({ count, curve: CURVE })],
    ["in a calendar", (days) => recipeOf({ count: undefined }, calendar(days))],
    [
      "on an exhaustive shelf, under constraints",
      (count) => recipeOf({ ...exhaustive, count }, { constraints: { distinctEndings: true, unmarkedCharts: 1 } }),
    ],
  ])("%s", (_, recipeFor) => {
    const old = madeLongAgo(recipeFor(3));
    const pack = build(recipeFor(7), old);
    expect([pack.charts.length, pack.charts.filter(({ id }) => id in byId(old))]).toEqual([7, old.charts]);
  });

  it("and a shorter curve gives up the latest of the charts that crowd it", () => {
    const wishes = [0, 0, 0, 2].map((first) => ({ first, last: first + 1, best: first }));
    expect([findUnplaceable(wishes, [1, 9, 2, 99]), findUnplaceable(wishes, [9, 1, 2, 99])]).toEqual([[1], [0]]);
  });

  it("where a respaced curve has no place for one", () => {
    const recipeFor = (count) => recipeOf({ count, curve: { from: 0, to: 1000, tolerance: 1 } });
    const old = madeLongAgo(recipeOf({ count: 3 }));
    const charts = old.charts.map((chart, place) => ({
      ...chart,
      difficulty: { ...chart.difficulty, score: place * 500 },
    }));
    const shelves = [{ ...old.promises.shelves[0], curve: recipeFor(3).shelves[0].curve }];
    const current = sound(recipeFor(3), { ...old, charts, promises: { shelves } });
    const shorter = build({ ...recipeFor(2), reject: [charts[2].id] }, current);
    expect([shorter.charts, shorter.promises.excused]).toEqual([charts.slice(0, 2), { place: [charts[1].id] }]);
  });
});

describe("a chart is held to what it was promised when it was made", () => {
  it("so a regrading keeps one whose grade has left its shelf's", () => {
    const easy = madeLongAgo(recipeOf({ options: { grade: "easy" } }), (stamp) => ({ ...stamp, grade: "hard" }));
    const recipe = recipeOf({ options: { grade: "hard" } });
    const [shelf] = easy.promises.shelves;
    const old = sound(recipe, {
      ...easy,
      promises: { shelves: [{ ...shelf, options: { ...shelf.options, grade: "hard" } }] },
    });
    const regraded = build(recipe, old, { regrade: true });
    expect(regraded.charts.map(({ id, difficulty }) => [id, difficulty.grade])).toEqual(
      idsOf(old).map((id) => [id, "easy"]),
    );
    expect(regraded.promises.excused).toEqual({ difficulty: idsOf(old) });
    expect(withNewGrades(old, regraded.charts).promises).toEqual(regraded.promises);
    expect(verifyPack({ ...regraded, promises: old.promises }).ok).toBe(false);
    expect(build(recipeOf({ options: { grade: "easy" } }), regraded).promises.excused).toBeUndefined();
    expect(
      blamed(buildRecipe(recipeOf({ options: { grade: "medium" } }), { current: regraded }).problems),
    ).toHaveLength(3);
  });

  it.each([
    ["a curve", recipeOf({ count: 4, curve: { from: SCORES[4], to: SCORES[4] + 30, tolerance: 5 } })],
    [
      "a rising pack",
      recipeOf(
        {},
        {
          constraints: { rising: true },
          shelves: ["one", "two"].map((id) => ({ ...recipeOf().shelves[0], id, count: 2 })),
        },
      ),
    ],
  ])("so a regrading keeps the charts of %s, whatever their new scores", (_, recipe) => {
    const shelves = recipe.shelves.map(({ curve, ...shelf }) => shelf);
    const plain = madeLongAgo({ ...recipe, constraints: {}, shelves });
    const charts = plain.charts.map((chart, place) => ({
      ...chart,
      difficulty: { ...chart.difficulty, score: SCORES[4] + 10 * place },
    }));
    const old = sound(recipe, { ...plain, charts, promises: promisesOf(recipe) });
    const regraded = build(recipe, old, { regrade: true });
    expect(idsOf(regraded).sort()).toEqual(idsOf(old).sort());
    expect(
      verifyPack(
        withNewGrades(
          old,
          idsOf(old).map((id) => byId(regraded)[id]),
        ),
      ).ok,
    ).toBe(true);
    const shorter = withShelf(recipe, 0, { count: recipe.shelves[0].count - 1 });
    expect(build({ ...shorter, reject: [idsOf(regraded)[0]] }, regraded).charts).toEqual(regraded.charts.slice(1));
  });

  it("so a promise with no style asks no fairness, and the shelf's new charts are fair", () => {
    const recipe = recipeOf({ family: "pairs", size: "8x8", count: 1, options: undefined });
    const touching = madeLongAgo(
      withShelf(recipe, 0, { options: { layout: ["1 1 . . . . . .", ...Array(7).fill(". . . . . . . .")] } }),
    );
    const options = { family: "pairs", width: 8, height: 8 };
    const old = { ...touching, promises: { shelves: [{ id: "one", count: 1, options, ordered: true }] } };
    expect(build(recipe, old)).toEqual(old);
    const { promises } = build(withShelf(recipe, 0, { count: 2 }), old);
    expect(promises).toMatchObject({ shelves: [{ options: { style: "mixed" } }], excused: { fairness: idsOf(old) } });
    const mixed = buildRecipe(withShelf(recipe, 0, { options: { style: "mixed" } }), { current: old });
    expect(blamed(mixed.problems)).toEqual(idsOf(old));
  });
});

it("no run of edits loses a chart unasked, or passes an id to other clues", { timeout: 120_000 }, () => {
  const shelf = { family: "nurikabe", size: "5x5", options: { maxIsland: 4 } };
  const start = recipeOf(
    {},
    {
      calendar: { from: "2028-02-25", days: 2, week: Array(7).fill("daily") },
      shelves: ["one", "two"].map((id) => ({ ...shelf, id, count: 2 })).concat({ ...shelf, id: "daily" }),
    },
  );
  const first = madeLongAgo(start);
  const pick = ({ charts }, n) => charts[n % charts.length];
  const isGiven = ({ shelves }, id) => shelves.some(({ pin }) => pin?.includes(id)) || id.startsWith("by-hand");
  const EDITS = {
    count: (recipe, n) => withShelf(recipe, n % 2, { count: Math.max(n % 5, recipe.shelves[n % 2].pin?.length ?? 0) }),
    days: (recipe, n) => ({ ...recipe, calendar: { ...recipe.calendar, days: 1 + (n % 4) } }),
    option: (recipe, n) => withShelf(recipe, n % 3, { options: { maxIsland: 3 + (n % 4) } }),
    curve: (recipe, n) => withShelf(recipe, 0, { curve: n % 3 ? { ...CURVE, tolerance: 2 + (n % 5) } : undefined }),
    order: (recipe, n) => withShelf(recipe, 1, { ordered: n % 2 === 0 }),
    seed: (recipe, n) => ({ ...recipe, seed: `seed ${n % 2}` }),
    distinct: (recipe, n) => ({ ...recipe, constraints: { distinctEndings: n % 2 === 0 } }),
    add: (recipe, n) => withShelf(recipe, 1, { add: n % 3 ? [HAND_MADE] : [] }),
    forget: (recipe) => ({ ...recipe, reject: [] }),
    reject(recipe, n, pack) {
      const { id, fingerprint } = pick(pack, n);
      return isGiven(recipe, id) ? recipe : { ...recipe, reject: [...(recipe.reject ?? []), n % 2 ? id : fingerprint] };
    },
    pin(recipe, n, pack) {
      const { id, shelf } = pick(pack, n);
      return shelf === "one" ? withShelf(recipe, 0, { pin: [id] }) : recipe;
    },
    upgrade: (recipe) => recipe,
    regrade: (recipe) => recipe,
  };
  const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(999)), {
    minLength: 6,
    maxLength: 10,
  });
  const property = fc.property(edits, (steps) => {
    let [recipe, pack] = [start, first];
    const owners = new Map(first.charts.map(({ id, fingerprint }) => [id, fingerprint]));
    for (const [name, n] of steps) {
      const edited = EDITS[name](recipe, n, pack);
      const [current, regrade] = [name === "upgrade" ? sound(recipe, aged(pack)) : pack, name === "regrade"];
      const built = attempt(() => buildRecipe(edited, { current, regrade, force: true }));
      // A pinned chart may not fit, and a request may have no charts left. Either way nothing is written.
      const excusable = edited.shelves[0].pin ? ["shortfall", "off-curve"] : ["shortfall"];
      if (built.code === "unfit-chart" || built.problems.some(({ code }) => excusable.includes(code))) continue;
      expect(built.problems).toEqual([]);
      const named = blamed(built.forced);
      if (named.length > 0)
        expect(buildRecipe(edited, { current, regrade })).toMatchObject({ pack: current, problems: built.forced });
      [recipe, pack] = [edited, sound(edited, stored(built.pack))];
      const leaves = ({ id, fingerprint }) =>
        [...named, ...(recipe.reject ?? [])].some((name) => name === id || name === fingerprint);
      for (const chart of current.charts) {
        const expected = regrade ? { ...chart, difficulty: expect.anything() } : chart;
        expect(byId(pack)[chart.id]).toEqual(leaves(chart) ? undefined : expected);
      }
      for (const { id, fingerprint } of pack.charts) {
        expect(owners.get(id) ?? fingerprint).toBe(fingerprint);
        owners.set(id, fingerprint);
      }
    }
  });
  fc.assert(property, { seed: 2027, numRuns: Number(process.env.SKERRY_RUNS ?? 1) * byTier(8, 40) });
});
