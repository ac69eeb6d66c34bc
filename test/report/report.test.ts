import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assessChart } from "../../src/chart/assess.js";
import { findOutOfOrder } from "../../src/model/order.js";
import { parseColumns } from "../../src/report/columns.js";
import { parseFilter, parseOrder } from "../../src/report/query.js";
import { buildReport } from "../../src/report/report.js";
import { writeReport } from "../../src/report/write.js";
import { scratch, skerry } from "../support/cli.js";
import { AMBIGUOUS, nurikabeChart, packOf, UNIQUE, UNSOLVABLE } from "../support/small-charts.js";

function graded(id, shelf, grade, score, title) {
  const grading = {
    grade,
    score,
    hardestTechnique: "x",
    techniqueCounts: { x: 2, y: 1 },
    openingMoves: 3,
    narrowestPoint: 1,
    whatIfs: 0,
  };
  return { id, chart: { ...UNIQUE, id, shelf, title }, status: "unique", endings: [[".#.", "##.", ".##"]], grading };
}

const reportOf = (...charts) => buildReport([{ id: "book", charts }]);
const REPORT = reportOf(
  graded("a", "10x10", "expert", 90, "Hello, world"),
  graded("b", "10x10", "easy", 5),
  graded("c", "10x10", "medium", 20),
  { id: "d", chart: { ...AMBIGUOUS, shelf: "10x10" }, status: "multiple", endings: [], note: "Ambiguous." },
  graded("e", "7x7", "hard", 9),
);
const ROWS = REPORT.lines.map(({ row }) => row);
const idsOf = (rows) => rows.map(({ id }) => id).join("");

describe("order on a shelf", () => {
  test("names the fewest charts whose removal leaves the scores rising", () => {
    const rises = (scores) => scores.every((score, place) => place === 0 || scores[place - 1] <= score);
    const property = fc.property(fc.array(fc.nat(5), { maxLength: 8 }), (scores) => {
      const named = findOutOfOrder(scores);
      const subsets = Array.from({ length: 2 ** scores.length }, (_, bits) =>
        scores.filter((_, place) => (bits >> place) & 1),
      );
      const kept = scores.filter((_, place) => !named.includes(place));
      expect(rises(kept)).toBe(true);
      expect(kept).toHaveLength(Math.max(...subsets.filter(rises).map(({ length }) => length)));
    });
    fc.assert(property, { seed: 3 });
  });

  test("is judged shelf by shelf, and not at all without one", () => {
    expect(idsOf(ROWS.filter((row) => row.outOfOrder))).toBe("a");
    expect(
      reportOf(graded("a", undefined, "hard", 9), graded("b", undefined, "easy", 1)).packs[0].summary.outOfOrder,
    ).toEqual([]);
  });
});

test("a row gives the clue density and the island sizes", () => {
  expect(ROWS[0]).toMatchObject({
    clueDensity: 0.333,
    islands: 3,
    meanIsland: 1.33,
    largestIsland: 2,
    islandSizes: { 1: 2, 2: 1 },
  });
});

test("a pack and each shelf have a distribution", () => {
  expect(REPORT.packs[0].summary).toMatchObject({
    count: 5,
    ungraded: 1,
    grades: { easy: 1, medium: 1, hard: 1, expert: 1 },
    scores: { min: 5, median: 14.5, mean: 31, max: 90 },
    shelves: [
      { id: "10x10", count: 4, scores: { median: 20 }, outOfOrder: ["a"] },
      { id: "7x7", count: 1, grades: { easy: 0, hard: 1 } },
    ],
  });
});

test.each([
  ["score", "becad"],
  ["-score", "acebd"],
  ["grade", "bcead"],
  ["shelf,-score", "eacbd"],
])("sorting by %s gives %s", (list, ids) => {
  expect(idsOf(ROWS.toSorted(parseOrder(list)))).toBe(ids);
});

test.each([
  ["score>=20", "ac"],
  ["score < 20", "be"],
  ["grade>medium", "ae"],
  ["grade=Easy,hard", "be"],
  ["grade!=easy", "acde"],
  ["grade=", "d"],
  ["out-of-order=yes", "a"],
  ["title~WORLD", "a"],
  ["title=hello, world", "a"],
  ["area=4", "d"],
])("the filter %s keeps %s", (condition, ids) => {
  expect(idsOf(ROWS.filter(parseFilter(condition)))).toBe(ids);
});

