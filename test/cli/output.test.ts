import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch, skerry } from "../support/cli.js";

const DRAFT = "family: nurikabe\n3 . .\n. . .\n1 . 1\n";

it.each(["verify", "solve", "report", "render --to svg", "play", "generate nurikabe --layout"])(
  "%s does not write over its input",
  async (command) => {
    const file = scratch({ "draft.txt": DRAFT })("draft.txt");
    const { code, stderr } = await skerry(...command.split(" "), file, "-o", file);
    expect([code, stderr]).toEqual([2, expect.stringContaining("is also an input")]);
    expect(readFileSync(file, "utf8")).toBe(DRAFT);
  },
);

it.each([
  ["report", "out.html", /^<!doctype html>/i],
  ["report --format csv", "out.html", /id,/],
  ["verify", "out.xml", /^<\?xml/],
  ["solve", "out.json", /^\{/],
  ["solve", "out.csv", /^\/\/ draft: unique/],
])("%s -o %s takes the format that it should", async (command, name, start) => {
  const path = scratch({ "draft.txt": DRAFT });
  await skerry(...command.split(" "), path("draft.txt"), "-o", path(name));
  expect(readFileSync(path(name), "utf8")).toMatch(start);
});
