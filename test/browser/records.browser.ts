import { parse } from "csv-parse/sync";
import { describe, expect, inject, it } from "vitest";
import { fingerprintOf } from "../../src/index.js";
import { cellsOf, exampleChart } from "../player/support.js";
import RELEASE_1 from "../release/storage.json";
import { visit } from "./support/player.js";
import { fillStorage } from "./support/storage.js";

const [nurikabe, pairs] = ["nurikabe", "pairs"].map(exampleChart);
const SEA = cellsOf(nurikabe, "#");

async function playTimes(player) {
  await player.button("Settings").click();
  const rows = parse(await player.download("Play times (CSV)"), { columns: true });
  await player.keys("Escape");
  return rows;
}

async function rename(player, name) {
  await player.button("Settings").click();
  await player.page.getByLabel("Your name, for records").clear();
  await player.page.keyboard.type(name);
  await player.keys("Escape");
}

async function handOver(player) {
  await player.button("Settings").click();
  await player.button("New player").press("Enter");
  await player.button("Clear progress").press("Enter");
}

describe("with storage full", () => {
  it("makes room for a record from undo histories", async () => {
    const player = await visit("chart/test/sashikabe");
    await player.keys(..."b w b w b w b w b w b w b w b w b w b w b".split(" ").flatMap((tool) => [tool, "Enter"]));
    await player.follow("chart/test/nurikabe");
    await player.sees("Island Sea");
    await player.page.evaluate(fillStorage);
    await player.tap(...SEA);
    await player.page.reload();
    await player.sees("Solved, a record");
    expect(await player.stored("progress:test/sashikabe")).toMatchObject([{ marks: { 0: "#???" }, undo: [] }]);
  });

  it("offers a record that does not fit as a file, and stores it when room returns", async () => {
    const player = await visit("atlas");
    await player.page.evaluate(fillStorage);
    await player.follow("chart/test/nurikabe");
    await player.tap(...SEA);
    await player.sees(/storage is full.*could not store this finish/s);
    expect(JSON.parse(await player.download("Save records")).charts).toMatchObject([{ id: "nurikabe" }]);
    expect(await player.stored("finishes")).toEqual([]);
    await player.page.evaluate(() => localStorage.removeItem("filler"));
    await expect.poll(() => player.text()).not.toMatch(/storage is full|could not store/);
    await player.page.reload();
    await player.sees("Solved, a record");
  });
});

describe("in two tabs", () => {
  it("puts back a finish that the other tab overwrote", async () => {
    const player = await visit("chart/test/nurikabe");
    const other = await player.openTab("records/nurikabe");
    await player.tap(...SEA);
    await other.sees("Anonymous", ".charts");
    // As a tab does that finished at the same moment, before it heard of this finish.
    await other.page.evaluate(() => {
      const finish = { name: "Bo", ms: 1, hints: 0, watched: false, practice: false, at: 1 };
      const key = Object.keys(localStorage).find((name) => name.includes("finishes"));
      localStorage[key] = JSON.stringify({ version: 1, attempts: [finish] });
    });
    await expect.poll(() => other.stored("finishes")).toMatchObject([{ attempts: [{ name: "Bo" }, { name: "" }] }]);
  });

  it("hands every tab over to a new player, and keeps the last one's attempt under their name", async () => {
    const player = await visit("chart/test/nurikabe");
    await rename(player, "Ada");
    await player.tap(...SEA.slice(1));
    await rename(player, "Bo");
    const other = await player.openTab("atlas/pairs");
    await handOver(other);
    await player.sees("0 of 4 solved");
    expect(await player.stored("progress")).toEqual([]);
    const row = { id: "nurikabe", player: "Ada", solved: "false", fingerprint: fingerprintOf(nurikabe) };
    expect(await playTimes(other)).toMatchObject([row]);
  });

  it("lets a first attempt at Pairs go on when the chart is opened again", async () => {
    const player = await visit("chart/test/pairs");
    await player.tap(...cellsOf(pairs, "#"));
    const other = await player.openTab("chart/test/pairs");
    await other.sees(/Practice.*A move here makes it practice/s);
    await other.follow("atlas/pairs");
    await other.sees("In progress");
    await player.button("Land").click();
    await player.tap(...cellsOf(pairs, "."));
    await player.sees("Solved, a record");
  });
});

