import { expect, it } from "vitest";
import { putNumber, toggleLock } from "../../src/editor/logic/edits.js";
import { Typing } from "../../src/editor/logic/keys.js";
import { blankChart, findPlace } from "../../src/editor/logic/pack-editor.js";
import { stringifyPack } from "../../src/index.js";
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
  storage.removePack("p");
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
