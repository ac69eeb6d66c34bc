import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderPdf } from "../../src/node/index.js";
import { scratch, skerry } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";
import { AMBIGUOUS, packOf, UNIQUE } from "../support/small-charts.js";

const MONO = readFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf");

async function render(charts, book, ...args) {
  const path = scratch({
    "p.pack.json": packOf(charts),
    "my.book.json": { format: "skerry-book", version: 1, ...book },
  });
  writeFileSync(path("own.ttf"), MONO);
  writeFileSync(path("cut.ttf"), MONO.subarray(0, 5000));
  // The folder is the input, so the book file in it must not be taken for charts.
  const result = await skerry("render", path(), "--to", "pdf", "-j", "1", "--book", path("my.book.json"), ...args);
  return { ...result, path };
}

const wordsIn = (bytes) => readPdf(bytes).pages.flatMap(({ words }) => words);

test("the command and the API make the same book, and options override its file", async () => {
  const { code, bytes, path } = await render([UNIQUE], { title: "Old", paper: "a5" }, "--title", "New", "--bound");
  const options = { book: path("my.book.json"), title: "New", bound: true, jobs: 1 };
  expect([code, bytes.equals((await renderPdf([packOf([UNIQUE])], options)).bytes)]).toEqual([1, true]);
  const { pages, hasBookmarks } = readPdf(bytes);
  expect([pages[0].words[0], pages[0].width, hasBookmarks]).toEqual(["New", 419.53, false]);
});

test("a book that the printer would refuse exits 1, and replaces neither its interior nor its cover", async () => {
  const out = scratch({ "cover.pdf": "old" });
  const files = ["--cover", out("cover.pdf"), "--cover-template", out("guides.pdf"), "-o", out("in.pdf")];
  const { code, stderr } = await render([UNIQUE], { stock: "cream", paper: "5x8" }, ...files);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: The book has \d+ pages/)]);
  expect(readFileSync(out("cover.pdf"), "utf8")).toBe("old");
  const [interior, cover, guides] = ["in", "cover.partial", "guides"].map(
    (name) => readPdf(readFileSync(out(`${name}.pdf`))).pages,
  );
  expect([cover[0].width, guides[0].width]).toEqual(
    Array(2).fill(expect.closeTo(72 * (10.25 + 0.0025 * interior.length))),
  );
});

test("the book's language gives way to --lang", async () => {
  expect(wordsIn((await render([UNIQUE], { language: "de" })).bytes)).toContain("Inhalt");
  expect(wordsIn((await render([UNIQUE], { language: "ja" }, "--lang", "en")).bytes)).toContain("Contents");
});

test("the publisher's font prints what ours lacks, and ours what theirs lacks", async () => {
  const title = "⌓ אב";
  expect((await render([UNIQUE], { title })).stderr).toMatch(/lacks 1 character.*U\+2313/);
  expect((await render([UNIQUE], { title, bound: true })).stderr).toMatch(/^error: The font.*U\+2313/m);
  const { stderr, bytes } = await render([UNIQUE], { title, fonts: { display: "own.ttf" } });
  expect(stderr).toBe("");
  expect(readPdf(bytes).pages[0].texts.slice(0, 2)).toMatchObject([
    { text: "⌓ ", font: "DejaVuSansMono" },
    { text: "בא", font: "DejaVuSans-Bold" },
  ]);
});

test("an answer is never printed on trust", async () => {
  const right = await render([UNIQUE], {});
  const wrong = await render([{ ...UNIQUE, solution: ["...", "...", "###"] }], {});
  expect([wrong.bytes.equals(right.bytes), wrong.stderr]).toEqual([true, expect.stringContaining("wrong stored")]);
  const { code, stderr } = await render([AMBIGUOUS], { answers: "none" });
  expect([code, stderr]).toEqual([1, expect.stringContaining("more than one solution")]);
});

test("hints give key steps in the chapters that ask for them", async () => {
  const hard = JSON.parse(readFileSync("charts/pairs.pack.json", "utf8")).charts.at(-1);
  const chapters = [{ family: "nurikabe", hints: 0 }, { family: "pairs" }];
  const words = wordsIn((await render([UNIQUE, hard], { hints: 1, chapters })).bytes);
  expect(words.filter((text) => text.includes("page ")).map((text) => text.replace(/ \d+/g, ""))).toEqual([
    "Answers: page",
    "Hints: page · Answers: page",
  ]);
  expect(words.join("|").match(/\|\d+\|(?:Look at|Try) /g)).toEqual([expect.stringMatching(/^\|2\|/)]);
});

test.each([
  [{ fonts: { text: "gone.ttf" } }, [], /Cannot read .*gone\.ttf/],
  [{ fonts: { text: "cut.ttf" } }, [], /cut\.ttf is not a whole TrueType or OpenType font/],
  [{ hints: true }, [], /my\.book\.json.*"hints" must be of type integer/],
  [{ language: "ja" }, [], /no font for Japanese.*"fonts".*--font/],
  [{ cover: { image: "own.ttf" } }, ["--cover", "unwritten.pdf"], /own\.ttf is not a whole JPEG or PNG/],
  [{ cover: { lettering: false } }, [], /needs an "image"/],
  [{}, ["--cover", "unwritten.pdf", "--no-bound"], /Only a bound book has a cover/],
  [{}, ["--cover", "unwritten.pdf", "-o", "./unwritten.pdf"], /each need a file of their own/],
  [{}, ["--show", "solution"], /cannot show only the solutions/],
  [{}, ["--paper", "3x3", "--per-page", "24"], /no room for 24/],
])("the book %j with %j is refused", async (book, args, message) => {
  const { code, stderr } = await render([UNIQUE], book, ...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
