import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { buildRecipe, chartForDate, checkPack, stringifyPack, validatePack, validateRecipe } from "../../src/index.js";
import { scratch, skerry } from "../support/cli.js";
import { codesOf, HAND_MADE, recipeOf } from "./fixtures.js";

const SHELVES = [
  { id: "calm", family: "nurikabe", size: "5x5", options: { maxIsland: 4 } },
  { id: "rough", family: "pairs", size: "5x5" },
];
// 2028-02-25 is a Friday, and 2028 a leap year.
const CALENDAR = { from: "2028-02-25", days: 10, week: ["calm", "calm", "calm", "calm", "calm", "rough", "rough"] };

const recipe = (calendar = {}, rest = {}) =>
  recipeOf({}, { id: "daily", shelves: SHELVES, calendar: { ...CALENDAR, ...calendar }, ...rest });
const withCalm = (change) => recipe({}, { shelves: [{ ...SHELVES[0], ...change }, SHELVES[1]] });
const chartsOf = (...args) => buildRecipe(recipe(...args)).pack.charts;
const { pack, problems } = buildRecipe(recipe());

describe("a calendar", () => {
  it("gives each day a chart from its weekday's shelf", () => {
    expect(problems).toEqual([]);
    expect(pack.charts.slice(0, 6).map(({ id, date, shelf, family }) => [id, date, shelf, family].join(" "))).toEqual([
      "daily-2028-02-25 2028-02-25 calm nurikabe",
      "daily-2028-02-26 2028-02-26 rough pairs",
      "daily-2028-02-27 2028-02-27 rough pairs",
      "daily-2028-02-28 2028-02-28 calm nurikabe",
      "daily-2028-02-29 2028-02-29 calm nurikabe",
      "daily-2028-03-01 2028-03-01 calm nurikabe",
    ]);
    expect(checkPack(validatePack(JSON.parse(stringifyPack(pack))))).toEqual([]);
  });

  it("keeps each day's chart when it is longer, or starts later", () => {
    expect(chartsOf({ days: 13 }).slice(0, 10)).toEqual(pack.charts);
    expect(chartsOf({ from: "2028-03-03", days: 3 })).toEqual(pack.charts.slice(7));
  });

  it("changes the rejected day alone", () => {
    const charts = chartsOf({}, { reject: ["daily-2028-02-26"] });
    expect(charts.toSpliced(1, 1)).toEqual(pack.charts.toSpliced(1, 1));
    expect(charts[1]).toMatchObject({ id: "daily-2028-02-26-2", date: "2028-02-26" });
    expect(charts[1].clues).not.toEqual(pack.charts[1].clues);
  });

  it("gives a pinned chart the day that its id names", () => {
    const { charts } = buildRecipe(withCalm({ pin: [{ ...HAND_MADE, id: "daily-2028-02-29" }] })).pack;
    expect(charts.toSpliced(4, 1)).toEqual(pack.charts.toSpliced(4, 1));
    expect(charts[4]).toMatchObject({ title: HAND_MADE.title, date: "2028-02-29" });
    expect(() => buildRecipe(withCalm({ pin: [HAND_MADE] }))).toThrow(/such as "daily-2028-02-25"/);
  });

  it("follows the shelves that are not in its week", () => {
    const charts = chartsOf({ days: 2 }, { shelves: [...SHELVES, { ...SHELVES[0], id: "spare", count: 1 }] });
    expect(charts.map(({ id }) => id)).toEqual(["daily-spare-001", "daily-2028-02-25", "daily-2028-02-26"]);
  });

  it("names the day on which the charts run out", () => {
    const { problems } = buildRecipe(
      recipe({}, { shelves: [SHELVES[0], { id: "rough", family: "nurikabe", size: "2x1" }] }),
    );
    expect(problems).toMatchObject([{ code: "shortfall", message: expect.stringContaining("2028-02-27") }]);
  });

  it.each([
    [recipe({ from: "2027-02-29" }), /no such date as 2027-02-29/],
    [recipe({ from: "4/1/2027" }), /YYYY-MM-DD/],
    [recipe({ week: ["calm"] }), /at least 7/],
    [recipe({ week: Array(7).fill("clam") }), /"clam", but no shelf/],
    [recipe({ week: Array(7).fill("calm") }), /"rough": "count" is missing/],
    [recipe({ days: 1e9 }), /36600/],
    [recipe({}, { constraints: { unmarkedCharts: 0 } }), /unmarkedCharts/],
    [withCalm({ count: 0 }), /cannot have "count"/],
    [withCalm({ ordered: true }), /cannot have "ordered"/],
    [withCalm({ add: [HAND_MADE] }), /pin it/],
  ])("is refused with the cause (%#)", (bad, cause) => {
    expect(() => validateRecipe(bad)).toThrow(cause);
  });

  it.each([
    [{ date: undefined }, ["wrong-date", "empty-day"]],
    [{ date: "2028-02-28" }, ["wrong-date", "empty-day"]],
    [{ date: "2029-01-01" }, ["wrong-date", "empty-day"]],
  ])("is a promise that %j breaks", (change, codes) => {
    expect(codesOf(checkPack({ ...pack, charts: pack.charts.with(0, { ...pack.charts[0], ...change }) }))).toEqual(
      codes,
    );
  });

  it("is a promise that two weekdays break by changing places", () => {
    const [friday, saturday, ...rest] = pack.charts;
    const charts = [{ ...friday, date: saturday.date }, { ...saturday, date: friday.date }, ...rest];
    expect(codesOf(checkPack({ ...pack, charts }))).toEqual(["wrong-date", "wrong-date"]);
  });
});

it("gives the chart for a date, or for the local day of a moment", () => {
  expect(chartForDate(pack, "2028-02-29")).toBe(pack.charts[4]);
  expect(chartForDate(pack, new Date(2028, 1, 29, 23, 59))).toBe(pack.charts[4]);
  expect(chartForDate(pack, "2028-02-24")).toBeUndefined();
  for (const date of ["2028-2-29", "2028-02-30", new Date("soon")]) {
    expect(() => chartForDate(pack, date)).toThrow(/must be a real one/);
  }
});

it("writes a pack for each day", async () => {
  const path = scratch({
    "daily.json": pack,
    "plain.json": { ...pack, charts: [{ ...pack.charts[0], date: undefined }] },
  });
  const convert = (file) => skerry("convert", path(file), "--to", "pack", "--by-date", path("days"));
  expect((await convert("daily.json")).code).toBe(0);
  expect(readdirSync(path("days"))).toEqual(pack.charts.map(({ date }) => `${date}.json`));
  const day = JSON.parse(readFileSync(path("days/2028-02-29.json"), "utf8"));
  expect(day).toEqual({ format: "skerry-pack", version: 1, id: "daily", title: "Book", charts: [pack.charts[4]] });
  expect((await skerry("verify", path("days"))).code).toBe(0);
  expect(await convert("plain.json")).toMatchObject({ code: 2, stderr: expect.stringContaining("with a date") });
});
