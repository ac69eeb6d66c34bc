import { expect, it } from "vitest";
import { jsonLine } from "../../scripts/support/built.js";
import { buildRecipe, generatePack, stringifyPack } from "../../src/index.js";
import {
  buildRecipeAsync,
  createReport,
  generatePackAsync,
  readFiles,
  renderPdf,
  renderPng,
  verifyFiles,
  verifyPackAsync,
} from "../../src/node/index.js";
import { MULTIPLE, UNIQUE } from "../cli/charts.js";
import { scratch, skerry } from "../support/cli.js";

const request = { options: { family: "nurikabe", width: 5, height: 5 }, count: 2, seed: "api" };
const { pack } = generatePack(request);
const FILES = { "a.pack.json": stringifyPack(pack), "b.jsonl": jsonLine("one", UNIQUE) + jsonLine("two", MULTIPLE) };

it("reads a folder, and gives a missing file's error in its place", async () => {
  const path = scratch(FILES);
  const [first, second, missing] = await readFiles([path(), path("gone.txt")]);
  expect([first.pack, second.entries.length, missing.error.code]).toEqual([pack, 2, "cannot-read"]);
  await expect(createReport([first, missing])).rejects.toBe(missing.error);
  await expect(renderPdf([first, missing])).rejects.toBe(missing.error);
});

it("verifies files, and fails for one that cannot be read", async () => {
  const path = scratch(FILES);
  const { ok, summary, charts } = await verifyFiles([path()]);
  expect([ok, summary]).toEqual([false, { charts: 4, ok: 3, failed: 1, undecided: 0 }]);
  expect(charts[3]).toMatchObject({ id: "two", status: "multiple", source: path("b.jsonl"), line: 2 });
  expect((await verifyFiles([path("a.pack.json")])).ok).toBe(true);
  expect(await verifyFiles([path("a.pack.json"), path("gone")])).toMatchObject({
    ok: false,
    problems: [{ code: "cannot-read" }],
  });
});

it("holds a pack to its promises", async () => {
  expect((await verifyPackAsync(pack)).ok).toBe(true);
  expect((await verifyPackAsync({ ...pack, charts: pack.charts.slice(1) })).ok).toBe(false);
});

it("makes the packs that the synchronous functions make", async () => {
  const shelves = [{ id: "small", count: 2, family: "nurikabe", size: "5x5" }];
  const recipe = { format: "skerry-recipe", version: 1, id: "book", title: "Book", seed: "api", shelves };
  expect(await buildRecipeAsync(recipe)).toEqual(buildRecipe(recipe));
  expect(await generatePackAsync(request)).toEqual({ pack });
});

it.each([
  [["render", "--to", "pdf", "--paper", "letter"], async () => (await renderPdf([pack], { paper: "letter" })).bytes],
  [["render", "--to", "png", "--scale", "0.5"], async () => (await renderPng([pack], { scale: 0.5 })).bytes],
  [
    ["report", "--format", "markdown", "--sort", "-id"],
    () => createReport([pack], { format: "markdown", sort: "-id" }),
  ],
])("gives the bytes that the command %j does", async (args, make) => {
  const { code, bytes } = await skerry(...args, scratch(FILES)("a.pack.json"));
  expect([code, bytes.equals(Buffer.from(await make()))]).toEqual([0, true]);
});

it("warns of a drawn chart that is not unique", async () => {
  const { warnings } = await renderPng([{ ...MULTIPLE, id: "two" }], { show: "solution", scale: 0.2 });
  expect(warnings).toEqual(["two has more than one solution."]);
});

it.each([
  ["bad-option", () => verifyPackAsync(pack, { jobs: 0 })],
  ["bad-option", () => renderPdf([pack], { perPage: 0 })],
  ["bad-option", () => renderPng([pack], { scale: -1 })],
  ["no-charts", () => renderPng([])],
  ["no-charts", () => verifyFiles([])],
])("refuses a bad request with %s", async (code, call) => {
  await expect(call()).rejects.toMatchObject({ code });
});

it("does no work for a signal that has fired", async () => {
  const signal = AbortSignal.abort();
  await expect(generatePackAsync({ ...request, signal })).rejects.toBe(signal.reason);
  await expect(createReport([pack], { signal })).rejects.toBe(signal.reason);
});
