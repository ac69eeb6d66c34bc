import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

const found = (path, pattern) => [...readFileSync(path, "utf8").matchAll(pattern)].map((match) => match[1]);

it("gives a meaning to every code of the union, and to no other", () => {
  const listed = found("src/model/codes.ts", /"([a-z-]+)"/g);
  const described = found("docs/codes.md", /^\| (`[^|]+)\|/gm).flatMap((cell) => cell.match(/[a-z-]+/g));
  expect(listed).toContain("timeout");
  expect(described.toSorted()).toEqual(listed.toSorted());
});
