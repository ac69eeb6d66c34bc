import { expect, it } from "vitest";
import { visit } from "./support/player.js";

/** Runs in the page: voices that note what they are to say, and say it until the test ends it. */
function installVoices(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const value = { getVoices: () => voices, speak: (utterance) => spoken.push(utterance), cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value });
}

const REMOTE = { name: "Remote", lang: "en-US", localService: false, default: true };
const FOREIGN = { name: "Foreign", lang: "de-DE", localService: true };
const LOCAL = { name: "Local", lang: "en-GB", localService: true };

function visitWith(voices) {
  const before = async (page) => {
    await page.clock.install();
    await page.addInitScript(installVoices, voices);
  };
  return visit("rules/pairs", { before });
}

function spokenBy(player) {
  return player.page.evaluate(() => spoken.map(({ voice, text }) => `${voice.name}: ${text}`));
}

it("speaks captions once asked to, in an offline voice, and waits for each to end", async () => {
  const player = await visitWith([REMOTE, FOREIGN, LOCAL]);
  await player.button("Next step").click();
  expect(await spokenBy(player)).toEqual([]);
  await player.button("Settings").click();
  await player.page.getByLabel("Speak Watch's captions").check();
  await player.keys("Escape");
  await player.page.clock.pauseAt(Date.now() + 600_000);
  await player.button("Play").press("Enter");
  await player.page.clock.runFor(1100 + 35 * (await player.text(".message")).length);
  expect(await spokenBy(player)).toEqual([expect.stringMatching(/^Local: (?!.*r\dc\d)\w/)]);
  await player.page.evaluate(() => spoken[0].onend());
  await player.page.clock.runFor(400);
  expect(await spokenBy(player)).toHaveLength(2);
});

it("stays silent where every voice needs a server", async () => {
  const player = await visitWith([REMOTE]);
  await player.page.evaluate(() => localStorage.setItem("skerry:settings", '{"version":1,"speech":true}'));
  await player.button("Next step").click();
  await player.button("Settings").click();
  await player.sees("no offline English voice", "dialog");
  expect(await spokenBy(player)).toEqual([]);
});

it("plays music only while its switch is on", async () => {
  const listen = () => {
    window.outputs = [];
    window.notes = 0;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (this instanceof OscillatorNode) notes++;
      if (target instanceof AudioDestinationNode) outputs.push(this);
      return connect.call(this, target);
    };
    AudioParam.prototype.setTargetAtTime = function (level) {
      this.value = level;
    };
  };
  const player = await visit("atlas", { before: (page) => page.addInitScript(listen) });
  const heard = () => player.page.evaluate(() => [notes >= 3, outputs.map(({ gain }) => gain.value)]);
  await player.button("Settings").click();
  expect(await heard()).toEqual([false, []]);
  await player.page.getByLabel("Music").check();
  expect(await heard()).toEqual([true, [1]]);
  await player.page.getByLabel("Music").uncheck();
  expect(await heard()).toEqual([true, [0]]);
});
