import { afterAll, expect, inject, it, onTestFinished } from "vitest";
import { cellsOf, exampleChart } from "../player/support.js";
import RELEASE_1 from "../release/storage.json";
import { scratch } from "../support/cli.js";
import { launchFirefox } from "./support/browsers.js";
import { fillStorage } from "./support/storage.js";

const [nurikabe, pairs, sashikabe] = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);
const SEA = cellsOf(nurikabe, "#");

const browser = await launchFirefox();
afterAll(() => browser.close());

/** A new profile. The test fails on any page error, and on any request. */
async function newProfile() {
  const [context, faults] = [await browser.createBrowserContext(), []];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return async function openTab(link, pageUrl = inject("pageUrl")) {
    const page = await context.newPage();
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(`${pageUrl}#/${link}`);
    return tabOf(page);
  };
}

function tabOf(page) {
  const cell = ({ row, col }) => `[role=gridcell][aria-label^="Row ${row + 1}, column ${col + 1},"]`;
  const press = async (name) => {
    const named = `::-p-xpath((//button|//a|//label)[@aria-label="${name}" or .="${name}" or span="${name}"])`;
    await page.waitForSelector(named);
    await (await page.$$(named)).at(-1).click();
  };
  return {
    ...{ page, press, cell },
    follow: (link) => page.evaluate((hash) => location.assign(hash), `#/${link}`),
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count as seen
    sees: (text) => expect.poll(() => page.$eval("body", ({ innerText }) => innerText)).toMatch(text),
    seaCount: () => page.$$eval("main [data-mark=sea]", (cells) => cells.length),
    async tap(cells) {
      for (const one of cells) await page.click(cell(one));
    },
    async download(name) {
      await page.evaluate(() => {
        URL.createObjectURL = (file) => {
          window.saved = file;
          return "blob:";
        };
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press(name);
      return page.evaluate(() => saved.text());
    },
  };
}

it("solves the three games, by pointer and by keyboard, and undoes after a reload", async () => {
  const tab = await (await newProfile())("chart/test/nurikabe");
  await tab.tap(SEA.slice(0, 2));
  await tab.page.reload();
  await tab.press("Undo");
  expect(await tab.seaCount()).toBe(1);
  await tab.tap(SEA.slice(1));
  await tab.sees("Solved, a record");

  await tab.follow("chart/test/pairs");
  await tab.sees("Pairs Nurikabe");
  await tab.page.keyboard.press("Escape");
  await tab.press("Cancel");
  await tab.tap(cellsOf(pairs, "#"));
  await tab.press("Land");
  await tab.tap(cellsOf(pairs, "."));
  await tab.sees("Solved, a record");

  await tab.follow("chart/test/sashikabe");
  await tab.sees("Sashikabe");
  for (const one of [...cellsOf(sashikabe, "#"), ...cellsOf(sashikabe, ".")]) {
    await tab.page.focus(tab.cell(one));
    for (const key of [one.mark === "#" ? "b" : "w", "Enter"]) await tab.page.keyboard.press(key);
  }
  await tab.sees("Solved, a record");
});

it("makes a new puzzle, hints, watches, plays music, and zooms on a small screen", async () => {
  const tab = await (await newProfile())("new/island-sea-easy/firefox");
  await tab.press("Hint");
  await tab.sees(/Aided.*r\dc\d/s);
  await tab.press("Watch");
  await tab.sees(/2 \/ \d+/);
  await tab.press("Settings");
  await tab.press("Music");
  await tab.page.setViewport({ width: 360, height: 560 });
  await tab.follow("chart/test/large");
  await tab.sees("Zoom");
  await tab.press("Zoom");
  await tab.sees("Drag paints");
  await tab.tap([{ row: 15, col: 15 }]);
  expect(await tab.seaCount()).toBe(1);
});

it("keeps a record through full storage, shares it, and hands two tabs over to a new player", async () => {
  const openTab = await newProfile();
  const ada = await openTab("chart/test/nurikabe");
  await ada.page.evaluate(fillStorage);
  await ada.tap(SEA);
  await ada.sees("could not store this finish");
  await ada.page.type(".finish input", "Ada");
  const path = scratch({ "records.json": await ada.download("Save records") });
  await ada.page.evaluate(() => localStorage.removeItem("filler"));
  await ada.sees(/^(?!.*could not store)/s);

  const second = await openTab("atlas/nurikabe");
  await second.sees("1 of 4 solved");
  for (const name of ["Settings", "New player"]) await second.press(name);
  await second.page.focus("dialog .primary");
  await second.page.keyboard.press("Enter");
  await ada.sees("0 of 4 solved");
  await second.press("Settings");
  expect(await second.download("Play times (CSV)")).toMatch(/\nnurikabe,.*,Ada,true,/);

  const bo = await (await newProfile())("records/nurikabe");
  await (await bo.page.$("input[type=file]")).uploadFile(path("records.json"));
  await bo.sees(/Players.*Ada.*Added 1 finish/s);
});

it("opens the play that version 1.0 saved", async () => {
  const tab = await (await newProfile())("atlas", inject("otherPageUrl"));
  await tab.page.evaluate((items) => Object.assign(localStorage, items) && undefined, RELEASE_1);
  await tab.follow("new/island-sea-easy/kept");
  await tab.sees("Easy · kept");
  expect(await tab.seaCount()).toBe(2);
  await tab.follow("records/nurikabe");
  await tab.sees("Ada O'Neil");
});
