import { expect, it } from "vitest";
import { puzzleFromRows } from "../../src/index.js";
import { scratch, skerry } from "../support/cli.js";
import { AMBIGUOUS, nurikabeChart, packOf, UNIQUE, UNSOLVABLE } from "../support/small-charts.js";

const DRAFT = nurikabeChart("draft", ["1 . . .", ". . 2 .", ". . . .", "3 . . ."]);
const inspect = (charts, ...args) => skerry("inspect", scratch({ "a.json": packOf(charts) })("a.json"), "-j1", ...args);

it("gives every well-formed draft an entry, and exits with 0", async () => {
  const { code, stdout } = await inspect([UNIQUE, AMBIGUOUS, UNSOLVABLE], "--format", "json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).charts).toMatchObject([
    { id: "unique", status: "unique", count: 1, countIsExact: true, forcedIsExact: true, suggestions: [] },
    {
      id: "ambiguous",
      status: "multiple",
      count: 2,
      forced: [".?", "?#"],
      deduced: [".?", "?#"],
      steps: [{ tier: "easy" }],
    },
    { id: "unsolvable", status: "none", count: 0, forced: null, forcedIsExact: true, ms: expect.any(Number) },
  ]);
});

it("gives a malformed chart the same fields, goes on, and exits with 1", async () => {
  const lines = [["1 o"], ["1 ."]].map((rows, id) => JSON.stringify({ id: `c${id}`, family: "nurikabe", rows }));
  const { code, stdout } = await skerry(
    "inspect",
    scratch({ "a.jsonl": lines.join("\n") })("a.jsonl"),
    "--format=json",
  );
  const [bad, good] = JSON.parse(stdout).charts;
  expect([code, bad.status, bad.problems.length, good.status]).toEqual([1, "invalid", 1, "unique"]);
  expect(Object.keys(bad).sort()).toEqual(Object.keys(good).sort());
});

it("draws the board, with the steps before it and the edits after", async () => {
  const { stdout } = await inspect([DRAFT], "--suggest", "--lock", "r2c3");
  expect(stdout).toMatch(/^\/\/ draft: multiple\n1\. .*\[island-of-one, easy\]\n/);
  expect(stdout).toContain("   1  2  3  4\n1  1  #  #  #\n2  #  _  2  #\n3  _  #  _  #\n4  3  .  _  #\n");
  expect(stdout).toContain("Endings  2\nCells    9 forced, 4 open\n");
  expect(stdout).toMatch(/Change the 3 at r4c1 to 2 +unique, \w+\n/);
  expect(stdout).not.toContain("the 2 at r2c3 to");
});

it("marks the island that an open draft has no clue for, and offers that clue first", async () => {
  const rows = ["3 . . . . 5 .", ". . . 4 . . .", ". . . . . . .", ". 2 . . . 3 .", ". . . . . . .", ". . . . 2 . ."];
  const draftEnding = (last) => ({ id: "draft", ...puzzleFromRows("nurikabe", [...rows, `4 . . . . . ${last}`]) });
  const { stdout } = await inspect(
    [draftEnding("."), { ...draftEnding("1"), id: "whole" }],
    "--open",
    "--suggest",
    "--lock",
    "r1c1-r6c7",
  );
  expect(stdout).toMatch(/\n7 .*\+.?\n.*\+ land that lacks a clue/);
  expect(stdout).toContain("Unclued  the island at r7c7\n");
  expect(stdout).toMatch(/edits:\n {2}Put 1 at r7c7 +unique, \w+\n/);
  expect(stdout).toMatch(/It needs no more clues: as it stands, it is unique.\n$/);
});

it("points from too few clues to --open, which settles what it can", async () => {
  expect((await inspect([UNSOLVABLE])).stdout).toContain("If more clues are to come, use --open.");
  const { stdout } = await inspect([UNSOLVABLE], "--open", "--max-count", "2", "--no-steps");
  expect(stdout).toMatch(/as an open draft\n {3}1 {2}2 {2}3\n.*Endings {2}at least 2\n/s);
});

it("brackets the clues that clash", async () => {
  expect((await inspect([nurikabeChart("clash", ["1 2 . . 1"])])).stdout).toContain("1 [1][2] _  _  1\n");
});

it("shows what time leaves as unproved, and exits with 3", async () => {
  const vast = { id: "vast", family: "nurikabe", width: 60, height: 60, clues: [] };
  const { code, stdout } = await inspect([vast], "--open", "--timeout", "0.000001");
  expect(code).toBe(3);
  expect(stdout).toMatch(/\* unproved\n.*0 forced, \d+ open, \d+ unproved\n.*Raise --timeout/s);
});

it.each([
  [["-", "--watch"], "--watch needs files or folders"],
  [[".", "--watch", "-o", "view.txt"], "takes files only"],
  [["a.txt", "--watch", "--family", "sudoku"], 'no family "sudoku"'],
  [["a.txt", "--lock", "r1c1"], "--lock is for --suggest"],
])("refuses %j", async (args, message) => {
  const { code, stderr } = await skerry("inspect", ...args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it.each(["verify", "solve"])("is where %s sends an ambiguous chart", async (command) => {
  const path = scratch({ "a.json": packOf([AMBIGUOUS]), "b.json": packOf([UNIQUE]) });
  expect((await skerry(command, path("a.json"))).stdout).toContain("skerry inspect");
  expect((await skerry(command, path("b.json"))).stdout).not.toContain("skerry inspect");
});
