import { expect, test } from "vitest";
import { sizeOfPaper } from "../../src/render/choices.js";

test.each([
  ["6x9", 432, 648],
  ["6 × 9 in", 432, 648],
  ["5,5X8.5", 396, 612],
  ["A5", 419.53, 595.28],
  ["148x210mm", 419.53, 595.28],
  ["148mm x 210mm", 419.53, 595.28],
])("the paper %s is %d by %d points", (paper, width, height) => {
  expect(sizeOfPaper(paper)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
});

test.each([
  ["b5", "a4, letter, a5 or WIDTHxHEIGHT"],
  ["constructor", "a4, letter, a5 or WIDTHxHEIGHT"],
  ["148x210", 'end it with "mm"'],
  ["6x9mm", "from 3 to 48 inches"],
])("the paper %s is refused", (paper, message) => {
  expect(() => sizeOfPaper(paper)).toThrow(message);
});
