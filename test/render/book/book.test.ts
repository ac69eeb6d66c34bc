import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { printToPdf } from "../../../src/node/pdf.js";
import { arrange } from "../../../src/render/book/chapters.js";
import { validateBook } from "../../../src/render/book/file.js";
import { findRefusals, gutterFor } from "../../../src/render/book/printers.js";
import { sizeOfPaper } from "../../../src/render/choices.js";
import { textsIn } from "../../../src/render/scene.js";
import { finestIn, readPdf } from "../../support/pdf.js";
import { byTier } from "../../support/tier.js";
import { chart, fonts, layOut, lettering, many } from "./support.js";

const print = async (charts, book) => readPdf(await printToPdf(layOut(charts, book), fonts));
const wordsOf = ({ pages }) => pages.map(({ shapes }) => textsIn(shapes).map(({ text }) => text));
const openers = (book) =>
  wordsOf(book).flatMap((words) => (/^Puzzles? \d/.test(words[2]) ? words.slice(1, 3).join(": ") : []));

describe("a bound book", async () => {
  const sizes = [5, 10, 5, 5, 14, 10, 5, 5, 5, 5, 5, 5, 5];
  const charts = [...sizes.map((side) => chart(side, { shelf: "secret-a" })), ...many(9, 10, { shelf: "secret-b" })];
  const book = { copyright: "© Us", introduction: "Welcome." };
  const pdf = await print(charts, book);
  const { pages } = pdf;
  const numberOf = (text) => pages.findIndex(({ words }) => words.includes(text)) + 1;

  test("keeps the printers' rules, as read from the PDF", () => {
    expect(new Set(pages.map(({ width, height }) => `${width} ${height}`))).toEqual(new Set(["432 648"]));
    const { inside, outside, topAndBottom, type, line } = finestIn(pdf);
    expect(inside).toBeGreaterThan(Math.max(0.375, outside));
    expect(Math.min(outside, topAndBottom)).toBeGreaterThanOrEqual(0.5);
    expect(type).toBeGreaterThanOrEqual(7);
    expect(line).toBeGreaterThanOrEqual(0.75);
    expect([pages.length % 2, pdf.hasBookmarks, pdf.fonts.every((font) => font.isEmbedded)]).toEqual([0, false, true]);
    expect(layOut(charts, book)).toMatchObject({ warnings: [], refusals: [] });
  });

  test("opens its chapters on the right, where the contents say, after pages that are quite blank", () => {
    const [first, second] = ["Puzzles 1 to 13", "Puzzles 14 to 22"].map(numberOf);
    expect([first % 2, second % 2]).toEqual([1, 1]);
    expect(pages[2].words.join("|")).toContain(`1. Nurikabe · Easy|${first}|2. Nurikabe · 10×10 · Easy|${second}`);
    expect([numberOf("© Us"), pages[3].ink, numberOf("Welcome."), pages[first - 2].ink]).toEqual([
      2,
      undefined,
      5,
      undefined,
    ]);
  });

  test("numbers its pages at the open edge, and sends the reader to the right answer", () => {
    for (const [index, { ink, texts }] of [...pages.entries()].slice(2)) {
      if (ink) expect([texts.at(-1).text, texts.at(-1).x > 216]).toEqual([`${index + 1}`, index % 2 === 0]);
    }
    const hasLast = ({ texts }) => texts.some(({ text, font }) => text === "22" && font === "DejaVuSans-Bold");
    const [puzzle, answer] = pages.filter(hasLast);
    expect(puzzle.words).toContain(`Answers: page ${pages.indexOf(answer) + 1}`);
  });

  test("prints one size of board at one size through a chapter", () => {
    const chapter = pages.slice(numberOf("Puzzles 1 to 13"), numberOf("Puzzles 14 to 22") - 1);
    const boards = chapter.flatMap(({ strokes }) => strokes.filter(({ height }) => height > 0));
    // Each board has its grid and its border.
    const widths = boards.filter((_, index) => index % 2 === 0).map(({ width }) => width.toFixed(1));
    expect(widths).toHaveLength(sizes.length);
    expect(new Set(widths.map((width, index) => `${sizes[index]} ${width}`)).size).toBe(3);
  });

  test.each(["back", "chapter"])("has no answer facing a puzzle, with answers at %s", (answers) => {
    for (const count of [1, 2]) {
      const words = wordsOf(layOut(many(count, 5), { answers, perPage: 1 }));
      const last = words.findLastIndex((page) => page.some((text) => text.startsWith("Answers: page")));
      const answer = Number(/\d+/.exec(words[last].at(-2)));
      expect(Math.floor(answer / 2)).toBeGreaterThan(Math.floor((last + 1) / 2));
    }
  });

  test("shows no id, and speaks of puzzles", () => {
    expect(pages.flatMap(({ words }) => words).join(" ")).not.toMatch(/secret|chart/i);
    expect(pages[0].words).toContain("22 puzzles · Nurikabe");
  });
});

