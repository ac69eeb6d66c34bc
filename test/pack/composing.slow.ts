import { describe, expect, it, vi } from "vitest";
import { withSignsOfLife } from "../../src/cli/generate/signs-of-life.js";
import { buildRecipe, generatePack } from "../../src/index.js";
import { scratch, skerry } from "../support/cli.js";

const board = { family: "nurikabe", width: 6, height: 6 };
const make = (options, more) => generatePack({ options: { ...board, ...options }, count: 2, seed: "s", ...more });
const promised = ({ promises }) => promises.shelves[0].options;
const cluesOf = ({ charts }) => charts.map(({ clues }) => clues);

describe("a style", () => {
  it.each([undefined, "plain"])("is recorded, so that the pack's options make it again (%s)", (style) => {
    const { pack } = make({ style });
    expect(promised(pack).style).toBe(style ?? "mixed");
    expect(make(promised(pack)).pack).toEqual(pack);
  });

  it("is mixed in a recipe that names none", () => {
    const shelf = { id: "a", family: "nurikabe", size: "6x6", count: 2 };
    const build = (options) =>
      buildRecipe({
        format: "skerry-recipe",
        version: 1,
        id: "r",
        title: "R",
        seed: "s",
        shelves: [{ ...shelf, options }],
      }).pack;
    expect(build({ style: "mixed" })).toEqual(build({}));
    expect(promised(build({}))).toEqual({ ...board, style: "mixed" });
    expect(cluesOf(build({ style: "plain" }))).not.toEqual(cluesOf(build({})));
  });
});

describe("a layout that cannot be met", () => {
  const shortfallOf = (layout, more) =>
    make({ width: layout[0].split(" ").length, height: layout.length, layout, ...more }).shortfall;
  const BLANK = ". . . . .";

  it.each([
    [[BLANK, ". . * . .", ". * . * .", ". . * . .", BLANK], {}, /r2c3, r3c2, r3c4, r4c3 wall in r3c3/],
    [["3 . 1 . .", BLANK, "1 . . . .", BLANK, ". . . . 2"], {}, /3 clues clash.*3 at r1c1, 1 at r1c3, 1 at r3c1/],
    [["1 . . . .", BLANK, BLANK, BLANK, ". . . . 2"], { exactLayout: true }, /too few for an ending/],
    [["2 .", ". ."], { exactLayout: true }, /more than one solution.*differ in r1c2, r2c1/],
    [["1 .", ". ."], { exactLayout: true, grade: "hard" }, /grade is easy, not hard/],
  ])("is proved impossible, with what is to blame: %j", (layout, more, blame) => {
    const shortfall = shortfallOf(layout, more);
    expect(shortfall).toContain("the layout is proved impossible");
    expect(shortfall).toMatch(blame);
  });

  it("is otherwise only not found", () => {
    expect(shortfallOf(["* .", ". ."], { exactLayout: true, numbers: [2] })).toMatch(
      /not proved impossible.*left r1c2, r2c1 unsettled, beside the clues at r1c1/,
    );
  });
});

describe("skerry generate", () => {
  it("says how many clues a layout gained", async () => {
    const path = scratch({ "idea.txt": "2 . . . .\n. . . . .\n. . ! . .\n. . . . .\n. . . . *\n" });
    const { stdout, stderr } = await skerry(
      "generate",
      "nurikabe",
      "--layout",
      path("idea.txt"),
      "--max-island=3",
      "--seed=a",
    );
    expect(stderr).toContain(`Added ${JSON.parse(stdout).charts[0].clues.length - 2} clues to the layout.`);
  });

  it("reads a list of numbers with ranges in it", async () => {
    const { stdout } = await skerry(
      "generate",
      "nurikabe",
      "--size=5x5",
      "--numbers",
      "5, 1-3",
      "--each-once",
      "--seed=a",
    );
    expect(promised(JSON.parse(stdout))).toMatchObject({ numbers: [1, 2, 3, 5], eachOnce: true });
    expect(await skerry("generate", "nurikabe", "--size=5x5", "--numbers=3-1")).toMatchObject({ code: 2 });
  });

  it("keeps the first charts when time runs out", () => {
    // A clock that goes by how often it is read, so that the machine's speed plays no part.
    let reads = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => 10 * reads++);
    const { pack, shortfall } = make({ width: 5, height: 5 }, { count: 900, timeoutSeconds: 1 });
    clock.mockRestore();
    expect(shortfall).toContain(`Found ${pack.charts.length} of 900 charts: time ran out.`);
    expect(pack).toEqual(make({ width: 5, height: 5 }, { count: pack.charts.length }).pack);
  });

  it("says if the ceiling turned unique candidates down", () => {
    const { shortfall } = make({ width: 3, height: 4, numbers: [4], maxTechnique: "island-exit" }, { seed: "a" });
    expect(shortfall).toMatch(/the goal "maxTechnique". The nearest request that works has maxTechnique [a-z-]+\.$/);
  });

  it("says that a long search goes on, ever less often", async () => {
    let now = 0;
    const spies = [
      vi.spyOn(performance, "now").mockImplementation(() => now),
      vi.spyOn(process.stderr, "write").mockReturnValue(true),
    ];
    await withSignsOfLife(
      3,
      () => {},
      async ({ onProgress, onPulse }) => {
        onProgress(1);
        for (; now < 45_000; now += 500) onPulse();
      },
    );
    const said = spies[1].mock.calls.map(([line]) => line);
    for (const spy of spies) spy.mockRestore();
    expect(said.slice(-2)).toEqual([expect.stringContaining("chart 2 of 3"), expect.stringMatching(/after (40|32) s/)]);
    expect(said.length).toBeLessThan(6);
  });
});
