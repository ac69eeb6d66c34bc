import { describe, expect, it } from "vitest";
import { cellsOf, exampleChart } from "../player/support.js";
import { visit } from "./support/player.js";

const [nurikabe, pairs, sashikabe] = ["nurikabe", "pairs", "sashikabe"].map(exampleChart);

async function markByKeys(player, cells, key) {
  for (const cell of cells) await player.keys(...(await player.routeTo(cell)).map((way) => `Arrow${way}`), key);
}

async function markByPad(player, cells, button) {
  for (const cell of cells) await player.pad(...(await player.routeTo(cell)), button);
}

describe("by pointer", () => {
  it("solves Island Sea, where a tap cycles and the buttons mark the selected cell", async () => {
    const player = await visit("chart/test/nurikabe");
    const cell = { row: 0, col: 1 };
    for (const row of [".#.?", "...?", ".?.?"]) {
      await player.tap(cell);
      expect((await player.marks())[0]).toBe(row);
    }
    await player.cell({ row: 0, col: 2 }).dragTo(player.cell({ row: 1, col: 2 }));
    expect((await player.marks())[1]).toBe("??.?");
    await player.page.getByRole("switch").check();
    await player.tap({ row: 0, col: 3 });
    for (const [name, row] of [
      ["Island", ".?.."],
      ["Sea", ".?.#"],
      ["Erase", ".?.?"],
    ]) {
      await player.button(name).click();
      expect((await player.marks())[0]).toBe(row);
    }
    await player.page.getByRole("switch").uncheck();
    expect(await player.page.getByRole("timer").count()).toBe(0);
    await player.tap(...cellsOf(nurikabe, "#"));
    await player.sees(/Solved, a record\s+Time\s+\d+:\d\d\s+Hints\s+0/);
  });

  it.each([
    ["pairs", "River", "Land"],
    ["sashikabe", "Wall", "Island"],
  ])("solves %s with its tools", async (family, sea, land) => {
    const chart = exampleChart(family);
    const player = await visit(`chart/test/${chart.id}`);
    await player.button(sea).click();
    await player.tap(...cellsOf(chart, "#"));
    expect(await player.text()).not.toMatch("Solved");
    await player.button(land).click();
    await player.tap(...cellsOf(chart, "."));
    await player.sees("Solved, a record");
  });

  it("makes a drag one move, and a drag cancelled by Escape none", async () => {
    const player = await visit("chart/test/sashikabe");
    const drag = async (row) => {
      await player.hover({ row, col: 0 });
      await player.page.mouse.down();
      await player.hover({ row, col: 3 });
      expect((await player.marks())[row]).toBe("####");
    };
    await drag(0);
    await player.page.mouse.up();
    await drag(2);
    await player.keys("Escape");
    await player.page.mouse.up();
    expect(await player.marks()).toEqual(["####", ".??.", "????", ".???"]);
    await player.button("Undo").click();
    expect((await player.marks())[0]).toBe("????");
  });
});

describe("by keyboard", () => {
  it("solves Island Sea", async () => {
    const player = await visit("chart/test/nurikabe");
    await player.keys("ArrowRight", ".");
    expect(await player.focused()).toBe("Row 1, column 2, island, mistake");
    await player.keys("Backspace");
    expect(await player.focused()).toBe("Row 1, column 2, empty");
    await player.keys("b");
    await markByKeys(player, cellsOf(nurikabe, "#").slice(1), "X");
    await player.sees("Solved");
  });

  it("solves Pairs", async () => {
    const player = await visit("chart/test/pairs");
    await player.keys("ArrowRight", "Space", "x");
    expect(await player.focused()).toBe("Row 1, column 2, empty");
    await player.keys("z");
    expect(await player.focused()).toBe("Row 1, column 2, river");
    await markByKeys(player, cellsOf(pairs, "."), "Enter");
    await markByKeys(player, cellsOf(pairs, "#"), "Space");
    await player.sees("Solved");
    await player.keys("Escape");
    await player.sees("1 of 2 solved");
  });

  it("asks before any way back gives up a first attempt at Pairs", async () => {
    const player = await visit("chart/test/pairs");
    const ways = [() => player.keys("Escape"), () => player.pad("B"), () => player.link("Back to the atlas").click()];
    for (const goBack of ways) {
      await goBack();
      await player.sees("Give up the first try?", "dialog");
      await player.keys("Enter");
      await player.sees("First try", ".standing");
    }
    await player.keys("Escape");
    await player.button("Leave").click();
    await player.sees("0 of 2 solved");
  });

  it("solves Sashikabe, after a restart that asks first", async () => {
    const player = await visit("chart/test/sashikabe");
    await player.keys("Enter", "e", "Space", "z", "z", "y", "r");
    await player.sees("Restart this chart?", "dialog");
    await player.keys("Escape");
    expect((await player.marks())[0]).toBe("#???");
    await player.keys("r", "Tab", "Enter");
    expect((await player.marks())[0]).toBe("????");
    await player.keys("w");
    await markByKeys(player, cellsOf(sashikabe, "."), "Space");
    await player.keys("b");
    await markByKeys(player, cellsOf(sashikabe, "#"), "Enter");
    await player.sees("Solved, a record");
  });
});

describe("by gamepad", () => {
  it("opens and solves Pairs", async () => {
    const player = await visit("atlas/pairs");
    await player.pad("Down", "A");
    await player.sees("First try");
    await player.pad("Right", "X", "Y");
    expect(await player.focused()).toBe("Row 1, column 2, empty");
    await player.pad("LB", "Start");
    expect(await player.focused()).toMatch("River");
    await player.pad("Down", "A", "Start", "Back");
    expect(await player.button("Land").getAttribute("aria-pressed")).toBe("true");
    await player.sees("A worked example", "dialog");
    await player.pad("B");
    expect(await player.focused()).toMatch("Row 1, column 2, land");
    await markByPad(player, cellsOf(pairs, "#"), "A");
    await markByPad(player, cellsOf(pairs, "."), "X");
    await player.sees("Solved, a record");
    await player.pad("B");
    await player.sees("1 of 2 solved");
  });

  it("plays Sashikabe", async () => {
    const player = await visit("chart/test/sashikabe");
    await player.pad("A", "Right", "X", "A", "LB", "LB", "RB");
    expect((await player.marks())[0]).toBe("#???");
    await player.pad("RB", "Right", "Right", "Right");
    expect(await player.focused()).not.toMatch("Row");
    await player.pad("Y");
    expect(await player.focused()).toBe("Row 1, column 4, empty");
    await player.pad("Start");
    await player.sees("Settings", "dialog");
    await player.pad("B");
    expect([await player.page.locator("dialog[open]").count(), (await player.marks())[0]]).toEqual([0, "#.??"]);
  });

  it("moves by the left stick, and ignores a pad without the standard mapping", async () => {
    const player = await visit("chart/test/pairs");
    await player.pad([0.9, 0.2], [0.2, 0.1], [1, 0], [0, 0.8], [0.1, -1]);
    expect(await player.focused()).toBe("Row 1, column 3, empty");
    player.padMapping = "";
    await player.pad("A", "Down", [-1, 0], "B");
    expect(await player.focused()).toBe("Row 1, column 3, empty");
  });

  it("does nothing in Island Sea", async () => {
    const player = await visit("chart/test/nurikabe");
    await player.pad("Right", "A", "B");
    expect(await player.focused()).toBe("Row 1, column 1, clue 1");
  });
});
