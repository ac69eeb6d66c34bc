import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { vastPuzzle } from "../../scripts/support/vast.js";
import { GRADER_VERSION } from "../../src/chart/grade.js";
import { fingerprintOf } from "../../src/model/fingerprint.js";
import { ORIENTATIONS, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { buildIndex } from "../../src/pack/pack-index.js";
import { scratch, skerry } from "../support/cli.js";
import { ELBOW, INVALID, MULTIPLE, ODD, packOf, UNIQUE } from "./charts.js";

const VAST = { id: "vast", ...vastPuzzle("nurikabe") };
const BRIEFLY = ["--timeout", "0.001"];

const verify = (pack, ...args) => skerry("verify", scratch({ "a.pack.json": pack })("a.pack.json"), ...args);
const allCodes = ({ charts, problems }) => [...charts.flatMap((c) => c.problems), ...problems].map(({ code }) => code);

describe("exit codes", () => {
  it.each([
    [0, [UNIQUE, ELBOW]],
    [1, [UNIQUE, MULTIPLE]],
    [1, [ODD]],
    [1, [INVALID]],
  ])("is %i (%#)", async (code, charts) => {
    expect((await verify(packOf(...charts))).code).toBe(code);
  });

  it("is 3 for an undecided chart, unless another fails", async () => {
    expect(await verify(packOf(VAST), ...BRIEFLY)).toMatchObject({
      code: 3,
      stdout: expect.stringContaining("vast: undecided"),
    });
    expect((await verify(packOf(VAST, INVALID), ...BRIEFLY)).code).toBe(1);
  });

  it.each([
    [["--timeout", "0"], "above 0"],
    [["--jobs", "1.5"], "whole number"],
    [["--shard", "0/2"], "I/N"],
    [["--shard", "3/2"], "I/N"],
    [["--format", "yaml"], "junit"],
    [["--family", "sudoku"], 'no family "sudoku"'],
    [["--chart", "absent"], 'the id "absent"'],
    [["--frobnicate"], "unknown option"],
    [["-o", "."], "it is a folder"],
  ])("is 2 for %j", async (args, words) => {
    const { code, stdout, stderr } = await verify(packOf(UNIQUE), ...args);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(words);
    expect(stderr.trim().split("\n")).toHaveLength(1);
  });

  it("is 2 for an unreadable input, and the others go on", async () => {
    const path = scratch({ "cut.json": '{"format": "skerry-pack", "cha', "a.json": packOf(UNIQUE), "empty/.keep": "" });
    const { code, stdout, stderr } = await skerry("verify", ...["cut.json", "gone", "empty", "a.json"].map(path));
    expect(code).toBe(2);
    expect(stdout).toContain("ok   reef: unique");
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringContaining("cut.json:1"),
      expect.stringContaining("no such file"),
      expect.stringContaining("no pack or other chart file"),
    ]);
  });
});

describe("a damaged pack", () => {
  const options = { family: "nurikabe", width: 4, height: 3, maxIsland: 3 };
  const chart = { ...UNIQUE, shelf: "small" };
  const promising = (shelf, ...charts) => ({
    ...packOf(...charts),
    promises: { shelves: [{ id: "small", count: 1, options, ...shelf }] },
  });
  const mirror = ORIENTATIONS[2];
  const mirrored = { ...chart, ...orientPuzzle(chart, mirror), solution: orientEnding(chart.solution, mirror) };

  it("passes before it is damaged", async () => {
    expect((await verify(promising({}, chart))).code).toBe(0);
  });

  it.each([
    ["no-solution", promising({}, { ...chart, clues: chart.clues.slice(1) })],
    ["wrong-solution", promising({}, { ...chart, solution: ["..#.", "###.", "..#."] })],
    ["shelf-count", promising({ count: 2 }, chart)],
    ["repeated-chart", promising({ count: 2 }, chart, { ...mirrored, id: "feer" })],
    ["duplicate-id", packOf(UNIQUE, { ...ELBOW, id: UNIQUE.id })],
    ["unmarked-count", { ...packOf(ELBOW), promises: { unmarkedCharts: 1 } }],
  ])("fails with %s in every format", async (name, pack) => {
    for (const format of ["text", "json", "junit", "github"]) {
      const { code, stdout } = await verify(pack, "--format", format);
      expect(code).toBe(1);
      expect(stdout).toContain(name);
    }
  });

  it("says first that the clues have changed, and gives the refutation last", async () => {
    const clues = chart.clues.with(0, { ...chart.clues[0], value: 1 });
    const { stdout } = await verify(packOf({ ...chart, fingerprint: fingerprintOf(chart), clues }), "--format", "json");
    const codes = allCodes(JSON.parse(stdout));
    expect([codes[0], codes.at(-1)]).toEqual(["stale-fingerprint", "contradiction"]);
    expect(codes).toContain("wrong-solution");
  });

  it("gets one warning for all the charts of another grader", async () => {
    const difficulty = { grade: "expert", score: 1, grader: GRADER_VERSION + 1 };
    const { code, stderr } = await verify(packOf({ ...UNIQUE, difficulty }, { ...ELBOW, difficulty }));
    expect(code).toBe(0);
    expect(stderr).toMatch(/^warning: reef and 1 other chart: \[newer-grader\].*\n$/);
  });
});

