import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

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

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]);
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}

/** Over WebDriver BiDi. Playwright cannot: it needs commands that Firefox ESR lacks. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  return launch({
    browser: "firefox",
    executablePath,
    timeout: 0,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
}
