import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { canonicalPuzzleKey, ORIENTATIONS, orientPuzzle } from "../../src/model/orientation.js";
import { checkPack } from "../../src/pack/check-pack.js";
import { generatePack, planPack } from "../../src/pack/making/generate-pack.js";
import { runSlotJob } from "../../src/pack/making/work.js";
import { mergePacks } from "../../src/pack/merge.js";
import { stringifyPack } from "../../src/pack/stringify.js";
import { scratch, skerry } from "../support/cli.js";
import { chartOf, codesOf, packOf, SMALL } from "./fixtures.js";

const request = { options: SMALL, count: 5, seed: "tide" };
const make = (change = {}) => generatePack({ ...request, ...change }).pack;
const whole = make();
const shards = [1, 2, 3].map((index) => make({ shard: { index, of: 3 } }));

describe("generatePack", () => {
  it("makes complete charts that keep the pack's promises", () => {
    expect(whole.charts.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5].map((slot) => `nurikabe-5x5-00${slot}`));
    for (const chart of whole.charts) expect(chart.solution && chart.difficulty && chart.fingerprint).toBeTruthy();
    expect(whole.promises).toEqual({ shelves: [{ id: "5x5", count: 5, options: { ...SMALL, style: "mixed" } }] });
    expect(checkPack(whole)).toEqual([]);
  });

  it("gives the same bytes in whatever order the slots are worked", () => {
    const work = planPack({ ...request, options: Object.fromEntries(Object.entries(SMALL).reverse()) });
    const { jobs, settle } = work.next().value;
    const results = jobs.toReversed().map((job) => runSlotJob(job));
    for (const [index, result] of results.toReversed().entries()) {
      const settling = settle(result, index);
      for (let further = settling.next(); !further.done; ) further = settling.next(runSlotJob(further.value));
    }
    expect(stringifyPack(work.next().value.pack)).toBe(stringifyPack(whole));
  });

  it("extends a smaller count", () => {
    expect(make({ count: 2 }).charts).toEqual(whole.charts.slice(0, 2));
  });

  it("records the seed that it chooses", () => {
    const chosen = make({ count: 1, seed: undefined });
    expect(make({ count: 1, seed: chosen.provenance.seed })).toEqual(chosen);
    expect(make({ count: 1, seed: undefined }).provenance.seed).not.toBe(chosen.provenance.seed);
  });

  it("leaves out an excluded chart, even mirrored, and changes no other", () => {
    const pack = make({
      count: 2,
      exclude: [packOf({ id: "old", ...orientPuzzle(whole.charts[0], ORIENTATIONS[2]) })],
    });
    expect(canonicalPuzzleKey(pack.charts[0])).not.toBe(canonicalPuzzleKey(whole.charts[0]));
    expect(pack.charts[1]).toEqual(whole.charts[1]);
    expect(pack.provenance.excluded).toEqual(["sample"]);
  });

  it.each([
    [{ count: 0 }, "whole number from 1"],
    [{ shard: { index: 4, of: 3 } }, "no shard 4 of 3"],
    [{ shard: { index: 1, of: 3 }, seed: undefined }, "needs a seed"],
    [{ options: { ...SMALL, maxIslands: 3 } }, "maxIslands"],
    [{ id: "" }, "must not be blank"],
  ])("refuses %j", (change, message) => {
    expect(() => make(change)).toThrow(message);
  });
});

