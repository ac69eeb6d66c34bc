import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprintOf } from "../../src/index.js";
import { playTimesCsv } from "../../src/player/logic/play-times.js";
import { recordOf } from "../../src/player/logic/records.js";
import { device, exampleChart, solve } from "./support.js";

const chart = exampleChart("nurikabe");
const KEY = `skerry:progress:pack/nurikabe/${fingerprintOf(chart)}`;
const MOVE = [{ row: 0, col: 1, mark: "#" }];

// Written by the first release. Never edit it: players' browsers hold the like.
const VERSION_1 = {
  "skerry:settings": '{"version":1,"name":"Ada","theme":"dark","sound":true,"mistakes":false,"reducedMotion":true}',
  "skerry:progress:pack/nurikabe/6e70546f12bc5c34":
    '{"version":1,"marks":[".#.?","????","????",".???"],"undo":[[[0,1,"?","#"]]],"redo":[[[1,0,"?","#"]]],"solved":false,"everSolved":true,"ms":4000,"hints":1,"watched":false,"practice":true,"at":900000}',
  "skerry:results:pack/nurikabe/6e70546f12bc5c34":
    '{"version":1,"finishes":[{"name":"Ada","ms":61000,"hints":0,"watched":false,"practice":false,"at":800000}]}',
  "skerry:fresh":
    '{"version":1,"pack":{"format":"skerry-pack","version":1,"id":"fresh","title":"New puzzles","charts":[{"id":"island-sea-easy.abc","family":"nurikabe","width":2,"height":1,"clues":[{"row":0,"col":0,"type":"number","value":1}]}]}}',
};

describe("saved play", () => {
  it("opens version 1", () => {
    const phone = device(VERSION_1);
    const { saves, catalog, entry, open } = phone.load(chart);
    const session = open();
    expect(saves.settings()).toEqual({
      ...{ name: "Ada", theme: "dark", sound: true, mistakes: false, reducedMotion: true },
      ...{ music: false, speech: false, dragPaints: false },
    });
    expect(session.progress).toMatchObject({ ms: 4000, hints: 1, practice: true, everSolved: true });
    session.redo();
    expect(session.progress.marks).toEqual([".#.?", "#???", "????", ".???"]);
    expect(recordOf(entry, saves)).toMatchObject({ name: "Ada", ms: 61_000 });
    expect(catalog.fresh().map(({ link }) => link)).toEqual(["#/new/island-sea-easy/abc/nurikabe.2x1.0-1"]);
    expect([...phone.troubles]).toEqual([]);
  });

  it("leaves a newer version as it is, and plays on", () => {
    const phone = device({ [KEY]: '{"version":2}' });
    const { open } = phone.load(chart);
    open().mark(MOVE);
    expect(open().progress.marks[0]).toBe(".#.?");
    expect([phone.items.get(KEY), ...phone.troubles]).toEqual(['{"version":2}', "newer"]);
  });

  it.each(["{", "null", "[]", '{"version":1,"marks":7}'])("keeps a copy of the damaged text %s", (text) => {
    const phone = device({ [KEY]: text });
    expect(phone.open(chart).progress.undo).toEqual([]);
    expect([phone.items.get(KEY.replace(":", ":damaged:")), ...phone.troubles]).toEqual([text, "damaged"]);
  });

  it("plays to the end whatever any field has turned into", () => {
    const migrated = device(VERSION_1);
    migrated.load(chart).saves.player();
    const stored = Object.fromEntries(migrated.items);
    const keys = fc.constantFrom(...Object.keys(stored));
    const property = fc.property(keys, fc.nat(), fc.jsonValue({ maxDepth: 3 }), (key, place, junk) => {
      const fields = JSON.parse(stored[key]);
      fields[Object.keys(fields)[place % Object.keys(fields).length]] = junk;
      const { saves, catalog, open } = device({ ...stored, [key]: JSON.stringify(fields) }).load(chart);
      const session = open();
      session.undo();
      solve(session);
      expect(session.progress.solved).toBe(true);
      expect(playTimesCsv(catalog, saves)).toContain("nurikabe,pack");
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });

  it("keeps the marks when only their history is damaged", () => {
    const text = VERSION_1[KEY].replace("[[[0,1,", "[[[9,1,");
    const { progress } = device({ [KEY]: text }).open(chart);
    expect([progress.marks[0], progress.undo]).toEqual([".#.?", []]);
  });

  it.each([
    ["full", "QuotaExceededError", ["setItem"]],
    ["blocked", "SecurityError", ["setItem", "getItem", "removeItem", "key"]],
  ])("lasts as long as the page when storage is %s", (trouble, name, methods) => {
    const phone = device();
    for (const method of methods) {
      phone.storage[method] = () => {
        throw new DOMException("Refused", name);
      };
    }
    const { open } = phone.load(chart);
    solve(open());
    expect([open().holdsRecord, ...phone.troubles]).toEqual([true, trouble]);
  });

  it("sets progress aside when the clues change, and finds it again when they change back", () => {
    const phone = device();
    phone.open(chart).mark(MOVE);
    const { saves, entry, open } = phone.load({ ...chart, clues: chart.clues.slice(1) });
    expect(saves.hasOnlyOutdatedProgress(entry)).toBe(true);
    expect(open().progress.marks[0]).toBe("??.?");
    expect(saves.hasOnlyOutdatedProgress(entry)).toBe(false);
    expect(phone.open(chart).progress.marks[0]).toBe(".#.?");
  });
});

describe("play times", () => {
  it("has a row for each finish and each open attempt, with formulas and commas kept as text", () => {
    const phone = device();
    const odd = { ...chart, id: '=1,"2"', difficulty: { grade: "easy", score: 4 } };
    const { saves, catalog, open } = phone.load(odd, exampleChart("pairs"));
    saves.changeSettings({ name: "-Ada" });
    const session = open();
    phone.time += 61_250;
    solve(session);
    session.restart();
    saves.changeSettings({ name: "" });
    session.noteWatched();
    const tag = saves.player().slice(-4);
    expect(playTimesCsv(catalog, saves).split("\r\n")).toEqual([
      "id,pack,family,width,height,grade,score,player,solved,seconds,hints,watched,attempt,record,date,fingerprint",
      `"'=1,""2""",pack,nurikabe,4,4,easy,4,'-Ada,true,61.3,0,false,first,true,1970-01-01T00:17:41.250Z,${fingerprintOf(chart)}`,
      `"'=1,""2""",pack,nurikabe,4,4,easy,4,Anonymous ${tag},false,0.0,0,true,practice,false,1970-01-01T00:17:41.250Z,${fingerprintOf(chart)}`,
      "",
    ]);
  });
});
