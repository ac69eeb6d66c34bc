import { execFileSync, spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import VECTORS from "../../conformance.json";
import { partPlayed } from "../../scripts/support/boards.js";
import { boardVector, chartsToHint, hasTiedSea, hintVector, makeVectors } from "../../scripts/support/vectors.js";
import { findMistakes, hintFromPath, isSolved, withHints } from "../../src/index.js";
import { CATALOGUES } from "../../src/messages/languages.js";
import { Random } from "../../src/model/random.js";
import { loadShippedLibrary } from "../../src/node/index.js";
import { packOf } from "../cli/charts.js";
import { scratch } from "../support/cli.js";
import { untruthsOf } from "./truth.js";

// SKERRY_RUNS=10 plays 1,000 boards.
const RUNS = Number(process.env.SKERRY_RUNS ?? 1);

function python(args, input) {
  const options = { cwd: "examples/python", input, encoding: "utf8", maxBuffer: 2 ** 28 };
  return execFileSync("python3", ["-B", "-X", "utf8", ...args], options);
}

it("passes the vectors, both as they are stored and as the script makes them today", () => {
  const path = scratch({ "stored.json": VECTORS, "fresh.json": makeVectors() });
  for (const name of ["stored.json", "fresh.json"]) expect(python(["check.py", path(name)])).toMatch(/^(\d{3}) of \1 /);
});

it("fails a vector that it does not meet", () => {
  const path = scratch({ "a.json": { ...VECTORS, patterns: [{ pattern: "{a}", args: { a: 1 }, text: "2" }] } });
  expect(spawnSync("python3", ["-B", "examples/python/check.py", path("a.json")]).status).toBe(1);
});

/** Takes hints until there are none, and gives each board on the way with its hint, and the first board's mistakes. */
const FOLLOW = `
import json, sys
from dataclasses import asdict
from front_end import *
job = json.load(sys.stdin)
for game in job["games"]:
    chart, messages = job["charts"][game["chart"]], job["catalogues"][game["language"]]
    puzzle, board, turns = Puzzle(chart), "".join(game["marks"]), []
    mistakes = [{**asdict(one), "message": fill(messages[one.key], one.args)} for one in find_mistakes(puzzle, board)]
    while len(turns) <= len(board) and (hint := next_hint(puzzle, chart["path"], board, messages)):
        turns.append([board, asdict(hint)])
        board = "".join(SEA if at in hint.sea else LAND if at in hint.land else mark for at, mark in enumerate(board))
    print(json.dumps({"mistakes": mistakes, "turns": turns, "last": board}))
`;

it("gives true hints that finish the chart, from part-played boards and in every language", {
  timeout: 600_000,
}, async () => {
  const random = new Random("python");
  const library = random.shuffle(loadShippedLibrary().flatMap(({ charts }) => charts));
  const charts = [...chartsToHint(), ...library.slice(0, 20 * RUNS).map((chart) => withHints(chart))];
  const catalogues = await Promise.all(Object.values(CATALOGUES).map((load) => load()));
  const games = Array.from({ length: 100 * RUNS }, (_, turn) => {
    const chart = random.below(charts.length);
    return {
      chart,
      language: turn % catalogues.length,
      marks: partPlayed(charts[chart], random, random.pick([0, 0, 1, 5])),
    };
  });
  const played = python(["-c", FOLLOW], JSON.stringify({ charts, catalogues, games }))
    .trim()
    .split("\n")
    .map(JSON.parse);
  expect(played.length).toBe(games.length);
  for (const [index, { mistakes, turns, last }] of played.entries()) {
    const [{ marks }, chart, messages] = [games[index], charts[games[index].chart], catalogues[games[index].language]];
    const rowsOf = (board) => board.match(new RegExp(`.{${chart.width}}`, "g"));
    for (const [board, hint] of turns) {
      expect(hint).toEqual(hintVector(chart, rowsOf(board), messages).hint);
      const untruths = untruthsOf(chart, rowsOf(board), hintFromPath(chart, rowsOf(board)));
      expect(untruths, `${chart.id} ${board} ${hint.stages[2]}`).toEqual([]);
    }
    expect(isSolved(chart, rowsOf(last))).toBe(true);
    if (hasTiedSea(chart, marks)) continue;
    const found = mistakes.map(({ code, key, cells }) => ({ code, key, cells }));
    expect(new Set(found)).toEqual(new Set(boardVector(chart, marks).mistakes));
    // A cut-off sea may be named by any of its cells.
    const textsOf = (list) => list.flatMap(({ code, message }) => (code === "split-sea" ? [] : message)).sort();
    expect(textsOf(mistakes)).toEqual(textsOf(findMistakes(chart, marks, { messages })));
  }
});

it("plays a game in the terminal", async () => {
  const path = scratch({ "pack.json": packOf(...chartsToHint()), "de.json": await CATALOGUES.de() });
  const moves = ["s r1c1", "l R1C2", "u", "s r2c2, r2c3 r3c2 r3c3", ...Array(80).fill("h")];
  const screen = python(
    ["play.py", path("pack.json"), "--chart", "cove", "--messages", path("de.json")],
    moves.join("\n"),
  );
  expect(screen).toMatch(/Schwärze.*no cell that you can mark.*derselben Insel.*ein Teich.*ist falsch.*Solved\.\n$/s);
});
