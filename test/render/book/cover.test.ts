import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { loadImage } from "../../../src/node/image.js";
import { printToPdf } from "../../../src/node/pdf.js";
import { sizeOfPaper } from "../../../src/render/choices.js";
import { layOutCover, layOutTemplate } from "../../../src/render/cover/cover.js";
import { PALETTES } from "../../../src/render/cover/palettes.js";
import { scratch } from "../../support/cli.js";
import { readPdf } from "../../support/pdf.js";
import { chart, fonts, lettering } from "./support.js";

const BOOK = {
  title: "Islands of the Gaping Sky",
  subtitle: "Volume 2",
  author: "Peggy Quill",
  publisher: "Jetty Press",
};

/** A cover needs only the interior's size, page count and chapters. */
function interiorOf(paper, count, puzzles = [chart(6), chart(8, {}, "hard")]) {
  const chapters = [{ hints: 1, puzzles: puzzles.map(({ study }, index) => ({ number: index + 1, study })) }];
  return { pages: Array(count).fill(sizeOfPaper(paper)), chapters };
}

const layOut = (interior, book, image) => layOutCover(interior, { ...BOOK, ...book }, lettering, image);
const read = async (print) => readPdf(await printToPdf(print, fonts));
const inInches = (box) => Object.fromEntries(["left", "right", "bottom", "top"].map((side) => [side, box[side] / 72]));
const isWithin = (box, left, right, bottom, top) =>
  box.left >= left - 1e-4 && box.right <= right + 1e-4 && box.bottom >= bottom - 1e-4 && box.top <= top + 1e-4;

