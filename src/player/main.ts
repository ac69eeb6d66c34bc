// The page and its web worker run this same script.

import { App } from "./app.js";
import { DATA_ELEMENT_ID } from "./data/page.js";
import { Background } from "./worker/background.js";
import { serveJobs } from "./worker/jobs.js";

if (typeof document === "undefined") serveJobs();
else {
  const packs = JSON.parse(document.getElementById(DATA_ELEMENT_ID)?.textContent ?? "[]");
  new App(packs, new Background(document.currentScript?.textContent ?? "")).start();
}
