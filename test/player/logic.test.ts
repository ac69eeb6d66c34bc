import fc from "fast-check";
import { describe, expect, it } from "vitest";
import GRADED from "../../charts/island-sea-graded.pack.json";
import { checkEnding, describeFamily, listFamilies, PRESETS, puzzleFromRows, solvePuzzle } from "../../src/index.js";
import { Random } from "../../src/model/random.js";
import { cellsBetween, paint, place } from "../../src/page/data/marks.js";
import { readKey } from "../../src/page/input/keys.js";
import { inGameWords } from "../../src/page/words.js";
import { composeBar } from "../../src/player/audio/music.js";
import { spokenForm } from "../../src/player/audio/speech.js";
import { clueCodeOf, puzzleOfCode } from "../../src/player/data/clue-code.js";
import { tidyName } from "../../src/player/data/names.js";
import { PressTracker } from "../../src/player/input/gamepad.js";
import { JOBS } from "../../src/player/jobs.js";
import { mistakesOn } from "../../src/player/logic/mistakes.js";
import { linkTo, parseLink } from "../../src/player/logic/routes.js";
import { clockText } from "../../src/player/logic/words.js";
import { cellsOf, device, exampleChart, solve } from "./support.js";

describe.each(listFamilies())("the game of $id", ({ id, game }) => {
  it("has a worked example that ends in the only solution, and never takes a mark back", () => {
    const chart = exampleChart(id);
    expect(solvePuzzle(chart).solutions).toEqual([chart.solution]);
    const boards = game.example.stages.map(({ marks }) => marks.join(""));
    for (const [index, board] of boards.slice(0, -1).entries()) {
      expect(boards[index + 1]).toMatch(new RegExp(board.replaceAll(".", "\\.").replaceAll("?", ".")));
    }
  });
});

it("makes Island Sea charts at three levels", () => {
  const sides = describeFamily("nurikabe").game.levels.map(({ preset }) => PRESETS[preset].width);
  expect(sides).toEqual([7, 10, 12]);
});

it.each([
  ["", ""],
  ["   ", ""],
  [" Ann  O’Neil-Ø_2. ", "Ann O'Neil-Ø_2."],
  ["प्रिया", "प्रिया"],
  ["x".repeat(20), "x".repeat(20)],
  ["x".repeat(21), undefined],
  ["x", undefined],
  ["<b>Ann", undefined],
  ["Ann\u202eBo", undefined],
])("reads the name %j as %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

it("links to a chart of any id, and sends a broken link to the atlas", () => {
  const id = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(id, id, (packId, chartId) => {
    const route = { view: "chart", packId, chartId };
    expect(parseLink(linkTo(route))).toEqual(route);
  });
  fc.assert(property, { seed: 8 });
  for (const hash of ["", "#/chart/%", "#/chart/pack", "#what"]) expect(parseLink(hash).view).toBe("atlas");
});

describe("a new puzzle's link", () => {
  it.each(listFamilies())("carries the clues of $id", ({ id }) => {
    const { family, width, height, clues } = exampleChart(id);
    const link = linkTo({ view: "new", preset: "a", seed: "b", clues: clueCodeOf(exampleChart(id)) });
    expect(puzzleOfCode(parseLink(link).clues)).toEqual({ family, width, height, clues });
  });

  it.each([
    ...["", "nurikabe", "nurikabe.2x", "tapa.2x2.0-1", "nurikabe.999x999.0-1", "nurikabe.2x2.0-o"],
    ...["nurikabe.2x2.4-1", "nurikabe.2x2.0-1.0-2", "nurikabe.2x2.0-1.3", "nurikabe.2x2.0-1.3-", "nurikabe.2x2.0-1 1"],
  ])("with the clues %j is refused", (code) => {
    expect(puzzleOfCode(code)).toBeUndefined();
  });

  it("opens only a chart with one solution", () => {
    const prove = (code) => JOBS.proveChart({ id: "a.b", ...puzzleOfCode(code) });
    expect(prove("nurikabe.2x2.0-1").difficulty.grade).toBe("easy");
    for (const code of ["nurikabe.2x2.0-2", "nurikabe.2x2.0-9"]) expect(() => prove(code)).toThrow("may be cut short");
  });
});

it("gives charts that share an id a link each, and goes on to the next that is unsolved and playable", () => {
  const chart = exampleChart("pairs");
  const drafts = [{ ...chart, fault: "invalid" }, chart, { ...chart, id: "pairs~2", fault: "none" }];
  const { catalog, open } = device().load(chart, ...drafts);
  const entries = catalog.entries();
  expect(entries.map(({ chartId }) => chartId)).toEqual(["pairs", "pairs~2", "pairs~3", "pairs~2~2"]);
  expect(catalog.nextAfter(entries[2])).toBe(entries[0]);
  solve(open());
  expect(catalog.nextAfter(entries[3])).toBe(entries[2]);
});

it("links to a chart whose id is not well-formed text", () => {
  const chart = exampleChart("pairs");
  const { catalog } = device().load(chart, { ...chart, id: "a\ud800" });
  expect(catalog.entries()[1].link).toBe("#/chart/pack/a%EF%BF%BD");
});

it("leaves no gap in a fast drag", () => {
  const cells = cellsBetween({ row: 2, col: 3 }, { row: 2, col: 0 });
  expect(cells).toEqual([2, 1, 0].map((col) => ({ row: 2, col })));
});

it("reads letters in either case, and leaves the browser its shortcuts", () => {
  const { game } = describeFamily("sashikabe");
  expect(readKey(game, { key: "R", shiftKey: true })).toBe("restart");
  expect(readKey(game, { key: "r", ctrlKey: true })).toBeUndefined();
  expect(readKey(game, { key: "ArrowLeft", altKey: true })).toBeUndefined();
  expect(readKey(game, { key: "Z", metaKey: true, shiftKey: true })).toBe("redo");
});

describe("a gamepad", () => {
  const pad = (down, axes = [0, 0], mapping = "standard") => {
    return { mapping, axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })) };
  };
  const pressesOf = (tracker, one, now) => tracker.presses([one], now).map(({ input }) => input);

  it("repeats a held d-pad after a pause, but no other button", () => {
    const tracker = new PressTracker();
    const held = (now) => pressesOf(tracker, pad([0, 15]), now);
    expect([0, 100, 450, 460, 600].map(held)).toEqual([["A", "right"], [], ["right"], [], ["right"]]);
    tracker.presses([], 610);
    expect(held(620)).toEqual(["A", "right"]);
  });

  it("moves once for a lean of the left stick, however it drifts or trembles", () => {
    const tracker = new PressTracker();
    const leans = [
      [0.3, 0.1],
      [0.6, 0],
      [0.5, 0],
      [0.6, 0.7],
      [0, 0],
      [-0.7, -0.7],
      [0, 0, 1, 1],
      [0.6, 0.8],
    ];
    const moves = leans.map((axes, now) => pressesOf(tracker, pad([], axes), now).join());
    expect(moves).toEqual(["", "right", "", "", "", "up", "", "down"]);
  });

  it("is ignored without the standard mapping", () => {
    expect(pressesOf(new PressTracker(), pad([0, 1, 12], [-1, -1], ""), 0)).toEqual([]);
  });
});

