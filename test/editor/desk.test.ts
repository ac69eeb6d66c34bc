import { expect, it } from "vitest";
import { blankChart } from "../../src/editor/logic/binder.js";
import { putNumber, toggleLock } from "../../src/editor/logic/edits.js";
import { findPlace } from "../../src/editor/logic/place.js";
import { Typing } from "../../src/editor/logic/typing.js";
import { stringifyPack } from "../../src/index.js";
import { at, browserWith, chartOf, packOf, rowsOf } from "./support.js";

const PACK = packOf(chartOf("nurikabe", ". . .", { id: "a" }), chartOf("pairs", "1 . 2", { id: "b-009" }));

const put = (desk, col, value) => desk.edit((draft) => putNumber(draft, at(0, col), value));
const idsIn = (binder) => binder.drafts().map(({ chart }) => chart.id);

it("undoes and redoes after a reload, and leaves the title alone", () => {
  const first = browserWith(PACK).tab();
  put(first.desk, 0, 1);
  put(first.desk, 0, 1);
  put(first.desk, 2, 2);
  first.desk.rename({ title: "Named" });
  const { desk } = first.reload();
  desk.travel("undo");
  expect([rowsOf(desk.draft), desk.draft.chart.title]).toEqual(["1 . .", "Named"]);
  desk.travel("undo");
  expect([rowsOf(desk.draft), desk.can("undo")]).toEqual([". . .", false]);
  desk.travel("redo");
  put(desk, 1, 3);
  expect([rowsOf(desk.draft), desk.can("redo")]).toEqual(["1 3 .", false]);
});

it("joins quick digits into one number and one edit, on the images too", () => {
  const { desk } = browserWith(packOf(blankChart({ family: "nurikabe", width: 5, height: 5 }))).tab();
  desk.choose({ symmetry: "mirror" });
  const typing = new Typing(desk);
  const type = (col, digit, time) => {
    typing.digit(at(0, col), digit, time);
    return rowsOf(desk.draft).split("/")[0];
  };
  expect([type(0, 1, 0), type(0, 2, 300)]).toEqual(["1 . . . 1", "12 . . . 12"]);
  desk.travel("undo");
  expect(desk.draft.chart.clues).toEqual([]);
  // Too slow, too large for the board, and in another cell.
  expect([type(2, 1, 500), type(2, 2, 1600), type(2, 6, 1700)]).toEqual([". . 1 . .", ". . 2 . .", ". . 6 . ."]);
  expect([type(2, 1, 3000), type(1, 1, 3100)]).toEqual([". . 1 . .", ". 1 1 1 ."]);
});

it("loses nothing between two tabs that have not heard from each other", () => {
  const { tab } = browserWith(PACK);
  const [one, two] = [tab(), tab()];
  put(one.desk, 0, 1);
  put(two.desk, 2, 2);
  one.desk.rename({ title: "Both" });
  for (const { binder } of [one, two]) binder.takeIn([PACK.charts[1]]);
  one.binder.rename({ title: "Renamed" });
  two.binder.rename({ author: "Jo" });
  const { desk, binder } = tab();
  expect([rowsOf(desk.draft), desk.draft.chart.title]).toEqual(["1 . 2", "Both"]);
  expect(idsIn(binder)).toEqual(["a", "b-009", "b-010", "b-011"]);
  expect(binder.heading).toMatchObject({ title: "Renamed", author: "Jo" });
  one.desk.travel("undo");
  expect(rowsOf(one.desk.draft)).toBe("1 . .");
});

it("reorders and removes drafts, and always has one to show", () => {
  const { binder, workshop, desk } = browserWith(PACK).tab();
  const [{ key }] = binder.add([desk.draft]);
  const move = (by) => {
    binder.move(key, by);
    return idsIn(binder).join();
  };
  expect([move(1), move(-1), move(-1), move(-1), move(1)]).toEqual([
    "a,b-009,a-2",
    "a,a-2,b-009",
    "a-2,a,b-009",
    "a-2,a,b-009",
    "a,a-2,b-009",
  ]);
  for (const draft of binder.drafts()) binder.remove(draft.key);
  expect(desk.refresh()).toBe(false);
  expect(findPlace(workshop, "p", key).draft.chart).toMatchObject({ id: "chart-1", clues: [] });
  workshop.removePack("p");
  expect(findPlace(workshop, "p").binder.heading.id).toBe("my-charts");
});

it("refuses more charts than a pack may have, and keeps the draft", () => {
  const { binder } = browserWith(PACK).tab();
  expect(() => binder.takeIn(Array(999).fill(PACK.charts[0]))).toThrow("1001 charts, but the editor's limit is 1000");
  expect(idsIn(binder)).toEqual(["a", "b-009"]);
});

it("works on with storage blocked, and gives a backup that opens with its locks", () => {
  const { local, tab } = browserWith(PACK);
  local.storage = undefined;
  const { desk, binder } = tab();
  put(desk, 1, 2);
  desk.edit((draft) => toggleLock(draft, at(0, 1)));
  desk.choose({ symmetry: "mirror" });
  expect([...local.troubles]).toEqual(["blocked"]);
  const restored = browserWith(JSON.parse(stringifyPack(binder.toBackup()))).tab();
  expect(restored.binder.drafts()).toEqual(binder.drafts());
  expect(restored.desk.draft).toMatchObject({ locked: [at(0, 1)], symmetry: "mirror", open: true });
});

it("reads the stored format, sets a damaged draft aside, and leaves a newer one as it is", () => {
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
  const { binder, desk } = tab("1");
  expect(binder.drafts()[0]).toEqual({ key: "kc", chart: saved.chart, locked: [at(0, 0)], open: true, order: -1 });
  expect(idsIn(binder)).toEqual(["c", "a", "b-009"]);
  put(desk, 1, 1);
  expect([...local.troubles].sort()).toEqual(["damaged", "newer"]);
  expect(local.items.get("skerry:editor:draft:p:1")).toBe(newer);
  expect(local.items.get("skerry:damaged:editor:draft:p:0")).toContain('"chart":7');
});
