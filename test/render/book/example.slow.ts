import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch, skerry } from "../../support/cli.js";
import { finestIn, readPdf } from "../../support/pdf.js";

test("the manual's book has 100 puzzles in four chapters, and keeps every rule of the printers", async () => {
  const path = scratch();
  const built = await skerry("build", "examples/islands.recipe.json", "-o", path("islands.pack.json"), "-j", "1");
  const book = [
    "--book",
    "examples/islands.book.json",
    "--cover",
    path("cover.pdf"),
    "-o",
    path("islands.pdf"),
    "-j",
    "1",
  ];
  const rendered = await skerry("render", path("islands.pack.json"), ...book);
  expect([built.code, rendered.code, rendered.stderr]).toEqual([0, 0, ""]);
  const charts = JSON.parse(readFileSync(path("islands.pack.json"), "utf8")).charts;
  const pdf = readPdf(readFileSync(path("islands.pdf")));

  const { pages, fonts, hasBookmarks } = pdf;
  expect(new Set(pages.map(({ width, height }) => `${width / 72}x${height / 72}`))).toEqual(new Set(["6x9"]));
  expect([pages.length % 2, pages.length >= 24, pages.length <= 150]).toEqual([0, true, true]);
  const { inside, outside, topAndBottom, type, line } = finestIn(pdf);
  expect(inside).toBeGreaterThan(Math.max(0.375, outside));
  expect(Math.min(outside, topAndBottom)).toBeGreaterThanOrEqual(0.5);
  expect(type).toBeGreaterThanOrEqual(7);
  expect(line).toBeGreaterThanOrEqual(0.75);
  expect([hasBookmarks, fonts.length, fonts.every(({ isEmbedded }) => isEmbedded)]).toEqual([false, 3, true]);

  const words = pages.flatMap((page) => page.words);
  expect(words.filter((text) => /^Puzzles \d/.test(text))).toEqual([
    "Puzzles 1 to 28",
    "Puzzles 29 to 52",
    "Puzzles 53 to 76",
    "Puzzles 77 to 100",
  ]);
  const puzzlePages = pages.filter((page) => page.words.some((text) => text.includes("Answers: page")));
  expect(puzzlePages.filter((page) => page.words.some((text) => text.includes("Hints: page")))).toHaveLength(48);
  const [hints, answers] = ["Hints", "Answers"].map((label) =>
    Number(pages[2].words[pages[2].words.indexOf(label) + 1]),
  );
  expect(3 * (answers - hints)).toBeLessThanOrEqual(puzzlePages.length);
  const [cover] = readPdf(readFileSync(path("cover.pdf"))).pages;
  expect(cover.width / 72).toBeCloseTo(12.25 + 0.002252 * pages.length, 4);
  expect(words.filter((text) => /\bcharts?\b/i.test(text) || charts.some(({ id }) => text.includes(id)))).toEqual([]);
});