it.each([
  [
    "nurikabe",
    "2 . ./. . ./. . ?",
    ".??/###/??.",
    ["The white area at r1c1 is closed off with 3 cells, but its number is 2."],
  ],
  ["nurikabe", "? . ./. . ./. . .", ".??/?##/?#?", ["The white area at r3c3 is closed off with 1 cell and no number."]],
  ["nurikabe", "4 . ./. . ./. . ?", ".??/###/??.", [expect.stringContaining("walled in")]],
  ["nurikabe", "3 . ./. . ./1 . 1", ".??/###/.?.", []],
  ["nurikabe", "2 . ./. . ./. . .", ".??/???/??#", []],
  ["pairs", "1 1 ./. . ./1 . 2", "..?/###/.?.", []],
])("in %s, %s marked %s has the mistakes %j", (family, rows, marks, messages) => {
  const mistakes = mistakesOn(
    puzzleFromRows(family, rows.split("/")),
    describeFamily(family).game,
    marks.split("/"),
    [],
  );
  expect(mistakes.map(({ message }) => message)).toEqual(messages);
});

it("shows a wrong area in the midst of play only as it is closed off, or if sea cannot fill it", () => {
  const puzzle = puzzleFromRows("nurikabe", [". . . . .", ". . . . .", ". . . . .", "? . . . ?"]);
  const count = (marks, ...lastMove) =>
    mistakesOn(puzzle, describeFamily("nurikabe").game, [...marks.split("/"), "?????", ".???."], lastMove).length;
  const [near, far] = [0, 4].map((col) => ({ row: 1, col }));
  expect([count("?#???/#???#", near), count("?#???/#???#", far), count("?#???/##??#", far)]).toEqual([1, 0, 1]);
});

describe("a split sea in Island Sea", () => {
  const { game } = describeFamily("nurikabe");
  const codesOn = (puzzle, marks) => mistakesOn(puzzle, game, marks, []).map(({ code }) => code);

  it("shows whenever one moved cell leaves every island right, with dots or without", () => {
    let boards = 0;
    for (const chart of GRADED.charts.slice(0, 10)) {
      for (const from of cellsOf(chart, ".")) {
        for (const to of cellsOf(chart, "#").filter(({ row, col }) => Math.hypot(row - from.row, col - from.col) < 3)) {
          const ending = place(chart.solution, [...paint([from], "#"), ...paint([to], ".")]);
          if (checkEnding(chart, ending).some(({ code }) => code !== "split-sea")) continue;
          const undotted = ending.map((row) => row.replaceAll(".", "?"));
          for (const marks of [ending, place(undotted, paint(chart.clues, "."))]) {
            expect([...new Set(codesOn(chart, marks))]).toEqual(["split-sea"]);
          }
          boards++;
        }
      }
    }
    expect(boards).toBeGreaterThan(3);
  });

  it.each([
    ["3 . ./. . ./. . .", ".?#/???/#??"],
    ["? . ./. . ./. . .", ".?#/???/#??"],
  ])("does not show in %s marked %s, where more sea can join it", (rows, marks) => {
    expect(codesOn(puzzleFromRows("nurikabe", rows.split("/")), marks.split("/"))).not.toContain("split-sea");
  });
});

it("says cells and sizes in words that a voice can read", () => {
  expect(spokenForm("The 2x2 square at r10c2, so r1c3.")).toBe(
    "The 2 by 2 square at row 10 column 2, so row 1 column 3.",
  );
});

it("composes only quiet notes that a phone can play", () => {
  const random = new Random("music");
  const bars = Array.from({ length: 200 }, (_, bar) => composeBar(bar, () => random.fraction()));
  expect(bars.flat().filter(({ frequency }) => !(frequency > 80 && frequency < 1000))).toEqual([]);
  expect(Math.max(...bars.map((notes) => notes.reduce((sum, { volume }) => sum + volume, 0)))).toBeLessThan(0.3);
});

it("writes times, and the sea in each game's word", () => {
  expect([999, 61_000, 3_725_000].map(clockText)).toEqual(["0:00", "1:01", "1:02:05"]);
  expect(inGameWords(describeFamily("pairs").game, "Sea: search the sea's exit")).toBe(
    "River: search the river's exit",
  );
});
