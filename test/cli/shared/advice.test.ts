import { expect, it } from "vitest";
import { scratch, skerry } from "../../support/cli.js";
import { ELBOW, packOf, UNIQUE } from "../charts.js";

const NURIKABE = ["--family", "nurikabe"];
const GRID = "1 . .\n. . .\n. . 2\n";

it.each([
  ["Say which with --family.", GRID, ["solve"]],
  ["Say which with --family.", `> o3 .\n. . .\n. . .\nNext\n${GRID}`, ["verify"]],
  ["--family overrides that.", `Pairs\n${GRID}`, ["solve"]],
  ["--family settles it.", "v:odd\npzprv3\nnurikabe\n1\n2\n1 .", ["solve"]],
  ["--digits split reads", "12.\n.34", ["generate", "nurikabe", "--layout"]],
  ["--blank-lines separate ends", GRID.replaceAll("\n", "\n\n"), ["solve", ...NURIKABE]],
  ["--blank-lines ignore reads", `${GRID}\n1 . .\n. . .`, ["solve", ...NURIKABE]],
  ["14 .\n. 2", "E..2", ["convert", "--to", "text", "--lines", "boards", "--letters", "numbers", ...NURIKABE]],
  ["--chart picks one.", packOf(UNIQUE, ELBOW), ["convert", "--to", "pzprv3"]],
])("says once %j (%#)", async (advice, content, args) => {
  const { stdout, stderr } = await skerry(...args, scratch({ input: content })("input"));
  expect((stdout + stderr).split(advice)).toHaveLength(2);
});

it.each([
  ["12...\n.....\n.....\n", ["--digits split"], ""],
  ["..12\n...\n...\n...\n...", ["--digits joined"], ""],
  ["12.\n.34", [], "spaces between the cells"],
  ["1 . .\n\n. . 2", ["--blank-lines separate", "--blank-lines ignore"], ""],
  [`1${".".repeat(24)}`, ["--lines boards", "--lines rows"], ""],
  [`Ebb,4,3${"0".repeat(15)}`, ["--lines boards"], ""],
  ["B..1\n....\n....\n....", ["--letters numbers"], ""],
  ["Z..1\n....\n....\n....", [], '"Z" is not a clue'],
])("advises for %j just the options that work", async (content, options, words) => {
  const convert = (...more) =>
    skerry("convert", scratch({ input: content })("input"), "--to=text", ...NURIKABE, ...more);
  const { stderr } = await convert();
  expect([stderr.match(/--[a-z-]+ [a-z]+/g) ?? [], stderr]).toEqual([options, expect.stringContaining(words)]);
  for (const option of options) expect(await convert(...option.split(" "))).toMatchObject({ code: 0 });
});
