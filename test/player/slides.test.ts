import { describe, expect, it } from "vitest";
import { describeFamily } from "../../src/index.js";
import { headingOf, slidesOf, summaryOf } from "../../src/page/data/slides.js";

const { game } = describeFamily("pairs");
const at = (col) => ({ row: 0, col });
const sea = (col) => ({ ...at(col), state: "sea" });
const land = (col) => ({ ...at(col), state: "land" });
const marksOf = ({ supposed }) => supposed.map(({ col, mark }) => `${col}${mark}`).join(" ");

const BY_CASES = {
  ...{ text: "Three ways.", cells: [land(2)], restsOn: [at(8), at(9)] },
  cases: [
    { text: "One.", cells: [land(1), sea(2)], fails: true, broken: { text: "A pool.", cells: [at(2), at(9)] } },
    { text: "Two.", cells: [land(3)], fails: true },
    { text: "Three.", cells: [land(2)], fails: false },
  ],
};

describe("a step's slides", () => {
  it("are none where its sentence is its whole reason", () => {
    const step = { text: "Plain.", cells: [sea(0)], restsOn: [] };
    expect([slidesOf(step, game), summaryOf(step)]).toEqual([[], ""]);
  });

  it("show each case alone, with its verdict and the rule that it breaks", () => {
    const slides = slidesOf(BY_CASES, game);
    expect(slides.map((slide) => [headingOf(slide), slide.text, marksOf(slide)])).toEqual([
      ["Case 1 of 3: fails", "One. A pool.", "1. 2#"],
      ["Case 2 of 3: fails", "Two.", "3."],
      ["Case 3 of 3: stands", "Three.", "2."],
    ]);
    expect(slides[0]).toMatchObject({ broken: [at(2), at(9)], settled: [] });
    expect(slides[2]).toMatchObject({ broken: undefined, settled: [land(2)], reasons: [at(8)] });
  });

  it("pile up a what-if's links, and draw a link's cases on what came before that link", () => {
    const first = { text: "So.", cells: [land(5)], restsOn: [at(4)] };
    const whatIf = { assumption: sea(4), steps: [first, BY_CASES], text: "Cut off.", cells: [at(7)] };
    const slides = slidesOf({ text: "Suppose.", cells: [land(4)], restsOn: [], whatIf }, game);
    expect(slides.map((slide) => [headingOf(slide), marksOf(slide)])).toEqual([
      ["What if", "4#"],
      ["Link 1 of 2", "4# 5."],
      ["Link 2 of 2", "4# 5. 2."],
      ["Link 2 of 2, case 1 of 3: fails", "4# 5. 1. 2#"],
      ["Link 2 of 2, case 2 of 3: fails", "4# 5. 3."],
      ["Link 2 of 2, case 3 of 3: stands", "4# 5. 2."],
      ["What if: fails", "4# 5. 2."],
    ]);
    expect(slides[0].text).toBe("Suppose that r1c5 is river.");
    expect(slides.at(-1)).toMatchObject({ text: "Cut off.", broken: [at(7)] });
  });
});
