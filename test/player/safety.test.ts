// No record is lost, and none is earned unfairly: with full storage, with two tabs, and between players.
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { createPack } from "../../src/index.js";
import { Catalog, isStarted } from "../../src/player/logic/catalog.js";
import { playTimesCsv } from "../../src/player/logic/play-times.js";
import { standingOf } from "../../src/player/logic/records.js";
import { recordsText } from "../../src/player/logic/records-file.js";
import { cellsOf, device, exampleChart, file, freshChart, solve } from "./support.js";

const [nurikabe, pairs, sashikabe] = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);
const MOVE = [{ row: 0, col: 1, mark: "#" }];

function finishesOn(phone, chart) {
  const { saves, entry } = phone.load(chart);
  return saves.finishes.read(entry.fingerprint);
}

function rowsOf({ catalog, saves }) {
  const rows = parse(playTimesCsv(catalog, saves), { columns: true });
  return rows.map(({ player, solved, seconds }) => `${player.split(" ")[0]} ${solved} ${seconds}`);
}

describe("full storage", () => {
  it("gives up undo histories, and no marks, to store a record", () => {
    const phone = device();
    const other = phone.open(sashikabe);
    for (let move = 0; move < 21; move++) other.mark([{ row: 0, col: 0, mark: "#."[move % 2] }]);
    const session = phone.open(pairs);
    phone.fill();
    solve(session);
    expect([finishesOn(phone, pairs).length, ...phone.troubles]).toEqual([1]);
    expect(phone.open(sashikabe).progress).toMatchObject({ marks: other.progress.marks, undo: [] });
  });

  /** Runs a check on a finish of seven seconds, for each amount of room that storage had left for it. */
  function withEachRoom(chart, check) {
    for (let room = 10; room < 300; room += 10) {
      const phone = device();
      const tab = phone.load(chart);
      const session = tab.open();
      tab.saves.player();
      phone.fill(room);
      phone.time += 7000;
      solve(session);
      expect(session.holdsRecord).toBe(true);
      check(phone, tab);
    }
  }

  it.each([nurikabe, pairs, sashikabe])("offers a finish of $family as a file, and stores it in the end", (chart) => {
    withEachRoom(chart, (phone, { catalog, saves }) => {
      expect(JSON.parse(recordsText(catalog, saves)).charts[0].finishes).toHaveLength(1);
      phone.quota = Infinity;
      saves.retry();
      expect([saves.hasUnsaved, phone.open(chart).holdsRecord]).toEqual([false, true]);
      expect(finishesOn(phone, chart)).toMatchObject([{ ms: 7000 }]);
    });
  });

  it.each([nurikabe, pairs, sashikabe])("keeps a finish of $family through a reload and New player", (chart) => {
    withEachRoom(chart, (phone) => {
      const { saves, catalog, entry } = phone.load(chart);
      expect([saves.progress(entry).everSolved, isStarted(entry, saves)]).toEqual([true, false]);
      saves.handOver(catalog.entries(), phone.time);
      expect(rowsOf(phone.load(chart))).toEqual(["Anonymous true 7.0"]);
    });
  });

  it("gives up the board for its finish where there is no room at all", () => {
    const phone = device();
    const session = phone.open(pairs);
    phone.fill();
    phone.time += 7000;
    solve(session);
    expect(finishesOn(phone, pairs)).toMatchObject([{ ms: 7000 }]);
  });

  it("keeps a finish that did not fit through a replay", () => {
    withEachRoom(pairs, (phone, tab) => {
      tab.open().restart();
      expect(finishesOn(phone, pairs)).toMatchObject([{ ms: 7000, practice: false }]);
    });
  });

  it("finds the finish on a board that an earlier release left complete but unsolved", () => {
    const phone = device();
    const { saves, catalog, entry, open } = phone.load(pairs);
    saves.saveProgress(entry, { ...open().progress, marks: pairs.solution, ms: 7000 });
    saves.handOver(catalog.entries(), phone.time);
    expect(rowsOf(phone.load(pairs))).toEqual(["Anonymous true 7.0"]);
  });
});

