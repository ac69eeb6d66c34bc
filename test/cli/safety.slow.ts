// What must hold of every command: no file is lost, no secret reaches a player, and no user's text forges a line.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { generatePack, verifyPack, withoutSolutions } from "../../src/index.js";
import { scratch, skerry } from "../support/cli.js";
import { MULTIPLE, packOf, UNIQUE } from "./charts.js";

const DRAFT = "family: nurikabe\n3 . .\n. . .\n1 . 1\n";
const MIRRORED = { ...UNIQUE, clues: UNIQUE.clues.map((clue) => ({ ...clue, col: UNIQUE.width - 1 - clue.col })) };
const read = (file) => readFileSync(file, "utf8");
const made = (options) => generatePack({ options, count: 1, seed: "top-secret" }).pack;
const SMALL = { family: "nurikabe", width: 5, height: 5 };

describe("a command that fails or falls short", () => {
  it.each(["convert --to pack", "repair", "render --to svg", "report", "solve", "inspect", "verify", "edit"])(
    "%s with an unreadable input writes beside the old file",
    async (command) => {
      const path = scratch({ "draft.txt": DRAFT, "old.out": "old", "old.partial.out": "older" });
      const args = [...command.split(" "), path("missing.txt"), path("draft.txt"), "-o", path("old.out")];
      expect(await skerry(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining("old.partial-2.out") });
      expect([read(path("old.out")), read(path("old.partial.out"))]).toEqual(["old", "older"]);
      expect(read(path("old.partial-2.out"))).toContain("draft");
    },
  );

  it("generate keeps the old pack, and the few charts that it found", async () => {
    const path = scratch({ "old.json": "old" });
    const args = ["generate", "sashikabe", "--size=3x3", "-n", "500", "--seed=a", "-o"];
    expect((await skerry(...args, path("old.json"))).code).toBe(1);
    expect(read(path("old.json"))).toBe("old");
    expect(JSON.parse(read(path("old.partial.json"))).charts.length).toBeGreaterThan(0);
  });

  it("a faulty chart keeps what is made of it from the old file, but not what is told of it", async () => {
    const path = scratch({ "a.json": packOf({ ...MULTIPLE, id: "shoal" }), made: "old", told: "old" });
    expect((await skerry("convert", path("a.json"), "--to=pack", "--complete", "-o", path("made"))).code).toBe(1);
    expect((await skerry("verify", path("a.json"), "-o", path("told"))).code).toBe(1);
    expect([read(path("made")), read(path("told"))]).toEqual(["old", expect.stringContaining("FAIL shoal")]);
  });

  it("a pack with a repeated key is not passed on as whole", async () => {
    const twice = JSON.stringify(packOf(UNIQUE)).replace(
      '"charts":',
      `"charts":${JSON.stringify([MULTIPLE])},"charts":`,
    );
    const path = scratch({ "a.json": twice, old: "old" });
    expect((await skerry("convert", path("a.json"), "--to=pack", "-o", path("old"))).code).toBe(1);
    expect(read(path("old"))).toBe("old");
  });

  it("render leaves a folder's pictures as they were", async () => {
    const path = scratch({ "draft.txt": DRAFT, "out/draft.svg": "old" });
    await skerry("render", path("missing.txt"), path("draft.txt"), "--to=svg", "--out-dir", path("out"));
    expect([read(path("out/draft.svg")), readdirSync(path("out/partial"))]).toEqual(["old", ["draft.svg"]]);
  });
});

describe("writing over an input", () => {
  const [a, b] = [
    { ...UNIQUE, id: "a" },
    { ...MIRRORED, id: "b" },
  ];
  const seeded = { ...packOf(a), provenance: { generator: 1, grader: 1, seed: "s" } };
  const twice = JSON.stringify(packOf(a)).replace('"charts":', `"charts":${JSON.stringify([b])},"charts":`);

  it.each([
    ["convert --to pack", twice, "repeated key"],
    ["repair", twice, "repeated key"],
    ["convert --to pack --complete", packOf(a, b), 'chart "b"'],
    ["convert --to puzzlink", packOf(a), 'chart "a"'],
    ["convert --to text", packOf(a), '"solution" of chart "a"'],
    ["convert --to text", packOf({ ...MULTIPLE, id: "a" }), "the pack's"],
    ["convert --to pack --chart a", packOf(a), "--chart"],
    ["convert --to pack --no-solutions", seeded, "provenance"],
    ["convert --to text", `// Ask Ann about the corner\n${DRAFT}`, '"ask"'],
  ])("%s is refused where it would lose something (%#)", async (command, content, loss) => {
    const path = scratch({ input: content });
    const before = read(path("input"));
    const { code, stderr } = await skerry(...command.split(" "), path("input"), "-o", path("input"));
    expect([code, stderr]).toEqual([2, expect.stringMatching(`would lack .*${loss}`)]);
    expect([readdirSync(path()), read(path("input"))]).toEqual([["input"], before]);
  });

  it.each([
    ["convert --to pack --complete", seeded, '"solution"'],
    ["repair", packOf({ ...MULTIPLE, id: "a" }), '"solution"'],
    ["convert --to text", "family: nurikabe\n3..\n...\n1.1\n", "3 . ."],
  ])("%s goes ahead where it loses nothing", async (command, content, sign) => {
    const file = scratch({ input: content })("input");
    expect((await skerry(...command.split(" "), file, "-o", file)).code).toBe(0);
    expect(read(file)).toContain(sign);
  });

  it("is refused for a file that --chart passes over, and for one in an excluded folder", async () => {
    const path = scratch({ "a.json": packOf(a), "b.json": packOf(b) });
    expect((await skerry("solve", path(), "--chart=a", "-o", path("b.json"))).code).toBe(2);
    expect((await skerry("generate", "nurikabe", "--size=5x5", "--exclude", path(), "-o", path("b.json"))).code).toBe(
      2,
    );
    expect(JSON.parse(read(path("b.json")))).toEqual(packOf(b));
  });
});

