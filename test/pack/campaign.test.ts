import { describe, expect, it } from "vitest";
import { cellsLeftBy } from "../../src/chart/lessons.js";
import { syllabusOf } from "../../src/families/registry.js";
import {
  buildRecipe,
  checkPack,
  explainPuzzle,
  GRADER_VERSION,
  gradePuzzle,
  hint,
  listTechniques,
  puzzleToRows,
  stringifyPack,
  validateRecipe,
  verifyPack,
  withoutSolutions,
} from "../../src/index.js";
import { targetAt } from "../../src/pack/campaign/plan.js";
import { diffPacks } from "../../src/pack/diff.js";
import { findUnmetRecipe } from "../../src/pack/unmet-recipe.js";
import { FAMILY_IDS } from "../support/families.js";
import { codesOf, HAND_MADE, recipeOf } from "./fixtures.js";

const SHELVES = [
  { id: "cove", family: "nurikabe", size: "5x5" },
  { id: "bay", family: "nurikabe", size: "6x6", "x-music": "harp" },
  { id: "yard", family: "sashikabe", size: "5x5" },
];
const CAMPAIGN = {
  levels: 12,
  curve: { from: 6, to: 10 },
  breatherEvery: 6,
  teach: true,
  shelves: ["cove", "bay", "yard"],
};

const recipeWith = (campaign = {}, rest = {}) =>
  recipeOf({}, { id: "trip", "x-studio": "ours", campaign: { ...CAMPAIGN, ...campaign }, shelves: SHELVES, ...rest });
const withCove = (fields) => ({ shelves: SHELVES.with(0, { ...SHELVES[0], ...fields }) });
const idsOf = ({ charts }) => charts.map(({ id }) => id);
const withChart = (pack, id, change) => ({
  ...pack,
  charts: pack.charts.map((chart) => (chart.id === id ? { ...chart, ...change } : chart)),
});

/** A build that succeeds, verifies, meets its recipe and is then up to date. */
function build(recipe, current, options = {}) {
  const { pack: built, problems, warnings } = buildRecipe(recipe, { ...options, current });
  expect(problems).toEqual([]);
  const pack = JSON.parse(stringifyPack(built));
  const verdict = verifyPack(pack);
  expect([...verdict.problems, ...verdict.charts.flatMap((chart) => chart.problems)]).toEqual([]);
  expect([...findUnmetRecipe(recipe, pack)]).toEqual([]);
  expect(buildRecipe(recipe, { current: pack, check: true })).toMatchObject({ problems: [], warnings: [] });
  return { pack, warnings };
}

const { pack } = build(recipeWith());
/** A lesson that is not its family's first. */
const lesson = pack.charts.find(({ teaches }) => teaches?.length === 1);

