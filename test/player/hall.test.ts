import { describe, expect, it } from "vitest";
import { hallOf } from "../../src/player/logic/hall.js";
import { playTimesCsv } from "../../src/player/logic/play-times.js";
import { mergeRecords, mergerText, Refusal, recordsText } from "../../src/player/logic/records-file.js";
import { device, exampleChart, file, freshChart, solve } from "./support.js";

const CHARTS = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);

/** A browser with these finishes, each `[chart number, name, seconds, other fields]`. */
function browserWith(finishes = [], charts = CHARTS, phone = device()) {
  const tab = phone.load(...charts);
  const { saves, catalog } = tab;
  const entries = catalog.entries();
  for (const [chart, name, seconds, more] of finishes) {
    const finish = { name, ms: 1000 * seconds, hints: 0, watched: false, practice: false, at: seconds, ...more };
    file({ saves, entry: entries[chart] }, finish);
  }
  const hall = () => hallOf(catalog.listed(), saves);
  return {
    ...{ phone, tab, saves, catalog, entries, hall },
    players: () => hall().players.map(({ name, solved, ms }) => `${name} ${solved} ${ms / 1000}`),
    file: () => recordsText(catalog, saves),
    merge: (text) => mergerText(mergeRecords(text, catalog, saves)),
    reload: (others = charts) => browserWith([], others, phone),
    handOver: () => saves.handOver(catalog.entries(), ++phone.time),
    name(name) {
      saves.changeSettings({ name });
      saves.claim();
    },
    play(entry, seconds) {
      const session = tab.open(entry);
      phone.time += 1000 * seconds;
      solve(session);
      return session;
    },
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
    expect(here.merge(there.file())).toBe("Added 2 finishes.");
    there.merge(here.file());
    expect(here.file()).toBe(there.file());
    const stored = [...here.phone.items];
    expect(here.merge(there.file())).toBe("Nothing in it is new.");
    expect([...here.phone.items]).toEqual(stored);
    expect(here.hall().records[0].record.name).toBe("Bo");
  });

  it("takes a finish's latest name, in whichever order the files come", () => {
    const [here, there] = [browserWith([]), browserWith([])];
    const session = there.tab.open();
    solve(session);
    const unsigned = there.file();
    session.sign("Ada");
    const reports = [unsigned, there.file(), unsigned].map(here.merge);
    expect(reports).toEqual(["Added 1 finish.", "Changed the name on 1 attempt.", "Nothing in it is new."]);
    expect(here.hall().players).toMatchObject([{ name: "Ada", solved: 1 }]);
  });

  it("knows a chart by its clues, and keeps the finishes of others out of the hall", () => {
    const edited = { ...CHARTS[1], clues: CHARTS[1].clues.slice(1) };
    const here = browserWith([], [{ ...CHARTS[0], id: "renamed" }, edited]);
    const file = browserWith([
      [0, "Bo", 5],
      [1, "Bo", 9],
    ]).file();
    expect(here.merge(file)).toMatch(/^Added 2 finishes. This page lacks the chart for 1,/);
    expect(here.hall().records.map(({ entry }) => entry.chartId)).toEqual(["renamed"]);
    const later = here.reload([{ ...CHARTS[1], id: "moved" }, CHARTS[0], { ...CHARTS[0], id: "twin" }]);
    expect(later.players()).toEqual(["Bo 2 14"]);
    expect(playTimesCsv(later.catalog, later.saves).match(/,Bo,/g)).toHaveLength(2);
  });

  it("gives one hall to two players who each solved a new puzzle, and lets each play the other's", () => {
    const [ada, bo] = ["Ada", "Bo"].map((name, number) => {
      const browser = browserWith();
      browser.name(name);
      browser.play(browser.catalog.addFresh(freshChart(number)), 5 + number);
      return browser;
    });
    expect([ada.merge(bo.file()), bo.merge(ada.file())]).toEqual(Array(2).fill("Added 1 finish and 1 new puzzle."));
    expect([ada.reload().players(), bo.reload().players()]).toEqual(Array(2).fill(["Ada 1 5", "Bo 1 6"]));
    const theirs = ada.catalog.fresh()[0];
    expect(theirs.chart.difficulty, "not yet proved here").toBeUndefined();
    expect(ada.play(theirs, 2).holdsRecord).toBe(true);
  });

  it("brings back a new puzzle's record that full storage lost, and says when it cannot store it", () => {
    const first = browserWith();
    first.phone.fill();
    first.name("Ada");
    first.play(first.catalog.addFresh(freshChart(0)), 5);
    const second = first.reload();
    for (let again = 0; again < 2; again++) expect(second.merge(first.file())).toMatch(/^The browser could not store/);
    first.phone.quota = Infinity;
    const third = first.reload();
    expect([third.players(), third.merge(first.file())]).toEqual([[], "Added 1 finish and 1 new puzzle."]);
    expect(first.reload().players()).toEqual(["Ada 1 5"]);
  });

  it("ends the same in two browsers that named one finish at once", () => {
    const [here, there] = [browserWith([[0, "Ada", 5, { renamed: 1 }]]), browserWith([[0, "Bo", 5, { renamed: 1 }]])];
    const files = [here.file(), there.file()];
    here.merge(files[1]);
    there.merge(files[0]);
    expect(here.players()).toEqual(there.players());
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
    [good.replace('"id": "pairs"', '"id": "\\ud800"'), "Chart 2 of the file lacks"],
    [good.replace("1 . 3 .", "1 . 4 ."), "Chart 1 of the file has clues that"],
    [good.replace("1 . 3 .", "1 . 3"), "Chart 1 of the file has clues that"],
    [good.replace('"family": "pairs"', '"family": "tapa"'), "Chart 2 of the file has clues that"],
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

describe("players with no name", () => {
  it("stay apart, in one browser or two, and under the same tags everywhere", () => {
    const [here, there] = [browserWith(), browserWith()];
    here.play(here.entries[0], 5);
    here.handOver();
    here.play(here.entries[0], 6);
    there.play(there.entries[1], 7);
    here.merge(there.file());
    there.merge(here.file());
    expect(new Set(here.hall().players.map(({ name }) => name)).size).toBe(3);
    expect(there.players()).toEqual(here.players());
  });

  it("keep their own records when they choose one, and take no one else's", () => {
    const [here, there] = [browserWith(), browserWith()];
    here.play(here.entries[2], 9);
    here.handOver();
    for (const chart of [0, 1]) here.play(here.entries[chart], 5);
    there.merge(here.file());
    here.name("Ada");
    here.name("Bo");
    there.merge(here.file());
    expect(there.players()).toEqual(["Ada 2 10", expect.stringMatching(/^Anonymous \w{4} 1 9$/)]);
  });

  it("can be claimed later", () => {
    const here = browserWith();
    here.play(here.entries[0], 9);
    here.handOver();
    here.name("Ada");
    here.saves.claim(here.hall().players[0].unnamed);
    expect(here.reload().players()).toEqual(["Ada 1 9"]);
  });
});

describe("a second try at the same clues sets no record", () => {
  it("after New player, whether the name is given before it or after", () => {
    const here = browserWith();
    here.name("Ada");
    here.play(here.entries[0], 9);
    here.handOver();
    here.name("ada");
    expect([here.tab.open().standing, here.play(here.entries[0], 2).holdsRecord]).toEqual(["practice", false]);
    here.handOver();
    const unnamed = here.play(here.entries[0], 1);
    expect(unnamed.holdsRecord).toBe(true);
    unnamed.sign("Ada");
    expect([unnamed.standing, here.players()]).toEqual(["practice", ["Ada 1 9"]]);
    expect(playTimesCsv(here.catalog, here.saves).match(/first|practice/g)).toEqual(["first", "practice", "practice"]);
  });

  it("after an attempt that was left unfinished, in every hall", () => {
    const [here, there] = [browserWith(), browserWith()];
    here.name("Ada");
    here.tab.open().noteWatched();
    here.handOver();
    here.name("Ada");
    here.play(here.entries[0], 2);
    expect(there.merge(here.file())).toBe("Added 1 finish and 1 unfinished attempt.");
    expect([here.players(), there.players()]).toEqual([[], []]);
  });

  it("under another id", () => {
    const here = browserWith([], [CHARTS[0], { ...CHARTS[0], id: "twin" }]);
    here.play(here.entries[0], 9);
    expect(here.play(here.entries[1], 2).standing).toBe("practice");
    expect(here.hall().records).toMatchObject([{ record: { ms: 9000 } }]);
  });
});
