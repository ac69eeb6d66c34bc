import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { Checkpoint } from "../../src/node/checkpoint.js";
import { runSlotJob } from "../../src/pack/making/work.js";
import { scratch, skerry } from "../support/cli.js";
import { MULTIPLE } from "./charts.js";

const GENERATE = ["generate", "nurikabe", "--size=5x5", "--style=plain", "--count=6", "--jobs=1"];
const OPTIONS = { family: "nurikabe", width: 5, height: 5 };
const recipeOf = (id) => ({
  format: "skerry-recipe",
  version: 1,
  id,
  title: id,
  seed: id,
  shelves: [{ id: "small", count: 3, preset: "pairs-5x5" }],
});
const { keep } = Checkpoint.prototype;

afterEach(() => vi.restoreAllMocks());

/** Runs a command as if each chart were slow, and stops it once `count` of them are made. */
async function interrupt(count, ...args) {
  let made = 0;
  const spy = vi.spyOn(Checkpoint.prototype, "keep").mockImplementation(function (job, result) {
    if (!job.kept && made++ === count) throw new Error("Stopped");
    const clock = vi.spyOn(performance, "now").mockReturnValue(Infinity);
    keep.call(this, job, result);
    clock.mockRestore();
  });
  const run = await skerry(...args);
  spy.mockRestore();
  expect(run.stderr).toContain("Stopped");
  return run;
}

it("goes on with the seed that it chose, past cut and damaged lines, and leaves only the pack", async () => {
  const path = scratch();
  const args = [...GENERATE, "-o", path("a.json")];
  await interrupt(3, ...args);
  const text = readFileSync(path(".a.json.checkpoint"), "utf8");
  writeFileSync(path(".a.json.checkpoint"), text.replace('"score":', '"score":1'));
  appendFileSync(path(".a.json.checkpoint"), text.slice(0, 90));
  expect((await interrupt(2, ...args)).stderr).toContain("with 2 charts");
  const kept = vi.spyOn(Checkpoint.prototype, "keep");
  expect(await skerry(...args)).toMatchObject({ code: 0, stderr: expect.stringContaining("with 4 charts") });
  expect(kept.mock.calls.filter(([job]) => job.kept)).toHaveLength(4);
  const unbroken = await skerry(...GENERATE, "--seed", /"seed":"(\w+)"/.exec(text)[1]);
  expect([readdirSync(path()), readFileSync(path("a.json"), "utf8")]).toEqual([["a.json"], unbroken.stdout]);
});

it.each(["--seed=other", "--max-island=3", "--count=5"])("uses nothing of another request (%s)", async (change) => {
  const path = scratch();
  await interrupt(2, ...GENERATE, "--seed=s", "-o", path("a.json"));
  const args = [...GENERATE, "--seed=s", change];
  expect(await skerry(...args, "-o", path("a.json"))).toMatchObject({ code: 0, stderr: "" });
  expect([readdirSync(path()), readFileSync(path("a.json"), "utf8")]).toEqual([
    ["a.json"],
    (await skerry(...args)).stdout,
  ]);
});

it("goes on with a build, and does not make a finished pack anew", async () => {
  const path = scratch({ "a.recipe.json": recipeOf("a"), "b.recipe.json": recipeOf("b") });
  await interrupt(4, "build", path(), "--jobs=1");
  const { code, stderr } = await skerry("build", path());
  expect([code, stderr]).toEqual([0, expect.stringMatching(/a.pack.json with 3 charts.*\n.*b.pack.json with 1 chart/)]);
  expect(readdirSync(path())).toEqual(["a.pack.json", "a.recipe.json", "b.pack.json", "b.recipe.json"]);
  expect((await skerry("build", path(), "--check")).code).toBe(0);
});

it("makes no chart for a pack that it could not write", async () => {
  const path = scratch({ "a.recipe.json": recipeOf("a") });
  symlinkSync("a.recipe.json/b", path("a.pack.json"));
  const kept = vi.spyOn(Checkpoint.prototype, "keep");
  expect(await skerry("build", path())).toMatchObject({ code: 2, stderr: expect.stringContaining("is not a folder") });
  expect(kept).not.toHaveBeenCalled();
});

it("proves a kept chart again", () => {
  const job = { options: OPTIONS, seed: "s", slot: 0 };
  const [made, other] = [runSlotJob(job), runSlotJob({ ...job, slot: 1 })];
  expect(runSlotJob({ ...job, kept: other })).toBe(other);
  expect(runSlotJob({ ...job, kept: { ...other, puzzle: MULTIPLE } })).toEqual(made);
  expect(runSlotJob({ ...job, kept: { ...other, solution: made.solution } })).toEqual(made);
});

it("writes nothing for a short run, and goes on where it cannot write", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const [path, faults] = [scratch(), []];
  const checkpoint = await Checkpoint.open(path("new/a.json"), {}, { onFault: ({ message }) => faults.push(message) });
  const keepOne = () => checkpoint.keep({ options: OPTIONS, seed: "s", slot: 0 }, { ok: false, goal: "grade" });
  keepOne();
  expect(existsSync(path("new"))).toBe(false);
  writeFileSync(path("new"), "");
  clock.mockReturnValue(1000);
  keepOne();
  keepOne();
  expect(faults).toEqual([expect.stringContaining("is not a folder")]);
});
