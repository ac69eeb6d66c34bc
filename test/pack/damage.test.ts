import { describe, expect, it } from "vitest";
import { fingerprintOf } from "../../src/model/fingerprint.js";
import { ORIENTATIONS, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { buildRecipe } from "../../src/pack/making/build-recipe.js";
import { buildIndex, checkIndex } from "../../src/pack/pack-index.js";
import { scratch, skerry } from "../support/cli.js";
import { codesOf, recipeOf } from "./fixtures.js";

const shelves = [{ id: "5x4", preset: "sashikabe-5x4", count: 6, exhaustive: true }];
const constraints = { distinctEndings: true, unmarkedCharts: 2 };
const { pack } = buildRecipe(recipeOf({}, { shelves, constraints }));
const [first, ...rest] = pack.charts;
const [shelf] = pack.promises.shelves;

const withFirst = (change) => ({ ...pack, charts: [{ ...first, ...change }, ...rest] });
const promising = (change) => ({ ...pack, promises: { ...pack.promises, ...change } });
const promisingEach = (options) => promising({ shelves: [{ ...shelf, options: { ...shelf.options, ...options } }] });

function mirrored(chart) {
  const puzzle = orientPuzzle(chart, ORIENTATIONS[2]);
  const solution = orientEnding(chart.solution, ORIENTATIONS[2]);
  return { ...chart, ...puzzle, id: "mirror", solution, fingerprint: fingerprintOf(puzzle) };
}

function flipped([top, ...lower]) {
  return [(top[0] === "#" ? "." : "#") + top.slice(1), ...lower];
}

function withSpareClue(chart) {
  const land = chart.solution.flatMap((line, row) =>
    [...line].flatMap((cell, col) => (cell === "." ? { row, col } : [])),
  );
  const free = land.find(({ row, col }) => !chart.clues.some((clue) => clue.row === row && clue.col === col));
  return [...chart.clues, { ...free, type: "unknown" }];
}

async function verify(files, name = "") {
  const { code, stdout } = await skerry("verify", scratch(files)(name), "--format", "json");
  return { code, stdout, charts: JSON.parse(stdout).charts };
}

describe("verify", () => {
  it("passes the pack as it was built, and without its solutions and grades", async () => {
    const bare = pack.charts.map(({ solution, difficulty, ...chart }) => chart);
    expect((await verify({ "a.pack.json": pack })).code).toBe(0);
    expect((await verify({ "a.pack.json": { ...pack, charts: bare } })).code).toBe(0);
  });

  it.each([
    ["a clue dropped", withFirst({ clues: first.clues.slice(1) }), "multiple-solutions", first.id],
    ["a clue dropped", withFirst({ clues: first.clues.slice(1) }), "stale-fingerprint", first.id],
    [
      "a clue added",
      { ...promisingEach({ minimal: true }), charts: [{ ...first, clues: withSpareClue(first) }] },
      "spare-clue",
      first.id,
    ],
    ["a clue off the board", withFirst({ clues: [{ row: 9, col: 9, type: "circle" }] }), "clue-off-board", first.id],
    ["a solution cell flipped", withFirst({ solution: flipped(first.solution) }), "wrong-solution", first.id],
    ["a solution cut short", withFirst({ solution: ["#"] }), "wrong-solution", first.id],
    ["a mirror image added", { ...pack, charts: [...pack.charts, mirrored(first)] }, "repeated-chart", "mirror"],
    ["a mirror image added", { ...pack, charts: [...pack.charts, mirrored(first)] }, "repeated-ending", "mirror"],
    ["an id used twice", withFirst({ id: rest[0].id }), "duplicate-id", rest[0].id],
    ["a chart off its shelf", withFirst({ shelf: "attic" }), "unpromised-shelf", first.id],
    ["a shelf out of order", withFirst({ difficulty: { grade: "easy", score: 1e6 } }), "shelf-order", rest[0].id],
    ["a false island limit", promisingEach({ minIsland: 9 }), "island-size", first.id],
    ["a false size", promisingEach({ height: 5 }), "wrong-board", first.id],
    ["a chart removed", { ...pack, charts: rest }, "shelf-count"],
    ["a false count of unmarked islands", promising({ unmarkedCharts: 3 }), "unmarked-count"],
    ["a false rise", { ...promising({ rising: true }), charts: pack.charts.toReversed() }, "not-rising"],
    ["a false kind of clue", { ...promising({ clueKindsUsed: ["arrow"] }), charts: [] }, "missing-clue-kind"],
    ["a promise that makes no sense", promisingEach({ layout: ["x"] }), "bad-promise"],
  ])("fails %s (%#)", async (_, damaged, problem, chartId) => {
    const { code, stdout, charts } = await verify({ "a.pack.json": damaged }, "a.pack.json");
    expect([code, stdout]).toEqual([1, expect.stringContaining(`"${problem}"`)]);
    if (chartId) expect(codesOf(charts.findLast(({ id }) => id === chartId).problems)).toContain(problem);
  });
});

describe("an index", () => {
  const files = [{ file: "a.pack.json", pack }];
  const index = buildIndex(files);

  it("is checked with its folder", async () => {
    expect((await verify({ "a.pack.json": pack, "index.json": index })).code).toBe(0);
    const { code, stdout } = await verify({ "a.pack.json": { ...pack, title: "New" }, "index.json": index });
    expect([code, stdout]).toEqual([1, expect.stringContaining("index-stale")]);
  });

  it("is held to the packs", () => {
    const codes = (...others) => codesOf(checkIndex(index, others));
    expect(codes({ file: "b.pack.json", pack })).toEqual(["index-missing-pack", "index-unlisted-pack"]);
    expect(codes({ file: "a.pack.json", pack: withFirst({ clues: [] }) })).toEqual(["index-stale"]);
    const twins = [...files, { file: "b.pack.json", pack }];
    expect(codesOf(checkIndex(buildIndex(twins), twins))).toEqual(["index-duplicate"]);
  });
});
