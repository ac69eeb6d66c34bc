import { describe, expect, inject, it } from "vitest";
import { solvePuzzle } from "../../src/index.js";
import { puzzleOfCode } from "../../src/player/data/clue-code.js";
import { cellsOf, exampleChart } from "../player/support.js";
import { visit } from "./support/player.js";

const nurikabe = exampleChart("nurikabe");
const NOON = Date.UTC(2030, 0, 1, 12);

/** Opens the page with a clock that moves only when `pass` says so. */
async function visitAtNoon(link) {
  const player = await visit(link, { before: (page) => page.clock.setFixedTime(NOON) });
  let now = NOON;
  const pass = (seconds) => {
    now += 1000 * seconds;
    return player.page.clock.setFixedTime(now);
  };
  return { player, pass };
}

describe("saved play", () => {
  it("undoes after a reload, which makes Pairs practice", async () => {
    const player = await visit("chart/test/pairs");
    await player.tap({ row: 0, col: 1 }, { row: 0, col: 2 });
    await player.sees("First try");
    await player.page.reload();
    expect((await player.marks())[0]).toBe(".##?");
    await player.keys("z");
    expect((await player.marks())[0]).toBe(".#??");
    await player.sees("Practice");
  });

  it("runs the Sashikabe clock through a menu and a reload", async () => {
    const { player, pass } = await visitAtNoon("chart/test/sashikabe");
    await player.button("Settings").click();
    await pass(65);
    await player.sees("1:05", "[role=timer]");
    await player.page.reload();
    await player.sees(/1:05\s+First try/);
  });

  it("keeps a named record through a faster replay, exports both, and hands over to a new player", async () => {
    const { player, pass } = await visitAtNoon("chart/test/nurikabe");
    await pass(90);
    await player.tap(...cellsOf(nurikabe, "#"));
    const name = player.page.getByLabel("Name on the record");
    await name.fill("<b>Ada");
    await player.sees("A name has 2 to 20");
    await name.fill("Ada O'Neil");
    await player.page.reload();
    await player.button("Replay").click();
    await pass(5);
    await player.tap(...cellsOf(nurikabe, "#"));
    await player.sees("Practice sets no record. Ada O'Neil holds it with 1:30.");

    await player.button("Settings").click();
    expect(await player.download("Play times (CSV)")).toMatch(
      /\nnurikabe,.*,90.0,0,false,first,true,.*\r\n.*,5.0,.*practice/,
    );
    await player.button("New player").click();
    await player.button("Clear progress").click();
    await player.sees(/0 of 4 solved[\s\S]*1:30 Ada O'Neil/);
  });

  it("shows a move made in another tab", async () => {
    const player = await visit("chart/test/nurikabe");
    const other = await player.openTab("chart/test/nurikabe");
    await other.tap({ row: 0, col: 1 });
    await expect.poll(async () => (await player.marks())[0]).toBe(".#.?");
  });

  it("plays on when storage is blocked", async () => {
    const block = () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    };
    const player = await visit("chart/test/nurikabe", { before: (page) => page.addInitScript(block) });
    await player.sees("blocks storage");
    await player.tap(...cellsOf(nurikabe, "#"));
    await player.sees("Solved, a record");
  });

  it("asks the browser to keep it, once there is a move to keep", async () => {
    const count = () => {
      window.asked = 0;
      Object.defineProperty(navigator, "storage", { value: { persist: async () => ++asked > 0 } });
    };
    const player = await visit("chart/test/nurikabe", { before: (page) => page.addInitScript(count) });
    expect(await player.page.evaluate(() => asked)).toBe(0);
    await player.keys("ArrowRight", "x", ".");
    expect(await player.page.evaluate(() => asked)).toBe(1);
  });

  it("remembers the switches", async () => {
    const player = await visit("chart/test/nurikabe");
    await player.keys("ArrowRight", ".");
    expect(await player.focused()).toMatch("mistake");
    await player.button("Settings").click();
    for (const label of ["Dark", "Show mistakes", "Sound", "Reduced motion"])
      await player.page.getByLabel(label).click();
    await player.page.reload();
    await player.keys("ArrowDown", "x", "ArrowUp", "ArrowRight");
    expect(await player.focused()).toBe("Row 1, column 2, island");
    const look = await player.page.evaluate(() => ({ ...document.documentElement.dataset }));
    expect(look).toMatchObject({ theme: "dark", still: "false" });
  });
});

