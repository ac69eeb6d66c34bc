import { describe, expect, it } from "vitest";
import { partPlayed } from "../../scripts/support/boards.js";
import { chartsToHint } from "../../scripts/support/vectors.js";
import {
  buildRecipe,
  completeChart,
  explainPuzzle,
  GRADER_VERSION,
  hintFromPath,
  hintStages,
  repairChart,
  stringifyPack,
  verifyChart,
  verifyPack,
  withHints,
} from "../../src/index.js";
import { Random } from "../../src/model/random.js";
import { chartOf, MULTIPLE, packOf, UNIQUE } from "../cli/charts.js";
import { codesOf, recipeOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";
import { untruthsOf } from "./truth.js";

const CHARTS = chartsToHint();
const REEF = withHints(UNIQUE);
const withStep = (chart, place, change) => ({
  ...chart,
  path: chart.path.with(place, { ...chart.path[place], ...change }),
});

describe("hints from a path", () => {
  it.each(CHARTS)("are the grader's own steps, word for word, in $id", (chart) => {
    const wordsOf = (step) =>
      JSON.stringify(step, ["technique", "text", "cases", "fails", "broken", "whatIf", "steps", "assumption", "state"]);
    const board = chart.solution.map((row) => [..."?".repeat(row.length)]);
    for (const step of explainPuzzle(chart)) {
      const marks = board.map((row) => row.join(""));
      const hint = hintFromPath(chart, marks);
      // Nurikabe is solved once its sea is.
      if (!hint) return expect(marks.map((row) => row.replaceAll("?", "."))).toEqual(chart.solution);
      expect([wordsOf(hint), hint.cells, hint.aside]).toEqual([wordsOf(step), step.cells, undefined]);
      for (const { row, col } of step.cells) board[row][col] = chart.solution[row][col];
    }
  });

  it("stay true where the player has marked ahead, which some do only by setting marks aside", () => {
    const random = new Random("ahead");
    const hinted = Array.from({ length: 300 }, (_, turn) => {
      const chart = random.pick(CHARTS);
      const marks = partPlayed(chart, random, Number(turn % 5 === 0));
      return [chart, marks, hintFromPath(chart, marks)];
    }).filter(([, , hint]) => hint);
    expect(hinted.flatMap((each) => untruthsOf(...each))).toEqual([]);
    expect(hinted.flatMap((each) => untruthsOf(...each, false))).toContain("casesAreOpen");
  });

  it("come in stages, and say which marks are set aside", () => {
    const path = [
      { key: "nurikabe.tight-room", at: 0, args: { need: 2 }, land: [1], rewind: true },
      { key: "nurikabe.island-exit", at: 0, args: { need: 1 }, land: [2] },
      { key: "nurikabe.finished-island", at: 0, sea: [3] },
    ];
    const chart = chartOf("strip", "nurikabe", ["3 . . ."], { path });
    expect(hintStages("nurikabe", hintFromPath(chart, ["??.?"]))).toEqual([
      "Look at the cells from r1c1 to r1c2.",
      expect.stringMatching(/^An island short of room: /),
      expect.stringMatching(/^Set aside the faint mark\. .* The 3 at r1c1 needs 2 more cells/),
    ]);
    expect(hintStages("nurikabe", hintFromPath(chart, ["?#?."]))).toEqual([
      "Look at row 1.",
      "One of your marks there is wrong.",
      "The mark at r1c2 is wrong: that cell is land, not sea.",
    ]);
    expect(hintFromPath(chart, ["???#"])).toBeUndefined();
  });
});

describe("verify", () => {
  const last = REEF.path.length - 1;
  const { sea, land } = REEF.path[0];
  const WRONG_CELLS = [
    [withStep(REEF, 0, { sea: land, land: sea }), /^Step 1 of the path is wrong about r/],
    [withStep(REEF, 0, { land: [12] }), /off the board/],
    [withStep(REEF, 0, { land: [0] }), /settles r1c1, which is settled already/],
    [withStep(REEF, last, { sea: [], land: [] }), /settles no cell/],
    [{ ...REEF, path: REEF.path.slice(0, -1) }, /never settles/],
  ];
  const WRONG_REASONS = [
    withStep(REEF, last, { key: "nurikabe.search", args: undefined }),
    withStep(REEF, 0, { at: 3 }),
    { ...REEF, path: REEF.path.toReversed() },
  ];

  it("passes a true path", () => {
    expect(verifyChart(REEF)).toMatchObject({ ok: true, warnings: [] });
  });

  it.each(WRONG_CELLS)("finds wrong cells in any grader's path (%#)", (chart, message) => {
    for (const pathGrader of [GRADER_VERSION - 1, GRADER_VERSION, GRADER_VERSION + 1]) {
      const { problems } = verifyChart({ ...chart, pathGrader });
      expect(problems).toEqual([{ code: "false-path", message: expect.stringMatching(message) }]);
    }
  });

  it.each(WRONG_REASONS)("finds a wrong reason, unless another grader gave it (%#)", (chart) => {
    for (const pathGrader of [GRADER_VERSION, undefined]) {
      expect(codesOf(verifyChart({ ...chart, pathGrader }).problems)).toEqual(["false-path"]);
    }
    const older = verifyChart({ ...chart, pathGrader: GRADER_VERSION - 1 });
    expect([older.ok, codesOf(older.warnings)]).toEqual([true, ["older-path"]]);
  });
});

it("build keeps paths, gives new charts theirs, and renews one only when told to", () => {
  const { pack } = buildRecipe(recipeOf());
  const [old, ...rest] = pack.charts.map((chart) => withHints(chart));
  const older = { ...old, path: old.path.toReversed(), pathGrader: GRADER_VERSION - 1 };
  const current = { ...pack, charts: [older, ...rest] };
  expect(buildRecipe(recipeOf(), { current, check: true }).problems).toEqual([]);
  const grown = buildRecipe(recipeOf({ count: 4 }), { current }).pack;
  expect(grown.charts).toEqual(expect.arrayContaining(current.charts));
  expect([grown.charts.filter(({ path }) => path).length, verifyPack(grown).ok]).toEqual([4, true]);
  expect(buildRecipe(recipeOf(), { current, regrade: true }).pack.charts).toContainEqual(old);
  const damaged = { ...pack, charts: [{ ...older, pathGrader: GRADER_VERSION }, ...rest] };
  expect(codesOf(buildRecipe(recipeOf(), { current: damaged }).problems)).toEqual(["would-change"]);
  expect(buildRecipe(recipeOf(), { current: damaged, force: true }).pack.charts).toContainEqual(old);
});

it("completing or repairing a chart leaves it no path of other clues", () => {
  expect(completeChart({ ...CHARTS[0], path: REEF.path }).chart.path).toEqual(CHARTS[0].path);
  const [{ chart }] = repairChart({ ...MULTIPLE, path: REEF.path }).repairs;
  expect(chart.path).toEqual(withHints(chart).path);
});

it("convert adds paths, even in place, and --no-solutions drops them", async () => {
  const path = scratch({ "a.json": stringifyPack(packOf(UNIQUE)), "b.json": packOf(UNIQUE, MULTIPLE) });
  const convert = (name, ...args) => skerry("convert", path(name), "--to", "pack", "-j", "1", ...args);
  expect((await convert("a.json", "--with-hints", "-o", path("a.json"))).code).toBe(0);
  expect(JSON.parse((await convert("a.json")).stdout).charts).toEqual([REEF]);
  expect((await convert("a.json", "--no-solutions")).stdout).not.toMatch(/path|solution/);
  expect((await convert("a.json", "--no-solutions", "--with-hints")).code).toBe(2);
  const { code, stderr } = await convert("b.json", "--with-hints");
  expect([code, stderr]).toEqual([1, expect.stringContaining('"shoal" has more than one solution')]);
});
