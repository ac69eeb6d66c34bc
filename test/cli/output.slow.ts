import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { buildRecipe } from "../../src/index.js";
import { recipeOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";
import { packOf, UNIQUE } from "./charts.js";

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

it("build does not write over its recipe, even by force", async () => {
  const recipe = readFileSync("charts/pairs.recipe.json", "utf8");
  const file = scratch({ "a.recipe.json": recipe })("a.recipe.json");
  expect((await skerry("build", file, "-o", file, "--force")).code).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(recipe);
});

it.each([
  "verify DRAFT",
  "report DRAFT",
  "repair DRAFT",
  "convert DRAFT --to pack",
  "generate nurikabe --size 5x5",
  "edit",
  "play",
])("%s does not write over a recipe's pack", async (command) => {
  const path = scratch({ "draft.txt": DRAFT, "a.recipe.json": "{}", "a.pack.json": "shipped" });
  const words = command.split(" ").map((word) => (word === "DRAFT" ? path("draft.txt") : word));
  const { code, stderr } = await skerry(...words, "-o", path("a.pack.json"));
  expect([code, stderr]).toEqual([2, expect.stringContaining("is the pack of")]);
  expect(readFileSync(path("a.pack.json"), "utf8")).toBe("shipped");
});

it("generate replaces its own draft, and no other pack", async () => {
  const file = scratch()("a.json");
  const generate = (seed) => skerry("generate", "nurikabe", "--size=5x5", `--seed=${seed}`, "-o", file);
  expect([(await generate("a")).code, (await generate("b")).code]).toEqual([0, 0]);
  const draft = readFileSync(file, "utf8");
  expect(JSON.parse(draft).provenance.seed).toBe("b");
  for (const [text, why] of [
    [draft.replace(/"generator": \d+/, '"generator": 1'), "another version"],
    [draft.replace("5x5-001", "5x5-calm-001"), "did not put there"],
    [JSON.stringify({ ...JSON.parse(draft), provenance: undefined }), "did not put there"],
    [draft.replace('"shelf":', '"title": "Mine", "shelf":'), "edited"],
    [draft.replace('"title":', '"x-note": 1, "title":'), "edited"],
    [draft.replace(/"value": \d+/, '"value": 20'), "edited"],
    [draft.replace('"title":', '"charts": [], "title":'), "cannot be read whole"],
    [draft.slice(0, -20), "cannot be read whole"],
  ]) {
    writeFileSync(file, text);
    expect(await generate("c")).toMatchObject({ code: 2, stderr: expect.stringContaining(why) });
    expect(readFileSync(file, "utf8")).toBe(text);
  }
});

it("repair keeps two drafts of one name apart", async () => {
  const path = scratch({ "x/draft.txt": DRAFT, "y/draft.txt": DRAFT });
  const { stdout } = await skerry("repair", path("x"), path("y"));
  expect(JSON.parse(stdout).charts.map(({ id }) => id)).toEqual(["draft", "draft-2"]);
});

it("convert --complete puts a shelf from an older grader back in order", async () => {
  const current = buildRecipe(recipeOf({ count: 6 })).pack;
  const charts = current.charts
    .toReversed()
    .map((chart, score) => ({ ...chart, difficulty: { ...chart.difficulty, score, grader: 0 } }));
  const file = scratch({ "old.pack.json": { ...current, charts } })("old.pack.json");
  expect(await skerry("convert", file, "--to", "pack", "--complete", "-o", file)).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(await skerry("verify", file)).toMatchObject({ code: 0, stderr: "" });
});

it("render refuses a folder that cannot be made before it reads a chart", async () => {
  const path = scratch({ "a.txt": "" });
  const { code, stderr } = await skerry("render", path("absent"), "--to", "svg", "--out-dir", path("a.txt/b"));
  expect([code, stderr]).toEqual([2, expect.stringContaining("is not a folder")]);
});

it("no picture gets a name that Windows reserves", async () => {
  const ids = ["CON", "aux.1", "com1", "console", "lpt²", "nul."];
  const path = scratch({ "a.json": packOf(...ids.map((id) => ({ ...UNIQUE, id }))) });
  await skerry("render", path("a.json"), "--to", "svg", "--out-dir", path("out"));
  const stems = ["CON_", "aux_.1", "com1_", "console", "lpt²_", "nul_"];
  expect(readdirSync(path("out")).sort()).toEqual(stems.map((stem) => `${stem}.svg`));
});
