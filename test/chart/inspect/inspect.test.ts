import { afterEach, describe, expect, it, vi } from "vitest";
import { checkEnding, gradePuzzle, inspectPuzzle, puzzleFromRows, puzzleToRows } from "../../../src/index.js";
import { allCells } from "../../../src/model/grid.js";
import { Random } from "../../../src/model/random.js";
import { FAMILY_IDS } from "../../support/families.js";
import { UNIQUE } from "../../support/small-charts.js";
import { byTier } from "../../support/tier.js";
import { endingsOf, openCellsOf, randomDraft, sharedBy } from "./oracle.js";

const nurikabe = (...rows) => puzzleFromRows("nurikabe", rows);
const TWO_ENDINGS = nurikabe("1 . . .", ". . 2 .", ". . . .", "3 . . .");
const OPENING = nurikabe(". . . . . .", ". 3 . . . .", ". . 1 . . .", ". . . . . .", ". . . . 2 .", ". . . . . .");
const NO_LIMIT = { timeoutSeconds: Infinity };

afterEach(() => vi.restoreAllMocks());

function edited(puzzle, edits) {
  const isEdited = (clue) => edits.some(({ row, col }) => row === clue.row && col === clue.col);
  const written = edits.flatMap(({ row, col, after }) => (after ? { row, col, ...after } : []));
  return { ...puzzle, clues: [...puzzle.clues.filter((clue) => !isEdited(clue)), ...written] };
}

describe("inspectPuzzle", () => {
  it("grades a unique chart as the grader does", () => {
    const { grade, score, grader } = gradePuzzle(UNIQUE);
    const { difficulty, tier, deduced, forced } = inspectPuzzle(UNIQUE);
    expect({ difficulty, tier, deduced }).toEqual({
      difficulty: { grade, score, grader },
      tier: grade,
      deduced: forced,
    });
  });

  it("takes no medium step while an easy one is left, however far away", () => {
    const chart = puzzleFromRows("sashikabe", [". . . . .", "o . . . v", ". . . . .", "> . . . ."]);
    expect(inspectPuzzle(chart).tier).toBe(gradePuzzle(chart).grade);
  });

  it("does not call a cell unreachable while more clues may follow", () => {
    const strip = nurikabe("1 . . . .");
    expect(inspectPuzzle(strip).deduced).toEqual([".####"]);
    expect(inspectPuzzle(strip, { open: true })).toMatchObject({ deduced: [".#???"], forced: [".#???"], count: 4 });
  });

  it("grades an open draft only if its one ending needs no more clues", () => {
    const finished = nurikabe("1 .");
    expect(inspectPuzzle(finished, { open: true })).toMatchObject({ status: "unique", difficulty: { grade: "easy" } });
    const lone = inspectPuzzle(puzzleFromRows("pairs", ["1 ."]), { open: true });
    expect(lone).toMatchObject({ status: "unique", forced: [".."], difficulty: null });
  });

  it("calls a count exact at the limit, and not beyond it", () => {
    expect(inspectPuzzle(TWO_ENDINGS, { maxCount: 2 })).toMatchObject({ count: 2, countIsExact: true });
    expect(inspectPuzzle(TWO_ENDINGS, { maxCount: 1 })).toMatchObject({ count: 1, countIsExact: false });
  });

  it("reports the quick parts first, and may be called again from there", () => {
    const stages = [];
    const onProgress = ({ forcedIsExact }, stage) => stages.push([stage, forcedIsExact, inspectPuzzle(UNIQUE).count]);
    vi.spyOn(performance, "now").mockReturnValue(0);
    const inspection = inspectPuzzle(TWO_ENDINGS, { suggest: true, onProgress });
    expect(stages.map(([stage]) => stage)).toEqual(["status", "steps", "forced", "count", "what-ifs", "suggestions"]);
    expect([stages[0], stages[2]]).toEqual([
      ["status", false, 1],
      ["forced", true, 1],
    ]);
    expect(inspection).toEqual(inspectPuzzle(TWO_ENDINGS, { suggest: true }));
  });

  it.each([
    [{ maxCount: 0 }, "at least 1, not 0"],
    [{ maxCount: 2.5 }, "whole"],
    [{ timeoutSeconds: 0 }, "above 0 seconds"],
    [{ locked: [{ row: 4, col: 0 }] }, "r5c1 is not on the 4x4 board"],
  ])("refuses %j", (options, message) => {
    expect(() => inspectPuzzle(TWO_ENDINGS, options)).toThrow(message);
  });

  it("claims nothing unproved, wherever time runs out", () => {
    const options = { open: true, maxCount: 5 };
    const truth = inspectPuzzle(OPENING, { ...options, ...NO_LIMIT }).forced;
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    const cutShort = Array.from({ length: 20 }, (_, index) =>
      inspectPuzzle(OPENING, { ...options, timeoutSeconds: 1 + 7 * index }),
    );
    for (const { forced, forcedIsExact, unproved, solutions, countIsExact } of cutShort) {
      const isUnproved = (cell) => unproved.some(({ row, col }) => row === cell.row && col === cell.col);
      for (const { row, col } of allCells(OPENING)) {
        expect(forced[row][col]).toBe(isUnproved({ row, col }) ? "?" : truth[row][col]);
      }
      expect([forcedIsExact, countIsExact]).toEqual([unproved.length === 0, false]);
      for (const ending of solutions)
        expect(checkEnding(OPENING, ending).filter(({ code }) => code !== "no-number")).toEqual([]);
    }
    expect(new Set(cutShort.map(({ unproved }) => unproved.length)).size).toBeGreaterThan(2);
  });
});

