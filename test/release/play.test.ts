// Saved play and a records file, as earlier releases wrote them. Never edit those files: players hold the like.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/player/logic/catalog.js";
import { hallOf } from "../../src/player/logic/hall.js";
import { mergeRecords, mergerText, recordsText } from "../../src/player/logic/records-file.js";
import { Session } from "../../src/player/logic/session.js";
import { device } from "../player/support.js";
import STORAGE from "./storage.json";
import STORAGE_WITH_HALL from "./storage-with-hall.json";
import PACK from "./stored/first.pack.json";

const RECORDS = readFileSync(new URL("records.json", import.meta.url), "utf8");
/** What that release showed, but that two unnamed players solved `reef`. */
const HALL = ["first-nurikabe-002 Ada 40000 1", "island-sea-graded-easy.monday  61000 1", "reef  7000 2"];

function open(phone) {
  const { saves } = phone.load(PACK.charts[0]);
  const catalog = new Catalog([PACK], saves);
  const hall = () => hallOf(catalog.listed(), saves);
  const line = ({ entry, record, solvers }) => [entry.chartId, record.name, record.ms, solvers].join(" ");
  const merge = (text) => mergerText(mergeRecords(text, catalog, saves));
  return { phone, saves, catalog, hall, merge, records: () => hall().records.map(line).sort() };
}

describe.each([STORAGE, STORAGE_WITH_HALL])("saved play %#", (storage) => {
  it.each(Object.keys(storage))("opens %s whole, even with no room to spare", (key) => {
    const [, kind, place = ""] = key.split(":");
    const { version, pack, pages, ...fields } = JSON.parse(storage[key]);
    const charts = pack?.charts.map(({ solution, shelf, fingerprint, difficulty: { grade, score }, ...chart }) => {
      const { id, title, family, width, height, clues } = chart;
      return { id, title, family, width, height, clues, difficulty: { grade, score } };
    });
    for (const isFull of [false, true]) {
      const phone = device(storage);
      if (isFull) phone.fill();
      const { saves, catalog } = open(phone);
      const entry = catalog.find(...place.split("/"));
      const read = {
        settings: () => saves.settings(),
        turn: () => ({ began: saves.turn() }),
        progress: () => saves.progress(entry),
        results: () => ({ finishes: saves.finishes.read(entry.fingerprint) }),
        unfinished: () => ({ attempts: saves.left.read(entry.fingerprint) }),
        fresh: () => ({ charts: catalog.fresh().map(({ chart }) => chart) }),
      };
      // Full storage gives up undo histories.
      const { undo, redo, ...rest } = fields;
      expect(read[kind]()).toMatchObject(charts ? { charts } : isFull ? rest : fields);
      expect([...phone.troubles]).toEqual(isFull ? ["full"] : []);
    }
  });

  it("is copied once, and stays for the pages that wrote it", () => {
    const { phone } = open(device(storage));
    const items = Object.fromEntries(phone.items);
    open(phone);
    expect(Object.fromEntries(phone.items)).toEqual(items);
    expect(items).toMatchObject(storage);
  });
});

it("plays on, and a link with only a seed opens the chart that was made of it", () => {
  const { saves, catalog } = open(device(STORAGE));
  const session = new Session(catalog.find("first", "first-pairs-002"), saves, Date.now);
  session.redo();
  expect(session.progress.marks[1]).toBe("##???");
  expect(saves.progress(catalog.openFresh("island-sea-easy.kept")).marks[0]).toBe("##?????");
});

it("keeps the hall, and gives a name only to the finish of whoever is playing", () => {
  const { saves, records } = open(device(STORAGE_WITH_HALL));
  expect(records()).toEqual(HALL);
  saves.changeSettings({ name: "Cy" });
  saves.claim();
  expect(records()).toEqual(HALL.map((line) => line.replace("monday ", "monday Cy")));
});

describe("a records file", () => {
  it("opens whole, with the record of a new puzzle whose clues it lacks, and is passed on whole", () => {
    const [here, there] = [open(device()), open(device())];
    expect(here.merge(RECORDS)).toBe("Added 4 finishes and 1 new puzzle.");
    expect([here.merge(RECORDS), open(here.phone).records()]).toEqual(["Nothing in it is new.", HALL]);
    there.merge(recordsText(here.catalog, here.saves));
    expect(there.records()).toEqual(HALL);
  });

  it("adds nothing to the browser that wrote it, which can then supply the clues", () => {
    const [writer, other] = [open(device(STORAGE_WITH_HALL)), open(device())];
    expect(writer.merge(RECORDS)).toBe("Nothing in it is new.");
    other.merge(RECORDS);
    other.merge(recordsText(writer.catalog, writer.saves));
    expect([other.catalog.fresh().length, other.records()]).toEqual([1, HALL]);
  });

  it("keeps its unnamed players apart from those of another file", () => {
    const here = open(device());
    here.merge(RECORDS);
    const count = here.hall().players.length;
    here.merge(RECORDS.replaceAll('"at": 17', '"at": 18'));
    expect(here.hall().players).toHaveLength(2 * count - 1);
  });
});
