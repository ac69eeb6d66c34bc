import { describe, expect, it } from "vitest";
import { simulatePlay } from "../../scripts/support/playtest.js";
import { rankCorrelation } from "../../scripts/support/statistics.js";
import { fingerprintOf } from "../../src/index.js";
import { findOutOfOrder } from "../../src/model/order.js";
import { Random } from "../../src/model/random.js";
import { buildReport } from "../../src/report/report.js";
import { readTimes } from "../../src/report/times/read.js";
import { writeReport } from "../../src/report/write.js";
import { scratch, skerry } from "../support/cli.js";
import { packOf, UNIQUE } from "../support/small-charts.js";

/** Graded charts with clues of their own, which need not be solvable. */
function levels(count, more = () => ({})) {
  return Array.from({ length: count }, (_, at) => {
    const { techniqueCounts = {}, ...fields } = more(at + 1);
    const clues = [{ row: 0, col: 0, type: "number", value: at + 1 }];
    const chart = { ...UNIQUE, id: `c${at + 1}`, clues, level: at + 1, ...fields };
    const grading = { grade: "easy", score: 10 + at, techniqueCounts };
    return { id: chart.id, chart, status: "unique", endings: [], grading };
  });
}

const reportOn = (charts, ...texts) =>
  buildReport(
    [{ id: "trip", charts }],
    texts.map((text) => readTimes(text, "times.csv")),
  );
const rowsOf = (report) => report.lines.map(({ row }) => row);
const csv = (rows, header = "player,id,seconds,solved,hints") =>
  [header, ...rows.map((row) => row.join(","))].join("\n");

describe("the model", () => {
  it.each([1, 2])("recovers the true order from 30 players who each play a stretch (seed %i)", (seed) => {
    const charts = levels(100);
    const random = new Random(seed);
    const truth = charts.map(({ grading }) => 3 * grading.score * 2 ** (2 * random.fraction() - 1));
    const rows = rowsOf(
      reportOn(
        charts,
        simulatePlay(
          charts.map(({ id }) => id),
          truth,
          30,
          seed,
        ),
      ),
    );
    expect(
      rankCorrelation(
        rows.map(({ parSeconds }) => parSeconds),
        truth,
      ),
    ).toBeGreaterThan(0.9);
  });

  it("gives ranges that hold the truth about nine times in ten", () => {
    const charts = levels(40);
    const held = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const random = new Random(seed);
      const noise = () => Math.exp(random.fraction() + random.fraction() - 1);
      const plays = [0.5, 0.8, 1, 1.25, 2].flatMap((slowness) =>
        charts.map(({ id, grading }) => [slowness, id, (slowness * grading.score * noise()).toFixed(1), true, 0]),
      );
      return rowsOf(reportOn(charts, csv(plays))).filter(
        ({ score, parLow, parHigh }) => parLow <= score && score <= parHigh,
      );
    });
    expect(held.length / 320).toBeGreaterThan(0.8);
    expect(held.length / 320).toBeLessThan(0.97);
  });

  it("does not take a chart that only slow players met for a hard one", () => {
    const both = ["c1", "c2", "c3"].flatMap((id) => [
      ["hare", id, 50, true, 0],
      ["snail", id, 200, true, 0],
    ]);
    const rows = rowsOf(
      reportOn(levels(5), csv([...both, ["snail", "c4", 200, true, 0], ["hare", "c5", 100, true, 0]])),
    );
    expect(rows.map(({ parSeconds }) => Math.round(parSeconds / 20))).toEqual([5, 5, 5, 5, 10]);
    expect(rows[3].parHigh - rows[3].parLow).toBeGreaterThan(rows[0].parHigh - rows[0].parLow);
  });

  it("counts unfinished attempts and hints, but learns nothing from a glance", () => {
    const plays = ["a", "b", "c", "d"].flatMap((player, at) => [
      [player, "c1", 100, true, 0],
      [player, "c2", at < 2 ? 100 : 300, at < 2, 0],
      [player, "c3", 100, true, 3],
      [player, "c4", at < 2 ? 100 : 2, at < 2, 0],
      [player, "c5", 400, false, 0],
    ]);
    const [plain, given, hinted, glanced, never, unplayed] = rowsOf(reportOn(levels(6), csv(plays)));
    expect(given).toMatchObject({ players: 4, finishRate: 0.5 });
    expect(given.parSeconds).toBeGreaterThan(1.6 * plain.parSeconds);
    expect(hinted.parSeconds / plain.parSeconds).toBeCloseTo(1.6, 0);
    expect(glanced.parSeconds / plain.parSeconds).toBeCloseTo(1, 0);
    expect(never.parSeconds).toBeGreaterThan(400);
    expect(unplayed).toMatchObject({ players: 0, finishRate: null, parSeconds: null, surprise: null });
  });
});

