import { describe, expect, it } from "vitest";
import { eraseClue, putNumber, toggleLock } from "../../src/editor/logic/edits.js";
import { Typing } from "../../src/editor/logic/keys.js";
import {
  backUp,
  blankChart,
  findPlace,
  PackEditor,
  packsAtRisk,
  saveWaitingWork,
  startEmbedded,
} from "../../src/editor/logic/pack-editor.js";
import { fileText } from "../../src/editor/logic/words.js";
import { stringifyPack } from "../../src/index.js";
import { device } from "../player/support.js";
import STORED from "./stored-1.0.json";
import { at, browserWith, chartOf, packOf, rowsOf } from "./support.js";

const PACK = packOf(chartOf("nurikabe", ". . .", { id: "a" }), chartOf("pairs", "1 . 2", { id: "b-009" }));

const put = (draftEditor, col, value) => draftEditor.edit((draft) => putNumber(draft, at(0, col), value));
const idsIn = (packEditor) => packEditor.drafts().map(({ chart }) => chart.id);

it("undoes and redoes after a reload, and leaves the title alone", () => {
  const first = browserWith(PACK).tab();
  put(first.draftEditor, 0, 1);
  put(first.draftEditor, 0, 1);
  put(first.draftEditor, 2, 2);
  first.draftEditor.rename({ title: "Named" });
  const { draftEditor } = first.reload();
  draftEditor.travel("undo");
  expect([rowsOf(draftEditor.draft), draftEditor.draft.chart.title]).toEqual(["1 . .", "Named"]);
  draftEditor.travel("undo");
  expect([rowsOf(draftEditor.draft), draftEditor.can("undo")]).toEqual([". . .", false]);
  draftEditor.travel("redo");
  put(draftEditor, 1, 3);
  expect([rowsOf(draftEditor.draft), draftEditor.can("redo")]).toEqual(["1 3 .", false]);
});

it("joins quick digits into one number and one edit, on the images too", () => {
  const { draftEditor } = browserWith(packOf(blankChart({ family: "nurikabe", width: 5, height: 5 }))).tab();
  draftEditor.choose({ symmetry: "mirror" });
  const typing = new Typing(draftEditor);
  const type = (col, digit, time) => {
    typing.digit(at(0, col), digit, time);
    return rowsOf(draftEditor.draft).split("/")[0];
  };
  expect([type(0, 1, 0), type(0, 2, 300)]).toEqual(["1 . . . 1", "12 . . . 12"]);
  draftEditor.travel("undo");
  expect(draftEditor.draft.chart.clues).toEqual([]);
  // Too slow, too large for the board, and in another cell.
  expect([type(2, 1, 500), type(2, 2, 1600), type(2, 6, 1700)]).toEqual([". . 1 . .", ". . 2 . .", ". . 6 . ."]);
  expect([type(2, 1, 3000), type(1, 1, 3100)]).toEqual([". . 1 . .", ". 1 1 1 ."]);
});

it("loses nothing between two tabs that have not heard from each other", () => {
  const { tab } = browserWith(PACK);
  const [one, two] = [tab(), tab()];
  put(one.draftEditor, 0, 1);
  put(two.draftEditor, 2, 2);
  one.draftEditor.rename({ title: "Both" });
  for (const { packEditor } of [one, two]) packEditor.addCharts([PACK.charts[1]]);
  one.packEditor.rename({ title: "Renamed" });
  two.packEditor.rename({ author: "Jo" });
  const { draftEditor, packEditor } = tab();
  expect([rowsOf(draftEditor.draft), draftEditor.draft.chart.title]).toEqual(["1 . 2", "Both"]);
  expect(idsIn(packEditor)).toEqual(["a", "b-009", "b-010", "b-011"]);
  expect(packEditor.heading).toMatchObject({ title: "Renamed", author: "Jo" });
  one.draftEditor.travel("undo");
  expect(rowsOf(one.draftEditor.draft)).toBe("1 . .");
});

it("reorders and removes drafts, and always has one to show", () => {
  const { packEditor, storage, draftEditor } = browserWith(PACK).tab();
  const [{ key }] = packEditor.add([draftEditor.draft]);
  const move = (by) => {
    packEditor.move(key, by);
    return idsIn(packEditor).join();
  };
  expect([move(1), move(-1), move(-1), move(-1), move(1)]).toEqual([
    "a,b-009,a-2",
    "a,a-2,b-009",
    "a-2,a,b-009",
    "a-2,a,b-009",
    "a,a-2,b-009",
  ]);
  for (const draft of packEditor.drafts()) packEditor.remove(draft.key);
  expect(draftEditor.refresh()).toBe(false);
  expect(findPlace(storage, "p", key).draft.chart).toMatchObject({ id: "chart-1", clues: [] });
  packEditor.delete();
  expect(findPlace(storage, "p").packEditor.heading.id).toBe("my-charts");
});

