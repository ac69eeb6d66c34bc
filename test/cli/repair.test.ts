import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { solvePuzzle } from "../../src/chart/solve.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import { createPack } from "../../src/pack/pack.js";
import { scratch, skerry } from "../support/cli.js";

const chartOf = (id, family, rows) => ({ id, ...puzzleFromRows(family, rows) });
const LOOSE = chartOf("loose", "nurikabe", ["3 . .", ". . .", ". . ."]);
const SOUND = chartOf("sound", "nurikabe", ["1 .", ". ."]);
const packOf = (...charts) => createPack({ id: "drafts", title: "Drafts", author: "A. Designer", charts });

async function repair(charts, ...options) {
  const run = await skerry("repair", scratch({ "in.json": packOf(...charts) })("in.json"), "--jobs", "1", ...options);
  return { ...run, pack: run.stdout && JSON.parse(run.stdout) };
}

describe("skerry repair", () => {
  it("writes a pack with every id, and shows before and after on standard error", async () => {
    const { code, pack, stderr } = await repair([SOUND, LOOSE, { ...SOUND, id: "repeat" }]);
    expect(code).toBe(0);
    expect(pack).toMatchObject({ id: "drafts", author: "A. Designer" });
    expect(pack.charts.map(({ id }) => id)).toEqual(["sound", "loose", "repeat"]);
    expect(pack.charts[0]).toEqual(SOUND);
    expect(solvePuzzle(pack.charts[1])).toMatchObject({ status: "unique", solutions: [pack.charts[1].solution] });
    expect(stderr).toMatch(/loose has several solutions\. Mended with 1 edit: .*\n before +after\n/);
    expect(stderr).toContain("alternative 2: ");
    expect(stderr).toContain("3 charts: 1 mended, 2 already unique.");
  });

  it("takes the alternative that is picked", async () => {
    const [best, picked] = [await repair([LOOSE]), await repair([LOOSE], "--pick", "1")];
    expect(picked.pack.charts[0].clues).not.toEqual(best.pack.charts[0].clues);
    expect(picked.stderr).toContain(`1 edit: ${/alternative 1: (.*)/.exec(best.stderr)[1]}`);
  });

  it("leaves a chart that it cannot mend as it was, with exit code 1", async () => {
    const { code, pack, stderr } = await repair([LOOSE, SOUND], "--lock", "r1c1-r3c2", "--lock", "r1c3,r2c3 R3C3");
    expect(code).toBe(1);
    expect(pack.charts).toEqual([LOOSE, SOUND]);
    expect(stderr).toContain("No repair that keeps the locked cells was found.");
  });

  it.each(["1,2", "r0c1", "r1c1-", "r1c1-r2c2-r3c3", "r4c4"])("refuses --lock %s", async (cells) => {
    const { code, stdout, stderr } = await repair([LOOSE], "--lock", cells);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(cells);
  });

  it("does not overwrite a pack with one of its charts", async () => {
    const path = scratch({ "in.json": packOf(LOOSE, SOUND) })("in.json");
    expect((await skerry("repair", path, "--chart", "loose", "-o", path)).code).toBe(2);
    expect(JSON.parse(readFileSync(path, "utf8")).charts).toHaveLength(2);
  });

  it("goes on past a chart that no pack can hold", async () => {
    const lines = ["0 .", "1 ."].map((row, id) => JSON.stringify({ id: `c${id}`, family: "nurikabe", rows: [row] }));
    const { code, stdout, stderr } = await skerry("repair", scratch({ "in.jsonl": lines.join("\n") })("in.jsonl"));
    expect(code).toBe(1);
    expect(stderr).toContain('"c0"');
    expect(JSON.parse(stdout).charts.map(({ id }) => id)).toEqual(["c1"]);
  });
});