test.each([
  ["score", "must be a column"],
  ["colour=red", 'no column "colour"'],
  ["score>high", "must be a number"],
  ["grade=tricky", "one of easy, medium, hard, expert"],
])("the filter %s is refused", (condition, message) => {
  expect(() => parseFilter(condition)).toThrow(message);
});

describe("users' text stays text", () => {
  const write = (format, title) =>
    writeReport(reportOf(graded("a", title, "easy", 1, title)), { format, columns: parseColumns("title,score") });

  test.each([
    ["=1+1", "'=1+1"],
    ["@cmd", "'@cmd"],
    ['say "hi", twice', '"say ""hi"", twice"'],
    ["two\nlines", '"two\nlines"'],
  ])("in CSV: %j", (title, field) => {
    expect(write("csv", title)).toBe(`title,score\r\n${field},1\r\n`);
  });

  test("in Markdown", () => {
    expect(write("markdown", "a|b\n<i>*c*")).toContain("| a\\|b \\<i\\>\\*c\\* |");
  });

  test("in a terminal, where wide characters keep the columns straight", () => {
    expect(write("table", "島\u001b[2J").split("\n").slice(0, 2)).toEqual(["Title   Score", "島\ufffd[2J      1"]);
  });

  test("in HTML", () => {
    const page = write("html", '"><img src=x>');
    expect(page).toContain("&quot;&gt;&lt;img src=x&gt;");
    expect(page).not.toContain("<img");
  });
});

test("HTML has the graphs and a picture a chart, and refers to no other file", () => {
  const page = writeReport(REPORT, { format: "html" });
  const bars = [...page.matchAll(/<title>(\d+) (\w+), score (\d+)/g)].map((match) => match.slice(1).join(" "));
  expect(bars).toEqual(["1 easy 5", "1 hard 5", "1 medium 20", "1 expert 90"]);
  expect(page.match(/<circle class="(easy|medium|hard|expert)"/g)).toHaveLength(4);
  expect(page.match(/<circle class="misplaced"/g)).toHaveLength(1);
  expect(page.match(/aria-label="Enlarge/g)).toHaveLength(5);
  expect(page).not.toMatch(/src=|href=|url\(|NaN|undefined</);
});

test("a chart that runs out of time says so", () => {
  const rows = Array.from({ length: 40 }, (_, row) => `${row === 0 ? "900" : "."}${" .".repeat(39)}`);
  const { status, note } = assessChart({ chart: nurikabeChart("vast", rows), timeoutSeconds: Number.MIN_VALUE });
  expect([status, note]).toEqual(["undecided", "Too slow: not solved in time."]);
});

describe("the report command", () => {
  const report = (charts, ...args) => skerry("report", scratch({ "p.json": packOf(charts) })("p.json"), ...args);

  test("gives every chart a row, in order, whatever is wrong with it", async () => {
    const foreign = { ...UNIQUE, id: "foreign", clues: [{ row: 0, col: 0, type: "circle" }] };
    const { code, stdout } = await report([AMBIGUOUS, UNSOLVABLE, foreign, UNIQUE], "--format", "json");
    const ungraded = { family: "nurikabe", grade: null, score: null };
    expect(code).toBe(1);
    expect(JSON.parse(stdout).charts).toMatchObject([
      { id: "ambiguous", status: "multiple", width: 2, height: 2, ...ungraded },
      { id: "unsolvable", status: "none", ...ungraded },
      { id: "foreign", status: "invalid", grade: null },
      { id: "unique", status: "unique", grade: expect.any(String), score: expect.any(Number), note: null },
    ]);
  });

  test("filters, sorts and picks columns", async () => {
    const args = [
      "--format",
      "csv",
      "--filter",
      "status!=none",
      "--filter",
      "width>1",
      "--sort",
      "-id",
      "--columns",
      "id,size",
    ];
    expect((await report([AMBIGUOUS, UNSOLVABLE, UNIQUE], ...args)).stdout).toBe(
      "id,size\r\nunique,3x3\r\nambiguous,2x2\r\n",
    );
  });

  test("gives the distributions alone", async () => {
    const { code, stdout } = await report([{ ...UNIQUE, shelf: "top" }], "--summary");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Pack +Shelf +Charts.*\nmade-up +1 .*\nmade-up +top +1 .*\n$/);
  });

  test("counts files of one chart each as one pack", async () => {
    const path = scratch({ "a.txt": "1 .\n", "b.txt": ". 1\n" });
    const { stdout } = await skerry("report", path("a.txt"), path("b.txt"), "--family", "nurikabe", "--format", "json");
    expect(JSON.parse(stdout).packs).toMatchObject([{ id: "loose charts", count: 2 }]);
  });
});
