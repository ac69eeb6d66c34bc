import { expect, test } from "vitest";
import { cutShort } from "../../src/chart/abridge.js";
import { studyChart } from "../../src/chart/study.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { measure } from "../../src/node/fonts.js";
import { drawBoard } from "../../src/render/board.js";
import { textsIn } from "../../src/render/scene.js";
import { stepCards as cardsOf } from "../../src/render/step-cards.js";
import { paginateSteps } from "../../src/render/step-pages.js";
import { say as english } from "../support/lettering.js";

const A4_ROOM = { width: 493, height: 697 };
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
/** A made-up sentence is its own key. */
const said = (key) => ({ message: { key, args: {} } });
const stepCards = (made) => cardsOf(made, (key, args) => (/^[A-Z]/.test(key) ? key : english(key, args)));
const wordsOf = (texts) => texts.join(" ").split(/\s+/);

test("a hard 10x10's key steps are printed with every word of them", () => {
  const cards = stepCards(study(HARD, "key-steps"));
  const pages = paginateSteps(cards, A4_ROOM, measure);
  expect(cards.length).toBeGreaterThan(3);
  expect(pages.length).toBeLessThanOrEqual(Math.ceil(cards.length / 10));
  const printed = wordsOf(textsIn(pages.flat()).map(({ text }) => text)).join(" ");
  for (const { caption } of cards) expect(printed).toContain(wordsOf([caption]).join(" "));
  expect(cards.at(-1).board.marks.join("").replaceAll(/[#.]/g, "")).toHaveLength(cards[0].board.puzzle.clues.length);
});

test("each case has a board with its own cells, its sentence and the rule that it breaks", () => {
  const [land, sea] = [
    { row: 8, col: 8, state: "land" },
    { row: 8, col: 7, state: "sea" },
  ];
  const broken = { ...said("A pool."), cells: [{ row: 7, col: 6 }] };
  const cases = [
    { ...said("Left."), cells: [land], fails: false },
    { ...said("Right."), cells: [sea], fails: true, broken },
  ];
  const cardsWith = (cases) =>
    stepCards({ chart: blank(10), steps: [{ ...said("So."), cells: [land], restsOn: [], cases }] });
  const [step, left, right] = cardsWith(cases);
  expect(step).toMatchObject({ heading: "Step 1", caption: "So.", board: { framed: [land] } });
  expect(left).toMatchObject({ note: "Step 1, case 1 of 2", caption: "Left.", board: { chain: [land], flagged: [] } });
  expect(right).toMatchObject({ caption: "Right. A pool.", board: { chain: [sea], flagged: broken.cells } });
  expect([right.board.marks[8], right.board.detail]).toEqual(["???????#??", { row: 5, col: 5, width: 5, height: 5 }]);
  expect(cardsWith(cases.slice(0, 1)).map(({ caption }) => caption)).toEqual(["So.\n– Left."]);
});

test("a what-if is a numbered chain that skips no link, over as many cards as it needs", () => {
  const links = Array.from({ length: 13 }, (_, index) => ({
    ...said(`Link ${index}.`),
    cells: [{ row: 1 + (index >> 2), col: index & 3, state: "sea" }],
  }));
  const assumption = { row: 0, col: 0, state: "land" };
  const whatIf = { assumption, steps: links, ...said("It breaks."), cells: [] };
  const cards = stepCards({ chart: blank(5), steps: [{ cells: [{ ...assumption, state: "sea" }], whatIf }] });
  expect(cards.map(({ heading }) => heading)).toEqual(["Step 1", "Step 1, continued", "Step 1, continued"]);
  expect(cards.flatMap(({ caption }) => caption.split("\n"))).toEqual([
    "1. Suppose r1c1 is land.",
    ...links.map((_, index) => `${index + 2}. Link ${index}.`),
    "It breaks. So r1c1 is sea.",
  ]);
  const numbers = textsIn(drawBoard({ ...cards[2].board, detail: undefined }).shapes).map(({ text }) => Number(text));
  expect(numbers).toEqual([1, ...links.map((_, index) => index + 2)]);
});

test("a step that spans a very large board shows a part of it, and says so", () => {
  const step = { ...said("Far."), cells: [{ row: 90, col: 90, state: "sea" }], restsOn: [{ row: 0, col: 0 }] };
  const [{ board, caption }] = stepCards({ chart: blank(99), steps: [step] });
  expect(board.detail).toEqual({ row: 67, col: 67, width: 24, height: 24 });
  expect(caption).toBe("Far.\nSome of its cells lie beyond the part shown.");
});

test("a board with too many steps is drawn by its key steps, and both the drawing and a warning say so", () => {
  const side = 37;
  const line = (row) => Array.from({ length: side }, (_, col) => (row % 2 || col % 2 ? "." : "1")).join(" ");
  const large = study(
    Array.from({ length: side }, (_, row) => line(row)),
    "steps",
  );
  const cards = stepCards(large);
  expect(large).toMatchObject({ status: "unique", warning: expect.stringContaining("too many steps") });
  expect(cards.length).toBeLessThanOrEqual(101);
  expect(cards.at(-1).caption).toMatch(/^The \d+ steps are too many to draw/);
});

test("a drawing's limit counts each case, and its last board says what is left out", () => {
  const cells = [{ row: 0, col: 0, state: "sea" }];
  const step = { ...said("So."), cells, restsOn: [], cases: Array(9).fill({ ...said("Way."), cells }) };
  const cards = stepCards({ chart: blank(3), ...cutShort(Array(60).fill(step), true) });
  expect([cards.length, cards.at(-1).caption]).toEqual([501, "Only the first 50 of 60 key steps are drawn."]);
});