describe("the findings", () => {
  const charts = levels(12, (level) => ({
    ...(level === 4 && { teaches: ["new"] }),
    ...(level === 5 && { breather: true }),
    techniqueCounts: level === 10 ? { new: 1 } : {},
  }));
  const factors = { c2: 2.6, c10: 0.2, c5: 0.8 };
  const plays = [1, 2, 3].flatMap((player) =>
    charts.map(({ id, grading }) => [player, id, player * grading.score * (factors[id] ?? 1), true, 0]),
  );
  const report = reportOn(charts, csv(plays));

  it("moves a level as far as its par asks and its lessons allow", () => {
    const { surprises, order } = report.packs[0].summary;
    expect(surprises).toEqual(["c10", "c2"]);
    expect(order.join(" ")).toBe("c1 c3 c6 c4 c5 c10 c7 c8 c9 c11 c12 c2");
  });

  it("moves few levels for noise alone", () => {
    const sound = levels(60);
    const [ids, truth] = [sound.map(({ id }) => id), sound.map(({ grading }) => 3 * grading.score)];
    const { order } = reportOn(sound, simulatePlay(ids, truth, 30, 1)).packs[0].summary;
    expect(findOutOfOrder(order.map((id) => ids.indexOf(id))).length).toBeLessThan(4);
  });

  it.each(["table", "markdown", "html"])("stand in the %s", (format) => {
    const text = writeReport(report, { format }).replaceAll("&quot;", '"');
    expect(text).toContain("c2 (level 2) plays harder than its score");
    expect(text).toContain('"order": ["c1", "c3"');
    expect(text.includes("As planned and as played")).toBe(format === "html");
  });
});

describe("reading", () => {
  const read = (text) =>
    readTimes(text, "t.csv").attempts.map(({ player, id, seconds, solved }) => [player, id, seconds, solved]);
  const WANTED = [
    ["zoë", "-a", 1234.5, true],
    ["b, c", "b", 65, false],
  ];

  it.each([
    ['player,id,seconds,solved\r\nZoë,\'-a,1234.5,true\r\n"B, C",b,65,false\r\n'],
    ["sep=;\nFriday;;\n;;\nSolved;Player; ID ;Seconds\nWAHR;Zoë;-a;1.234,5\n;;;\nFALSCH;B, C;b;65\n"],
    ["player\tid\tseconds\tsolved\rZoë\t-a\t1 234,5\t1\rB, C\tb\t１:05\t0"],
    ['"player","id","seconds","solved",\nZoë,-a,"1,234.50",Yes,\nid,solved,player,seconds\nb,no,"B, C",0:01:05'],
  ])("takes %j", (text) => expect(read(text)).toEqual(WANTED));

  it.each([
    ["name,time\na,1", "t.csv: Play times need a header row"],
    ["player;id;seconds\na;b;1.234", 't.csv:2: "1.234" may have a decimal mark'],
    ["player,id,seconds\na,b,12,5", "t.csv:2: The row has more cells"],
    ["player,id,seconds,id\n", 'Two columns are named "id"'],
    ['player,id,seconds\n"a,b,1', "This is not CSV"],
  ])("refuses %j", (text, message) => expect(() => read(text)).toThrow(message));

  it("counts what it leaves out, and takes a player once at a chart", () => {
    const charts = levels(2);
    const mark = fingerprintOf(charts[0].chart);
    const text = csv(
      [
        ["Ann", "renamed", mark, 90, true, "first"],
        ["ann", "c1", mark, 40, false, "first"],
        ["Ann", "c1", mark, 500, true, "practice"],
        ["Bob", "c1", "1.23457E+15", 90, true, "first"],
        ["Bob", "c2", "0123456789abcdef", 90, true, "first"],
        ["Bob", "c2", "", "soon", true, "first"],
      ],
      "player,id,fingerprint,seconds,solved,attempt",
    );
    const report = reportOn(charts, text);
    expect(report.times).toEqual({ rows: 6, players: 2, used: 2, unmatched: 1, unreadable: 1, repeated: 2 });
    expect(rowsOf(report)).toMatchObject([{ players: 2, finishRate: 1, parSeconds: 90 }, { players: 0 }]);
    expect(rowsOf(reportOn(charts, text, text))).toEqual(rowsOf(report));
  });
});

it("reads several files on the command line, warns of strangers, and writes over none", async () => {
  const path = scratch({
    "pack.json": packOf([UNIQUE]),
    "a.csv": `player,id,seconds\nann,${UNIQUE.id},10\nann,stranger,10`,
    "b.csv": `player,fingerprint,seconds\nbob,${fingerprintOf(UNIQUE)},40`,
  });
  const args = ["report", path("pack.json"), "--times", path("a.csv"), "--times", path("b.csv"), "--format", "csv"];
  const { code, stdout, stderr } = await skerry(...args);
  expect(code).toBe(0);
  expect(stdout).toMatch(/,keySteps,firstKeyStep,.*,players,finishRate,meanHints,parSeconds,.*\r\n.*,2,1,0,20,/);
  expect(stderr).toContain("1 of 3 rows of play times matched no chart");
  expect((await skerry(...args, "-o", path("b.csv"))).stderr).toContain("is also an input");
});
