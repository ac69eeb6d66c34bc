import { expect, it } from "vitest";
import { deduce } from "../../src/chart/grade.js";
import { analyse, finish, statusTextOf, suggest } from "../../src/editor/logic/analysis.js";
import { applyEdits, withClues } from "../../src/editor/logic/edits.js";
import { cellsWhere, shadingOf } from "../../src/editor/logic/shading.js";
import { gapsIn } from "../../src/editor/logic/symmetry.js";
import { endingsCaption, outcomeOf, reportOn } from "../../src/editor/logic/words.js";
import { gradePuzzle, solvePuzzle } from "../../src/index.js";
import { at, draftFrom } from "./support.js";

const UNIQUE = "1 . 3 ./. . . ./. . . ./2 . . .";
const SEVEN = "3 . . . . 5 ./. . . 4 . . ./. . . . . . ./. 2 . . . 3 ./. . . . . . ./. . . . 2 . ./4 . . . . . 1";

it.each([
  [UNIQUE, true, /^Unique · \w+$/],
  ["2 ./. .", false, "2 endings"],
  ["1 . . ./. . . ./. . . .", false, "Too few clues"],
  ["1 . . ./. . . ./. . . .", true, /^\d+ endings$/],
  ["1 . ./. . 1/. . .", true, /^1 ending$/],
  ["1 1 ./. . .", true, "No ending"],
])("reports on %s (open: %s)", (rows, open, headline) => {
  expect(reportOn(analyse(draftFrom("nurikabe", rows, { open })), false).headline).toMatch(headline);
});

it("shades as forced what needs harder techniques than those chosen", () => {
  const draft = draftFrom("nurikabe", SEVEN);
  const analysis = analyse(draft);
  const [easy, expert] = ["easy", "expert"].map((tier) => shadingOf(draft.chart, analysis, tier));
  const { marks } = deduce(draft.chart, { upTo: "easy" });
  expect(easy.forced).toEqual(cellsWhere(marks, ({ row, col }) => marks[row][col] === "?"));
  expect([easy.logic.length + easy.forced.length, easy.open]).toEqual([41, []]);
  expect(expert.logic.length).toBeGreaterThan(easy.logic.length);
  expect(easy.marks).toEqual(analysis.solutions[0]);
});

it("shades no cell as open or forced before that is proved", () => {
  const draft = draftFrom("nurikabe", "3 . . ./. . . ./. . . ./. . . 4");
  const stages = [];
  const last = shadingOf(
    draft.chart,
    analyse(draft, (sofar) => stages.push(shadingOf(draft.chart, sofar, "expert"))),
    "expert",
  );
  expect([stages[0].unproved.length > 0, last.unproved]).toEqual([true, []]);
  for (const { open, forced } of stages) {
    expect(last.open).toEqual(expect.arrayContaining(open));
    expect([...last.forced, ...last.logic]).toEqual(expect.arrayContaining(forced));
  }
});

it("calls a suggestion for an open draft unique only if it finishes the chart, and spares locked cells", () => {
  const draft = draftFrom("nurikabe", "1 . 3 ./. . . ./. . . ./. . . .", { open: true, locked: [at(0, 2)] });
  const suggestions = suggest(draft);
  expect(suggestions[0].finishes).toBe(true);
  for (const { edits, finishes } of suggestions) {
    expect(solvePuzzle(applyEdits(draft, edits).chart).status === "unique").toBe(finishes);
  }
});

it("names the island that lacks a clue, and offers the clue", () => {
  const draft = draftFrom("pairs", "2 . .", { open: true });
  expect(reportOn(analyse(draft), false).detail).toMatch(/^The island at r1c1 lacks a clue\./);
  const [best] = suggest(draft);
  expect([best.text, outcomeOf(best)]).toEqual(["Put 1 at r1c2", expect.stringMatching(/^Unique · /)]);
});

it.each([
  ["sashikabe", "o9 ./. .", "No ending"],
  ["sashikabe", "o . . ./. . . ./. . . ./. . . .", "Several endings"],
  ["nurikabe", "1 1 ./. . .", "No ending"],
  ["nurikabe", "o .", "Not well formed"],
  ["nurikabe", "1 . . ./. . . ./. . . .", "In progress"],
  ["pairs", ". .", "Empty"],
])("lists the open %s %s as %s", (family, rows, text) => {
  expect(statusTextOf(draftFrom(family, rows, { open: true }))).toBe(text);
});

it("does not say how many endings there are while it may still find more", () => {
  expect([0, 1].map((found) => endingsCaption(found, 0, true))).toEqual(Array(2).fill("Looking for endings…"));
  expect([endingsCaption(1, 0, false), endingsCaption(2, 3, true)]).toEqual([
    "One ending was found.",
    "They differ in 3 ringed cells.",
  ]);
});

it("finishes with no clue on a locked empty cell, and says why clues cannot be kept", () => {
  const locked = [0, 1, 2, 3, 4].map((col) => at(2, col));
  const draft = draftFrom("nurikabe", Array(5).fill(". . . . .").join("/"), { locked });
  expect(finish(draft, { keep: "locked", seed: "1" }).filter(({ row }) => row === 2)).toEqual([]);
  expect(() => finish(draftFrom("nurikabe", ". 2 . ./2 . . ./. . . ./. . . ."), { keep: "all", seed: "1" })).toThrow(
    /^No chart was found: .*r1c2, r2c1/,
  );
});

it("finishes a chart round its locked clues, with its symmetry and grade", () => {
  const rows = ". 2 . . ./. . . . ./. . . . ./. . . . ./9 . . . .";
  const draft = draftFrom("nurikabe", rows, { locked: [at(0, 1)], symmetry: "mirror" });
  const { chart } = withClues(draft, finish(draft, { grade: "easy", keep: "locked", seed: "1" }));
  expect(chart.clues).toContainEqual(draft.chart.clues[0]);
  expect(chart.clues).not.toContainEqual(draft.chart.clues[1]);
  expect([gradePuzzle(chart).grade, gapsIn({ ...draft, chart })]).toEqual(["easy", []]);
});
