// The main jobs of both pages in WebKit, and records that pass through all three browsers.
import { expect, inject, it, onTestFinished } from "vitest";
import { cellsOf, exampleChart } from "../player/support.js";
import RELEASE_1 from "../release/storage.json";
import { scratch } from "../support/cli.js";
import { launch } from "./support/browsers.js";
import { visit } from "./support/player.js";
import { fillStorage } from "./support/storage.js";
import { webkit } from "./support/webkit.js";

const [nurikabe, pairs, sashikabe] = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);
const SEA = cellsOf(nurikabe, "#");

it("solves the three games, and undoes after a reload", async () => {
  await webkit.open(inject("pageUrl"));
  await webkit.follow("chart/test/nurikabe");
  await webkit.tap(...SEA.slice(0, 2));
  await webkit.reload();
  await webkit.press("Undo");
  expect(await webkit.count("main [data-mark=sea]")).toBe(1);
  await webkit.tap(...SEA.slice(1));
  await webkit.sees("Solved, a record");

  for (const [chart, title, pickLand] of [
    [pairs, "Pairs Nurikabe", () => webkit.press("Land")],
    [sashikabe, "Sashikabe", () => webkit.keys("w")],
  ]) {
    await webkit.follow(`chart/test/${chart.id}`);
    await webkit.sees(title, ".titles");
    await webkit.tap(...cellsOf(chart, "#"));
    await pickLand();
    await webkit.tap(...cellsOf(chart, "."));
    await webkit.sees("Solved, a record");
  }
});

it("opens an earlier release's play, makes a new puzzle, hints and watches", async () => {
  await webkit.open(inject("otherPageUrl"), RELEASE_1);
  await webkit.follow("new/island-sea-easy/kept");
  await webkit.sees("Easy · kept");
  expect(await webkit.count("main [data-mark=sea]")).toBe(2);
  await webkit.follow("new/island-sea-graded-easy/webkit");
  await webkit.sees("Easy · webkit");
  await webkit.press("Hint");
  await webkit.sees("Aided");
  await webkit.press("Watch");
  await webkit.sees(/1 \/ \d+/);
});

it("keeps a record through full storage", async () => {
  await webkit.open(inject("pageUrl"));
  await webkit.run(fillStorage);
  await webkit.follow("chart/test/nurikabe");
  await webkit.tap(...SEA);
  await webkit.sees("could not store this finish");
  await webkit.run(() => localStorage.removeItem("filler"));
  await webkit.sees(/^(?!.*could not store)/s);
  await webkit.reload();
  await webkit.sees("Solved, a record");
});

it("sets a chart in the editor, keeps it through a reload, and exports it", async () => {
  await webkit.open(inject("editorUrl"));
  await webkit.tap({ row: 0, col: 0 });
  await webkit.keys("3");
  await webkit.tap({ row: 0, col: 1 });
  await webkit.keys("2");
  await webkit.reload();
  await webkit.sees("No ending", ".verdict h2");
  await webkit.press("Export");
  expect(JSON.parse(await webkit.download("Download")).charts[0].clues).toMatchObject([{ value: 3 }, { value: 2 }]);
});

it("passes records of new puzzles from Firefox through WebKit to Chromium", async () => {
  const firefox = await launch("firefox");
  onTestFinished(() => firefox.close());
  const ada = await visit("new/sea-easy/ada/nurikabe.3x1.0-1", { browser: firefox });
  await ada.tap({ row: 0, col: 1 }, { row: 0, col: 2 });
  await ada.page.getByLabel("Name on the record").fill("Ada");
  await ada.link("Records").click();
  const path = scratch({ "ada.json": await ada.download("Save records") });

  await webkit.open(inject("otherPageUrl"));
  await webkit.follow("new/sea-easy/bo/nurikabe.3x1.0-2");
  await webkit.tap({ row: 0, col: 2 });
  await webkit.find(".finish input").sendKeys("Bo");
  await webkit.press("Records");
  await webkit.find("input[type=file]").sendKeys(path("ada.json"));
  await webkit.sees("Added 1 finish and 1 new puzzle.");

  const cy = await visit("records/nurikabe");
  await cy.merge(await webkit.download("Save records"));
  await cy.sees("Added 2 finishes and 2 new puzzles.");
  for (const line of [/Easy · ada\s+Ada/, /Easy · bo\s+Bo/]) await cy.sees(line, ".charts");
  await cy.link("Easy · ada").click();
  await cy.sees(/graded easy.*First try/s);
});
