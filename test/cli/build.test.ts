import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GRADER_VERSION } from "../../src/chart/grade.js";
import { buildRecipe } from "../../src/pack/making/build-recipe.js";
import { stringifyPack } from "../../src/pack/stringify.js";
import { byId, recipeOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";

const recipe = recipeOf({ count: 2 });
const { pack } = buildRecipe(recipe);
const text = stringifyPack(pack);

/** A folder with a recipe, and perhaps its pack. */
function folder(stored, ownRecipe = recipe) {
  const path = scratch({ "book.recipe.json": ownRecipe, ...(stored && { "book.pack.json": stored }) });
  return {
    path,
    build: (...flags) => skerry("build", path("book.recipe.json"), ...flags),
    onDisk: (name = "book.pack.json") => readFileSync(path(name), "utf8"),
  };
}

const outcome = (code, words) => ({ code, stderr: expect.stringContaining(words) });

describe("skerry build", () => {
  it("writes the pack beside the recipe, which then passes --check", async () => {
    const { path, build, onDisk } = folder();
    expect(await build("--check")).toMatchObject(outcome(1, "no such pack"));
    expect(existsSync(path("book.pack.json"))).toBe(false);
    expect(await build()).toMatchObject({ code: 0, stderr: "" });
    expect(onDisk()).toBe(text);
    expect(await build("--check")).toMatchObject({ code: 0, stdout: expect.stringContaining("up to date") });
  });

  it("names the charts that it would drop, and drops only those with --force", async () => {
    const { build, onDisk } = folder(text, recipeOf({ count: 1 }));
    for (const flags of [[], ["--check"]]) {
      const { code, stderr } = await build(...flags);
      expect([code, stderr.match(/book-one-\d+/g), onDisk()]).toEqual([1, ["book-one-002"], text]);
    }
    expect(await build("--force")).toMatchObject({ code: 0, stdout: expect.stringContaining("gone: book-one-002") });
    expect(JSON.parse(onDisk()).charts).toEqual([byId(pack)["book-one-001"]]);
  });

  const [first, second] = pack.charts;
  const withSecond = (change) => ({ ...pack, charts: [first, { ...second, ...change }] });

  it.each([
    [{ ...pack, charts: [first] }, 1, "is missing 1 of its 2 charts"],
    [{ ...pack, title: "Other" }, 1, "in title"],
    [{ ...pack, promises: undefined }, 1, "in promises"],
    [withSecond({ solution: undefined }), 1, "in solution"],
    [withSecond({ clues: second.clues.slice(1) }), 1, "clues were edited"],
    [withSecond({ clues: [], fingerprint: undefined }), 1, "no solution"],
    [withSecond({ difficulty: { ...second.difficulty, score: 999 } }), 1, "stored score is 999"],
    [withSecond({ title: "Mine", "x-note": 1 }), 0, ""],
    [JSON.stringify(pack), 0, ""],
    [text.replaceAll("\n", "\r\n"), 0, ""],
  ])("fails --check just where a build would change the pack (%#)", async (stored, code, words) => {
    const { build, onDisk } = folder(stored);
    const before = onDisk();
    expect(await build("--check")).toMatchObject(outcome(code, words));
    expect(onDisk()).toBe(before);
    expect([(await build("--force")).code, onDisk() === before]).toEqual([0, code === 0]);
    expect((await build("--check")).code).toBe(0);
  });

  it("says which grades a regrading moved", async () => {
    const difficulty = { grade: "expert", score: 999, grader: GRADER_VERSION - 1 };
    const { build, onDisk } = folder(withSecond({ difficulty }));
    expect(await build()).toMatchObject({ code: 0, stdout: expect.stringContaining("up to date"), stderr: "" });
    const { grade, score } = second.difficulty;
    expect((await build("--regrade")).stdout).toContain(`${second.id}: expert 999 → ${grade} ${score}\n`);
    expect(onDisk()).toBe(text);
  });

  it.each([
    ["damaged", "<<<<<<< HEAD"],
    ["badly merged", text.replace('"charts": [', '"charts": [], "charts": [')],
    ["hand-made", JSON.stringify({ ...pack, provenance: undefined })],
  ])("replaces a %s file only with --force", async (_, stored) => {
    const { build, onDisk } = folder(stored);
    expect(await build()).toMatchObject(outcome(1, "--force"));
    expect(onDisk()).toBe(stored);
    expect([(await build("--force")).code, onDisk()]).toEqual([0, text]);
  });

  it("keeps the old pack when the recipe cannot be met", async () => {
    const shelves = [...recipe.shelves, { id: "tiny", family: "sashikabe", size: "3x3", count: 500, exhaustive: true }];
    const { build, onDisk } = folder(text, recipeOf({}, { shelves }));
    expect(await build()).toMatchObject(outcome(1, 'of 500 charts for shelf "tiny"'));
    expect([(await build("--force")).code, onDisk()]).toEqual([1, text]);
    expect(JSON.parse(onDisk("book.pack.partial.json")).charts.length).toBeGreaterThan(pack.charts.length);
  });

  it("builds an excluded pack first, and keeps an index up to date", async () => {
    const sequel = recipeOf({ count: 1 }, { id: "sequel", exclude: ["book.pack.json"] });
    const path = scratch({ "a.recipe.json": sequel, "book.recipe.json": recipe });
    expect(await skerry("build", path(), "--index")).toMatchObject({ code: 0 });
    const index = () => JSON.parse(readFileSync(path("index.json"), "utf8"));
    expect(index().packs).toMatchObject([
      { id: "sequel", file: "a.pack.json", count: 1 },
      { id: "book", families: ["nurikabe"], shelves: [{ id: "one", count: 2 }] },
    ]);
    rmSync(path("a.pack.json"));
    expect(await skerry("build", path("book.recipe.json"), "--check")).toMatchObject(outcome(1, "a.pack.json"));
    await skerry("build", path("book.recipe.json"));
    expect(index().packs).toHaveLength(1);
    writeFileSync(path("book.recipe.json"), JSON.stringify({ ...recipe, exclude: ["a.pack.json"] }));
    expect(await skerry("build", path())).toMatchObject(outcome(2, "exclude one another"));
  });
});
