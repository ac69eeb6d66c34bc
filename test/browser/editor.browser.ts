import { expect, it, vi } from "vitest";
import { describeFamily, puzzleToRows } from "../../src/index.js";
import { exampleChart } from "../player/support.js";
import { FAMILY_IDS } from "../support/families.js";
import { IS_CHROMIUM } from "./support/browsers.js";
import { skerry, visitEditor } from "./support/setter.js";
import { fillStorage } from "./support/storage.js";

// Each test is a long sitting. The limit only catches a hang.
vi.setConfig({ testTimeout: 180_000 });

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const AMBIGUOUS = JSON.stringify({ id: "two", family: "nurikabe", rows: ["2 .", ". ."] });

function keysFor(clue) {
  return `${clue.value ?? { up: "w", left: "a", down: "s", right: "d" }[clue.direction] ?? "o"}`;
}

it("sets a chart of each family from an empty board, and exports a pack that verify accepts", async () => {
  const setter = await visitEditor();
  const charts = FAMILY_IDS.map(exampleChart);
  for (const [index, { family, width, height, clues, solution }] of charts.entries()) {
    await setter.button(index === 0 ? "Board" : "New chart").click();
    await setter.choose({ Family: family, Width: width, Height: height });
    await setter.button(index === 0 ? "Apply" : "Start").click();
    await setter.isTold("An empty board");
    for (const clue of clues) await setter.put(clue.row, clue.col, keysFor(clue));
    await setter.isTold(/^Unique · /);
    expect(await setter.marks()).toEqual(solution);
  }
  await setter.button("chart-3").click();
  await setter.page.keyboard.insertText("<img src=x> & co");
  await setter.keys("Enter");
  await setter.sees("<img src=x> & co", "h1");
  await setter.button("Export").click();
  const text = await setter.download();
  expect(JSON.parse(text).charts.map(puzzleToRows)).toEqual(
    FAMILY_IDS.map((id) => describeFamily(id).game.example.rows),
  );
  expect(JSON.parse(text).charts[2]).toMatchObject({ title: "<img src=x> & co", solution: charts[2].solution });
  const verdicts = JSON.parse(skerry(["verify", "-", "--format", "json"], text)).charts;
  expect(verdicts.map(({ ok }) => ok)).toEqual([true, true, true]);
});

