import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { buildRecipe } from "../../src/pack/making/build-recipe.js";
import { stringifyPack } from "../../src/pack/stringify.js";
import { HAND_MADE, recipeOf } from "../pack/fixtures.js";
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

  it("says which charts have drifted, and mends them only without --check", async () => {
    const [first, second] = pack.charts;
    const drifted = stringifyPack({ ...pack, charts: [first, { ...second, clues: second.clues.slice(1) }] });
    const { build, onDisk } = folder(drifted);
    const { code, stderr } = await build("--check");
    expect([code, onDisk()]).toEqual([1, drifted]);
    expect(stderr).toMatch(new RegExp(`^[^\\n]*${second.id}: .* in clues\\.\\n$`));
    await build();
    expect(onDisk()).toBe(text);
  });

  it.each([
    [stringifyPack({ ...pack, charts: pack.charts.slice(1) }), 1, "is missing"],
    [stringifyPack({ ...pack, charts: pack.charts.toReversed() }), 1, "out of place"],
    [stringifyPack({ ...pack, title: "Other" }), 1, "in title"],
    [JSON.stringify(pack), 1, "not written out as"],
    [text.replaceAll("\n", "\r\n"), 0, ""],
  ])("checks the bytes (%#)", async (stored, code, words) => {
    expect(await folder(stored).build("--check")).toMatchObject(outcome(code, words));
  });

  it.each([
    ["damaged", "<<<<<<< HEAD"],
    ["hand-made", JSON.stringify({ ...pack, provenance: undefined })],
  ])("replaces a %s file only with --force", async (_, stored) => {
    const { build, onDisk } = folder(stored);
    expect(await build()).toMatchObject(outcome(1, "--force"));
    expect(onDisk()).toBe(stored);
    expect([(await build("--force")).code, onDisk()]).toEqual([0, text]);
  });

  it("keeps the old pack when the recipe cannot be met", async () => {
    const shelves = [{ id: "tiny", family: "sashikabe", size: "3x3", count: 500, exhaustive: true }];
    const { build, onDisk } = folder(text, recipeOf({}, { shelves }));
    expect(await build()).toMatchObject(outcome(1, 'of 500 charts for shelf "tiny"'));
    expect(onDisk()).toBe(text);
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

describe.each(["generator", "grader"])("a pack from an older %s", (part) => {
  const other = buildRecipe({ ...recipe, seed: "as an older version had it" }).pack;
  const old = { ...other, provenance: { ...pack.provenance, [part]: 0 } };

  it("passes with a warning, and is replaced only with --force", async () => {
    const { build, onDisk } = folder(stringifyPack(old));
    expect(await build("--check")).toMatchObject(outcome(0, "warning: "));
    expect(await build()).toMatchObject(outcome(0, "older version"));
    expect(onDisk()).toBe(stringifyPack(old));
    expect([(await build("--force")).code, onDisk()]).toEqual([0, text]);
  });

  it.each([
    [recipeOf({ count: 3 }), "promises 3 charts"],
    [recipeOf({ count: 2 }, { seed: "new" }), "in provenance"],
    [recipeOf({ count: 2 }, { reject: [old.charts[0].id] }), "rejects the chart"],
    [recipeOf({ count: 1, add: [HAND_MADE] }), "by-hand: The pack lacks"],
  ])("is still held to the recipe (%#)", async (changed, words) => {
    expect(await folder(old, changed).build("--check")).toMatchObject(outcome(1, words));
  });

  it("must still be unique", async () => {
    const emptied = { ...old.charts[0], clues: [], fingerprint: undefined };
    const { build } = folder({ ...old, charts: old.charts.with(0, emptied) });
    expect(await build("--check")).toMatchObject(outcome(1, "There is no solution"));
  });
});
