// Ports rely on these vectors, so the library must give what they say. A new grader changes none: they hold their own paths.

import { expect, it } from "vitest";
import VECTORS from "../../conformance.json";
import {
  boardVector,
  endingVector,
  fingerprintVector,
  hintVector,
  patternVector,
} from "../../scripts/support/vectors.js";
import { createPack, validatePack, verifyChart } from "../../src/index.js";
import { en } from "../../src/messages/en/index.js";

const { charts, messages } = VECTORS;

it.each([
  ["fingerprints", ({ puzzle }) => fingerprintVector(puzzle)],
  ["endings", ({ puzzle, ending }) => endingVector(puzzle, ending)],
  ["boards", ({ puzzle, marks }) => boardVector(puzzle, marks)],
  ["patterns", ({ pattern, args }) => patternVector(pattern, args)],
  [
    "hints",
    ({ chart, marks }) =>
      hintVector(
        charts.find(({ id }) => id === chart),
        marks,
        messages,
      ),
  ],
])("the library gives the %s", (list, remake) => {
  const inAnyOrder = ({ mistakes, ...rest }) => ({ ...rest, mistakes: new Set(mistakes) });
  expect(VECTORS[list].length).toBeGreaterThan(5);
  expect(VECTORS[list].map(remake).map(inAnyOrder)).toEqual(VECTORS[list].map(inAnyOrder));
});

it("has charts that fit a pack, with paths that lead to their solutions", () => {
  const { charts: valid } = validatePack(createPack({ id: "vectors", title: "Vectors", charts }));
  expect(valid.flatMap((chart) => verifyChart({ ...chart, pathGrader: 0 }).problems)).toEqual([]);
});

it("shows every kind of mistake and of hint", () => {
  const shown = new Set(VECTORS.boards.flatMap(({ mistakes }) => mistakes.map(({ key }) => key)));
  const onlyInReasons = /unstoppable-pool|cramped|stranded|no-partner|no-l-fits|walled-in\.need/;
  expect([...shown].sort()).toEqual(
    Object.keys(en)
      .filter((key) => key.includes(".fault.") && !onlyInReasons.test(key))
      .sort(),
  );
  const hints = VECTORS.hints.flatMap(({ hint }) => hint ?? []);
  for (const kind of [/correction/, /what-if/, /cases/]) expect(hints.map(({ key }) => key).join()).toMatch(kind);
  expect(hints.some(({ aside }) => aside.length > 0)).toBe(true);
});
