import { expect, test } from "vitest";
import { studyChart } from "../../src/chart/study.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { measure } from "../../src/node/fonts.js";
import { drawBoard } from "../../src/render/board.js";
import { textsIn } from "../../src/render/scene.js";
import { stepCards } from "../../src/render/step-cards.js";
import { paginateSteps } from "../../src/render/step-pages.js";

const A4_ROOM = { width: 493, height: 697 };
/** Hard, with a dozen steps of that tier on the way that the easiest steps take. */
const HARD = [
  ". . . . . . . 5 . 4",
  ". . . . 2 . . . . .",
  ". 2 . . . . . . . .",
  "3 . . . . . . . . .",
  ". . . 2 . 6 . . . .",
  ". . . . . . . . . .",
  ". . 1 . . . . 4 . 3",
  ". . . . . 2 . . . .",
  ". . . . . . 2 . . .",
  "10 . . . . . . . . .",
];

const study = (rows, view) =>
  studyChart({ chart: { id: "c", ...puzzleFromRows("nurikabe", rows) }, view, grade: false, timeoutSeconds: Infinity });
const blank = (side) => ({ id: "c", family: "nurikabe", width: side, height: side, clues: [] });
const wordsOf = (texts) => texts.join(" ").split(/\s+/);

test("a hard 10x10's key steps fit on two pages, with every word of them", () => {
  const cards = stepCards(study(HARD, "key-steps"));
  const pages = paginateSteps(cards, A4_ROOM, measure);
  expect(cards.length).toBeGreaterThan(3);
  expect(pages.length).toBeLessThanOrEqual(2);
  const printed = wordsOf(textsIn(pages.flat()).map(({ text }) => text)).join(" ");
  for (const { caption } of cards) expect(printed).toContain(wordsOf([caption]).join(" "));
  expect(cards.at(-1).board.marks.join("").replaceAll(/[#.]/g, "")).toHaveLength(cards[0].board.puzzle.clues.length);
});

test("hints stop short of the ending", () => {
  const keys = study(HARD, "key-steps");
  expect(stepCards(keys, 2).map(({ heading }) => heading)).toEqual(["Key step 1", "Key step 2"]);
  expect(stepCards(keys, 99)).toEqual(stepCards(keys).slice(0, -1));
});

test("a what-if is a numbered chain that skips no link, over as many cards as it needs", () => {
  const links = Array.from({ length: 13 }, (_, index) => ({
    text: `Link ${index}.`,
    cells: [{ row: 1 + (index >> 2), col: index & 3, state: "sea" }],
  }));
  const assumption = { row: 0, col: 0, state: "land" };
  const whatIf = { assumption, steps: links, text: "It breaks.", cells: [] };
  const cards = stepCards({ chart: blank(5), steps: [{ cells: [{ ...assumption, state: "sea" }], whatIf }] });
  expect(cards.map(({ heading }) => heading)).toEqual(["Step 1", "Step 1, continued", "Step 1, continued"]);
  expect(cards.flatMap(({ caption }) => caption.split("\n"))).toEqual([
    "1. Suppose r1c1 is land.",
    ...links.map(({ text }, index) => `${index + 2}. ${text}`),
    "But then it breaks. So r1c1 is sea.",
  ]);
  const numbers = textsIn(drawBoard({ ...cards[2].board, detail: undefined }).shapes).map(({ text }) => Number(text));
  expect(numbers).toEqual([1, ...links.map((_, index) => index + 2)]);
});

test("a step that spans a very large board shows a part of it, and says so", () => {
  const step = { text: "Far.", cells: [{ row: 90, col: 90, state: "sea" }], restsOn: [{ row: 0, col: 0 }] };
  const [{ board, caption }] = stepCards({ chart: blank(99), steps: [step] });
  expect(board.detail).toEqual({ row: 75, col: 75, width: 24, height: 24 });
  expect(caption).toBe("Far.\nSome of its cells lie beyond the part shown.");
});

test("a board with too many steps is drawn by its key steps, and both the drawing and a warning say so", () => {
  const side = 33;
  const line = (row) => Array.from({ length: side }, (_, col) => (row % 2 || col % 2 ? "." : "1")).join(" ");
  const large = study(
    Array.from({ length: side }, (_, row) => line(row)),
    "steps",
  );
  const cards = stepCards(large);
  expect(large).toMatchObject({ status: "unique", warning: expect.stringContaining("too many steps") });
  expect(cards.length).toBeLessThanOrEqual(101);
  expect(cards.at(-1).caption).toMatch(/^The 544 steps are too many to draw/);
});