describe("a new campaign", () => {
  it("stands in order, with its breathers, its families and its own fields, and needs no excuse", () => {
    expect(pack.charts.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(pack.charts.filter(({ breather }) => breather).map(({ level }) => level)).toEqual([6, 12]);
    expect(pack.charts.map(({ family }) => family[0]).join("")).not.toMatch(/nnn|sss/);
    expect(pack).toMatchObject({ "x-studio": "ours", promises: { shelves: [{}, { "x-music": "harp" }, {}] } });
    expect(pack.promises.excused).toBeUndefined();
    expect(verifyPack(withoutSolutions(pack)).ok).toBe(true);
  });

  it("uses no technique before its lesson, in a grading, an explanation or a hint", () => {
    const taught = { nurikabe: [], sashikabe: [] };
    for (const chart of pack.charts) {
      const { family, teaches = [], teachesAt = [] } = chart;
      const steps = explainPuzzle(chart).map(({ technique }) => technique);
      expect(teachesAt).toEqual(teaches.map((id) => steps.indexOf(id)));
      if (teaches.length > 0) expect(cellsLeftBy(taught[family], chart, {})).toBeGreaterThan(3);
      if (taught[family].length > 0) expect(teaches.length).toBeLessThan(2);
      taught[family].push(...teaches);
      // Each row in turn is left for the player, so that the hints start off the explanation's way.
      const boards = chart.solution.map((_, open) =>
        chart.solution.map((row, at) => (at >= open ? "?".repeat(row.length) : row)),
      );
      const hints = boards.flatMap((marks) => hint(chart, marks, { techniques: taught[family] })?.technique ?? []);
      expect(taught[family]).toEqual(
        expect.arrayContaining([...steps, ...hints, ...Object.keys(gradePuzzle(chart).techniqueCounts)]),
      );
    }
  });

  it("needs no lessons, and may have other shelves after it", () => {
    const shelves = [
      { id: "extra", family: "nurikabe", size: "5x5", count: 1 },
      { id: "brook", family: "pairs", size: "6x6" },
    ];
    const campaign = { levels: 4, teach: false, curve: { from: 12, to: 24 }, breatherEvery: 3, shelves: ["brook"] };
    const { charts } = build(recipeWith(campaign, { shelves })).pack;
    expect(charts.map(({ level, teaches }) => teaches ?? level)).toEqual([1, 2, 3, 4, undefined]);
  });

  it("goes on from a first level of the designer's own, which teaches what it needs", () => {
    const own = withCove({ pin: [{ ...HAND_MADE, id: "trip-001" }] });
    const { charts } = build(recipeWith({ levels: 2, shelves: ["cove"] }, { shelves: own.shelves.slice(0, 1) })).pack;
    expect(charts.map(({ teaches }) => teaches.toSorted())).toEqual([
      ["island-of-one", "sea-exit"],
      ["finished-island", "island-exit"],
    ]);
  });

  it("says at which level its curve cannot be met", () => {
    const recipe = recipeWith(
      { teach: false, curve: { from: 500, to: 600 }, shelves: ["cove"] },
      { shelves: [{ ...SHELVES[0], options: { grade: "easy" } }] },
    );
    expect(buildRecipe(recipe).problems).toMatchObject([
      { code: "shortfall", message: expect.stringContaining("level 1,") },
    ]);
  });

  it.each([
    [{ shelves: ["lake"] }, {}, 'No shelf has the id "lake"'],
    [{ curve: { from: 9, to: 3 } }, {}, "must rise"],
    [{ order: ["trip-013"] }, {}, 'the levels are "trip-001" to "trip-012"'],
    [{ order: ["trip-002", "trip-002-2"] }, {}, "twice"],
    [{}, { constraints: { rising: true } }, "would let more levels change"],
    [{}, withCove({ count: 3 }), 'cannot have "count"'],
  ])("refuses %j %j", (campaign, rest, message) => {
    expect(() => validateRecipe(recipeWith(campaign, rest))).toThrow(message);
  });
});

describe("a stored campaign", () => {
  it("only gains levels, and its curve goes on from where it ended", () => {
    const longer = build(recipeWith({ levels: 15, curve: { from: 6, to: 12 } }), pack).pack;
    expect(longer.charts.slice(0, 12)).toEqual(pack.charts);
    expect([12, 15].map((level) => targetAt(longer.promises.campaign, level))).toEqual([10, 12]);
    expect(codesOf(buildRecipe(recipeWith({ levels: 13 }), { current: pack, check: true }).problems)).toEqual([
      "missing-chart",
    ]);
  });

  it.each(["lesson", "breather"])("replaces a rejected %s with its like, and changes no other", (kind) => {
    const old = kind === "lesson" ? lesson : pack.charts[5];
    const { charts, promises } = build(recipeWith({}, { reject: [old.id] }), pack).pack;
    const { id, family, teaches, breather, fingerprint } = charts[old.level - 1];
    expect([id, family, teaches, breather]).toEqual([`${old.id}-2`, old.family, old.teaches, old.breather]);
    expect(fingerprint).not.toBe(old.fingerprint);
    expect(charts.with(old.level - 1, old)).toEqual(pack.charts);
    expect(promises.excused).toBeUndefined();
  });

  it("pins a level with no change, and gives a chart of the designer's an empty level", () => {
    const own = { ...HAND_MADE, "x-boss": true };
    expect(build(recipeWith({}, withCove({ pin: ["trip-001"] })), pack).pack.charts).toEqual(pack.charts);
    expect(() => buildRecipe(recipeWith({}, withCove({ add: [own] })), { current: pack })).toThrow("no empty level");
    const { charts } = build(recipeWith({ levels: 13 }, withCove({ add: [own] })), pack).pack;
    expect(charts).toMatchObject([...pack.charts, { id: "by-hand", level: 13, "x-boss": true }]);
  });

  it("moves levels by hand, warns of one before its lesson, and moves them back", () => {
    const order = [lesson.id];
    const moved = build(recipeWith({ order }), pack);
    expect(idsOf(moved.pack)).toEqual([...new Set([...order, ...idsOf(pack)])]);
    expect(moved.pack.charts[0]).toMatchObject({ level: 1, plannedLevel: lesson.level });
    expect(moved.warnings).toEqual([expect.stringMatching(/Level 1 needs .* before its lesson at level/)]);
    expect(new Set(diffPacks([pack], [moved.pack]).charts.map(({ change }) => change))).toEqual(new Set(["moved"]));
    expect(build(recipeWith({ order }, { reject: order }), moved.pack).pack.charts[0].id).toBe(`${lesson.id}-2`);
    expect(build(recipeWith(), moved.pack).pack).toEqual(pack);
  });

  it("drops no level unasked", () => {
    const blamed = (campaign) =>
      buildRecipe(recipeWith(campaign), { current: pack })
        .problems.map(({ code, chartId }) => `${code} ${chartId}`)
        .sort();
    expect(blamed({ levels: 10 })).toEqual(["would-drop trip-011", "would-drop trip-012"]);
    expect(blamed({ breatherEvery: 3 })).toEqual(["would-drop trip-003", "would-drop trip-009"]);
    expect(blamed({ curve: { from: 0, to: 0, tolerance: 0 } })).toHaveLength(12);
    expect(build(recipeWith({ levels: 10 }), pack, { force: true }).pack.charts).toEqual(pack.charts.slice(0, 10));
  });

  it("is trusted after an upgrade, and regrading leaves it sound", () => {
    const charts = pack.charts.map((chart) => ({
      ...chart,
      difficulty: { ...chart.difficulty, grader: GRADER_VERSION - 1 },
      ...(chart.teaches && { teachesAt: chart.teaches.map(() => 99) }),
    }));
    const old = withChart({ ...pack, charts }, lesson.id, { teaches: ["since-renamed"] });
    const longer = build(recipeWith({ levels: 13 }), old).pack;
    expect(longer.charts.slice(0, 12)).toEqual(old.charts);
    const regraded = build(recipeWith({ levels: 13 }), longer, { regrade: true }).pack;
    expect(regraded.charts.map(puzzleToRows)).toEqual(longer.charts.map(puzzleToRows));
    expect(regraded.charts[0]).toEqual(pack.charts[0]);
    expect(regraded.promises.excused.lessons).toContain(lesson.id);
  });
});

describe("verify", () => {
  const promising = (change) => ({
    ...pack,
    promises: { ...pack.promises, campaign: { ...pack.promises.campaign, ...change } },
  });
  /** The levels with other charts in some places. */
  const holding = (others) => {
    const { teach, ...campaign } = pack.promises.campaign;
    const charts = pack.charts.map(({ id, level, breather }, at) => ({
      ...(others[level] ?? pack.charts[at]),
      id,
      level,
      breather,
    }));
    return { ...pack, promises: { ...pack.promises, campaign }, charts };
  };

  it.each([
    ["wrong-level", () => ({ ...pack, charts: pack.charts.toReversed() })],
    ["wrong-level", () => promising({ levels: 13 })],
    ["wrong-level", () => promising({ order: ["trip-002"] })],
    ["wrong-level", () => withChart(pack, "trip-006", { breather: false })],
    ["off-curve", () => promising({ points: [{ level: 1, score: 0 }], curve: { from: 0, to: 0, tolerance: 1 } })],
    ["off-curve", () => holding({ 6: pack.charts[4] })],
    ["out-of-turn", () => holding({ 3: pack.charts[0] })],
    ["look-alike", () => holding({ 2: pack.charts[0] })],
    [
      "smaller-board",
      () => holding({ 1: { ...pack.charts[0], width: 7 }, 2: { ...pack.charts[1], teaches: undefined } }),
    ],
    ["untaught-technique", () => withChart(pack, lesson.id, { teaches: undefined })],
    ["false-lesson", () => withChart(pack, lesson.id, { teachesAt: [lesson.teachesAt[0] + 1] })],
    ["false-lesson", () => withChart(pack, lesson.id, { teaches: ["search"] })],
    ["false-lesson", () => withChart(pack, "trip-012", { teaches: ["sea-exit"] })],
  ])("finds %s (%#)", (code, damage) => expect(codesOf(checkPack(damage()))).toContain(code));
});

it.each(FAMILY_IDS)("has a syllabus of %s that names real techniques once each, as the scores rise", (family) => {
  const { first, topics } = syllabusOf(family);
  const ids = [...first, ...topics.map(({ technique }) => technique)];
  expect(listTechniques(family).filter(({ id }) => ids.includes(id))).toHaveLength(ids.length);
  expect(topics).toEqual(topics.toSorted((a, b) => a.from - b.from));
});
