import { describe, expect, it } from "vitest";
import { cellsOf, exampleChart } from "../player/support.js";
import { fingerOn, middleOf } from "./support/finger.js";
import { visit } from "./support/player.js";

async function onPhone(chart, height = 560) {
  const player = await visit(`chart/test/${chart}`, {
    viewport: { width: 360, height },
    hasTouch: true,
    isMobile: true,
  });
  const finger = await fingerOn(player.page);
  const boxOf = (selector) => player.page.locator(selector).first().boundingBox();
  await expect.poll(() => player.page.locator(".frame").getAttribute("data-zoomed")).toBe("false");
  const press = async (locator) => finger.tap(await middleOf(locator));
  const seaCount = async () => (await player.marks()).join("").split("#").length - 1;
  return { player, finger, boxOf, press, seaCount };
}

async function zoomedTwelve() {
  const phone = await onPhone("twelve");
  await phone.press(phone.player.button("Zoom"));
  await phone.player.button("Fit").waitFor();
  return phone;
}

describe("the board", () => {
  it.each([560, 640])("uses the width at 360x%d, with every control on the screen", async (height) => {
    const { player, boxOf } = await onPhone("twelve", height);
    expect((await boxOf(".grid")).width).toBeGreaterThan(320);
    const size = await player.page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
    expect(size).toEqual([360, height]);
  });

  it("fits 30x30, and marks the right cell when zoomed", async () => {
    const { player, press } = await onPhone("large", 640);
    const corner = { row: 29, col: 29 };
    expect((await player.pointAt(corner)).x).toBeLessThan(360);
    await press(player.button("Zoom"));
    expect((await player.pointAt(corner)).x).toBeGreaterThan(360);
    await player.cell(corner).scrollIntoViewIfNeeded();
    await press(player.cell(corner));
    expect((await player.marks())[29]).toMatch(/^\?+#$/);
  });

  it("marks one cell for a tap that slides over a line", async () => {
    const { player, finger } = await onPhone("twelve");
    const { x, y, width } = await player.cell({ row: 1, col: 1 }).boundingBox();
    await finger.down({ x: x + width - 3, y: y + 10 });
    await finger.slide({ x: x + width - 3, y: y + 10 }, { x: x + width + 5, y: y + 10 });
    await finger.up();
    expect((await player.marks())[1]).toBe("?#??????????");
  });

  it("paints by a drag, unless the system or a second finger anywhere calls it off", async () => {
    const { player, finger } = await onPhone("pairs");
    const [from, to] = await Promise.all([0, 3].map((col) => player.pointAt({ row: 2, col })));
    const secondFinger = (point) => () => finger.send("touchStart", [to, point]).then(() => finger.up());
    for (const [row, end] of [
      ["????", () => finger.send("touchCancel", [])],
      ["????", secondFinger(from)],
      ["????", secondFinger({ x: 200, y: 20 })],
      ["####", () => finger.up()],
    ]) {
      await finger.down(from);
      await finger.slide(from, to, 2);
      await expect.poll(async () => (await player.marks())[2]).toBe("####");
      await end();
      await expect.poll(async () => (await player.marks())[2]).toBe(row);
      expect((await player.stored("progress"))[0].marks[2]).toBe(row);
    }
  });
});

describe("a zoomed board", () => {
  it("scrolls under a finger, keeps its numbers in view, and is marked by a tap", async () => {
    const { player, finger, boxOf, press, seaCount } = await zoomedTwelve();
    const [before, view] = [await boxOf(".grid"), await boxOf(".viewport")];
    await finger.swipe({ x: 250, y: 300 }, { x: 170, y: 220 });
    const after = await boxOf(".grid");
    expect(Math.min(before.x - after.x, before.y - after.y)).toBeGreaterThan(40);
    expect([(await boxOf(".axis.down")).x, (await boxOf(".axis.across")).y]).toEqual([view.x, view.y]);
    expect(await seaCount()).toBe(0);
    await press(player.cell({ row: 7, col: 7 }));
    expect([(await player.marks())[7][7], await seaCount()]).toEqual(["#", 1]);
  });

  it("stays on the chart when it is swiped past its edge", async () => {
    const { player, finger, boxOf, seaCount } = await onPhone("pairs");
    await player.follow("chart/test/twelve");
    await player.button("Zoom").tap();
    for (let swipe = 0; swipe < 3; swipe++) await finger.swipe({ x: 30, y: 200 }, { x: 350, y: 200 });
    expect([(await boxOf(".board")).x, await seaCount(), player.page.url()]).toEqual([
      0,
      0,
      expect.stringMatching(/twelve$/),
    ]);
  });

  it("paints by a drag once that is chosen, but never out of sight, and remembers the choice", async () => {
    const { player, finger, boxOf, press } = await zoomedTwelve();
    await press(player.page.getByLabel("Drag paints"));
    const from = await player.pointAt({ row: 5, col: 5 });
    const view = await boxOf(".viewport");
    await finger.swipe(from, { x: from.x, y: 555 });
    const painted = (await player.marks()).flatMap((line, row) => (line[5] === "#" ? row : []));
    expect(painted.length).toBeGreaterThan(2);
    expect((await player.pointAt({ row: painted.at(-1), col: 5 })).y).toBeLessThan(view.y + view.height);
    await player.page.reload();
    await player.button("Zoom").tap();
    expect(await player.page.getByLabel("Drag paints").isChecked()).toBe(true);
  });

  it("brings the selected cell into sight when a button marks it", async () => {
    const { player, boxOf, press } = await zoomedTwelve();
    await press(player.cell({ row: 5, col: 5 }));
    await player.page.locator(".viewport").evaluate((view) => view.scrollTo(0, 999));
    const top = (await boxOf(".viewport")).y;
    await press(player.button("Erase"));
    expect((await player.cell({ row: 5, col: 5 }).boundingBox()).y).toBeGreaterThan(top + 40);
  });
});

describe("with Drag paints remembered", () => {
  async function remembering() {
    const phone = await zoomedTwelve();
    await phone.press(phone.player.page.getByLabel("Drag paints"));
    await phone.press(phone.player.button("Fit"));
    const scrolls = () => expect.poll(() => phone.player.page.locator(".frame").getAttribute("data-scrolls"));
    return { ...phone, scrolls };
  }

  it("a finger pans a pinched page, and paints again once it is let out", async () => {
    const { player, finger, seaCount, scrolls } = await remembering();
    await finger.screen.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await scrolls().toBe("true");
    await finger.swipe({ x: 150, y: 200 }, { x: 60, y: 120 });
    expect([await seaCount(), await player.page.evaluate(() => visualViewport.offsetLeft > 20)]).toEqual([0, true]);
    await finger.screen.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
    await scrolls().toBe("false");
    await finger.swipe(await player.pointAt({ row: 1, col: 1 }), await player.pointAt({ row: 1, col: 4 }));
    expect(await seaCount()).toBe(4);
  });

  it("a finger scrolls a page of large text, until the switch is turned on there", async () => {
    const { player, finger, press, seaCount, scrolls } = await remembering();
    await player.page.addStyleTag({ content: ":root { font-size: 200% }" });
    await scrolls().toBe("true");
    await finger.swipe(await player.pointAt({ row: 7, col: 5 }), await player.pointAt({ row: 3, col: 5 }));
    const page = await player.page.evaluate(() => [scrollY > 20, document.documentElement.scrollWidth]);
    expect([await seaCount(), ...page]).toEqual([0, true, 360]);
    await press(player.page.getByLabel("Drag paints"));
    await finger.swipe(await player.pointAt({ row: 9, col: 1 }), await player.pointAt({ row: 9, col: 4 }));
    expect(await seaCount()).toBe(4);
  });
});

describe("a hint's cells", () => {
  const hint = { text: "Why.", cells: [{ row: 1, col: 1, state: "sea" }], restsOn: [{ row: 10, col: 10 }] };
  const lightsInSight = (player) =>
    player.page.locator("[data-light]").evaluateAll((cells) =>
      cells.map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );

  it.each([
    ["on a zoomed board", (player) => player.button("Zoom").tap()],
    ["on a page of large text", (player) => player.page.addStyleTag({ content: ":root { font-size: 200% }" })],
  ])("all come into sight %s", async (_, prepare) => {
    const { player } = await onPhone("twelve");
    await player.answerWith({ hint });
    await prepare(player);
    await player.page.evaluate(() => scrollTo(0, 999));
    await player.button("Hint").press("Enter");
    await expect.poll(() => lightsInSight(player)).toEqual([true, true]);
  });
});

describe("a tap", () => {
  it("outside a dialog closes it, and presses nothing under it", async () => {
    const { player, finger, press } = await onPhone("sashikabe");
    const hint = await middleOf(player.button("Hint"));
    await press(player.button("Restart"));
    await player.sees("Restart this chart?", "dialog");
    await finger.tap(hint);
    await finger.tap(hint, 100);
    expect([await player.page.locator("dialog[open]").count(), player.page.workers().length]).toEqual([0, 0]);
    await player.sees(/First try.*is solved when/s);
  });

  it("does not act on what appears under it, nor does the second tap of a double tap", async () => {
    const { player, finger, press } = await onPhone("sashikabe");
    const chart = exampleChart("sashikabe");
    const hint = await middleOf(player.button("Hint"));
    for (const cell of cellsOf(chart, "#")) await press(player.cell(cell));
    await press(player.button("Island"));
    for (const cell of cellsOf(chart, ".")) await press(player.cell(cell));
    const next = await player.link("Next chart").boundingBox();
    const both = { x: Math.max(hint.x, next.x + 8), y: Math.min(hint.y, next.y + next.height - 4) };
    await finger.tap(both);
    // On the way it passes over a draft that has no solution.
    await player.sees("Regraded", "h1");
    const under = await player.page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y).closest("button").textContent,
      both,
    );
    await finger.tap(both, 150);
    await player.sees(/First try.*is solved when/s);

    await player.follow("atlas");
    await player.sees("Island Sea", "h1");
    await finger.down(both);
    await player.page.goBack();
    await player.sees("Regraded", "h1");
    await finger.up();
    expect([under, player.page.workers().length]).toEqual(["Hint", 0]);
    await finger.tap(both);
    await player.sees("Aided");
  });
});

