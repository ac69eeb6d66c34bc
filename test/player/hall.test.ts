import { describe, expect, it } from "vitest";
import { hallOf } from "../../src/player/logic/hall.js";
import { mergeRecords, Refusal, recordsText } from "../../src/player/logic/records-file.js";
import { device, exampleChart, solve } from "./support.js";

const CHARTS = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);

/** A browser with these finishes, each `[chart number, name, seconds, other fields]`. */
function browserWith(finishes, charts = CHARTS) {
  const phone = device();
  const tab = phone.load(...charts);
  const entries = tab.catalog.entries();
  for (const [chart, name, seconds, more] of finishes) {
    const finish = { name, ms: 1000 * seconds, hints: 0, watched: false, practice: false, at: seconds, ...more };
    tab.saves.addFinishes(entries[chart], [finish]);
  }
  return {
    ...{ phone, tab },
    hall: () => hallOf(entries, tab.saves),
    file: () => recordsText(entries, tab.saves),
    merge: (text) => mergeRecords(text, entries, tab.saves),
  };
}

it("gives each chart its fastest first solve, and ranks players by records, solves and time", () => {
  const { records, players } = browserWith([
    [0, "Ada", 50],
    [0, "Bo", 40],
    [0, "bo", 45],
    [0, "Cy", 60],
    [0, "Di", 60, { at: 61 }],
    [0, "Ed", 1, { hints: 1 }],
    [1, "Ada", 30],
    [1, "", 90],
    [2, "Ed", 2, { practice: true }],
  ]).hall();
  expect(records.map(({ entry, record, solvers }) => [entry.chartId, record.name, solvers])).toEqual([
    ["nurikabe", "Bo", 4],
    ["pairs", "Ada", 2],
  ]);
  expect(players.map(({ rank, name, records, solved, ms }) => [rank, name, records, solved, ms].join(" "))).toEqual([
    ...["1 Ada 1 2 80000", "2 Bo 1 1 40000", "3 Cy 0 1 60000", "3 Di 0 1 60000", "5 Anonymous 0 1 90000"],
  ]);
});

describe("merging", () => {
  it("gives two browsers one hall, and changes nothing the second time", () => {
    const here = browserWith([[0, "Ada", 50]]);
    const there = browserWith([
      [0, "Bo", 50, { at: 7 }],
      [1, "Bo", 9],
    ]);
    expect(here.merge(there.file())).toEqual({ added: 2, elsewhere: 0 });
    there.merge(here.file());
    expect(here.file()).toBe(there.file());
    const stored = [...here.phone.items];
    expect(here.merge(there.file()).added).toBe(0);
    expect([...here.phone.items]).toEqual(stored);
    expect(here.hall().records[0].record.name).toBe("Bo");
  });

  it("takes a finish's latest name, in whichever order the files come", () => {
    const [here, there] = [browserWith([]), browserWith([])];
    const session = there.tab.open();
    solve(session);
    const unsigned = there.file();
    session.sign("Ada");
    for (const file of [unsigned, there.file(), unsigned]) here.merge(file);
    expect(here.hall().players).toMatchObject([{ name: "Ada", solved: 1 }]);
  });

  it("knows a chart by its clues, and keeps the finishes of others out of the hall", () => {
    const edited = { ...CHARTS[1], clues: CHARTS[1].clues.slice(1) };
    const here = browserWith([], [{ ...CHARTS[0], id: "renamed" }, edited]);
    const file = browserWith([
      [0, "Bo", 5],
      [1, "Bo", 9],
    ]).file();
    expect(here.merge(file)).toEqual({ added: 2, elsewhere: 1 });
    expect(here.hall().records.map(({ entry }) => entry.chartId)).toEqual(["renamed"]);
  });

  const good = browserWith([
    [0, "Ada", 5],
    [1, "Bo", 9],
  ]).file();

  it.each([
    [good.slice(0, -20), "cut short"],
    ["null", "not one that Save records wrote"],
    [good.replace("skerry-records", "skerry-pack"), "not one that Save records wrote"],
    [good.replace('"version": 1', '"version": 2'), "newer Skerry"],
    [good.replace('"charts"', '"chats"'), "list of charts"],
    [good.replace('"pairs"', '"\\ud800"'), "Chart 2 of the file lacks"],
    [good.replace("9000", "-1"), "Chart 2 of the file has a damaged list"],
    [good.replace("9000", "1e999"), "Chart 2 of the file has a damaged list"],
    [good.replace('"Bo"', '"<b>Bo</b>"'), "Chart 2 of the file has a finish under a bad name"],
  ])("refuses bad file %# whole", (text, cause) => {
    const here = browserWith([]);
    expect(() => here.merge(text)).toThrow(Refusal);
    expect(() => here.merge(text)).toThrow(cause);
    expect([...here.phone.items]).toEqual([]);
  });
});
