import { describe, expect, it } from "vitest";
import { gradePuzzle } from "../../src/chart/grade.js";
import { canonicalEndingKey } from "../../src/model/orientation.js";
import { checkPack } from "../../src/pack/check-pack.js";
import { buildRecipe } from "../../src/pack/making/build-recipe.js";
import { validateRecipe } from "../../src/pack/recipe.js";
import { hasUnmarkedIsland, usesKind } from "../../src/pack/traits.js";
import { byId, codesOf, HAND_MADE, recipeOf } from "./fixtures.js";

function build(recipe, options) {
  const { pack, problems } = buildRecipe(recipe, options);
  expect(problems).toEqual([]);
  return pack;
}

const scoresOf = ({ charts }) => charts.map(({ difficulty }) => difficulty.score);
const base = build(recipeOf());
const { "book-one-002": second, ...others } = byId(base);

describe("a recipe", () => {
  it("orders a shelf by score, under ids that outlast a larger count", () => {
    const larger = build(recipeOf({ count: 5 }));
    expect(scoresOf(larger)).toEqual(scoresOf(larger).toSorted((a, b) => a - b));
    expect(byId(larger)).toMatchObject(byId(base));
    expect(build(recipeOf({ ordered: false })).charts.map(({ id }) => id)).toEqual(Object.keys(byId(base)).sort());
  });

  it.each(["id", "fingerprint"])("replaces a chart rejected by its %s, under a new id", (field) => {
    const { "book-one-002-2": replacement, ...kept } = byId(build(recipeOf({}, { reject: [second[field]] })));
    expect(kept).toEqual(others);
    expect(replacement.fingerprint).not.toBe(second.fingerprint);
  });

  it("warns of a rejection that matches nothing", () => {
    expect(buildRecipe(recipeOf({ count: 1 }, { reject: ["typo"] })).warnings).toEqual([
      expect.stringContaining("typo"),
    ]);
  });

  it("keeps a pinned chart, and only that, through a change of seed", () => {
    const pinned = { pin: [second.id] };
    expect(build(recipeOf(pinned), { current: base })).toEqual(base);
    const reseeded = build(recipeOf(pinned, { seed: "other" }), { current: base, force: true });
    expect(reseeded.charts.filter(({ id }) => id in byId(base))).toEqual([second]);
    expect(() => build(recipeOf(pinned))).toThrow("no pack yet");
  });

  it("adds a hand-made chart, solved and graded, to the count", () => {
    const { "by-hand": added, ...kept } = byId(build(recipeOf({ add: [HAND_MADE] })));
    expect(kept).toEqual(byId(base));
    expect(added).toMatchObject({ title: "By hand", shelf: "one", difficulty: { grade: "easy" } });
    expect(added.solution.slice(0, 2)).toEqual([".#.#.", "#####"]);
  });

  it.each([
    [["2 . . . .", ...HAND_MADE.rows.slice(1)], "It has no solution"],
    [["2 .", ". ."], "It has more than one solution"],
    [["1 ."], "It does not fit the shelf"],
  ])("refuses the hand-made chart %j", (rows, message) => {
    expect(() => build(recipeOf({ add: [{ id: "bad", rows }] }))).toThrow(`In shelf "one", chart "bad": ${message}`);
  });

  it("excludes earlier packs, and will not go on without them", () => {
    const recipe = recipeOf({}, { exclude: ["first.pack.json"] });
    const both = [...base.charts, ...build(recipe, { excluded: [base] }).charts];
    expect(new Set(both.map(({ fingerprint }) => fingerprint)).size).toBe(6);
    expect(() => build(recipe)).toThrow("excludes 1 pack");
  });

  it("follows a curve of scores", () => {
    const [from, , to] = scoresOf(base);
    const pack = build(recipeOf({ count: 2, curve: { from, to, tolerance: 3 } }));
    for (const [place, target] of [from, to].entries()) {
      expect(Math.abs(scoresOf(pack)[place] - target)).toBeLessThanOrEqual(3);
    }
    const shelves = [{ ...pack.promises.shelves[0], curve: { from, to: to + 20, tolerance: 3 } }];
    expect(codesOf(checkPack({ ...pack, promises: { shelves } }))).toEqual(["off-curve"]);
  });

  it("strays from a curve only as far as its tolerance", () => {
    const only = { count: 1, size: "3x3", exhaustive: true, options: { ending: ["###", "#.#", "###"] } };
    const problemsAt = (tolerance) =>
      buildRecipe(recipeOf({ ...only, curve: { from: 50, to: 50, tolerance } })).problems;
    expect(codesOf(problemsAt(3))).toEqual(["shortfall"]);
    expect(problemsAt(50)).toEqual([]);
  });

  it("rises from shelf to shelf", () => {
    const [shelf] = recipeOf({ count: 2 }).shelves;
    const shelves = [
      { ...shelf, options: { grade: "easy" } },
      { ...shelf, id: "two", size: "6x6" },
    ];
    const scores = scoresOf(build(recipeOf({}, { shelves, constraints: { rising: true } })));
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  });

  it("asks for a technique by name", () => {
    const technique = gradePuzzle(second).hardestTechnique;
    const [chart] = build(recipeOf({ count: 1, options: { technique } })).charts;
    expect(gradePuzzle(chart).techniqueCounts[technique]).toBeGreaterThan(0);
  });

  it.each([
    [{ cuont: 3 }, {}, 'In shelf "one", "cuont" is not a known field'],
    [{ options: { maxIslands: 4 } }, {}, '"options.maxIslands" is not a known field'],
    [{ size: "big" }, {}, '"size" must be WIDTHxHEIGHT'],
    [{ size: undefined }, {}, 'In shelf "one": Give a size'],
    [{ add: [{ id: "a" }] }, {}, '"add[0].rows" is missing'],
    [{ pin: [{ id: "a" }] }, {}, '"pin[0].rows" is missing'],
    [{ count: 0, pin: ["a"] }, {}, "More charts are pinned"],
    [{ pin: ["a"] }, { reject: ["a"] }, "more than once"],
    [{ curve: { from: 9, to: 1 } }, {}, "must rise"],
    [{ ordered: false }, { constraints: { rising: true } }, "needs an ordered shelf"],
    [{}, { version: 7 }, "skerry-recipe version 7"],
  ])("refuses %j %j", (shelf, rest, message) => {
    expect(() => validateRecipe(recipeOf(shelf, rest), "book.recipe.json")).toThrow(message);
    expect(() => validateRecipe(recipeOf(shelf, rest), "book.recipe.json")).toThrow(/^book\.recipe\.json: /);
  });
});