describe("a conflict", () => {
  it("is the smallest clash, not the first", () => {
    // The three 1s cut off the corner's sea, and the last two clues touch.
    const puzzle = nurikabe(". . 1 . . .", ". 1 . . . .", "1 . . . . .", ". . . . . .", ". . . . 2 3");
    const turned = nurikabe(...puzzleToRows(puzzle).reverse());
    for (const draft of [puzzle, turned]) {
      const { kind, clues, isMinimal } = inspectPuzzle(draft).conflict;
      expect([kind, clues.map(({ value }) => value), isMinimal]).toEqual(["clash", [2, 3], true]);
    }
  });

  it("says when the clues are merely too few", () => {
    const { kind, message } = inspectPuzzle(OPENING).conflict;
    expect([kind, message]).toEqual(["too-few-clues", expect.stringContaining("needs at least 9")]);
  });

  it("names the stone that lacks a partner", () => {
    const { conflict } = inspectPuzzle(puzzleFromRows("pairs", ["1 . . . . 1"]));
    expect(conflict).toMatchObject({
      kind: "too-few-clues",
      clues: expect.arrayContaining([expect.objectContaining({ col: 0 })]),
    });
  });
});

describe("suggestions", () => {
  it("put unique edits first, with their grades, and leave locked cells alone", () => {
    const locked = TWO_ENDINGS.clues.slice(0, 2);
    const { suggestions } = inspectPuzzle(TWO_ENDINGS, { suggest: true, locked });
    expect(suggestions[0]).toMatchObject({ text: "Change the 3 at r4c1 to 2", status: "unique" });
    for (const { edits, difficulty, status } of suggestions) {
      const puzzle = edited(TWO_ENDINGS, edits);
      expect(puzzle.clues).toEqual(expect.arrayContaining(locked));
      expect(difficulty?.grade).toBe(status === "unique" ? gradePuzzle(puzzle).grade : undefined);
    }
  });

  it("are not made for a unique chart", () => {
    expect(inspectPuzzle(UNIQUE, { suggest: true })).toMatchObject({ suggestions: [], suggestionsAreExact: true });
  });

  it("go on writing the clues that an open draft's one ending lacks, and call none of them a finish too soon", () => {
    expect(inspectPuzzle(puzzleFromRows("pairs", ["1 ."]), { open: true, suggest: true })).toMatchObject({
      status: "unique",
      asItStands: "none",
      unclued: [allCells({ width: 2, height: 1 })],
      suggestions: expect.arrayContaining([expect.objectContaining({ text: "Put 1 at r1c2", finishes: true })]),
    });
    const sparse = nurikabe("1 . . 1 .", ". . . . .", ". . . . .", ". . . 1 .", ". . . . .");
    const two = inspectPuzzle(sparse, { open: true, suggest: true, locked: sparse.clues });
    expect([two.unclued.length, two.suggestions[0]]).toMatchObject([2, { finishes: false, difficulty: null }]);
  });

  it("write a missing number above 12", () => {
    const strip = puzzleFromRows("pairs", [`1${" .".repeat(14)}`]);
    const { suggestions } = inspectPuzzle(strip, { open: true, suggest: true });
    expect(suggestions[0]).toMatchObject({ text: "Put 14 at r1c2", finishes: true });
  });

  const FACES = {
    numbers: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
    sashikabe: ["^", ">", "v", "<", "o", "o3", "o4", "o5"],
  };
  const cases = FAMILY_IDS.flatMap((family) => [false, true].map((open) => [family, open]));

  it.each(cases)(
    "for %s, open %s, are true, and no rewritten cell beats them",
    { timeout: 600_000 },
    (family, open) => {
      const random = new Random("suggest", family);
      const faces = (FACES[family] ?? FACES.numbers).map((token) => puzzleFromRows(family, [token]).clues[0]);
      let offered = 0;
      for (let run = 0; run < byTier(2, 4); run++) {
        const draft = randomDraft(random, family, { width: 3, height: 3 });
        const openAfter = (edits) => {
          const shared = sharedBy(endingsOf(edited(draft, edits), open));
          return shared ? openCellsOf(shared) : Infinity;
        };
        const { suggestions, suggestionsAreExact } = inspectPuzzle(draft, { open, suggest: true, ...NO_LIMIT });
        const isFinished = (edits) => endingsOf(edited(draft, edits), false).length === 1;
        for (const { edits, finishes, openCells, count } of suggestions) {
          expect(finishes).toBe(isFinished(edits));
          const endings = endingsOf(edited(draft, edits), open && !finishes);
          expect([openCells, count]).toEqual([openCellsOf(sharedBy(endings)), endings.length]);
          expect(openCells).toBeLessThan(Math.max(openAfter([]), 1));
        }
        const rivals = allCells(draft).flatMap((cell) =>
          [undefined, ...faces].map((face) => [{ ...cell, after: face && { ...face, ...cell } }]),
        );
        expect(suggestionsAreExact).toBe(true);
        if (isFinished([])) expect(suggestions).toEqual([]);
        else if (rivals.some(isFinished)) expect(suggestions[0].finishes).toBe(true);
        else expect(suggestions[0]?.openCells ?? openAfter([])).toBeLessThanOrEqual(Math.min(...rivals.map(openAfter)));
        offered += suggestions.length;
      }
      expect(offered).toBeGreaterThan(0);
    },
  );
});
