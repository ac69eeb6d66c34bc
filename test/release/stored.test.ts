// What users stored with version 1.0, which wrote these fixtures. Never edit them to make a test pass.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { puzzleToRows, validateIndex, validatePack } from "../../src/index.js";
import { loadShippedLibrary } from "../../src/node/index.js";
import { packagePath } from "../../src/node/paths.js";
import { scratch, skerry } from "../support/cli.js";
import SHIPPED from "./shipped.json";
import PACK from "./stored/first.pack.json";
import RECIPE from "./stored/first.recipe.json";
import INDEX from "./stored/index.json";

const stored = (name) => packagePath(`test/release/stored/${name}`);

function hashOfClues(chart) {
  const text = [chart.family, ...puzzleToRows(chart)].join("\n");
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

it.each(Object.entries(SHIPPED))("the shipped pack %s keeps its ids and clues", (id, released) => {
  const { charts } = loadShippedLibrary().find((pack) => pack.id === id);
  expect(Object.fromEntries(charts.map((chart) => [chart.id, hashOfClues(chart)]))).toMatchObject(released);
});

it("the shipped packs keep their places in the library", () => {
  expect(
    loadShippedLibrary()
      .slice(0, 3)
      .map(({ id }) => id),
  ).toEqual(Object.keys(SHIPPED));
});

it("a pack and an index open whole, and verify", async () => {
  expect(validatePack(structuredClone(PACK))).toMatchObject(PACK);
  expect(validateIndex(structuredClone(INDEX))).toMatchObject(INDEX);
  const run = await skerry("verify", stored("."), "--jobs", "1");
  expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining("9 ok") });
});

it("a recipe leaves its pack as it is, and extends and regrades it with no chart lost", async () => {
  const names = ["first.recipe.json", "first.pack.json", "index.json"];
  const path = scratch(Object.fromEntries(names.map((name) => [name, readFileSync(stored(name), "utf8")])));
  const passes = async (...args) => expect(await skerry(...args, path(), "--jobs", "1")).toMatchObject({ code: 0 });
  const onDisk = () => readFileSync(path("first.pack.json"), "utf8");
  for (const args of [["verify", "--strict"], ["build", "--check"], ["build"]]) await passes(...args);
  expect(onDisk()).toBe(readFileSync(stored("first.pack.json"), "utf8"));
  const shelves = RECIPE.shelves.map((shelf) => (shelf.id === "pairs" ? { ...shelf, count: 3 } : shelf));
  writeFileSync(path("first.recipe.json"), JSON.stringify({ ...RECIPE, shelves }));
  await passes("build");
  expect(JSON.parse(onDisk()).charts).toEqual(expect.arrayContaining(PACK.charts));
  for (const args of [
    ["build", "--regrade"],
    ["verify", "--strict"],
  ])
    await passes(...args);
  const unstamped = PACK.charts.map(({ difficulty, ...chart }) => expect.objectContaining(chart));
  expect(JSON.parse(onDisk()).charts).toEqual(expect.arrayContaining(unstamped));
});