describe("an exhaustive shelf", () => {
  const shelfOf = (size, count) => ({ id: size, preset: `sashikabe-${size}`, count, exhaustive: true });

  it("finds every ending, and then says that there are no more", () => {
    const { pack, problems } = buildRecipe(
      recipeOf({}, { shelves: [shelfOf("4x4", 9)], constraints: { distinctEndings: true } }),
    );
    expect(new Set(pack.charts.map(({ solution }) => canonicalEndingKey(solution))).size).toBe(8);
    expect(problems).toMatchObject([{ message: expect.stringMatching(/8 of 9 charts .* no other chart exists/) }]);
  });

  it("comes back to an ending for other clues, where endings may repeat", () => {
    expect(build(recipeOf({}, { shelves: [shelfOf("4x4", 10)] })).charts).toHaveLength(10);
  });

  it.each(["circle", "number", "arrow"])("sees that a pack of one chart has a %s", (kind) => {
    const { charts } = build(recipeOf({}, { shelves: [shelfOf("5x4", 1)], constraints: { clueKindsUsed: [kind] } }));
    expect(usesKind(charts[0], kind)).toBe(true);
  });

  it("turns to an ending's harder charts only when its gentler ones are used", () => {
    const [{ solution }] = build(recipeOf({}, { shelves: [shelfOf("5x4", 1)] })).charts;
    const shelf = { ...shelfOf("5x4", 200), ordered: false, options: { ending: solution }, preferUpTo: "easy" };
    const { charts } = buildRecipe(recipeOf({}, { shelves: [shelf] })).pack;
    const rank = ({ difficulty }) => (difficulty.grade === "easy" ? 0 : difficulty.score);
    expect(charts.length).toBeGreaterThan(1);
    expect(charts.map(rank)).toEqual(charts.map(rank).sort((a, b) => a - b));
  });

  it("passes on the unmarked islands that a board is too small for", () => {
    const constraints = { distinctEndings: true, unmarkedCharts: 5 };
    const { charts } = build(recipeOf({}, { shelves: [shelfOf("4x4", 2), shelfOf("5x4", 6)], constraints }));
    expect(charts.filter(hasUnmarkedIsland).map(({ shelf }) => shelf)).toEqual(Array(5).fill("5x4"));
  });
});