describe("mergePacks", () => {
  const merge = (...packs) => {
    const warnings = [];
    return { pack: mergePacks(packs, (warning) => warnings.push(warning)), warnings };
  };

  it("makes of shards, in any order, the bytes of one run", () => {
    const { pack, warnings } = merge(shards[2], shards[0], shards[1]);
    expect(stringifyPack(pack)).toBe(stringifyPack(whole));
    expect(warnings).toEqual([]);
  });

  it("drops a repeat between shards, and promises one chart fewer", () => {
    const twin = { ...whole.charts[0], id: shards[2].charts[0].id };
    const { pack, warnings } = merge(shards[0], shards[1], { ...shards[2], charts: shards[2].charts.with(0, twin) });
    expect(pack.charts).toHaveLength(4);
    expect(warnings).toEqual([expect.stringContaining("repeats")]);
    expect(checkPack(pack)).toEqual([]);
  });

  it("hides neither a lost shard nor a lost chart", () => {
    expect(merge(shards[0], shards[2]).warnings).toEqual([expect.stringContaining("2 of the 3 shards")]);
    const { pack } = merge(shards[0], shards[1], { ...shards[2], charts: shards[2].charts.slice(1) });
    expect(codesOf(checkPack(pack))).toEqual(["shelf-count"]);
  });

  it("leaves a lone shard as it is", () => {
    expect(merge(shards[1])).toEqual({ pack: shards[1], warnings: [] });
  });

  it("gives clashing charts ids of their own", () => {
    const { pack } = merge(packOf(chartOf("a", ["1 ."]), chartOf("a-2", ["2 . ."])), packOf(chartOf("a", ["3 . . ."])));
    expect(pack.charts.map(({ id }) => id)).toEqual(["a", "a-2", "a-3"]);
  });
});

describe("skerry generate", () => {
  const flags = ["--size", "5x5", "--max-island", "4", "--seed", "tide"];
  const generate = async (...args) => JSON.parse((await skerry("generate", ...args)).stdout);

  it("writes what the library makes", async () => {
    const result = await skerry("generate", "nurikabe", ...flags, "--count", "5", "--shard", "2/3");
    expect(result).toMatchObject({ code: 0, stdout: stringifyPack(shards[1]), stderr: "" });
  });

  it("lays options over a preset", async () => {
    const pack = await generate(
      "--preset",
      "island-sea-hard",
      "--size",
      "6x5",
      "--max-ones-share",
      "50%",
      "--seed",
      "a",
    );
    expect(pack.promises.shelves[0].options).toEqual({ ...SMALL, width: 6, maxOnesShare: 0.5, style: "plain" });
  });

  it("takes the size from a drawn ending or a layout", async () => {
    const ending = ["..#", "#.#", "###"];
    const path = scratch({ "ending.txt": ending.join("\n"), "layout.txt": "2 . . .\n. . . .\n. . . *\n" });
    expect((await generate("sashikabe", "--ending", path("ending.txt"), "--seed", "a")).charts[0].solution).toEqual(
      ending,
    );
    const { clues } = (await generate("nurikabe", "--layout", path("layout.txt"), "--seed", "a")).charts[0];
    expect([clues[0], clues.at(-1)]).toMatchObject([
      { row: 0, col: 0, value: 2 },
      { row: 2, col: 3 },
    ]);
  });

  it("keeps what it found when a request cannot be met, and says why", async () => {
    const path = scratch({ "dot.txt": "###\n#.#\n###\n" });
    const ask = (...args) => skerry("generate", "nurikabe", "--ending", path("dot.txt"), "--count", "500", ...args);
    const { code, stderr } = await ask("-o", path("one.json"));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/Found 1 of 500 charts: .* already in the pack/)]);
    expect(JSON.parse(readFileSync(path("one.json"), "utf8")).charts).toHaveLength(1);
    const none = await ask("--exclude", path("one.json"), "-o", path("none.json"));
    expect([none.code, none.stderr]).toEqual([1, expect.stringContaining("excluded pack")]);
    expect(existsSync(path("none.json"))).toBe(false);
  });

  it.each([
    ["nurikabe", "Give a size"],
    ["--size 5x5", "Give a family"],
    ["--preset constructor", "The presets are island-sea-easy"],
    ["pairs --preset island-sea-easy", "is for nurikabe"],
    ["sashikabe --size 5x5 --clue-kinds stars", "circle, number, arrow"],
    ["nurikabe --size 5x5 --max-ones-share 20", "from 0 to 1"],
    ["nurikabe --size 5x5 --exclude nowhere.json", "nowhere.json"],
  ])("refuses %s", async (line, message) => {
    const { code, stdout, stderr } = await skerry("generate", ...line.split(" "));
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  });
});
