import { expect, it } from "vitest";
import { scratch, skerry } from "../../support/cli.js";
import { ELBOW, packOf, UNIQUE } from "../charts.js";

const NURIKABE = ["--family", "nurikabe"];
const GRID = "1 . .\n. . .\n. . 2\n";
const OLDER = packOf({ ...UNIQUE, difficulty: { grade: "easy", score: 1, grader: 0 } });

it.each([
  ["Say which with --family.", GRID, ["solve"]],
  ["Say which with --family.", `> o3 .\n. . .\n. . .\nNext\n${GRID}`, ["verify"]],
  ["--family overrides that.", `Pairs\n${GRID}`, ["solve"]],
  ["--family settles it.", "v:odd\npzprv3\nnurikabe\n1\n2\n1 .", ["solve"]],
  ["--digits split reads", "12.\n.34", ["solve", ...NURIKABE]],
  ["--digits split reads", "12.\n.34", ["generate", "nurikabe", "--layout"]],
  ["--blank-lines separate or ignore.", "1 . .\n\n. . 2", ["solve", ...NURIKABE]],
  ["--blank-lines separate overrides", GRID.replaceAll("\n", "\n\n"), ["solve", ...NURIKABE]],
  ["--blank-lines ignore overrides", `${GRID}\n1 . .\n. . .`, ["solve", ...NURIKABE]],
  ["--lines boards reads", `1${".".repeat(24)}`, ["convert", "--to", "text", ...NURIKABE]],
  ["--letters numbers reads", "E.1\n...", ["solve"]],
  ["--letters numbers reads", "B.1\n...", ["solve"]],
  ["14 .\n. 2", "E..2", ["convert", "--to", "text", "--lines", "boards", "--letters", "numbers", ...NURIKABE]],
  ["--chart picks one.", packOf(UNIQUE, ELBOW), ["convert", "--to", "pzprv3"]],
  ["convert --to pack --complete", OLDER, ["verify"]],
])("says once %j (%#)", async (advice, content, args) => {
  const { stdout, stderr } = await skerry(...args, scratch({ input: content })("input"));
  expect((stdout + stderr).split(advice)).toHaveLength(2);
});
