import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { afterAll, expect } from "vitest";
import { findProgram } from "./browsers.js";
import { catchDownload } from "./storage.js";

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startDriver() {
  const screen = spawn(findProgram("XVFB", ["Xvfb"]), ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[display], port] = await Promise.all([once(screen.stdout, "data"), findFreePort()]);
  const service = new DriverService(findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), {
    ...{ port, args: [`--port=${port}`], loopback: true },
    env: { ...process.env, DISPLAY: `:${display}`.trim(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const server = await service.start();
  const driver = await new Builder().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ implicit: 20_000 });
  return { driver, stop: () => driver.quit().finally(() => service.kill().finally(() => screen.kill())) };
}

const { driver, stop } = await startDriver();
afterAll(stop);

/** Someone in WebKit, which only WebDriver can drive. */
export const webkit = {
  run: (script, ...args) => driver.executeScript(script, ...args),
  find: (css) => driver.findElement({ css }),
  reload: () => driver.navigate().refresh(),
  back: () => driver.navigate().back(),
  follow: (link) => webkit.run((hash) => location.assign(hash), `#/${link}`),
  keys: (...keys) =>
    driver
      .switchTo()
      .activeElement()
      .sendKeys(...keys),
  sees: (text, css = "body") =>
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count as seen
    expect.poll(() => webkit.run((it) => document.querySelector(it)?.innerText, css)).toMatch(text),
  count: (css) => webkit.run((it) => document.querySelectorAll(it).length, css),

  /** With only these items in storage. */
  async open(url, items = {}) {
    await driver.get(url);
    await webkit.run((stored) => {
      localStorage.clear();
      Object.assign(localStorage, stored);
      // Or the page would save what it has in memory as it goes.
      Storage.prototype.setItem = () => {};
    }, items);
    await webkit.reload();
  },
  press(name) {
    const xpath = `(//button|//a|//label)[@aria-label="${name}" or .="${name}" or span="${name}"][not(@aria-disabled)]`;
    return driver.findElement({ xpath: `(${xpath})[last()]` }).click();
  },
  async tap(...cells) {
    for (const { row, col } of cells) await webkit.find(`[aria-label^="Row ${row + 1}, column ${col + 1},"]`).click();
  },
  async download(name) {
    await webkit.run(catchDownload);
    await webkit.press(name);
    return webkit.run(() => downloaded);
  },
};
