import { expect, it } from "vitest";
import { scratch, skerry } from "../support/cli.js";

const SIDE = 100;
const ROWS = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, col) => (row % 5 === 0 && col % 5 === 0 ? "?" : ".")).join(" "),
);

it.each([
  ["verify"],
  ["solve"],
  ["report"],
  ["repair"],
  ["convert", "--to", "pack", "--complete"],
  ["render", "--to", "svg", "--show", "solution"],
])("%s says that a chart is past the size limit, and not that time ran out", async (command, ...flags) => {
  const path = scratch({ "vast.jsonl": JSON.stringify({ id: "vast", family: "nurikabe", rows: ROWS }) });
  const { code, stdout, stderr } = await skerry(
    command,
    path("vast.jsonl"),
    ...flags,
    "--timeout",
    "100",
    "--jobs",
    "1",
  );
  expect(code).toBe(3);
  expect(stdout + stderr).toMatch("size limit");
  expect(stdout + stderr).not.toMatch(/out of time|in time|--timeout/);
});
