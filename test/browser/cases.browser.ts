import { expect, it } from "vitest";
import { visit } from "./support/player.js";

const [SETTLED, OTHER] = [
  { row: 0, col: 1 },
  { row: 0, col: 3 },
];

const STEP = {
  ...{ text: "Two ways.", cells: [{ ...SETTLED, state: "sea" }], restsOn: [] },
  cases: [
    { text: "One.", cells: [{ ...OTHER, state: "sea" }], fails: true, broken: { text: "A pool.", cells: [OTHER] } },
    { text: "Other.", cells: [{ ...SETTLED, state: "sea" }], fails: false },
  ],
};

it("shows a hint's cases on the board as it was, and takes no mark while one is open", async () => {
  const player = await visit("chart/test/pairs");
  const topRow = async () => (await player.marks())[0];
  await player.answerWith({ hint: STEP });
  await player.button("Hint").click();
  await player.pad("Start", "Up", "Right", "Right", "A");
  await player.sees(/Case 1 of 2: fails\s+One\. A pool\./, ".reason");
  expect(await topRow()).toBe(".???");
  expect(await player.cell(OTHER).getAttribute("aria-label")).toMatch(/supposed river, breaks a rule$/);
  await player.pad("A");
  await player.sees(/Case 2 of 2: stands\s+Other\./, ".reason");
  expect(await player.page.locator(".diamond").count()).toBe(1);

  for (const close of [() => player.pad("B"), () => player.keys("Escape"), () => player.tap(OTHER)]) {
    await close();
    await player.sees(/2 cases to check\s+Two ways\./, ".reason");
    expect([await topRow(), await player.page.locator(".diamond, dialog").count()]).toEqual([".#??", 0]);
    await player.keys("p");
    await player.sees("Case 2 of 2", ".reason");
  }
  await player.keys(" ");
  expect(await topRow()).toBe(".#??");

  await player.button("Next case").focus();
  await player.keys("z");
  expect([await player.button("Next case").count(), await player.focused()]).toEqual([
    0,
    expect.stringMatching(/^Row/),
  ]);
});

it("plays through a step's cases before the next step, and pauses at a case that is turned to", async () => {
  const player = await visit("chart/test/pairs", { before: (page) => page.clock.install() });
  await player.answerWith({ explainPuzzle: [STEP, { text: "Last.", cells: [], restsOn: [] }] });
  await player.button("Watch").click();
  await player.button("Watch").click();
  await player.button("Pause").click();
  await player.page.clock.pauseAt(Date.now() + 600_000);
  await player.page.getByRole("slider").fill("1");
  await player.button("Play").click();
  const captions = new Set();
  while (!captions.has("Last.") && captions.size < 5) {
    captions.add(await player.text(".message"));
    await player.page.clock.runFor(800);
  }
  expect([...captions]).toEqual(["Two ways.", "One. A pool.", "Other.", "Last."]);

  await player.page.getByRole("slider").fill("1");
  await player.button("Play").press("Enter");
  await player.keys("n");
  await player.page.clock.runFor(10_000);
  expect([await player.text(".message"), (await player.marks())[0]]).toEqual(["One. A pool.", ".???"]);
});