test.each([
  [150, 0.375],
  [151, 0.5],
  [301, 0.625],
  [501, 0.75],
  [701, 0.875],
])("a book of %i pages needs a gutter of %f inches", (pages, inches) => {
  expect(gutterFor(pages)).toBe(72 * inches);
});

test("a thicker book has a wider inside margin", () => {
  const inside = (count) => layOut(many(count, 2), { perPage: 1, answers: "none" }).pages[0].shapes[0].x;
  expect(inside(160) - inside(100)).toBeCloseTo(0.125 * 72);
});

test.each([
  [many(1, 5), {}, /has 10 pages, and printers bind 24 or more/],
  [
    many(30, 5),
    { paper: "9x12", perPage: 1 },
    /trim is 9x12 inches, and printers cut 4 to 8.5 wide and 6 to 11.69 high/,
  ],
  [many(1, 50), {}, /pencil in 1 puzzle.*Type is below the printers' 7 pt on 2 pages, down to 4\.\d pt on page 8/s],
  [[chart(5), chart(5, { id: "odd" }, "hard")], { chapters: [{ grade: "easy" }] }, /No chapter takes 1 chart.*odd/],
])("what cannot be done is said (%#)", (charts, book, words) => {
  const { warnings, refusals } = layOut(charts, book);
  expect([...warnings, ...refusals].join("\n")).toMatch(words);
});

const refusalOf = (paper, count, stock) =>
  findRefusals(Array(count).fill({ ...sizeOfPaper(paper), shapes: [] }), stock).join();

test.each([
  ["4x6", 828, 776],
  ["8x10", 828, 776],
  ["8.25x6", 800, 750],
  ["8.25x8.25", 800, 750],
  ["a4", 780, 730],
  ["210x297mm", 780, 730],
  ["letter", 590, 550],
  ["8.5x8.5", 590, 550],
])("%s binds up to %i white pages, or %i cream", (paper, white, cream) => {
  for (const [stock, most] of Object.entries({ white, cream })) {
    expect([refusalOf(paper, 24, stock), refusalOf(paper, most, stock)]).toEqual(["", ""]);
    expect(refusalOf(paper, most + 2, stock)).toMatch(`at most ${most} of`);
  }
});

test.each(["3.9x6", "4x5.9", "8.6x11", "8x11.8", "11x8.5"])("%s is no trim", (paper) => {
  expect(refusalOf(paper, 100)).toMatch(/^The trim is/);
});

test("an unbound book has bookmarks and no blank page", () => {
  const { pages, bookmarks, warnings } = layOut(many(1, 5), { bound: false });
  expect(pages.filter(({ shapes }) => shapes.length === 0)).toEqual([]);
  expect([bookmarks.at(-1), warnings]).toEqual([{ label: "Answers", page: pages.length - 1 }, []]);
});

describe("chapters", () => {
  const charts = [
    chart(5, { family: "pairs", shelf: "a" }, "hard"),
    chart(5, { shelf: "b" }),
    chart(6, { shelf: "b" }),
  ];

  test.each([
    ["grade", ["Easy: Puzzles 1 to 2", "Hard: Puzzle 3"]],
    ["family", ["Nurikabe: Puzzles 1 to 2", "Pairs Nurikabe: Puzzle 3"]],
    [
      [{ title: "Bees", shelf: "b" }, { title: "The rest" }],
      ["Bees: Puzzles 1 to 2", "The rest: Puzzle 3"],
    ],
  ])("go by %j", (chapters, expected) => {
    expect(openers(layOut(charts, { chapters }))).toEqual(expected);
  });

  test("agree with the printed grades, where the stored ones were stale", () => {
    const pack = { promises: { shelves: [{ id: "h", title: "Hard ones" }] } };
    const stored = (grade, now, more) => ({ ...chart(5, { difficulty: { grade }, ...more }, now), pack });
    const shelved = [stored("hard", "easy", { shelf: "h" }), stored("hard", "hard", { shelf: "h" })];
    expect(openers(layOut(shelved, {}))).toEqual(["Hard ones: Puzzle 1", "Nurikabe · 5×5 · Easy: Puzzle 2"]);
    const { warnings } = layOut(shelved, { bound: false, chapters: [{ title: "Hard" }] });
    expect(warnings).toEqual(['The chapter "Hard" has puzzle 1, which is easy.']);
    const printed = (...list) => arrange(list, {}, lettering.say).chapters[0].puzzles.map(({ study }) => study.grade);
    expect(printed(stored("medium", "medium"), stored("expert", "easy"))).toEqual(["easy", "medium"]);
    expect(printed(stored("hard", "hard"), stored("easy", "easy"))).toEqual(["hard", "easy"]);
  });

  test("must each get a puzzle", () => {
    expect(() => layOut(charts, { chapters: [{ shelf: "c" }] })).toThrow(/Chapter 1.*shelf "c".*have a, b/);
  });

  test.each([
    ["back", ["Easy", "Hard", "Answers"]],
    ["chapter", ["Easy", "Answers", "Hard", "Answers"]],
    ["none", ["Easy", "Hard"]],
  ])("with answers at %s", (answers, expected) => {
    const { pages } = layOut(charts, { chapters: "grade", answers });
    const headings = pages.flatMap(({ shapes }) => textsIn(shapes)).filter(({ display, size }) => display && size > 15);
    expect(headings.map(({ text }) => text).slice(4)).toEqual(expected);
  });
});

test("a long introduction runs on, and loses no word", () => {
  const numbered = Array.from({ length: 1500 }, (_, index) => `w${index}`);
  const words = wordsOf(layOut(many(1, 5), { introduction: numbered.join(" ") }));
  expect(words.flat().join(" ").match(/w\d+/g)).toEqual(numbered);
  expect(words.filter((page) => /w\d/.test(page)).length).toBeGreaterThan(2);
});

test("any book stays within its margins, and is refused if its type is too small", async () => {
  const side = fc.integer({ min: 1, max: 30 });
  const words = fc.tuple(fc.constantFrom("W", "Île "), fc.nat(60)).map(([word, count]) => word.repeat(count + 1));
  const inches = fc.integer({ min: 3, max: 12 });
  const perPage = fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined });
  const list = fc.array(fc.tuple(side, side, words), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(
    list,
    words,
    inches,
    inches,
    perPage,
    async (list, title, across, down, perPage) => {
      const charts = list.map(([width, height, text]) => chart(width, { height, title: text }));
      const book = { title, author: title, publisher: title, copyright: title, chapters: [{ title, text: title }] };
      const laidOut = layOut(charts, { ...book, paper: `${across}x${down}`, perPage });
      const { inside, outside, topAndBottom, type, line } = finestIn(readPdf(await printToPdf(laidOut, fonts)));
      expect([inside >= 0.5, outside >= 0.5, topAndBottom >= 0.5, line >= 0.75]).toEqual([true, true, true, true]);
      expect(/Type is below/.test(laidOut.refusals)).toBe(type < 7);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: byTier(2, 20) });
});

test.each([
  [{ chapters: "size" }, '"chapters" must be one of shelf, grade, family, not "size"'],
  [{ chapters: [{}, { grade: "tough" }] }, 'In chapter number 2, "grade" must be one of'],
  [{ titel: "x" }, '"titel" is not a known field'],
  [{ paper: "150x210" }, 'For millimetres, end it with "mm"'],
])("the book file %j is refused", (fields, message) => {
  const book = { ...JSON.parse(readFileSync("examples/islands.book.json", "utf8")), ...fields };
  expect(() => validateBook(book)).toThrow(message);
});
