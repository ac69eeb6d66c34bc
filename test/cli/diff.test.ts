import { expect, it } from "vitest";
import { completeChart, puzzleFromRows } from "../../src/index.js";
import { chartOf, packOf } from "../pack/fixtures.js";
import { scratch, skerry } from "../support/cli.js";

const ROWS = {
  a: [". . . . . .", ". . . . . 2", ". 12 . . . .", ". . 1 . 1 .", ". . . . . 1"],
  b: ["3 . .", ". . .", "1 . 1"],
  c: [". . .", ". 1 .", ". . ."],
  d: ["2 . ."],
};
const [a, b, c, d] = Object.entries(ROWS).map(
  ([id, rows]) => completeChart({ ...chartOf(id, rows), shelf: "one" }).chart,
);

async function diff(old, now, ...args) {
  const path = scratch({ "old.json": old, "new.json": now });
  return skerry("diff", path("old.json"), path("new.json"), ...args);
}

async function changes(old, now) {
  const { stdout } = await diff(packOf(...old), packOf(...now), "--format", "json");
  return JSON.parse(stdout).charts.map(({ id, change, fields }) => [id, change, ...fields].join(" "));
}

it("finds no difference in how a pack is written out", async () => {
  const shuffled = Object.fromEntries(Object.entries({ ...a, clues: a.clues.toReversed() }).reverse());
  expect(await diff(packOf(a, b), packOf(shuffled, b))).toMatchObject({ code: 0, stdout: "No difference.\n" });
});

it.each([
  ["an insertion, which moves nothing", [b, c], [a, b, c], ["a added"]],
  ["a removal", [a, b, c], [a, c], ["b removed"]],
  ["the one chart that moved", [a, b, c, d], [b, c, d, a], ["a moved position"]],
  ["another shelf", [a, b], [b, { ...a, shelf: "two" }], ["a moved shelf"]],
  ["another day", [{ ...a, date: "2027-01-04" }], [{ ...a, date: "2027-01-05" }], ["a moved date"]],
  ["a new title, on another shelf", [a], [{ ...a, title: "Dawn", shelf: "two" }], ["a changed shelf title"]],
  ["a field of the designer's own", [a], [{ ...a, "x-note": 1 }], ["a changed x-note"]],
  ["one of two charts with one id", [a, { ...b, id: "a" }], [{ ...b, id: "a" }], ["a removed"]],
])("names %s", async (_, old, now, expected) => {
  expect(await changes(old, now)).toEqual(expected);
});

it("grades afresh a chart whose clues were edited, and sums up the shift", async () => {
  const edited = { ...a, ...puzzleFromRows("nurikabe", ROWS.d) };
  const [old, now] = [packOf(a, b), packOf(edited, { ...b, id: "renamed" })];
  const { code, stdout } = await diff(old, now);
  expect(code).toBe(1);
  expect(stdout).toContain(
    `changed  a: width, height, clues; medium ${a.difficulty.score} → easy ${d.difficulty.score}\n`,
  );
  expect(stdout).toMatch(/^removed {2}b: .*the same clues as renamed$/m);
  expect(stdout).toContain("Charts: 1 added, 1 removed, 1 changed.\nGrades: easy +1, medium -1, 1 chart now easier.\n");
  expect(JSON.parse((await diff(old, now, "--format", "json")).stdout)).toMatchObject({
    same: false,
    summary: { added: 1, removed: 1, changed: 1, moved: 0, harder: 0, easier: 1, grades: { easy: 1, medium: -1 } },
    charts: [{ id: "a", before: { grade: "medium" }, after: { grade: "easy" } }, { id: "renamed" }, { id: "b" }],
  });
});

it("tells of a pack whose heading alone differs", async () => {
  const { code, stdout } = await diff(packOf(a), { ...packOf(a), title: "Other" });
  expect([code, stdout]).toEqual([1, "changed  pack sample: title\n\nCharts: no difference.\n"]);
});

it("follows packs by id and charts from pack to pack, in folders", async () => {
  const named = (id, ...charts) => ({ ...packOf(...charts), id });
  const path = scratch({
    "old/1.json": named("one", a, b),
    "old/2.json": named("two", c),
    "new/first.json": named("one", a),
    "new/2.json": named("two", c, b),
    "new/3.json": named("three", { ...d, id: "a" }),
  });
  const { packs, charts } = JSON.parse((await skerry("diff", path("old"), path("new"), "--format", "json")).stdout);
  expect(packs).toEqual([{ id: "three", change: "added", fields: [] }]);
  expect(charts).toMatchObject([
    { id: "b", change: "moved", before: { pack: "one" }, after: { pack: "two" } },
    { id: "a", change: "added", after: { pack: "three" } },
  ]);
});

it("keeps an id as text in Markdown and on a terminal", async () => {
  const odd = packOf(a, { ...b, id: "x|<b>\u001b[2J" });
  expect((await diff(packOf(a), odd, "--format", "markdown")).stdout).toContain("| x\\|\\<b\\>\ufffd\\[2J |");
  expect((await diff(packOf(a), odd)).stdout).not.toContain("\u001b");
});

it("compares nothing when a part cannot be read", async () => {
  const path = scratch({ "old/1.json": packOf(a), "new/1.json": packOf(a), "new/2.json": "{" });
  const { code, stdout, stderr } = await skerry("diff", path("old"), path("new"));
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("2.json")]);
});

it.each([
  [packOf(a, b, c), "changed,removed", 0],
  [{ ...packOf(b, a), title: "Other" }, "changed, removed", 0],
  [packOf(a, b, c), "added", 1],
  [packOf(b, a), "moved", 1],
  [packOf(a), "changed,removed", 1],
  [packOf(a, { ...c, id: b.id }), "changed,removed", 1],
  [{ ...packOf(a, b), id: "renamed" }, "changed", 1],
  [packOf(a, b), "chnaged", 2],
])("fails only on the changes that are named (%#)", async (now, kinds, code) => {
  expect((await diff(packOf(a, b), now, "--fail-on", kinds)).code).toBe(code);
});
