import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { inject } from "vitest";

/** Only there can a test touch the screen, print, or count the workers. */
export const IS_CHROMIUM = inject("browser") === "chromium";

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const FIREFOX_PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  // Starting a process for each profile, and spare ones, would take most of a test's time.
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.keepProcessesAlive.file": 1,
};

export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`No ${names[0]} is on the PATH. Install it, or set ${variable} to its full path.`);
  return found;
}

function launchChromium() {
  // The headless shell opens a profile in a third of the time.
  const executablePath = findProgram("CHROMIUM", [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome.exe",
  ]);
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}

/** Over WebDriver BiDi. Playwright's version is pinned, since later ones send a command that Firefox ESR lacks. */
function launchFirefox() {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: FIREFOX_PREFERENCES });
}

export function launch(name = inject("browser")) {
  return name === "firefox" ? launchFirefox() : launchChromium();
}

let shared = null;

/** The browser of this worker's tests. */
export function sharedBrowser() {
  shared ??= launch();
  return shared;
}

export async function closeSharedBrowser() {
  const closing = shared;
  shared = null;
  await (await closing)?.close();
}
