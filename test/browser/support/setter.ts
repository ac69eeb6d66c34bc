import { execFileSync } from "node:child_process";
import { expect, inject } from "vitest";
import { visit } from "./player.js";

/** Runs the real command, and throws unless it exits with 0. */
export function skerry(args, input) {
  return execFileSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], {
    input,
    stdio: "pipe",
  }).toString();
}

/** Someone at the editor. They know the board and the buttons as a player does. */
function asSetter(player) {
  const { page } = player;
  return Object.assign(player, {
    async put(row, col, keys) {
      await player.cell({ row, col }).click();
      await page.keyboard.type(keys);
    },
    async choose(choices) {
      for (const [label, value] of Object.entries(choices)) {
        const control = page.getByLabel(label, { exact: true });
        if (typeof value === "number") {
          await control.press("Control+a");
          await control.pressSequentially(`${value}`);
        } else await control.selectOption(value);
      }
    },
    /** Waits for the analysis to end with this headline. */
    isTold: (headline) => expect.poll(() => player.text(".verdict[aria-busy=false] h2")).toMatch(headline),
    clues: () =>
      page.locator("[role=gridcell][data-mark=clue]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    async paste(text) {
      await page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        // Firefox leaves out the data that is given to a ClipboardEvent.
        dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
      }, text);
    },
    download: (name = "Download") => player.constructor.prototype.download.call(player, name),
    async secondTab() {
      const other = await page.context().newPage();
      await other.goto(page.url());
      return asSetter(new player.constructor(other));
    },
  });
}

export async function visitEditor(options) {
  return asSetter(
    await visit("", { pageUrl: inject("editorUrl"), viewport: { width: 1200, height: 700 }, ...options }),
  );
}
