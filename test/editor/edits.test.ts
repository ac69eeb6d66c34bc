import { expect, it } from "vitest";
import { islandsNeedClues } from "../../src/editor/data/draft.js";
import {
  applyEdits,
  clearUnlocked,
  dropFlawedClues,
  eraseClue,
  lossBetween,
  moveClue,
  putClue,
  putNumber,
  reshape,
  stepNumber,
  toggleLock,
} from "../../src/editor/logic/edits.js";
import { commandFor } from "../../src/editor/logic/keys.js";
import { gapsIn } from "../../src/editor/logic/symmetry.js";
import { FAMILY_IDS } from "../support/families.js";
import { at, draftFrom, rowsOf } from "./support.js";

const EMPTY = ". . ./. . ./. . .";

it("writes a number as its family does, within the board's area", () => {
  expect(FAMILY_IDS.map((family) => rowsOf(putNumber(draftFrom(family, ". . ."), at(0, 1), 3)))).toEqual([
    ". 3 .",
    ". 3 .",
    ". o3 .",
  ]);
  expect(rowsOf(stepNumber(draftFrom("sashikabe", "o2 . ."), at(0, 0), 1))).toBe("o3 . .");
  expect(() => stepNumber(draftFrom("pairs", "1 ."), at(0, 0), -1)).toThrow("at least 1");
  expect(() => stepNumber(draftFrom("pairs", "2 ."), at(0, 0), 1)).toThrow("3 is more than the board's 2 cells");
  expect(FAMILY_IDS.map(islandsNeedClues)).toEqual([true, true, false]);
});

it.each([
  ["rotate180", "> . ./. . ./. . <"],
  ["rotate90", "> . v/. . ./^ . <"],
  ["mirror", "> . </. . ./. . ."],
])("copies a clue to its images under %s, and erases them with it", (symmetry, rows) => {
  const placed = putClue(draftFrom("sashikabe", EMPTY, { symmetry }), at(0, 0), { type: "arrow", direction: "right" });
  expect(rowsOf(placed)).toBe(rows);
  expect(rowsOf(eraseClue({ ...placed, symmetry }, at(0, 0)))).toBe(EMPTY);
  expect(putNumber(draftFrom("pairs", EMPTY, { symmetry }), at(1, 1), 2).chart.clues).toHaveLength(1);
});

it("keeps places symmetric, but not what the clues say", () => {
  const draft = draftFrom("nurikabe", "2 . ./. . ./. . 3", { symmetry: "rotate180" });
  expect(rowsOf(putNumber(draft, at(0, 0), 4))).toBe("4 . ./. . ./. . 3");
  expect(rowsOf(moveClue(draft, at(0, 0), at(0, 1)))).toBe(". 2 ./. . ./. 3 .");
  expect(rowsOf(moveClue(draft, at(0, 0), at(2, 2)))).toBe("3 . ./. . ./. . 2");
  expect(gapsIn(draft)).toEqual([]);
  expect(gapsIn({ ...draft, symmetry: "rotate90" })).toEqual([at(0, 2), at(2, 0)]);
  expect(gapsIn(draftFrom("nurikabe", "2 . .", { symmetry: "rotate90" }))).toEqual([]);
});

it("loses no clue by a move", () => {
  expect(() => moveClue(draftFrom("pairs", "1 2 ."), at(0, 0), at(0, 1))).toThrow("r1c2 has a clue already");
  expect(rowsOf(moveClue(draftFrom("pairs", "1 2 ."), at(0, 0), at(-1, 0)))).toBe("1 2 .");
  expect(() => moveClue(draftFrom("pairs", "1 . 2", { symmetry: "mirror" }), at(0, 0), at(0, 1))).toThrow("two clues");
});

it("changes no locked cell, with a clue or without, even through a symmetry", () => {
  const draft = draftFrom("nurikabe", "2 . ./3 . .", { locked: [at(0, 0), at(0, 2)] });
  expect(() => putNumber(draft, at(0, 0), 1)).toThrow("r1c1 is locked");
  expect(() => eraseClue(draft, at(0, 0))).toThrow("r1c1 is locked");
  expect(() => moveClue(draft, at(1, 0), at(0, 2))).toThrow("r1c3 is locked");
  expect(() => applyEdits(draft, [at(0, 0)])).toThrow("r1c1 is locked");
  expect(() =>
    eraseClue({ ...draft, ...draftFrom("nurikabe", "2 . 1", { locked: [at(0, 0)] }), symmetry: "mirror" }, at(0, 2)),
  ).toThrow("r1c1");
  expect(rowsOf(clearUnlocked(draft))).toBe("2 . ./. . .");
  expect(toggleLock(draft, at(0, 0)).locked).toEqual([at(0, 2)]);
});

it("carries clues and locks over to another size and family", () => {
  const draft = draftFrom("sashikabe", "o3 >/? o", { locked: [at(1, 0)] });
  const grown = reshape(draft, { family: "nurikabe", width: 3, height: 3 }, 1);
  expect([rowsOf(grown), grown.locked]).toEqual([". . ./. 3 ./. ? .", [at(2, 1)]]);
  const cut = reshape(draft, { family: "sashikabe", width: 2, height: 1 }, 0);
  expect([rowsOf(cut), cut.locked]).toEqual(["o3 >", []]);
  expect([cut, grown, draft].map((after) => lossBetween(draft, after))).toEqual([
    "The new board has no place for 2 clues and 1 lock.",
    "The new board has no place for 2 clues.",
    undefined,
  ]);
});

it("drops only the clues that make a chart ill formed", () => {
  const { chart } = draftFrom("pairs", "1 o 2");
  const clues = [...chart.clues, { ...at(0, 0), type: "number", value: 5 }, { ...at(4, 0), type: "number", value: 1 }];
  expect(dropFlawedClues({ chart: { ...chart, clues }, locked: [] }).chart).toEqual(draftFrom("pairs", "1 . 2").chart);
});

it("leaves the browser's shortcuts alone, but takes what AltGr types", () => {
  const labelOf = (key, ...held) =>
    commandFor({
      key,
      ...Object.fromEntries(held.map((name) => [name, true])),
      getModifierState: (name) => held.includes(name),
    })?.label;
  for (const held of ["altKey", "ctrlKey", "metaKey"])
    expect(["2", "d"].map((key) => labelOf(key, held))).toEqual([undefined, undefined]);
  expect([labelOf("D"), labelOf("<", "ctrlKey", "altKey", "AltGraph")]).toEqual(["Arrow right", "Arrow left"]);
});
