import { readFileSync } from "node:fs";
import { expect, inject, onTestFinished } from "vitest";
import { IS_CHROMIUM, sharedBrowser } from "./browsers.js";
import { catchDownload } from "./storage.js";

const SYMBOLS = { sea: "#", land: ".", clue: ".", open: "?" };
const PAD_BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Back: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Runs in the page: holds each button down, or the stick over, for a frame, on a gamepad that is plugged in on first use. */
async function pressPadButtons({ indices, mapping }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const axes = [0, 0];
  navigator.getGamepads = () => [null, { mapping, buttons, axes }];
  dispatchEvent(new Event("gamepadconnected"));
  for (const index of indices) {
    for (const pressed of [true, false]) {
      if (Array.isArray(index)) axes.splice(0, 2, ...(pressed ? index : [0, 0]));
      else buttons[index].pressed = pressed;
      await frame();
    }
  }
}

function selectorOf({ row, col }) {
  return `[role=gridcell][aria-label^="Row ${row + 1}, column ${col + 1},"]`;
}

/** Someone at the page, who knows it by its roles and labels. */
class Player {
  padMapping = "standard";

  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  cell(cell) {
    return this.page.locator(selectorOf(cell));
  }

  /** Reads an element once it is there. It asks the browser one question where a locator asks several. */
  async read(selector, property) {
    const look = ([css, name]) => {
      const element = document.querySelector(css);
      return name === "box" ? element?.getBoundingClientRect().toJSON() : element?.[name];
    };
    for (;;) {
      const value = await this.page.evaluate(look, [selector, property]);
      if (value !== undefined) return value;
      await this.page.locator(selector).first().waitFor({ state: "attached" });
    }
  }

  async pointAt(cell) {
    const { x, y, width, height } = await this.read(`.frame[data-zoomed] ${selectorOf(cell)}`, "box");
    return { x: x + width / 2, y: y + height / 2 };
  }

  async hover(cell) {
    const { x, y } = await this.pointAt(cell);
    await this.page.mouse.move(x, y);
  }

  async tap(...cells) {
    for (const cell of cells) {
      const { x, y } = await this.pointAt(cell);
      await this.page.mouse.click(x, y);
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Each input is a button's name, or the left stick's lean. */
  pad(...inputs) {
    const indices = inputs.map((input) => PAD_BUTTONS[input] ?? input);
    return this.page.evaluate(pressPadButtons, { indices, mapping: this.padMapping });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Goes to another link of the same page. */
  follow(link) {
    return this.page.evaluate((hash) => location.assign(hash), `#/${link}`);
  }

  back() {
    return this.page.evaluate(() => history.back());
  }

  async openTab(link, pageUrl = inject("pageUrl")) {
    const page = await this.page.context().newPage();
    await page.goto(`${pageUrl}#/${link}`);
    return new Player(page);
  }

  /** Presses a button, and gives the text of the file that it saves. */
  async download(name) {
    if (!IS_CHROMIUM) {
      await this.page.evaluate(catchDownload);
      await this.button(name).click();
      return this.page.evaluate(() => downloaded);
    }
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFileSync(await file.path(), "utf8");
  }

  merge(text) {
    const file = { name: "theirs.json", mimeType: "application/json", buffer: Buffer.from(text) };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** Has the page's jobs give these results, so that a test need not know what the grader would say. */
  answerWith(results) {
    return this.page.evaluate((given) => {
      Worker.prototype.postMessage = function ({ name }) {
        setTimeout(() => this.onmessage({ data: { result: given[name] } }));
      };
    }, results);
  }

  /** The stored documents whose keys start so. */
  stored(start) {
    const read = (prefix) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => JSON.parse(localStorage[key]));
    return this.page.evaluate(read, `skerry:${start}`);
  }

  /** The directions from the cursor to a cell. */
  async routeTo({ row, col }) {
    const label = await this.read("[aria-selected=true]", "ariaLabel");
    const [down, right] = label.match(/\d+/g).map((number, axis) => [row, col][axis] + 1 - Number(number));
    const repeat = (count, name) => Array(Math.max(count, 0)).fill(name);
    return [...repeat(down, "Down"), ...repeat(-down, "Up"), ...repeat(right, "Right"), ...repeat(-right, "Left")];
  }

  async marks() {
    const rows = await this.page
      .locator("main [role=row]")
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.dataset.mark)));
    return rows.map((row) => row.map((mark) => SYMBOLS[mark]).join(""));
  }

  text(selector = "body") {
    return this.read(selector, "innerText");
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  sees(text, selector) {
    return expect.poll(() => this.text(selector)).toMatch(text);
  }
}

/** Opens the page from disk in a new profile. The test fails on any page error, and on any other request. */
export async function visit(link, { before, browser, pageUrl = inject("pageUrl"), ...options } = {}) {
  const context = await (browser ?? (await sharedBrowser())).newContext({
    viewport: { width: 900, height: 640 },
    reducedMotion: "reduce",
    ...options,
  });
  const faults = [];
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(pageUrl) && !url.startsWith(inject("otherPageUrl")) && !/^(blob|data):/.test(url))
      faults.push(`Requested ${url}`);
  });
  context.on("weberror", (error) => faults.push(error.error().message));
  // A request that the page's own security policy stops shows only here.
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(`${pageUrl}#/${link}`);
  return new Player(page);
}
