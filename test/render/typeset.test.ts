import { expect, it } from "vitest";
import { typeset } from "../../src/render/typeset.js";

it.each([
  ["island-sea-medium-012", "island-s…012"],
  ["island-sea-medium", "island-sea-…"],
])("cuts %s to a line, and keeps a closing number", (text, line) => {
  const { shapes } = typeset([{ text, size: 1, maxLines: 1 }], 12, ({ length }) => length);
  expect(shapes).toMatchObject([{ text: line }]);
});
