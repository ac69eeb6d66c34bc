import { describe, expect, it } from "vitest";
import { checkChartOptions } from "../../../src/chart/generate.js";
import { puzzleToRows } from "../../../src/model/tokens.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier } from "../../support/tier.js";
import { chartFor, square } from "./support.js";

const sized = (family, rows, more) => ({
  family,
  width: rows[0].replaceAll(" ", "").length,
  height: rows.length,
  ...more,
});

describe("a drawn ending", () => {
  it.each(FAMILY_IDS)("gets %s clues that make it the only one", (family) => {
    const ending = chartFor(square(family, 7), 1).solution;
    expect(chartFor(square(family, 7, { ending })).solution).toEqual(ending);
  });

  it.each([
    ["nurikabe", ["##.", "###"], /2x2|pool/],
    ["nurikabe", ["#.#", "#.#"], /sea/],
    ["nurikabe", ["..", ".."], /sea/],
    ["pairs", ["###", "#.#", "###"], /r2c2 must have at least 2 cells/],
    ["sashikabe", ["...", "###"], /r1c1 is not an L/],
  ])("is refused by the rule that it breaks: %s %j", (family, ending, message) => {
    expect(() => checkChartOptions(sized(family, ending, { ending }))).toThrow(message);
  });
});

describe("a layout", () => {
  const layoutWith = (given) => [
    ". . . . . . .",
    `. ${given} . . . * .`,
    ". . . . . . .",
    ". . . * . . .",
    ". . . . . . .",
    ". * . . . . .",
    ". . . . . . .",
  ];

  it.each([...byTier([], [["nurikabe", "5"]]), ["pairs", "3"], ["sashikabe", "o5"], ["sashikabe", "v"]])(
    "keeps its clue, and gets one at every star: %s %s",
    (family, given) => {
      const layout = layoutWith(given);
      const tokens = puzzleToRows(chartFor(square(family, 7, { layout }))).map((row) => row.split(" "));
      expect(tokens[1][1]).toBe(given);
      expect([tokens[1][5], tokens[3][3], tokens[5][1]]).not.toContain(".");
    },
  );

  it("fills in a corner that its clues cut off", () => {
    const layout = [". * . . .", "* . . . .", ". . . . .", ". . . . .", ". . . . ."];
    expect(chartFor(square("pairs", 5, { layout })).solution[0][0]).toBe(".");
  });

  it("keeps a layout that is a whole chart already", () => {
    const layout = puzzleToRows(chartFor(square("nurikabe", 10, { grade: "hard" })));
    expect(puzzleToRows(chartFor(square("nurikabe", 10, { layout })))).toEqual(layout);
  });

  it.each([
    [{ layout: ["* * .", ". . .", ". . ."] }, "r1c1, r1c2 touch"],
    [{ layout: ["5 . .", ". . .", ". . ."], maxIsland: 4 }, "more than 4 cells"],
    [{ layout: ["* .", ". ."] }, "The layout is 2x2, but the board is 3x3"],
    [{ layout: ["* . .", ". . .", ". . ."], ending: ["###", "#.#", "###"] }, "r1c1 must be land"],
  ])("is refused where no chart can keep it: %j", (options, message) => {
    expect(() => checkChartOptions(square("nurikabe", 3, options))).toThrow(message);
  });
});
