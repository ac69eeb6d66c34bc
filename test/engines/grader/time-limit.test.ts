import { afterEach, expect, test, vi } from "vitest";
import { findMistakes, hint } from "../../../src/chart/assist.js";
import { explainContradiction, explainSolved } from "../../../src/chart/explain.js";
import { boardOf, gradePuzzle, gradeSolved } from "../../../src/chart/grade.js";
import { movesOf } from "../../../src/engines/grader/moves.js";
import { drawEnding } from "../../../src/model/grid.js";
import { puzzleFromRows } from "../../../src/model/tokens.js";
import { CHARTS } from "./charts.js";
import { blankMarks } from "./positions.js";

const SIZE = { width: 100, height: 100 };
const ALL_LAND = drawEnding(SIZE, () => true);
const number = (value) => ({ type: "number", value });

/** The largest board, with the same clue at every so many cells. */
function vast(family, spacing, face) {
  const places = Array.from({ length: Math.ceil(100 / spacing) }, (_, index) => index * spacing);
  return { family, ...SIZE, clues: places.flatMap((row) => places.map((col) => ({ row, col, ...face }))) };
}

/** A clock that moves on a second whenever it is read. */
function fakeClock() {
  let now = 0;
  return vi.spyOn(performance, "now").mockImplementation(() => 1000 * now++);
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["stretched-island", vast("nurikabe", 100, number(150))],
  ["sea-sparing-shape", vast("nurikabe", 3, number(4))],
  ["unreachable", vast("pairs", 10, number(40))],
  ["no-l-fits", vast("sashikabe", 5, { type: "circle" })],
  ["every-l", vast("sashikabe", 5, { type: "circle" })],
])("%s heeds the clock within one look at a vast board", (id, puzzle) => {
  const board = boardOf(puzzle);
  let checks = 0;
  board.checkTime = () => {
    if (++checks === 2) throw new Error("Time is up.");
  };
  const technique = board.reasoning.techniques.find((each) => each.id === id);
  expect(() => movesOf(board, technique)).toThrow("Time is up.");
});

test("an island that fills the board is found in one pass", () => {
  const clock = fakeClock();
  const { techniqueCounts } = gradeSolved(vast("nurikabe", 100, number(10_000)), ALL_LAND, { timeoutSeconds: 30 });
  expect(techniqueCounts).toEqual({ "tight-room": 9999 });
  expect(clock).toHaveBeenCalled();
});

test("grading, explaining and diagnosing stop in the search for faults, before any technique is tried", () => {
  const puzzle = vast("pairs", 4, number(300));
  const clock = fakeClock();
  for (const work of [gradeSolved, explainSolved]) {
    expect(() => work(puzzle, ALL_LAND, { timeoutSeconds: 5 })).toThrow("could not be worked through in 5 s");
  }
  expect(explainContradiction(puzzle, { timeoutSeconds: 5 })).toBeUndefined();
  expect(clock.mock.calls.length).toBeLessThan(30);
});

test("a hint stops among the mistakes that it would tell", () => {
  const chart = { ...vast("nurikabe", 100, number(10_000)), solution: ALL_LAND };
  // Sea shuts the number in, and leaves thousands of dots with none.
  const marks = blankMarks(SIZE).map((row, index) => (index < 2 ? "#".repeat(100) : index % 2 ? row : ".?".repeat(50)));
  marks[0] = `.${marks[0].slice(1)}`;
  fakeClock();
  expect(() => hint(chart, marks, { timeoutSeconds: 5 })).toThrow("could not be worked through in 5 s");
});

test("work that is cut short leaves nothing behind for the next chart", () => {
  const puzzles = CHARTS.slice(2).map(({ family, rows }) => puzzleFromRows(family, rows));
  const answers = (puzzle) => [
    gradePuzzle(puzzle, { timeoutSeconds: Infinity }),
    findMistakes(puzzle, blankMarks(puzzle)),
  ];
  const before = puzzles.map(answers);
  const cutShort = [
    vast("nurikabe", 5, number(12)),
    vast("pairs", 5, number(6)),
    vast("sashikabe", 9, { type: "circle" }),
  ];
  fakeClock();
  puzzles.forEach((puzzle, index) => {
    expect(() => gradeSolved(cutShort[index % 3], ALL_LAND, { timeoutSeconds: 1 + 2 * index })).toThrow(
      "worked through",
    );
    expect(answers(puzzle)).toEqual(before[index]);
  });
});
