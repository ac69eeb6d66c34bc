import { expect, it } from "vitest";
import { typeset } from "../../src/render/typeset.js";

it.each([
  ["island-sea-medium-012", "island-s…012"],
  ["island-sea-medium", "island-sea-…"],
])("cuts %s to a line, and keeps a closing number", (text, line) => {
  const { shapes } = typeset([{ text, size: 1, maxLines: 1 }], 12, ({ length }) => length);
  expect(shapes).toMatchObject([{ text: line }]);
});

it.each([
  ["a pool in r1c1-r2c2 here", ["a pool in", "r1c1-r2c2 here"]],
  ["r1, r2は黒マスです白マス。あと", ["r1, r2は黒マスです白マ", "ス。あと"]],
])("breaks %s where its language may", (text, lines) => {
  const { shapes } = typeset([{ text, size: 1 }], 15, ({ length }) => length);
  expect(shapes.map((shape) => shape.text)).toEqual(lines);
});