it.runIf(IS_CHROMIUM)(
  "on a phone, shades an open draft, marks a conflict, and finishes round a locked clue",
  async () => {
    const setter = await visitEditor(PHONE);
    const tapIn = async (row, col, ...keys) => {
      await setter.cell({ row, col }).tap();
      for (const key of keys) await setter.button(key).tap();
    };
    await tapIn(0, 0, "1", "Lock", "2");
    await setter.sees("r1c1 is locked", ".verdict");
    await setter.isTold("At least 1,000 endings");
    expect((await setter.marks()).slice(0, 2)).toEqual([".#?????", "#??????"]);
    await tapIn(5, 5, "4");
    await tapIn(0, 1, "3");
    await setter.isTold("No ending");
    expect(await setter.clues()).toEqual([
      "Row 1, column 1, clue 1, locked, mistake",
      "Row 1, column 2, clue 3, mistake",
      "Row 6, column 6, clue 4",
    ]);
    expect(
      await setter.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([360, 640]);

    await setter.button("Finish").tap();
    await setter.choose({ Keep: "all" });
    await setter.button("Finish it").tap();
    await setter.sees("Your draft is as it was.", "dialog");
    await setter.choose({ Keep: "locked", Grade: "easy" });
    await setter.button("Finish it").press("Enter");
    await setter.isTold("Unique · Easy");
    expect((await setter.clues())[0]).toBe("Row 1, column 1, clue 1, locked");
    await setter.button("Undo").tap();
    expect(await setter.clues()).toHaveLength(3);
  },
);

it("opens what is pasted, flips endings, applies a suggestion, steps and test-plays", async () => {
  const setter = await visitEditor();
  await setter.paste(AMBIGUOUS);
  await setter.isTold("2 endings");
  await setter.paste("2 . .\n. . 1");
  await setter.sees("The family is ambiguous", "dialog .fault");
  await setter.keys("Escape", "e");
  const first = await setter.marks();
  await setter.keys("e");
  expect([first.join("/"), (await setter.marks()).join("/")].sort()).toEqual([".#/.#", "../##"]);

  await setter.button("Suggest").click();
  await setter.page.getByRole("button", { name: /^Change the 2 at r1c1 to 1 Unique/ }).click();
  await setter.isTold(/^Unique/);
  await setter.button("Steps").click();
  await setter.button("Next step").click();
  await setter.sees("r1c1", ".message");
  await setter.keys("Escape");
  await setter.button("Play").click();
  expect(await setter.marks()).toEqual([".?", "??"]);
  await setter.keys("ArrowRight", " ", "ArrowDown", " ", "ArrowLeft", " ");
  await setter.sees("Solved.", ".message");
  await setter.page.evaluate(() => history.back());
  await setter.isTold(/^Unique/);
});

it("stays at the setter's service while a hard draft is analysed or finished, and can cancel both", async () => {
  const setter = await visitEditor();
  await setter.button("Board").click();
  await setter.choose({ Width: 30, Height: 30 });
  await setter.button("Apply").click();
  await setter.put(3, 3, "9");
  await setter.button("Finish").click();
  await setter.choose({ Grade: "expert" });
  await setter.button("Finish it").click();
  await setter.sees("Searching", "dialog");
  // One each for the analysis, the list of charts and the search.
  await expect.poll(() => setter.page.workers()).toHaveLength(3);
  await setter.button("Cancel").click();
  await expect.poll(() => setter.page.workers()).toHaveLength(2);
  await setter.put(3, 4, "9");
  await setter.isTold("No ending");
  expect(await setter.clues()).toHaveLength(2);
});

it("says nothing of the last draft while it thinks, and drops no clue or lock without a word", async () => {
  const setter = await visitEditor();
  await setter.paste(AMBIGUOUS);
  await setter.isTold("2 endings");
  await setter.keys("Alt+3", "e");
  await setter.sees("They differ", ".endings");
  expect(await setter.clues()).toEqual(["Row 1, column 1, clue 2"]);
  const saidAtOnce = await setter.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "1" }));
    return [".verdict h2", ".endings p", ".legend b"].map((selector) => document.querySelector(selector).textContent);
  });
  expect(saidAtOnce).toEqual(["Thinking…", "Looking for endings…", "–"]);

  await setter.put(1, 1, "l");
  await setter.button("Board").click();
  await setter.choose({ Width: 1 });
  await setter.button("Apply").click();
  await setter.sees("no place for 1 lock", "dialog[open]");
  await setter.button("Cancel").click();
  await setter.paste("https://puzz.link/p?nurikabe/2/2/1i");
  await setter.sees("two keeps its own", "dialog[open]");
});

it("keeps work through a reload and full storage in two tabs, and says what a file holds", async () => {
  const setter = await visitEditor();
  await setter.page.evaluate(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await setter.put(0, 0, "2");
  expect(await setter.page.evaluate(() => window.hasAsked)).toBe(true);
  await setter.page.reload();
  await setter.sees("Not saved to a file yet", ".file-state");
  const other = await setter.secondTab();
  await other.put(2, 2, "3");
  await expect.poll(() => setter.clues()).toHaveLength(2);

  await setter.page.evaluate(fillStorage);
  await expect.poll(() => other.page.evaluate(() => "filler" in localStorage)).toBe(true);
  await other.put(6, 6, "1");
  await setter.put(4, 4, "4");
  await setter.sees("storage is full", ".banners");
  expect(JSON.parse(await setter.download()).charts[0].clues).toHaveLength(3);
  await setter.sees("Saved to a file on", ".file-state");
  await setter.page.evaluate(() => localStorage.removeItem("filler"));
  // Whichever tab is second to find room makes the copy.
  const banners = async () => (await Promise.all([setter, other].map((tab) => tab.text(".banners")))).join("");
  await expect.poll(banners).toMatch(/^Another tab changed .* kept, with the id chart-2\.\s*$/);
  await setter.page.reload();
  expect((await setter.clues()).at(-1)).toBe("Row 5, column 5, clue 4");
  await other.page.reload();
  expect((await other.clues()).at(-1)).toBe("Row 7, column 7, clue 1");
});
