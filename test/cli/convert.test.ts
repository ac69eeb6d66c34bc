import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GRADER_VERSION } from "../../src/chart/grade.js";
import { writeCharts } from "../../src/formats/write.js";
import { NURIKABE, only, PAIRS, SASHIKABE } from "../formats/support.js";
import { scratch, skerry } from "../support/cli.js";

const packOf = (charts, extras = {}) => ({ ...JSON.parse(writeCharts(charts, "pack").text), ...extras });
const convert = (...args) => skerry("convert", ...args, "--jobs", "1");
const ONE = "family: nurikabe\n1 . .\n";

describe("convert", () => {
  it("makes one pack of a mix of inputs, without repeats", async () => {
    const path = scratch({ "a.txt": ONE, "mirror.csv": "family: nurikabe\n.,.,1", "b.json": packOf([SASHIKABE]) });
    const inputs = [path("a.txt"), "https://puzz.link/p?nurikabe/v:pairs/4/2/g21k", path("mirror.csv"), path("b.json")];
    const { code, stdout, stderr } = await convert(...inputs, "--to", "pack", "--id", "mix", "--title", "A mix");
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      id: "mix",
      title: "A mix",
      charts: [{ id: "a" }, { family: "pairs" }, SASHIKABE],
    });
    expect(stderr).toMatch(/"mirror" repeats "a"/);
  });

  it("keeps a pack whole, and says what one chart out of it loses", async () => {
    const pack = packOf([NURIKABE, { ...PAIRS, id: "d", "x-note": 1 }], { promises: { distinctEndings: true } });
    const path = scratch({ "p.json": pack });
    expect(JSON.parse((await convert(path("p.json"), "--to", "pack")).stdout)).toEqual(pack);
    const picked = JSON.parse((await convert(path("p.json"), "--to", "pack", "--chart", "d")).stdout);
    expect(picked).toEqual({ ...pack, promises: undefined, charts: [pack.charts[1]] });
  });

  it("completes the unique charts, and leaves the others as they were", async () => {
    const stale = { ...only(ONE), solution: ["..."], difficulty: { grade: "expert", score: 99, grader: 0 } };
    const open = { ...only("? . .", { family: "nurikabe" }), id: "open" };
    const path = scratch({ "p.json": packOf([stale, open]) });
    const { code, stdout, stderr } = await convert(path("p.json"), "--to", "pack", "--complete");
    const { charts } = JSON.parse(stdout);
    expect(charts[0]).toMatchObject({ solution: [".##"], difficulty: { grade: "easy", grader: GRADER_VERSION } });
    expect(charts[1]).toEqual(open);
    expect(stderr).toMatch(/wrong solution, which is replaced.*"open" has more than one solution/s);
    expect(code).toBe(1);
  });

  it("solves a draft for Penpa+'s answer check, unless told not to", async () => {
    const path = scratch({ "a.txt": ONE });
    expect(only((await convert(path("a.txt"), "--to", "penpa")).stdout).solution).toEqual([".##"]);
    expect((await convert(path("a.txt"), "--to", "penpa", "--no-solutions")).stdout).not.toContain("&a=");
  });

  it("does not give Penpa+ a wrong stored solution", async () => {
    const path = scratch({ "p.json": packOf([{ ...only(ONE), solution: ["..#"] }]) });
    const { stdout, stderr } = await convert(path("p.json"), "--to", "penpa");
    expect(only(stdout).solution).toEqual([".##"]);
    expect(stderr).toContain("wrong solution, which is replaced");
  });

  it("writes the charts that it can, and fails for the rest", async () => {
    const path = scratch({ "a.txt": `${ONE}\nBad\n1 x .\n\nfamily: pairs\n1 1 .` });
    const { code, stdout, stderr } = await convert(path("a.txt"), "--to", "pzprv3");
    expect(stdout).toBe("pzprv3\nnurikabe\n1\n3\n1 . . \n");
    expect(stderr).toMatch(/a\.txt:5:3: "x".*"a-3" cannot be written as pzprv3/s);
    expect(code).toBe(1);
  });

  it("writes no file when it can write no chart", async () => {
    const path = scratch({ "p.json": packOf([PAIRS]) });
    expect((await convert(path("p.json"), "--to", "pzprv3", "-o", path("out"))).code).toBe(1);
    expect(existsSync(path("out"))).toBe(false);
  });

  it.each([
    ["an unreadable chart", `${ONE}\nBad\n1 x .`, ["--to", "text"]],
    ["a refused chart", `${ONE}family: pairs\n1 1 .`, ["--to", "pzprv3"]],
    ["a chart that was not picked", `${ONE}family: pairs\n1 1 .`, ["--to", "text", "--chart", "a-1"]],
  ])("does not overwrite an input and so lose %s", async (_, text, args) => {
    const path = scratch({ "a.txt": text });
    const { code, stderr } = await convert(path("a.txt"), ...args, "-o", path("a.txt"));
    expect([code, readFileSync(path("a.txt"), "utf8")]).toEqual([2, text]);
    expect(stderr).toContain("is also an input");
  });
});
