import { expect, inject, it } from "vitest";
import { explainPuzzle } from "../../src/index.js";
import { exampleChart } from "../player/support.js";
import { visit } from "./support/player.js";

it("plays a campaign's levels in order, and opens each lesson on the level's own board", async () => {
  const player = await visit("", { pageUrl: inject("campaignUrl") });
  await player.sees("Trip", "h1");
  await player.link("Play").click();
  await player.sees(explainPuzzle(exampleChart("nurikabe"))[0].text, "dialog");
  await player.button("Play").click();
  await player.sees(/Level 1.*First try.*New here/s);
  while (await player.button("Hint").isVisible()) {
    const before = `${await player.marks()}`;
    await player.button("Hint").click();
    await expect.poll(async () => `${await player.marks()}`).not.toBe(before);
  }
  await player.link("Next level").click();
  await player.sees(explainPuzzle(exampleChart("pairs"))[0].text, "dialog");
  await player.follow("chart/trip/nurikabe");
  await player.sees(/Level 1.*Solved/s);
  expect(await player.page.locator("dialog").count()).toBe(0);
});
