import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { createReport, loadShippedLibrary } from "../../src/node/index.js";
import { scratch } from "../support/cli.js";
import { IS_CHROMIUM, sharedBrowser } from "./support/browsers.js";

it("filters a report by column, even one that the browser restores, and shows a chart large with its name", async () => {
  const pack = loadShippedLibrary().find(({ id }) => id === "pairs");
  const [first, ...rest] = pack.charts;
  const charts = [{ ...first, title: "<i>Dawn</i>" }, ...rest];
  const page = await (await sharedBrowser()).newPage();
  const report = await createReport([{ ...pack, charts }], { format: "html", jobs: 1 });
  const path = scratch({ "report.html": report, "other.html": "<p>Elsewhere" });
  await page.goto(pathToFileURL(path("report.html")).href);
  const count = () => page.locator("#count").textContent();
  const scores = charts.map(({ difficulty }) => difficulty.score);

  await page.getByLabel("Filter by size").selectOption({ label: "6x6" });
  expect(await count()).toBe("2 of 5 charts");
  await page.getByLabel("Filter by score").fill(`>${scores[1]}`);
  expect([await count(), await page.locator("#charts tbody tr:visible").count()]).toEqual(["1 of 5 charts", 1]);
  await page.getByLabel("Filter by size").selectOption({ label: "any" });
  await page.getByLabel("Filter by score").fill(`${scores[0]}-${scores[2]}`);
  expect(await count()).toBe("3 of 5 charts");
  await page.getByLabel("Filter by chart").fill("DAWN");
  expect(await count()).toBe("1 of 5 charts");

  // Firefox fills the fields in again after a reload, and Chromium after Back.
  if (IS_CHROMIUM) await page.goto(pathToFileURL(path("other.html")).href);
  await (IS_CHROMIUM
    ? page.goBack()
    : Promise.all([page.waitForEvent("load"), page.evaluate(() => setTimeout(() => location.reload()))]));
  await expect.poll(count).toBe("1 of 5 charts");

  await page.getByLabel(`Enlarge ${first.id}`).click();
  expect(await page.locator("dialog h3").textContent()).toBe(`<i>Dawn</i> (${first.id})`);
  expect((await page.locator("dialog svg").boundingBox()).width).toBeGreaterThan(450);
});