describe.each([
  [4, 6, 100],
  [6, 9, 240],
  [8.25, 6, 120],
  [8.5, 11, 540],
])("the cover of %fx%f inches and %i pages, as read from the PDF", (width, height, count) => {
  test.each([
    ["white", 0.002252],
    ["cream", 0.0025],
  ])("keeps the printers' rules on %s", async (stock, thickness) => {
    const interior = interiorOf(`${width}x${height}`, count);
    const print = layOut(interior, { stock });
    const { pages, fonts: used } = await read(print);
    const [page] = pages;
    const [fold, spine] = [0.125 + width, count * thickness];
    expect([pages.length, print.refusals]).toEqual([1, []]);
    expect(page.width / 72).toBeCloseTo(2 * width + spine + 0.25, 4);
    expect(page.height / 72).toBeCloseTo(height + 0.25, 4);
    expect([page.fills[0].width, page.fills[0].height]).toEqual([expect.closeTo(page.width, 2), page.height]);
    expect([used.length > 1, used.every(({ isEmbedded }) => isEmbedded)]).toEqual([true, true]);
    expect(Math.min(...page.texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);

    const wordsWithin = (left, right) =>
      page.texts.filter((text) => isWithin(inInches(text), left, right, 0.375, height - 0.125)).map(({ text }) => text);
    const back = wordsWithin(0.375, fold - 0.25);
    const onSpine = wordsWithin(fold + 0.0625, fold + spine - 0.0625);
    const front = wordsWithin(fold + spine + 0.25, fold + spine + width - 0.25);
    expect(back.length + onSpine.length + front.length).toBe(page.texts.length);
    expect(onSpine).toEqual([BOOK.title, BOOK.author]);
    expect(front.join(" ")).toContain(`${BOOK.title} ${BOOK.subtitle} ${BOOK.author}`);
    expect(back.join(" ")).toMatch(/need is a pencil\. 12 Try puzzle 1 2 puzzles From easy to hard .*Jetty Press$/);

    const barcode = [fold - 2.25, fold - 0.25, 0.375, 1.575];
    const overlaps = ({ left, right, bottom, top }) =>
      left < barcode[1] && right > barcode[0] && bottom < barcode[3] && top > barcode[2];
    const topmost = page.fills.findLast((fill) => overlaps(inInches(fill)));
    expect(Object.values(inInches(topmost))).toEqual(barcode.map((side) => expect.closeTo(side, 3)));
    expect([topmost.inks, page.texts.map(inInches).filter(overlaps)]).toEqual([[0, 0, 0, 0], []]);

    const [template] = (await read(layOutTemplate(interior, { ...BOOK, stock }, fonts.measure))).pages;
    expect([template.width, template.height]).toEqual([page.width, page.height]);
    expect(inInches(template.strokes[1])).toMatchObject({
      left: expect.closeTo(fold),
      right: expect.closeTo(fold + spine),
    });
  });
});

test.each([
  [98, BOOK.title, 0],
  [100, BOOK.title, 1],
  [100, "Über Inseln", 0],
])("a spine of %i white pages has room for %s %i times", async (count, title, times) => {
  const [{ words }] = (await read(layOut(interiorOf("6x9", count), { title }))).pages;
  expect(words.filter((text) => text === BOOK.author)).toHaveLength(1 + times);
});

test("a long blurb shrinks and loses no word, until the printer would refuse it", async () => {
  const blurbOf = (length) => Array.from({ length }, (_, index) => `w${index}`);
  const withBlurb = (length) => layOut(interiorOf("6x9", 24), { cover: { blurb: blurbOf(length).join(" ") } });
  const [{ words }] = (await read(withBlurb(200))).pages;
  expect([words.join(" ").match(/w\d+/g), withBlurb(200).refusals]).toEqual([blurbOf(200), []]);
  expect(withBlurb(900).refusals).toEqual([expect.stringMatching(/back has type below.*Shorten the blurb/)]);
});

test("the back promises only what the book has, and shows the sample that is asked for", async () => {
  const interior = interiorOf("6x9", 24);
  const [{ words }] = (await read(layOut(interior, { answers: "none", cover: { sample: 2 } }))).pages;
  expect([words.includes("Try puzzle 2"), words.join(" ").includes("answers")]).toEqual([true, false]);
  expect(() => layOut(interior, { cover: { sample: 3 } })).toThrow("sample is puzzle 3, but the book ends at 2");
});

test("no palette has more ink than a press takes", () => {
  const totals = Object.values(PALETTES).flatMap((palette) =>
    Object.values(palette).map(([c, m, y, k]) => c + m + y + k),
  );
  expect(Math.max(...totals)).toBeLessThanOrEqual(240);
});

describe("the publisher's image", () => {
  function load(bytes) {
    const file = scratch()("art");
    writeFileSync(file, bytes);
    return loadImage(file);
  }
  const clear = PNG.sync.write(new PNG({ width: 40, height: 60 }));

  test("fills the front to the bleed, with no transparency, and must be sharp enough", async () => {
    const book = { cover: { lettering: false } };
    const print = layOut(interiorOf("4x6", 24), book, load(clear));
    const bytes = await printToPdf(print, fonts);
    const [page] = readPdf(bytes).pages;
    expect(page.images[0].right).toBeGreaterThanOrEqual(page.width);
    expect(page.images[0].height).toBeCloseTo(page.height);
    expect([page.words.includes(BOOK.author), bytes.includes("SMask")]).toEqual([false, false]);
    expect([...PNG.sync.read(print.image.bytes).data.subarray(0, 4)]).toEqual([255, 255, 255, 255]);
    expect(print.refusals).toEqual([expect.stringMatching(/at 10 dpi.*needs 1238x1875 pixels, and has 40x60/)]);
    expect(layOut(interiorOf("4x6", 24), book, { width: 1238, height: 1875 }).refusals).toEqual([]);
  });

  test("lies clear of the title and the author", async () => {
    const print = layOut(interiorOf("6x9", 24), {}, load(clear));
    const [{ texts, height }] = (await read(print)).pages;
    const { x, y, height: tall } = print.image.box;
    const front = texts.filter(({ left }) => left > x);
    expect(front.map(({ text }) => text).join(" ")).toBe(`${BOOK.title} ${BOOK.subtitle} ${BOOK.author}`);
    expect(front.filter(({ top, bottom }) => bottom < height - y && top > height - y - tall)).toEqual([]);
  });

  test.each([
    [clear.subarray(0, 60), /not a whole JPEG or PNG/],
    [Buffer.from("GIF89a"), /not a whole JPEG or PNG/],
    [Buffer.from("ffd8ffc0000b080010001001011100ffda0002", "hex"), /not a whole JPEG or PNG/],
    [Buffer.from("ffd8ffc0000b08f000f00001011100ffda0002ffd9", "hex"), /61440x61440 pixels, over the limit/],
  ])("is refused when damaged or vast (%#)", (bytes, message) => {
    expect(() => load(bytes)).toThrow(message);
  });
});
