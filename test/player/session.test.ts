import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hint } from "../../src/index.js";
import { recordOf, standingOf } from "../../src/player/logic/records.js";
import { cellsOf, device, exampleChart, solve } from "./support.js";

const [nurikabe, pairs, sashikabe] = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);

function recordOn(phone, chart) {
  const { saves, entry } = phone.load(chart);
  return recordOf(entry, saves);
}

describe("moves", () => {
  it("skips clues and cells that would not change, and undoes the rest as one", () => {
    const session = device().open(nurikabe);
    expect(session.mark([{ row: 0, col: 0, mark: "#" }])).toBe(false);
    session.mark([0, 1, 2, 3, 1].map((col) => ({ row: 0, col, mark: "#" })));
    expect(session.progress.marks[0]).toBe(".#.#");
    expect(session.undo()).toBe(true);
    expect(session.progress.marks[0]).toBe(".?.?");
    expect(session.undo()).toBe(false);
  });

  it("forgets what could be redone once a new move is made", () => {
    const session = device().open(pairs);
    session.mark([{ row: 0, col: 1, mark: "#" }]);
    session.undo();
    session.mark([{ row: 0, col: 2, mark: "#" }]);
    expect(session.redo()).toBe(false);
  });

  it("undoes and redoes any moves through every board they made, across reloads", () => {
    const placement = fc.record({ row: fc.nat(2), col: fc.nat(3), mark: fc.constantFrom("#", ".", "?") });
    const property = fc.property(fc.array(fc.array(placement, { maxLength: 5 })), (moves) => {
      const phone = device();
      const session = phone.open(sashikabe);
      const boards = [session.progress.marks];
      for (const move of moves) if (session.mark(move)) boards.push(session.progress.marks);
      for (const [step, expected] of [
        ["undo", boards.toReversed()],
        ["redo", boards],
      ]) {
        const reloaded = phone.open(sashikabe);
        const seen = [reloaded.progress.marks];
        while (reloaded[step]()) seen.push(reloaded.progress.marks);
        expect(seen).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });
});

describe("finishing", () => {
  it.each([
    ["nurikabe", true],
    ["pairs", false],
    ["sashikabe", false],
  ])("with only the sea marked: %s", (family, solved) => {
    const chart = exampleChart(family);
    const session = device().open(chart);
    session.mark(cellsOf(chart, "#"));
    expect(session.progress.solved).toBe(solved);
    solve(session);
    expect(session.progress.solved).toBe(true);
  });

  it.each([nurikabe, pairs, sashikabe])("stays solved until a replay, which keeps the record: $family", (chart) => {
    const phone = device();
    const first = phone.open(chart);
    phone.time += 9000;
    solve(first);
    expect(first.holdsRecord).toBe(true);
    phone.time += 5000;
    const again = phone.open(chart);
    expect([again.mark([{ row: 0, col: 1, mark: "?" }]), again.undo(), again.elapsed()]).toEqual([false, false, 9000]);
    again.restart();
    phone.time += 1000;
    solve(again);
    expect(again.progress).toMatchObject({ solved: true, practice: true, ms: 1000 });
    expect(again.holdsRecord).toBe(false);
    expect(recordOn(phone, chart).ms).toBe(9000);
  });

  it("gives the record to the fastest player's first solve", () => {
    const phone = device();
    for (const [name, ms] of [
      ["Ada", 9000],
      ["Bo", 4000],
      ["Cy", 6000],
    ]) {
      const { saves, entry, open } = phone.load(nurikabe);
      saves.clearProgress(entry);
      const session = open();
      phone.time += ms;
      solve(session);
      session.sign(name);
    }
    expect(recordOn(phone, nurikabe)).toMatchObject({ name: "Bo", ms: 4000 });
  });

  it("takes over a finish from another tab, and so has no second first solve", () => {
    const phone = device();
    const [here, there] = [phone.open(nurikabe), phone.open(nurikabe)];
    solve(there);
    expect([here.refresh(), here.progress.solved, here.refresh()]).toEqual([true, true, false]);
  });
});

describe("timing", () => {
  it.each([
    ["nurikabe", 3000, "first"],
    ["pairs", 3000, "practice"],
    ["sashikabe", 63_000, "first"],
  ])("after a minute away: %s", (family, ms, standing) => {
    const chart = exampleChart(family);
    const phone = device();
    const before = phone.open(chart);
    phone.time += 1000;
    before.setVisible(false);
    phone.time += 60_000;
    const after = phone.open(chart);
    phone.time += 2000;
    expect([after.elapsed(), standingOf(after.progress)]).toEqual([ms, standing]);
  });

  it.each([
    ["nurikabe", 0],
    ["pairs", 5000],
    ["sashikabe", 5000],
  ])("while the tab is hidden: %s", (family, ms) => {
    const chart = exampleChart(family);
    const phone = device();
    const session = phone.open(chart);
    session.setVisible(false);
    phone.time += 5000;
    session.setVisible(true);
    expect([session.elapsed(), standingOf(session.progress)]).toEqual([ms, "first"]);
  });

  it.each([
    ["nurikabe", "first"],
    ["pairs", "practice"],
    ["sashikabe", "first"],
  ])("runs through a restart: %s", (family, standing) => {
    const chart = exampleChart(family);
    const phone = device();
    const session = phone.open(chart);
    const opening = session.progress.marks;
    session.mark(cellsOf(chart, "."));
    phone.time += 5000;
    session.restart();
    expect(session.progress).toMatchObject({ marks: opening, undo: [], ms: 5000 });
    expect(standingOf(session.progress)).toBe(standing);
  });

  it("does not run backward with the system's clock", () => {
    const phone = device();
    const session = phone.open(sashikabe);
    phone.time -= 5000;
    expect(session.elapsed()).toBe(0);
  });
});

describe("aid", () => {
  const takeHint = (session) => session.takeHint(hint(session.entry.chart, session.progress.marks));

  it("corrects one wrong sea cell in Island Sea, before any wrong dot", () => {
    const session = device().open(nurikabe);
    session.mark([{ row: 0, col: 1, mark: "." }, ...cellsOf(nurikabe, ".").map((cell) => ({ ...cell, mark: "#" }))]);
    const [corrected, ...others] = takeHint(session);
    expect(cellsOf(nurikabe, ".")).toContainEqual(corrected);
    expect(others).toEqual([]);
  });

  it("marks one cell of a step in Island Sea, and the whole step elsewhere", () => {
    const step = {
      cells: [
        { row: 2, col: 2, state: "land" },
        { row: 0, col: 1, state: "sea" },
      ],
    };
    expect(device().open(nurikabe).takeHint(step)).toEqual([{ row: 0, col: 1, mark: "#" }]);
    expect(device().open(pairs).takeHint(step)).toHaveLength(2);
  });

  it.each([nurikabe, pairs, sashikabe])("reaches the finish by hints alone, with no record: $family", (chart) => {
    const phone = device();
    const session = phone.open(chart);
    for (let hints = 0; hints < 16 && !session.progress.solved; hints++) takeHint(session);
    expect(session.progress.solved).toBe(true);
    expect(recordOn(phone, chart)).toBeUndefined();
  });

  it.each([takeHint, (session) => session.noteWatched()])("is not shed by undo, restart or reload", (useAid) => {
    const phone = device();
    const session = phone.open(sashikabe);
    useAid(session);
    session.undo();
    session.restart();
    const reloaded = phone.open(sashikabe);
    solve(reloaded);
    expect([reloaded.progress.solved, standingOf(reloaded.progress)]).toEqual([true, "aided"]);
    expect(recordOn(phone, sashikabe)).toBeUndefined();
  });
});
