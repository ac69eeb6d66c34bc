import { relative } from "node:path";
import { expect, it } from "vitest";
import { readFiles } from "../../src/node/inputs.js";
import { scratch, skerry } from "../support/cli.js";

const NAMES = ["part-2.txt", "part-1.txt", "part-[1].txt", "week (2)/a.txt"];
const files = () => scratch(Object.fromEntries(NAMES.map((name) => [name, "family: nurikabe\n1 ."])));

it.each([
  ["part-?.txt", ["part-1.txt", "part-2.txt"]],
  ["part-[1].txt", ["part-[1].txt"]],
  ["week (2)/*.txt", ["week (2)/a.txt"]],
  ["**/a.*", ["week (2)/a.txt"]],
  ["week*", ["week (2)/a.txt"]],
])("reads %s as %j", async (pattern, names) => {
  const path = files();
  for (const place of [path, (name) => relative(".", path(name))]) {
    expect((await readFiles([place(pattern)])).map(({ source }) => source)).toEqual(names.map((name) => place(name)));
  }
});

it("names a pattern that matches nothing", async () => {
  expect(await skerry("verify", files()("*.csv"))).toMatchObject({ code: 2, stderr: expect.stringContaining("*.csv") });
});

it("expands the paths of build", async () => {
  const path = scratch({ "a.recipe.json": "[" });
  expect((await skerry("build", path("*.recipe.json"))).stderr).toContain("a.recipe.json:1");
});

it("does not write over a file that an exclusion's pattern matches", async () => {
  const path = files();
  const { stderr } = await skerry(
    "generate",
    "nurikabe",
    "--size=5x5",
    "--exclude",
    path("part-?.txt"),
    "-o",
    path("part-1.txt"),
  );
  expect(stderr).toContain("is also an input");
});
