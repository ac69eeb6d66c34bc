import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { jsonLine } from "../../scripts/support/built.js";
import { GRADER_VERSION } from "../../src/chart/grade.js";
import { ORIENTATIONS, orientPuzzle } from "../../src/model/orientation.js";
import { verifyFiles } from "../../src/node/verify.js";
import { buildRecipe } from "../../src/pack/making/build-recipe.js";
import { mergePacks } from "../../src/pack/merge.js";
import { recipeOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";
import { chartOf, ELBOW, MULTIPLE, packOf, UNIQUE } from "./charts.js";

const DOT = chartOf("dot", "nurikabe", ["1 ."]);
const UNCHECKED = { grade: "easy", score: 1, grader: GRADER_VERSION + 1 };
const shardOf = (index, chart) => ({
  ...packOf(chart),
  provenance: { generator: 1, grader: 1, seed: "s", shard: { index, of: 3 } },
});
const SHARDS = [UNIQUE, ELBOW, DOT].map((chart, place) => shardOf(place + 1, chart));
const twice = (text) => text.replace('"id":', '"id":"lost","id":');

const RECIPE = recipeOf({ count: 2 });
const { pack: BUILT } = buildRecipe(RECIPE);
const beside = (pack, recipe = RECIPE) => ({ "a.pack.json": pack, "a.recipe.json": recipe });
const stripped = (field) => beside({ ...BUILT, charts: BUILT.charts.map(({ [field]: _, ...chart }) => chart) });
const cut = {
  ...BUILT,
  charts: BUILT.charts.slice(1),
  promises: { shelves: [{ ...BUILT.promises.shelves[0], count: 1 }] },
};

async function expectFailure(name, folder, ...flags) {
  const signs = {
    text: `FAIL .*\n +\\[${name}\\]`,
    json: `"ok": false.*"code":"${name}"`,
    junit: `failures="1".*<failure type="${name}"`,
    github: `^::error file=.*\\[${name}\\]`,
  };
  for (const [format, sign] of Object.entries(signs)) {
    const run = await skerry("verify", folder, ...flags, "--format", format);
    expect(run).toMatchObject({ code: 1, stdout: expect.stringMatching(new RegExp(sign, "s")) });
  }
}

it.each([
  ["passed-over", { "a.json": packOf(UNIQUE), "b.puz": "1 1" }],
  ["newer-grader", { "a.json": packOf({ ...UNIQUE, difficulty: UNCHECKED }) }],
  [
    "shared-chart",
    { "a.json": packOf(UNIQUE), "b.json": packOf({ id: "feer", ...orientPuzzle(UNIQUE, ORIENTATIONS[2]) }) },
  ],
])("the warning %s fails only a strict check, in every format", async (name, files) => {
  const folder = scratch(files)();
  expect(await skerry("verify", folder)).toMatchObject({ code: 0, stderr: expect.stringContaining(`[${name}]`) });
  await expectFailure(name, folder, "--strict");
  expect([(await verifyFiles([folder])).ok, (await verifyFiles([folder], { strict: true })).ok]).toEqual([true, false]);
});

describe("damage", () => {
  it.each([
    ["empty-pack", { "a.json": packOf() }],
    ["unbuilt-recipe", { "a.json": packOf(UNIQUE), "deep/b.recipe.json": RECIPE }],
    ["missing-shard", { "a.json": mergePacks([SHARDS[0], SHARDS[2]]) }],
    ["missing-shard", { "a.json": mergePacks([mergePacks(SHARDS.slice(0, 2)), packOf(DOT)]) }],
    ["missing-shard", { "a.json": SHARDS[0] }],
    ["repeated-key", { "a.json": twice(JSON.stringify(packOf(UNIQUE))) }],
    ["repeated-key", { "a.jsonl": twice(jsonLine("reef", UNIQUE)) }],
    ["repeated-key", beside(BUILT, twice(JSON.stringify(RECIPE)))],
    ["invalid-recipe", beside(BUILT, { ...RECIPE, seed: undefined })],
    ["unmet-recipe", beside(cut)],
    ["unmet-recipe", beside({ ...BUILT, promises: undefined })],
    ["unmet-recipe", beside({ ...BUILT, id: "other" })],
    ["unmet-recipe", beside(BUILT, { ...RECIPE, constraints: { distinctEndings: true } })],
    ["unmet-recipe", beside(BUILT, recipeOf({ count: 2, options: { maxIsland: 4, grade: "hard" } }))],
    ["unmet-recipe", beside(BUILT, { ...RECIPE, reject: [BUILT.charts[0].fingerprint] })],
    ["unmet-recipe", stripped("solution")],
    ["unmet-recipe", stripped("difficulty")],
  ])("fails a plain check: %s (%#)", async (code, files) => {
    expect(await verifyFiles([scratch(files)()])).toMatchObject({ ok: false, problems: [{ code }], warnings: [] });
  });

  it("is told in every format, of a pack that is named alone too", async () => {
    await expectFailure("unmet-recipe", scratch(beside(cut))("a.pack.json"));
  });
});

it("an older grader's grade fails no check, and draws no warning", async () => {
  const folder = scratch({
    "a.json": packOf({ ...UNIQUE, difficulty: { ...UNCHECKED, grader: GRADER_VERSION - 1 } }),
  })();
  for (const format of ["text", "junit", "github"]) {
    const run = await skerry("verify", folder, "--strict", "--format", format);
    expect(run).toMatchObject({ code: 0, stderr: "", stdout: expect.not.stringContaining("older-grader") });
  }
});

describe("a strict check", () => {
  it("passes a whole job, a shard that is named, a merge made whole later and a file named twice", async () => {
    const late = mergePacks([mergePacks(SHARDS.slice(1)), SHARDS[0]]);
    const path = scratch({
      ...Object.fromEntries(SHARDS.map((pack, i) => [`job/${i}.json`, pack])),
      "late.json": late,
    });
    for (const names of [["job"], ["job/0.json"], ["late.json"], ["job", "job/1.json"]]) {
      expect(await skerry("verify", "--strict", ...names.map(path))).toMatchObject({ code: 0, stderr: "" });
    }
  });

  it("fails a shard that gets no chart", async () => {
    const args = ["verify", scratch({ "a.json": packOf(UNIQUE) })(), "--shard", "2/2"];
    expect(await skerry(...args)).toMatchObject({ code: 0, stderr: expect.stringContaining("[empty-shard]") });
    expect((await skerry(...args, "--strict")).code).toBe(1);
  });

  it("gives the line of a repeated key, and does not take those of two objects for one", async () => {
    const text = JSON.stringify(packOf(UNIQUE, ELBOW), null, 1).replace('"width": 3,', '"width": 9,\n"width": 3,');
    const { problems } = await verifyFiles([scratch({ "a.json": text })()]);
    const line = text.split("\n").indexOf('"width": 3,') + 1;
    expect(problems).toMatchObject([{ line, message: 'The key "width" is repeated, and only its last value counts.' }]);
  });
});

describe("GitHub", () => {
  const strip = (length) => chartOf(`s${length}`, "nurikabe", [`${length}${" .".repeat(length)}`]);
  const files = {
    "a.json": packOf(...[1, 2, 3].map((length) => ({ ...strip(length), difficulty: UNCHECKED }))),
    ...Object.fromEntries(
      Array.from({ length: 30 }, (_, index) => [`later-${index}.json`, packOf({ ...strip(1), id: `twin-${index}` })]),
    ),
    "z.json": packOf({ ...MULTIPLE, id: "<b>|" }),
  };

  it.each([
    [[], ["error", "warning", "warning"]],
    [["--strict"], ["error", "error", "error"]],
  ])("gets failures first, and like warnings as one (%j)", async (args, levels) => {
    const { stdout } = await skerry("verify", scratch(files)(), "--format", "github", ...args);
    expect(stdout.match(/(?<=^::)\w+/gm)).toEqual(levels);
    expect(stdout).toMatch(/multiple-solutions.*\n.*And 29 more warnings.*\n.*s1 and 2 other charts/);
  });

  it("gets a summary, after what the step has written already", async () => {
    const path = scratch({ ...files, ".summary": "Before\n" });
    vi.stubEnv("GITHUB_STEP_SUMMARY", path(".summary"));
    onTestFinished(() => vi.unstubAllEnvs());
    await skerry("verify", path(), "--format", "github");
    const summary = readFileSync(path(".summary"), "utf8");
    expect(summary).toMatch(/^Before\n### Skerry verify\n\n34 charts: 33 ok, 1 failed\.\n/);
    expect(summary).toContain("| \\<b\\>\\| | multiple-solutions |");
    expect(summary.match(/^\| warning/gm)).toHaveLength(31);
  });
});

it("JUnit has distinct names, a time on every case, and only attributes that Jenkins knows", async () => {
  const lines = ["a", "a (2)", "a", "b\tc", "b c"].map((id) => jsonLine(id, MULTIPLE)).join("");
  const { stdout } = await skerry("verify", scratch({ "a.jsonl": lines, "b.json": packOf() })(), "--format", "junit");
  const attributesOf = (name) => [
    ...new Set(stdout.match(new RegExp(`<${name} [^>]*`, "g")).map((tag) => tag.match(/\w+(?==")/g).join(" "))),
  ];
  expect(attributesOf("testsuites")).toEqual(["name tests failures errors time"]);
  expect(attributesOf("testsuite")).toEqual(["name file tests failures errors skipped time"]);
  expect(attributesOf("testcase")).toEqual(["name classname time"]);
  const names = stdout.match(/(?<=<testcase name=")[^"]*/g);
  expect(names).toEqual(["a", "a (2)", "a (2) (2)", "b c", "b c (2)", "(the file as a whole)"]);
});
