import { symlinkSync } from "node:fs";
import { relative } from "node:path";
import { expect, it } from "vitest";
import { walkFolder } from "../../src/node/folders.js";
import { readFiles } from "../../src/node/inputs.js";
import { scratch, skerry } from "../support/cli.js";

const WANTED = ["b.txt", "link.txt", "z.pack.json", "a/y.CSV", "a/deep/x.jsonl", "a-2/w.txt"];
const OTHERS = ["index.json", "z.recipe.json", "notes.md", ".hidden.txt", ".git/v.txt", "node_modules/u.json"];

it("lists chart files in order, a folder's own first, and follows links only to files", async () => {
  const names = [...WANTED, ...OTHERS].filter((name) => name !== "link.txt");
  const path = scratch(Object.fromEntries(names.map((name) => [name, ""])));
  symlinkSync(path("b.txt"), path("link.txt"));
  symlinkSync(path("a"), path("linked"));
  const list = async (depth?: number) =>
    (await walkFolder(path("."), depth)).flatMap(({ files }) => files.map((file) => relative(path("."), file)));
  expect(await list()).toEqual(WANTED);
  expect(await list(0)).toEqual(WANTED.slice(0, 3));
});

const GRID = "family: nurikabe\n3 . .\n. . .\n1 . 1";

it("says what it passed over, linked folders included, but not what belongs beside charts", async () => {
  const path = scratch({ "a.txt": GRID, two: GRID, "b/three.puz": GRID, "README.md": "", LICENSE: "", "a.png": "" });
  symlinkSync(path("b"), path("linked"));
  const said = `${path()}: The search passed over ${path("linked/")}, ${path("two")}, ${path("b/three.puz")}. `;
  expect((await readFiles([path()]))[0].warnings).toEqual([
    { code: "passed-over", message: expect.stringContaining(said) },
  ]);
  expect(await skerry("solve", path())).toMatchObject({ code: 0, stderr: expect.stringContaining(said) });
  expect(await skerry("verify", path())).toMatchObject({ code: 0, stderr: expect.stringContaining("three.puz") });
  expect((await skerry("verify", "--strict", path())).code).toBe(1);
});

it.each([".", "./"])("names the working folder when it is given as %s", async (root) => {
  const [{ folder, files }] = await walkFolder(root, 0);
  expect([folder, files]).toEqual([".", expect.arrayContaining(["conformance.json"])]);
});

it("names a folder that cannot be read", async () => {
  await expect(walkFolder(scratch({})("gone"))).rejects.toThrow(/^Cannot read .*gone\/?: there is no such/);
});
