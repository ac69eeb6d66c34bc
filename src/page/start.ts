import { Background, type JobTable, serveJobs } from "./background.js";
import { DATA_ELEMENT_ID } from "./data/embedded.js";
import { dropStrayTaps } from "./input/stray-taps.js";

/** A page and its web workers run the same script. This does the part of whichever it is in. */
export function startPage<Data, Jobs extends JobTable>(
  jobs: Jobs,
  show: (data: Data, newBackground: () => Background<Jobs>) => void,
): void {
  if (typeof document === "undefined") serveJobs(jobs);
  else {
    dropStrayTaps();
    const script = document.currentScript?.textContent ?? "";
    show(JSON.parse(document.getElementById(DATA_ELEMENT_ID)?.textContent ?? ""), () => new Background(script));
  }
}