describe("a folder", () => {
  const [first, second] = [packOf(UNIQUE), { ...packOf(ELBOW), id: "second" }];
  const files = { "a.pack.json": first, "b.pack.json": second };
  const index = buildIndex(Object.entries(files).map(([file, pack]) => ({ file, pack })));
  const verifyFolder = async (contents) => {
    const { code, stdout } = await skerry("verify", scratch(contents)(), "--format", "json");
    return { code, ...JSON.parse(stdout) };
  };

  it("is searched in order and in depth, passing over what holds no charts", async () => {
    const others = { "README.md": "Hello", ".hidden.txt": "?", "deep/c.json": first };
    const { code, ok, charts } = await verifyFolder({ ...files, ...others, "index.json": index });
    expect([code, ok, charts.map(({ id }) => id)]).toEqual([0, true, ["reef", "elbow", "reef"]]);
  });

  it.each([
    ["index-missing-pack", { "a.pack.json": first, "index.json": index }],
    ["index-unlisted-pack", { ...files, "index.json": { ...index, packs: index.packs.slice(1) } }],
    ["index-stale", { ...files, "a.pack.json": packOf(UNIQUE, ELBOW), "index.json": index }],
    ["bad-json", { ...files, "index.json": "{" }],
  ])("fails with %s", async (name, contents) => {
    const result = await verifyFolder(contents);
    expect([result.code, result.ok]).toEqual([1, false]);
    expect(allCodes(result)).toContain(name);
  });
});

describe("the formats", () => {
  const awkward = { ...MULTIPLE, id: 'a<b>&"c":d,100%' };

  it("text draws both endings, with the differing cells in brackets", async () => {
    const { stdout } = await verify(packOf(UNIQUE, MULTIPLE), "--quiet");
    const rows = stdout.split("\n").filter((line) => line.includes(" 3 "));
    expect(rows.flatMap((row) => row.trim().split(/ {4,}/)).sort()).toEqual(["[#] 3  . [.]", "[.] 3  . [#]"]);
    expect(stdout).not.toContain("reef");
    expect(stdout).toMatch(/\n2 charts: 1 ok, 1 failed\.\n$/);
  });

  it("json keeps the input's order, a chart that cannot be read included", async () => {
    const lines = [["1 ."], ["1 . .", "."], ["1 . 1"]].map((rows, id) => ({ id: `c${id}`, family: "nurikabe", rows }));
    const path = scratch({ "a.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
    const { code, stdout } = await skerry("verify", path("a.jsonl"), "--format", "json");
    expect(code).toBe(1);
    expect(JSON.parse(stdout).charts).toMatchObject([
      { id: "c0", status: "unique", ok: true, solutions: [[".#"]], problems: [], ms: expect.any(Number), line: 1 },
      { id: "c1", status: "invalid", ok: false, solutions: [], problems: [{ code: "ragged-grid" }], line: 2 },
      { id: "c2", status: "unique", line: 3 },
    ]);
  });

  it("junit counts its cases, skips an undecided chart and keeps ids as text", async () => {
    const { stdout } = await verify(packOf(VAST, { ...INVALID, id: awkward.id }), "--format", "junit", ...BRIEFLY);
    expect(stdout).toContain('tests="3" failures="1" errors="0" skipped="1"');
    expect(stdout).toMatch(/<testcase name="vast".*><skipped message=/);
    expect(stdout).toMatch(/<testcase name="a&lt;b&gt;&amp;&quot;c&quot;:d,100%".*><failure type="clue-off-board"/);
  });

  it("github points at the line where the chart opens", async () => {
    const file = scratch({ "a.json": packOf(UNIQUE, awkward) })("a.json");
    const [annotation, summary] = (await skerry("verify", file, "--format", "github")).stdout.split("\n");
    const [, line, title] = /^::error file=.*a\.json,line=(\d+),title=(.*?)::/.exec(annotation);
    expect(readFileSync(file, "utf8").split("\n")[Number(line)]).toContain(`"id": ${JSON.stringify(awkward.id)}`);
    expect(title).toBe('a<b>&"c"%3Ad%2C100%25');
    expect(summary).toBe("2 charts: 1 ok, 1 failed.");
  });

  it("no id can steer a terminal or forge a line", async () => {
    const path = scratch({
      "a.jsonl": JSON.stringify({ id: "x\u001b[2J\n::error::y", family: "pairs", rows: ["1 ."] }),
    });
    for (const format of ["text", "junit", "github"]) {
      const { stdout } = await skerry("verify", path("a.jsonl"), "--format", format);
      expect(stdout).toContain("[2J ::error::y");
      expect(stdout).not.toContain("\u001b");
    }
  });
});

it("shards share out the charts, and each checks the whole pack's promises", async () => {
  const pack = { ...packOf(UNIQUE, ELBOW, MULTIPLE), promises: { unmarkedCharts: 2 } };
  const ids = [];
  for (const shard of ["1/2", "2/2"]) {
    const { charts, problems } = JSON.parse((await verify(pack, "--shard", shard, "--format", "json")).stdout);
    expect(problems).toMatchObject([{ code: "unmarked-count" }]);
    ids.push(charts.map(({ id }) => id));
  }
  expect(ids).toEqual([["reef", "shoal"], ["elbow"]]);
});

it("--chart picks one chart, and -o takes the result", async () => {
  const output = scratch()("new/folder/result.txt");
  expect(await verify(packOf(UNIQUE, ODD), "--chart", "reef", "-o", output)).toMatchObject({ code: 0, stdout: "" });
  expect(readFileSync(output, "utf8")).toBe("ok   reef: unique\n1 chart: 1 ok.\n");
});