it("refuses more charts than a pack may have, and keeps the draft", () => {
  const { packEditor } = browserWith(PACK).tab();
  expect(() => packEditor.addCharts(Array(999).fill(PACK.charts[0]))).toThrow(
    "1001 charts, but the editor's limit is 1000",
  );
  expect(idsIn(packEditor)).toEqual(["a", "b-009"]);
});

it("works on with storage blocked, and gives a backup that opens with its locks", () => {
  const { local, tab } = browserWith(PACK);
  local.storage = undefined;
  const { draftEditor, packEditor } = tab();
  put(draftEditor, 1, 2);
  draftEditor.edit((draft) => toggleLock(draft, at(0, 1)));
  draftEditor.choose({ symmetry: "mirror" });
  expect([...local.troubles]).toEqual(["blocked"]);
  const restored = browserWith(JSON.parse(stringifyPack(packEditor.toBackup()))).tab();
  expect(restored.packEditor.drafts()).toEqual(packEditor.drafts());
  expect(restored.draftEditor.draft).toMatchObject({ locked: [at(0, 1)], symmetry: "mirror", open: true });
});

it("reads the stored format, sets a damaged draft screen, and leaves a newer one as it is", () => {
  const { local, tab } = browserWith(PACK);
  const saved = {
    version: 1,
    chart: chartOf("nurikabe", "2 .", { id: "c" }),
    locked: [at(0, 0), at(5, 5)],
    open: true,
    order: -1,
  };
  const newer = JSON.stringify({ version: 2 });
  local.items.set("skerry:editor:pack:p", JSON.stringify({ version: 1, pack: PACK, opened: 0 }));
  local.items.set("skerry:editor:draft:p:kc", JSON.stringify(saved));
  local.items.set("skerry:editor:draft:p:0", '{"version":1,"chart":7}');
  local.items.set("skerry:editor:draft:p:1", newer);
  const { packEditor, draftEditor } = tab("1");
  expect(packEditor.drafts()[0]).toEqual({ key: "kc", chart: saved.chart, locked: [at(0, 0)], open: true, order: -1 });
  expect(idsIn(packEditor)).toEqual(["c", "a", "b-009"]);
  put(draftEditor, 1, 1);
  expect([...local.troubles].sort()).toEqual(["damaged", "newer"]);
  expect(local.items.get("skerry:editor:draft:p:1")).toBe(newer);
  expect(local.items.get("skerry:damaged:editor:draft:p:0")).toContain('"chart":7');
});

it("opens whole what version 1.0 stored, with its history, and deletes from it", () => {
  const { local, tab } = browserWith(undefined, STORED.localStorage);
  const { storage, packEditor, draftEditor } = tab(undefined, device(STORED.sessionStorage));
  expect([packEditor.heading.title, packEditor.drafts()]).toEqual(["Harbour", STORED.drafts]);
  expect(storage.settings()).toEqual({ theme: "dark", logic: "hard", pack: "p" });
  for (const way of ["undo", "undo"]) draftEditor.travel(way);
  expect([rowsOf(draftEditor.draft), draftEditor.draft.locked]).toEqual(["2 . ./. . ./. . .", []]);
  packEditor.remove("0");
  expect(tab().packEditor.drafts()).toEqual(STORED.drafts.slice(1));
  expect([...local.troubles]).toEqual([]);
});

it("lets what is opened replace only a board that never held a clue or a lock", () => {
  const idsAfter = (...edits) => {
    const { draftEditor, packEditor } = browserWith(packOf(PACK.charts[0])).tab();
    for (const edit of edits) draftEditor.edit((draft) => edit(draft, at(0, 0), 1));
    packEditor.addCharts([PACK.charts[1]]);
    return idsIn(packEditor).join();
  };
  expect([idsAfter(), idsAfter(toggleLock), idsAfter(putNumber, eraseClue)]).toEqual(["b-009", "a,b-009", "a,b-009"]);
});

it("does not bring back a page's pack that was deleted, until it is asked for", () => {
  const { tab } = browserWith(PACK);
  const page = [{ key: "0a", pack: PACK }];
  expect(startEmbedded(tab().storage, page)).toBe("0a");
  PackEditor.of(tab().storage, "0a").delete();
  const { storage } = tab();
  expect([startEmbedded(storage, page), storage.pack("0a")]).toEqual([undefined, undefined]);
  PackEditor.open(storage, "0a", PACK);
  expect([storage.wasDeleted("0a"), idsIn(PackEditor.of(storage, "0a"))]).toEqual([false, ["a", "b-009"]]);
});