it("saves no part of a name that it rejects", async () => {
  const player = await visit("atlas");
  await rename(player, "Ada");
  await rename(player, "Jo (QA)");
  expect(await player.stored("settings")).toMatchObject([{ name: "Ada" }]);
});

it("lets a player put a name to records that have none, and makes a second try under it practice", async () => {
  const player = await visit("chart/test/nurikabe");
  await player.tap(...SEA);
  await handOver(player);
  await player.follow("new/sea-easy/two/nurikabe.3x1.0-2");
  await player.tap({ row: 0, col: 2 });
  await player.link("Records").click();
  await player.sees(/Anonymous \w{4}.*Anonymous \w{4}/s, ".players");
  await player.page.getByLabel("Your name, for these records").pressSequentially("Ada");
  await player.keys("Enter");
  await player.sees("Ada", ".players");
  await player.button("This is me").click();
  await player.button("Claim").press("Enter");
  await player.sees(/Time\s+1\s+Ada\s+2\s+2\s+\d:\d\d\s*$/, ".players");

  await handOver(player);
  await player.follow("chart/test/nurikabe");
  await player.tap(...SEA);
  await player.page.locator(".finish input").fill("Ada");
  await player.sees(/tried these clues before.*Ada holds it/s, ".finish");
});

it("shares a hall of records between two profiles", async () => {
  const [ada, bo] = [await visit("chart/test/nurikabe"), await visit("records/nurikabe")];
  await bo.sees("No records yet");
  await ada.tap(...SEA);
  await ada.page.getByLabel("Name on the record").fill("Ada O'Neil");
  await ada.link("Records").click();
  const file = await ada.download("Save records");
  await bo.merge(file.replace("Ada", "<img src=x>"));
  await bo.sees(/No records yet.*Nothing was merged.*bad name/s);
  await bo.merge(Buffer.from(`\ufeff${file}`, "utf16le"));
  await bo.sees(/Players.*1\s+Ada O'Neil\s+1\s+1\s+\d+:\d\d.*Charts.*No\. 1\s+Ada O'Neil.*Added 1 finish\./s);
  const stored = await bo.stored("");
  await bo.merge(file);
  await bo.sees("Nothing in it is new");
  expect(await bo.stored("")).toEqual(stored);

  await bo.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].replace("Ada", "<img src=x>");
  });
  await bo.page.reload();
  await bo.sees("<img src=x> O'Neil", ".players");
});

it("opens whole the play that version 1.0 saved, by its links", async () => {
  const player = await visit("atlas", { pageUrl: inject("otherPageUrl") });
  await player.page.evaluate((items) => Object.assign(localStorage, items) && undefined, RELEASE_1);
  await player.page.reload();
  for (const [key, text] of Object.entries(RELEASE_1).filter(([name]) => name.includes("progress"))) {
    const [pack, id] = key.split(":")[2].split("/");
    const { marks, solved, undo } = JSON.parse(text);
    await player.follow(pack === "fresh" ? `new/${id.replace(".", "/")}` : `chart/${pack}/${id}`);
    await expect.poll(() => player.marks()).toEqual(solved ? marks.map((row) => row.replaceAll("?", ".")) : marks);
    if (solved) continue;
    await player.keys("Control+z");
    const [[row, col, before]] = undo.at(-1);
    expect((await player.marks())[row][col]).toBe(before);
  }
  await player.follow("records/nurikabe");
  await player.sees(/1\s+Ada O'Neil\s+1\s+1/, ".players");
  expect(await player.text(".banners")).toBe("");
});