describe("help", () => {
  it("shows a closed-off white area of the wrong size, though it has no dots", async () => {
    const player = await visit("chart/test/nurikabe");
    await player.tap(...[0, 1, 2, 3].map((col) => ({ row: 2, col })), { row: 3, col: 3 });
    await player.sees("closed off with 3 cells, but its number is 2");
    expect(await player.page.getByLabel(/Row 4.*mistake/).count()).toBe(3);
  });

  it("hints with a reason and its cells, first mending a wrong sea cell, and sets no record", async () => {
    const player = await visit("chart/test/nurikabe");
    await player.tap({ row: 2, col: 2 });
    await player.button("Hint").click();
    await expect.poll(async () => (await player.marks())[2][2]).toBe(".");
    await player.button("Hint").click();
    await expect.poll(async () => (await player.marks()).join("").split("#").length - 1).toBe(1);
    await player.sees(/\w/, "[data-kind=hint]");
    expect(await player.page.getByLabel("hint: settled").count()).toBeGreaterThan(0);
    const marks = await player.marks();
    await player.tap(...cellsOf(nurikabe, "#").filter(({ row, col }) => marks[row][col] !== "#"));
    await player.sees(/Hints\s+2\s+An aided solve sets no record/);
  });

  it("keeps the cursor inside a hint's ring, and leaves no ring on the finished map", async () => {
    const player = await visit("chart/test/nurikabe");
    const [first, ...others] = cellsOf(nurikabe, "#");
    const hintAt = async (cell) => {
      const told = { text: "Why.", mistake: { message: "What is wrong." } };
      await player.answerWith({ hint: { ...told, cells: [{ ...cell, state: "sea" }], restsOn: nurikabe.clues } });
      await player.button("Hint").click();
      await player.sees("What is wrong. Why.", ".message");
    };
    await hintAt(first);
    const [ring, cursor] = await player
      .cell(first)
      .evaluate((cell) =>
        ["::before", "::after"]
          .map((part) => getComputedStyle(cell, part))
          .map(({ top, borderTopWidth }) => [top, borderTopWidth].map(Number.parseFloat)),
      );
    expect(cursor[0]).toBeGreaterThanOrEqual(ring[0] + ring[1]);
    await player.tap(...others.slice(1));
    await hintAt(others[0]);
    await player.sees(/Why\.\s+Solved/);
    expect(await player.page.locator("[data-light]").count()).toBe(0);
  });

  it("plays a chart through with captions, and gives the player's marks back", async () => {
    const player = await visit("chart/test/pairs", { before: (page) => page.clock.install() });
    await player.tap({ row: 0, col: 3 });
    await player.button("Watch").click();
    await player.button("Watch").click();
    await player.button("Pause").waitFor();
    await player.page.clock.runFor(1000);
    await player.sees(/^1 \//, ".counter");
    await player.page.clock.runFor(120_000);
    expect(await player.marks()).toEqual(exampleChart("pairs").solution);
    await player.button("Back to my marks").click();
    expect((await player.marks())[0]).toBe(".??#");
    await player.sees("Aided");
  });

  it("has a rules page for each game", async () => {
    const player = await visit("atlas");
    for (const title of ["Island Sea", "Pairs Nurikabe", "Sashikabe"]) {
      await player.page.getByRole("link", { name: title }).click();
      await player.sees(title, "h1");
      await player.page.getByRole("link", { name: "How to play" }).click();
      await player.button("Next step").click();
      await player.sees(new RegExp(`How to play ${title}.*Rules.*Tips.*worked example.*1 / \\d.*Keyboard`, "s"));
      await player.back();
    }
  });
});

describe("charts", () => {
  it("makes a unique chart at each level in a worker, under a link that carries its clues", async () => {
    const player = await visit("atlas/nurikabe");
    const links = [];
    for (const [level, side] of [
      ["Easy", 7],
      ["Medium", 10],
      ["Hard", 12],
    ]) {
      await player.page.getByRole("link", { name: `New puzzle: ${level}` }).click();
      await player.sees(`${side}×${side}`, ".titles, h1");
      links.push(await player.page.evaluate(() => location.hash.slice(2)));
      await player.back();
      await player.sees(/New puzzles\s+0 of/);
    }
    expect(player.page.workers()).toHaveLength(1);
    await player.page.reload();
    await player.sees(/New puzzles\s+0 of 3 solved/);
    const puzzles = links.map((link) => puzzleOfCode(link.split("/")[3]));
    expect(puzzles.map((puzzle) => solvePuzzle(puzzle).status)).toEqual(["unique", "unique", "unique"]);

    await player.page.evaluate(() => localStorage.clear());
    await player.follow(links[0].replace(/^new\/[^/]+/, "new/a-preset-that-is-gone"));
    await player.sees("7×7", ".titles, h1");
    const marks = await player.marks();
    expect(puzzles[0].clues.map(({ row, col }) => marks[row][col]).join("")).toBe(marks.join("").replaceAll("?", ""));
    await player.follow(`${links[1]}-`);
    await player.sees("clues in this link are damaged");
  });

  it("comes back to the atlas where it was left", async () => {
    const player = await visit("atlas/sashikabe", { pageUrl: inject("otherPageUrl") });
    await player.button("Show more").click();
    for (const [turn, goBack] of [() => player.back(), () => player.link("Back to the atlas").click()].entries()) {
      const tile = player.page.locator(".tile[title=chart-125]");
      await tile.scrollIntoViewIfNeeded();
      const { y } = await tile.boundingBox();
      // Twice in one place, so soon, would be taken for a double tap.
      await tile.click({ position: { x: 15 + 20 * turn, y: 15 } });
      await player.sees("No. 125", "h1");
      await goBack();
      await expect.poll(() => player.focused()).toMatch("No. 125");
      expect((await tile.boundingBox()).y).toBeCloseTo(y, 0);
    }
  });

  it("says what is wrong with a draft or a link, and keeps a title as text", async () => {
    const player = await visit("chart/test/ambiguous");
    const follow = (id) => player.follow(`chart/test/${id}`);
    await player.sees("more than one solution");
    expect(await player.button("Hint").isDisabled()).toBe(true);
    await player.tap({ row: 0, col: 1 }, { row: 1, col: 1 });
    await player.sees("Solved");
    await follow("invalid");
    await player.sees(/cannot be played.*r1c1/s);
    await follow("torn");
    await player.sees(/could not be read.*torn/s);
    await follow("regraded");
    await player.sees(/graded (easy|medium)/);
    await follow("missing");
    await player.sees("not on this page");
    await follow("markup");
    await player.sees("<img src=x> & co", "h1");
    await player.follow("atlas/sashikabe");
    await player.sees(/Could not be read\s+torn/);
  });
});
