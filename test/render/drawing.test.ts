import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { measure } from "../../src/node/fonts.js";
import { drawBoard } from "../../src/render/board.js";
import { layOutBooklet } from "../../src/render/booklet.js";
import { solutionCards } from "../../src/render/cards.js";
import { PAPERS } from "../../src/render/choices.js";
import { CELL } from "../../src/render/clue.js";
import { puzzleToSvg } from "../../src/render/puzzle-svg.js";
import { textsIn } from "../../src/render/scene.js";
import { stepCards } from "../../src/render/step-cards.js";
import { ANCHOR_SHARE, typeset } from "../../src/render/typeset.js";
import { ENGLISH, say } from "../support/lettering.js";

const blank = (width, height, more = {}) => ({ id: "c", family: "nurikabe", width, height, clues: [], ...more });

describe("a board", () => {
  test("shades exactly the sea", () => {
    const row = fc.string({ unit: fc.constantFrom("#", "."), minLength: 6, maxLength: 6 });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (marks) => {
      const [{ shapes }] = drawBoard({ puzzle: blank(6, marks.length), marks }).shapes;
      const drawn = marks.map(() => [..."......"]);
      const outline = shapes.find(({ fill }) => fill === "sea")?.outline ?? "";
      for (const [, x, y, width] of outline.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
        drawn[y / CELL].fill("#", x / CELL, x / CELL + width / CELL);
      }
      expect(drawn.map((cells) => cells.join(""))).toEqual(marks);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ["^", 20, 6],
    [">", 34, 20],
    ["v", 20, 34],
    ["<", 6, 20],
  ])("draws %s with its point at %i, %i", (token, x, y) => {
    expect(puzzleToSvg(puzzleFromRows("sashikabe", [token]))).toContain(`L${x} ${y}L`);
  });

  test("keeps a number of any length inside its cell", () => {
    const labels = textsIn(drawBoard({ puzzle: puzzleFromRows("nurikabe", ["1 88 888 10000"]) }).shapes);
    expect(labels.map(({ text }) => text)).toEqual(["1", "88", "888", "10000"]);
    for (const label of labels) expect(measure(label.text, label)).toBeLessThan(0.8 * CELL);
  });

  test("tells land from unmarked cells only where some are unmarked", () => {
    const [partial, bare, full] = [["#."], ["#?"], ["#."]].map(([row], index) =>
      puzzleToSvg(blank(2, 2), [row, index < 2 ? "??" : ".."]),
    );
    expect(partial).not.toBe(bare);
    expect(bare).toBe(full);
    expect(() => puzzleToSvg(blank(2, 2), ["#x", "??"])).toThrow('may also have "?"');
  });

  test("refuses an ending of another size", () => {
    expect(() => puzzleToSvg(blank(2, 2), ["#."])).toThrow("2 rows of 2 cells");
  });
});

describe("cards", () => {
  test("frame the cells where two endings differ, on both", () => {
    const endings = [
      ["..", "##"],
      [".#", ".#"],
    ];
    const differing = [
      { row: 0, col: 1 },
      { row: 1, col: 0 },
    ];
    expect(
      solutionCards({ chart: blank(2, 2), status: "multiple", endings }, say).map(({ board }) => board),
    ).toMatchObject(endings.map((marks) => ({ marks, framed: differing })));
  });

  test("build up the marks step by step, and show the part of a large board where each happens", () => {
    const message = { key: "print.solution", args: {} };
    const steps = [
      { message, cells: [{ row: 0, col: 1, state: "sea" }], restsOn: [] },
      { message, cells: [{ row: 29, col: 29, state: "land" }], restsOn: [{ row: 10, col: 28 }] },
    ];
    const [first, second] = stepCards({ chart: blank(30, 30), endings: [], steps }, say).map(({ board }) => board);
    expect(first.marks.join("").replaceAll("?", "")).toBe("#");
    expect(second.marks.join("").replaceAll("?", "")).toBe("#.");
    expect(first.detail).toEqual({ row: 0, col: 0, width: 12, height: 12 });
    expect(second.detail).toEqual({ row: 8, col: 18, width: 12, height: 22 });
  });
});

describe("typesetting", () => {
  const linesOf = (text, width, maxLines) =>
    typeset([{ text, size: 1, maxLines }], width, (line) => line.length).shapes.map((shape) => shape.text);

  test("breaks at spaces, and inside a word only where it must", () => {
    expect(linesOf("one two three abcdefghij", 7)).toEqual(["one two", "three", "abcdefg", "hij"]);
  });

  test("cuts with an ellipsis", () => {
    expect(linesOf("one two three ".repeat(1e4), 7, 2)).toEqual(["one two", "three…"]);
  });

  test("ends even where nothing fits", () => {
    expect(linesOf("ab", 0)).toEqual(["a", "b"]);
  });
});

describe("a booklet", () => {
  const entry = (chart, section) => ({ section, study: { chart, status: "unique", endings: [[]], grade: "hard" } });
  const layOut = (entries, options) =>
    layOutBooklet(entries, { title: "Book", paper: "a4", view: "both", ...ENGLISH, ...options });
  const wordsOn = (page) => textsIn(page.shapes).map(({ text }) => text);
  const seven = [1, 2, 3, 4, 5, 6, 7].map((n) => entry(blank(5, 5, { id: `c${n}` }), n < 4 ? "First" : "Second"));

  test("has a cover, rules, the chosen number of charts a page and then the solutions", () => {
    const { pages, bookmarks } = layOut(seven, { perPage: 3 });
    const words = pages.map(wordsOn);
    expect(words.map((page) => page.filter((text) => /^\d\. c\d$/.test(text)).length)).toEqual([0, 0, 3, 3, 1, 0]);
    expect(bookmarks.map(({ label, page }) => `${label} ${page}`)).toEqual([
      "Rules 2",
      "First 3",
      "Second 4",
      "Solutions 6",
    ]);
    expect(words[3]).toEqual(expect.arrayContaining(["4. c4", "Nurikabe 5×5 · hard", "Solutions on page 6"]));
    expect(words[5]).toEqual(expect.arrayContaining(["Solutions", "c1", "c7"]));
    expect(words.slice(1).map((page) => page.at(-1))).toEqual(["2", "3", "4", "5", "6"]);
  });

  test("gives the rules of its own families only", () => {
    const rules = layOut([seven[0], entry(blank(5, 5, { family: "sashikabe" }))])
      .pages.slice(1, 3)
      .flatMap(wordsOn);
    expect(rules).toEqual(expect.arrayContaining(["Nurikabe", "Sashikabe"]));
    expect(rules).not.toContain("Pairs Nurikabe");
  });

  test("gives a large chart a page of its own, and warns where even that is too small", () => {
    const { pages, warnings } = layOut([entry(blank(30, 30)), ...seven.slice(1)], { view: "chart" });
    expect(pages).toHaveLength(4);
    expect(warnings).toEqual([]);
    expect(layOut([entry(blank(100, 100))]).warnings[0]).toMatch(/too small.*1\.7 mm in c\./);
  });

  function* extents(shapes, x = 0, y = 0, scale = 1) {
    for (const shape of shapes) {
      if (shape.kind === "group") {
        yield* extents(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale);
      } else if (shape.kind === "text") {
        const width = measure(shape.text, shape);
        const left = shape.x - width * ANCHOR_SHARE[shape.anchor ?? "start"];
        yield [left, shape.y - 0.75 * shape.size, left + width, shape.y].map(
          (at, side) => [x, y][side % 2] + at * scale,
        );
      } else if (shape.fill === "paper") {
        const [width, height] = /h(\d+)v(\d+)/.exec(shape.outline).slice(1);
        yield [x, y, x + width * scale, y + height * scale];
      }
    }
  }

  test("keeps everything on the paper and apart, whatever the titles and sizes", () => {
    const side = fc.integer({ min: 1, max: 40 });
    const words = fc.tuple(fc.constantFrom("W", "Île ", "i"), fc.nat(150)).map(([word, count]) => word.repeat(count));
    const charts = fc.array(fc.tuple(side, side, words), { minLength: 1, maxLength: 8 });
    const perPage = fc.option(fc.integer({ min: 1, max: 24 }), { nil: undefined });
    const property = fc.property(
      charts,
      words,
      perPage,
      fc.constantFrom("a4", "letter"),
      (list, title, perPage, paper) => {
        const entries = list.map(([width, height, text]) =>
          entry(blank(width, height, { title: text, author: text }), text),
        );
        for (const page of layOut(entries, { title, author: title, perPage, paper }).pages.toSpliced(1, 1).slice(1)) {
          const boxes = [...extents(page.shapes)];
          const { width, height } = PAPERS[paper];
          expect(
            boxes.filter((box) => box[0] < 36 || box[1] < 36 || box[2] > width - 36 || box[3] > height - 24),
          ).toEqual([]);
          const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
          expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 25 });
  });
});
