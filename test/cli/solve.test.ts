import { expect, it } from "vitest";
import { drawBoards } from "../../src/cli/shared/board.js";
import { describePace } from "../../src/cli/shared/progress.js";
import { unpainted } from "../../src/cli/shared/terminal.js";
import { de } from "../../src/messages/de/index.js";
import { scratch, skerry } from "../support/cli.js";
import { ELBOW, MULTIPLE, POOLED, packOf, UNIQUE } from "./charts.js";

const solve = (charts, ...args) => skerry("solve", scratch({ "a.json": packOf(...charts) })("a.json"), ...args);

it("prints bare endings, whatever solution is stored", async () => {
  const { code, stdout } = await solve([{ ...UNIQUE, solution: ["....", "....", "...."] }, ELBOW]);
  expect([code, stdout]).toEqual([0, "// reef: unique\n..#.\n###.\n#.#.\n\n// elbow: unique\n..#\n#.#\n###\n"]);
});

it("fails a chart without exactly one solution, and goes on", async () => {
  const { code, stdout } = await solve([MULTIPLE, POOLED, UNIQUE], "--format", "json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).charts).toMatchObject([
    { status: "multiple", solution: null },
    { status: "none", solution: null },
    { status: "unique", solution: UNIQUE.solution },
  ]);
});

it("explains with steps that settle every cell without a clue", async () => {
  const [{ steps }, ambiguous] = JSON.parse(
    (await solve([UNIQUE, MULTIPLE], "--explain", "--format", "json")).stdout,
  ).charts;
  const board = UNIQUE.solution.map((row) => [...row].fill("?"));
  for (const { row, col } of UNIQUE.clues) board[row][col] = ".";
  for (const { row, col, state } of steps.flatMap(({ cells }) => cells))
    board[row][col] = { sea: "#", land: "." }[state];
  expect(board.map((row) => row.join(""))).toEqual(UNIQUE.solution);
  expect(ambiguous.steps).toEqual([]);

  const { stdout } = await solve([UNIQUE], "--explain");
  for (const { text, technique } of steps) expect(stdout).toContain(`${text} [${technique}]`);
  expect(stdout).toMatch(/^ +sea: r\dc\d.*; rests on: r\dc\d/m);
});

it("folds routine moves together, and numbers only the key steps", async () => {
  const [{ steps }] = JSON.parse((await solve([ELBOW], "--key-steps", "--format", "json")).stdout).charts;
  expect(steps[0]).toMatchObject({ technique: "routine", restsOn: [] });
  expect(steps.flatMap(({ cells }) => cells)).toHaveLength(7);
  expect((await solve([ELBOW], "--key-steps")).stdout).toMatch(/^\.\.\. +\d routine moves .*\n +wall: .*\n1\. /m);
});

it("draws boards side by side, or one below another where they are wide", () => {
  const panel = (width) => ({ caption: "A", puzzle: { ...UNIQUE, width, height: 1, clues: [] } });
  expect(drawBoards([panel(2), panel(2)], unpainted)).toEqual([" A         A", " .  .      .  ."]);
  expect(drawBoards([panel(20), panel(20)], unpainted)).toHaveLength(4);
});

it("gives the rate and the time left", () => {
  expect(describePace(100, 2000, 4)).toEqual({ rate: "25/s", left: "1:16 left" });
  expect(describePace(1, 2, 8)).toEqual({ rate: "0.13/s", left: "0:08 left" });
});

it("explains in the language or from the catalogue that is chosen", async () => {
  expect((await solve([UNIQUE], "--explain", "--lang", "ja")).stdout).toMatch(
    /^1\. .*黒マスです。 \[.*\n +黒マス: .*; 根拠: /m,
  );
  const path = scratch({ "mine.json": { ...de, "rests-on": "siehe" }, "bad.json": { ...de, routine: undefined } });
  expect((await solve([UNIQUE], "--explain", "--messages", path("mine.json"))).stdout).toContain("; siehe: ");
  const { stdout } = await solve([UNIQUE], "--explain", "--format", "json", "--messages", path("mine.json"));
  expect(JSON.parse(stdout).charts[0].steps[0].text).toContain("Wasser");
  const { code, stderr } = await solve([UNIQUE], "--messages", path("bad.json"));
  expect([code, stderr]).toEqual([2, expect.stringContaining('bad.json: The catalogue lacks the key "routine".')]);
});
