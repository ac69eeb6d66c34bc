import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const IS_FIREFOX = process.env.MODE === "firefox";

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`No ${names[0]} is on the PATH. Install it, or set ${variable} to its full path.`);
  return found;
}

export function launchBrowser() {
  if (IS_FIREFOX) {
    // This channel drives a stock Firefox, over WebDriver BiDi.
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    });
  }
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]);
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}