describe("what is meant for players", () => {
  it("has no answer in a promise or in a field of the designer's, and still verifies", () => {
    const ending = ["#.#.#", "#####", ".#.#.", "#####", "#.#.#"];
    const pack = made({ ...SMALL, ending });
    const charts = [{ ...pack.charts[0], "x-answer": ending.join("/"), "x-note": "No. #1." }];
    const bare = withoutSolutions({ ...pack, charts, "x-art": { ending } });
    expect(JSON.stringify(bare)).not.toMatch(/#####|top-secret/);
    expect([bare.charts[0]["x-note"], verifyPack(bare).ok]).toEqual(["No. #1.", true]);
  });

  it("has no seed", async () => {
    const pack = made(SMALL);
    const path = scratch({ "a.json": { ...pack, charts: [{ ...pack.charts[0], date: "2027-01-04" }] } });
    const page = await skerry("play", path("a.json"));
    const bare = await skerry("convert", path("a.json"), "--to=pack", "--no-solutions");
    await skerry("convert", path("a.json"), "--to=pack", "--by-date", path("days"));
    for (const text of [page.stdout, bare.stdout, read(path("days/2027-01-04.json"))]) {
      expect([text.includes(pack.charts[0].id), text.includes("top-secret")]).toEqual([true, false]);
    }
  });
});

it.each(["render --to svg --show solution", "convert --to penpa", "convert --to pack --complete", "repair"])(
  "%s keeps an id on one line of standard error",
  async (command) => {
    const file = scratch({ "a.json": packOf({ ...MULTIPLE, id: "a\nok\r\x1b[2K\u2028b" }) })("a.json");
    const { stderr } = await skerry(...command.split(" "), file);
    expect(stderr).toContain("a ok \ufffd[2K b");
  },
);

describe("a recipe or a book file", () => {
  it("may have comments and trailing commas", async () => {
    const recipe = `// Mine
      { "format": "skerry-recipe", "version": 1, "id": "s", "title": "http://a,]", /* secret */ "seed": "x",
        "shelves": [{ "id": "a", "family": "nurikabe", "size": "5x5", "count": 1, },], }`;
    const { code, stdout } = await skerry("build", scratch({ "a.recipe.json": recipe })("a.recipe.json"), "-o", "-");
    expect([code, JSON.parse(stdout).title]).toEqual([0, "http://a,]"]);
  });

  it("may not give a key twice", async () => {
    const book = '{ "format": "skerry-book", // Mine\n"version": 1, "answers": "none", "answers": "back" }';
    const path = scratch({ "draft.txt": DRAFT, "a.book.json": book });
    expect(await skerry("render", path("draft.txt"), "--book", path("a.book.json"), "--to=pdf")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('a.book.json:2:34: The key "answers" is repeated'),
    });
  });
});

it("a GitHub annotation keeps its advice within 4,096 characters, whatever the board or the id", async () => {
  // Each of its many pools is a problem of its own.
  const solution = Array.from({ length: 40 }, (_, row) => (row % 3 === 2 ? "." : "#").repeat(40));
  const clues = solution.flatMap((_, row) =>
    (row % 3 === 2 ? [0, 9, 19, 29] : []).map((col) => ({ row, col, type: "number", value: 1 })),
  );
  const spoilt = { id: "spoilt", family: "nurikabe", width: 40, height: 40, clues, solution };
  const file = scratch({ "a.json": packOf({ ...MULTIPLE, id: "%".repeat(5000) }, spoilt) })("a.json");
  const lines = (await skerry("verify", file, "--format=github")).stdout.split("\n").slice(0, 2);
  for (const message of lines.map((line) => line.split("::")[2])) expect(message.length).toBeLessThanOrEqual(4096);
  expect(lines[0]).toMatch(/what to change.$/);
  expect(lines[1]).toContain("%0A…%0A");
});