describe("two tabs", () => {
  const finish = (name, at) => ({ name, ms: 5000, hints: 0, watched: false, practice: false, at });

  it("keep both finishes when one had to wait for room", () => {
    const phone = device();
    const [here, there] = [phone.load(pairs), phone.load(pairs)];
    phone.fill();
    file(here, finish("Ada", 1));
    phone.quota = Infinity;
    file(there, finish("Bo", 2));
    here.saves.retry();
    expect(finishesOn(phone, pairs).map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  });

  it("keep both finishes when they write at the same moment", () => {
    const phone = device();
    const [here, there] = [phone.load(pairs), phone.load(pairs)];
    file(here, finish("Ada", 1));
    // The second tab has not yet heard of the first one's write.
    phone.items.clear();
    file(there, finish("Bo", 2));
    here.saves.retry();
    expect(finishesOn(phone, pairs).map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  });

  it("leave a first attempt at Pairs alone until the second one makes a move", () => {
    const phone = device();
    const [first, second] = [phone.open(pairs), phone.open(pairs)];
    const standings = () => {
      for (const tab of [first, second]) tab.setVisible(false);
      return [first, second].map(({ progress }) => standingOf(progress));
    };
    first.mark(MOVE);
    expect(standings()).toEqual(["first", "practice"]);
    second.undo();
    expect(standings()).toEqual(["practice", "practice"]);
  });

  it("lose none of the time that one of them spent thinking", () => {
    const phone = device();
    const first = phone.open(nurikabe);
    phone.time += 60_000;
    phone.open(nurikabe).setVisible(false);
    solve(first);
    expect(first.finish.ms).toBe(60_000);
  });

  it.each([Infinity, 0])("do not let a new player finish the last one's board, with a quota of %d", (quota) => {
    const phone = device();
    phone.quota = quota;
    const old = phone.load(nurikabe);
    const session = old.open();
    session.mark(cellsOf(nurikabe, "#").slice(1));
    phone.quota = Infinity;
    const other = phone.load(nurikabe);
    other.saves.handOver(other.catalog.entries(), phone.time);
    session.setVisible(true);
    solve(session);
    session.restart();
    old.saves.retry();
    expect([session.isOver, finishesOn(phone, nurikabe), old.saves.progress(old.entry)]).toEqual([true, [], undefined]);
  });
});

describe("unfinished attempts", () => {
  it("stay in the play times, under the name that they were played by", () => {
    const phone = device();
    const tab = phone.load(nurikabe);
    tab.saves.changeSettings({ name: "Ada" });
    const session = tab.open();
    phone.time += 3000;
    session.mark(MOVE);
    tab.saves.changeSettings({ name: "Bo" });
    session.setVisible(false);
    expect(rowsOf(tab)).toEqual(["Ada false 3.0"]);
    tab.saves.handOver(tab.catalog.entries(), phone.time);
    solve(tab.open());
    expect(rowsOf(phone.load(nurikabe))).toEqual(["Anonymous true 0.0", "Ada false 3.0"]);
  });

  it("keep their player even where the save has no name", () => {
    const phone = device({ "skerry:settings": '{"version":1,"name":"Ada"}' });
    const tab = phone.load(nurikabe);
    tab.saves.saveProgress(tab.entry, { ...tab.open().progress, name: undefined });
    tab.saves.changeSettings({ name: "Bo" });
    expect(rowsOf(tab)).toEqual(["Ada false 0.0"]);
  });
});

describe("fresh charts", () => {
  const idsOf = (catalog) => catalog.fresh().map(({ chartId }) => chartId);

  it("keep all that were played, and the latest 24 others", () => {
    const phone = device();
    const { saves, catalog, open } = phone.load(nurikabe);
    for (let seed = 0; seed < 28; seed++) {
      catalog.addFresh(freshChart(seed));
      const session = open(catalog.fresh()[0]);
      if (seed === 0) solve(session);
      if (seed === 1) session.mark(MOVE);
    }
    expect(idsOf(catalog).slice(23)).toEqual(["sea-easy.4", "sea-easy.1", "sea-easy.0"]);
    expect(saves.finishes.read(catalog.fresh().at(-1).fingerprint)).toHaveLength(1);
    expect([...phone.items.keys()].filter((key) => key.includes("progress"))).toHaveLength(26);
  });

  it("belong to the page that made them, moved or written again, and to one that follows their link", () => {
    const { saves } = device().load(nurikabe);
    const page = (id, path) => new Catalog([createPack({ id, title: id, charts: [pairs] })], saves, path);
    page("mine", "/a.html").addFresh({ ...nurikabe, id: "easy.1" });
    const [moved, rewritten, other] = [page("mine", "/b.html"), page("more", "/a.html"), page("other", "/c.html")];
    expect([moved, rewritten, other].map(idsOf)).toEqual([["easy.1"], ["easy.1"], []]);
    other.openFresh("easy.1");
    expect([moved, other].map(idsOf)).toEqual([["easy.1"], ["easy.1"]]);
  });

  it("from two tabs both stay, though one had to wait for room", () => {
    const phone = device();
    const [here, there] = [phone.load(pairs), phone.load(pairs)];
    phone.fill();
    solve(here.open(here.catalog.addFresh(freshChart(1))));
    expect(here.saves.hasUnsavedFinish(here.catalog.fresh()[0].fingerprint)).toBe(true);
    phone.quota = Infinity;
    solve(there.open(there.catalog.addFresh(freshChart(2))));
    here.saves.retry();
    expect(rowsOf(phone.load(pairs))).toHaveLength(2);
  });

  it("come back with a finish, if another tab dropped them as unplayed", () => {
    const phone = device();
    const [here, there] = [phone.load(pairs), phone.load(pairs)];
    const session = here.open(here.catalog.addFresh(freshChart(0)));
    for (let number = 1; number <= 24; number++) there.catalog.addFresh(freshChart(number));
    expect(idsOf(there.catalog)).not.toContain("sea-easy.0");
    solve(session);
    expect(rowsOf(phone.load(pairs))).toEqual(["Anonymous true 0.0"]);
  });

  it("are known by their clues, so one seed may name two, and one chart keeps its first name", () => {
    const { catalog } = device().load(pairs);
    const first = catalog.addFresh(freshChart(1));
    catalog.addFresh({ ...freshChart(2), id: first.chartId });
    catalog.addFresh({ ...freshChart(1), id: "other.name" });
    expect(idsOf(catalog)).toEqual([first.chartId, first.chartId]);
    expect(catalog.openFresh(first.chartId, first.fingerprint).link).toBe("#/new/sea-easy/1/nurikabe.4x1.0-2");
  });
});