it("knows in every tab whether a file holds the work, and since when", () => {
  const { tab } = browserWith(PACK);
  const { packEditor, draftEditor, storage } = tab();
  const told = () => fileText(tab().packEditor.fileState());
  expect(told()).toBe("Unchanged since it was opened");
  put(draftEditor, 0, 1);
  expect(told()).toBe("Changes not saved to a file yet");
  const before = Date.now();
  backUp([packEditor]);
  expect(packEditor.fileState().last).toBeGreaterThanOrEqual(before);
  expect(told()).toMatch(/^Saved to a file on /);
  draftEditor.edit((draft) => toggleLock(draft, at(0, 0)));
  expect(told()).toMatch(/^Changed since it was saved to a file on /);
  draftEditor.travel("undo");
  expect(told()).toMatch(/^Saved/);
  expect(fileText(PackEditor.start(storage, "new", PACK).fileState())).toBe("Not saved to a file yet");
});

describe("with storage full", () => {
  const LARGE = chartOf("nurikabe", Array(6).fill("1 . 1 . 1 . 1").join("/"), { id: "large" });
  const boardsIn = ({ packEditor }) => packEditor.drafts().map((draft) => `${draft.chart.id}: ${rowsOf(draft)}`);

  function twoTabs() {
    const { local, tab } = browserWith(packOf(PACK.charts[0]));
    const [one, two] = [tab(), tab()];
    local.fill();
    return { local, tab, one, two, makeRoom: () => local.fill(Infinity) };
  }

  it("downloads the unsaved work of every pack in one file, which opens as those packs", () => {
    const { one } = twoTabs();
    put(one.draftEditor, 0, 3);
    const shown = PackEditor.open(one.storage, "other", { ...packOf(LARGE), id: "other" });
    const file = JSON.parse(stringifyPack(backUp(packsAtRisk(one.storage, shown))));
    const { storage } = browserWith(file).tab();
    const restored = storage.packs().map(({ key }) => PackEditor.of(storage, key).toBackup());
    expect(restored).toEqual(expect.arrayContaining([shown.toBackup(), one.packEditor.toBackup()]));
  });

  it.each(["opened with its pack", "added"])("gains room by deleting a chart that was %s", (how) => {
    const { local, tab } = browserWith(how === "added" ? PACK : packOf(...PACK.charts, LARGE));
    const { storage, packEditor, draftEditor } = tab();
    if (how === "added") packEditor.addCharts([LARGE]);
    local.fill();
    put(draftEditor, 0, 3);
    expect(storage.unsavedPacks()).toEqual(["p"]);
    packEditor.remove(packEditor.drafts()[2].key);
    expect([saveWaitingWork(storage), storage.unsavedPacks()]).toEqual([[], []]);
    expect(boardsIn(tab())).toEqual(["a: 3 . .", "b-009: 1 . 2"]);
  });

  it("keeps both tabs' versions of a chart", () => {
    const { tab, one, two, makeRoom } = twoTabs();
    put(one.draftEditor, 0, 1);
    put(two.draftEditor, 2, 2);
    makeRoom();
    expect(saveWaitingWork(one.storage)).toEqual([]);
    expect(saveWaitingWork(two.storage)).toMatchObject([{ original: { key: "0" }, copy: { chart: { id: "a-2" } } }]);
    put(two.draftEditor, 1, 3);
    expect(saveWaitingWork(one.storage)).toEqual([]);
    expect(boardsIn(tab())).toEqual(["a: 1 3 .", "a-2: . . 2"]);
  });

  it("keeps both even if they write at the same moment", () => {
    const { local, tab, one, two, makeRoom } = twoTabs();
    put(one.draftEditor, 0, 1);
    put(two.draftEditor, 2, 2);
    makeRoom();
    saveWaitingWork(one.storage);
    // The second tab has not heard of that write yet.
    local.items.delete("skerry:editor:draft:p:0");
    saveWaitingWork(two.storage);
    expect([one, two].map(({ storage }) => saveWaitingWork(storage).length)).toEqual([1, 0]);
    expect(boardsIn(tab())).toEqual(["a: . . 2", "a-2: 1 . ."]);
  });

  it("keeps both tabs' changes to a pack's heading", () => {
    const { tab, one, two, makeRoom } = twoTabs();
    one.packEditor.rename({ title: "A longer title" });
    two.packEditor.rename({ author: "Jo" });
    makeRoom();
    for (const { storage } of [one, two]) saveWaitingWork(storage);
    expect(tab().packEditor.heading).toMatchObject({ title: "A longer title", author: "Jo" });
  });

  it("keeps unsaved work in a pack that another tab deletes", () => {
    const { tab, one, two, makeRoom } = twoTabs();
    put(one.draftEditor, 0, 1);
    two.packEditor.delete();
    makeRoom();
    expect(saveWaitingWork(one.storage)).toHaveLength(1);
    expect(boardsIn(tab())).toEqual(["a: 1 . ."]);
  });
});
