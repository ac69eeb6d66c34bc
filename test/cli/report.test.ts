import { expect, it } from "vitest";
import { fingerprintOf } from "../../src/index.js";
import { chartOf, packOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";

const medium = { ...chartOf("a", ["1 . 3 .", ". . . .", ". . . .", "2 . . ."]), shelf: "one" };
const easy = { ...chartOf("b", [". . .", ". 1 .", ". . ."]), shelf: "one" };

it("tells apart two inputs with the same ids", async () => {
  const path = scratch({ "old.json": packOf(medium), "new.json": packOf({ ...easy, id: "a" }) });
  const report = async (...args) => (await skerry("report", path("old.json"), path("new.json"), ...args)).stdout;
  expect(JSON.parse(await report("--format", "json"))).toMatchObject({
    charts: [
      { id: "a", source: path("old.json"), fingerprint: fingerprintOf(medium) },
      { id: "a", source: path("new.json"), fingerprint: fingerprintOf(easy) },
    ],
    packs: [{ source: path("old.json") }, { source: path("new.json") }],
  });
  for (const format of ["table", "csv", "markdown", "html"]) {
    expect(await report("--format", format)).toContain(fingerprintOf(easy));
    expect(await report("--format", format, "--summary")).toMatch(/old\.json.*new\.json/s);
  }
});

it.each([
  [true, 1],
  [false, 0],
])("judges the order of a shelf that is promised as ordered: %s", async (ordered, count) => {
  const shelves = [{ id: "one", count: 2, options: { family: "nurikabe", width: 4, height: 4 }, ordered }];
  const path = scratch({ "a.json": { ...packOf(medium, easy), promises: { shelves } } });
  const { packs } = JSON.parse((await skerry("report", path("a.json"), "--format", "json")).stdout);
  expect(packs[0].outOfOrder).toHaveLength(count);
});

it("lets no escape code through CSV, and keeps a title's line break", async () => {
  const path = scratch({ "a.json": packOf({ ...easy, title: "\u001b[2Jone\ntwo\u009b" }) });
  const { stdout } = await skerry("report", path("a.json"), "--format", "csv", "--columns", "title");
  expect(stdout).toBe('title\r\n"\ufffd[2Jone\ntwo\ufffd"\r\n');
});