describe("a long text", () => {
  /** Its length, once all of it is seen to be on the screen. */
  async function lengthShown(player) {
    const measure = () =>
      player.page.locator(".message[data-kind=hint]").evaluate((message) => {
        const { top, bottom } = message.getBoundingClientRect();
        const isWhole = message.scrollHeight <= message.clientHeight && top >= 0 && bottom <= innerHeight + 1;
        return isWhole ? message.textContent.length : 0;
      });
    await expect.poll(measure).toBeGreaterThan(0);
    return measure();
  }

  const text = "A reason that goes on for a good while. ".repeat(7);
  const stepOf = (cells) => ({ text, cells, restsOn: [] });
  const { solution, clues } = exampleChart("pairs");
  const cells = ["#", "."].flatMap((mark) =>
    cellsOf({ solution, clues }, mark).map((cell) => ({ ...cell, state: mark === "#" ? "sea" : "land" })),
  );

  it("shows whole as the last hint, above the finish card", async () => {
    const { player, boxOf, press } = await onPhone("pairs");
    await player.answerWith({ hint: stepOf(cells) });
    await press(player.button("Hint"));
    expect(await lengthShown(player)).toBe(text.length);
    expect((await boxOf(".message")).y).toBeLessThan((await boxOf(".finish")).y);
  });

  it("shows whole as a hint and as a caption, and does not move the board under a finger as it goes", async () => {
    const { player, boxOf, press } = await onPhone("pairs");
    await player.answerWith({ hint: stepOf(cells.slice(0, 1)), explainPuzzle: [stepOf(cells)] });
    await press(player.button("Hint"));
    expect(await lengthShown(player)).toBe(text.length);
    const grid = await boxOf(".grid");
    await press(player.page.locator(".cell[data-mark=open]").first());
    await press(player.page.locator(".cell[data-mark=open]").first());
    expect([await player.page.locator("[data-kind=hint]").count(), await boxOf(".grid")]).toEqual([0, grid]);
    await press(player.button("Watch"));
    await player.page.getByRole("slider").fill("1");
    expect(await lengthShown(player)).toBe(text.length);
  });
});
