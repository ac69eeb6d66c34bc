import type { PackRequest } from "../../pack/making/generate-pack.js";
import { note } from "../shared/terminal.js";

/** How long the search for one chart goes on before the first word of it, in a terminal and in a log. */
const FIRST_WORD_SECONDS = { terminal: 2, log: 10 };
const LONGEST_SILENCE_SECONDS = 60;
const CHECK_MS = 250;

type Listeners = Pick<PackRequest, "onProgress" | "onPulse">;

/** Says now and then that the search for a chart goes on, since a bar that counts charts stands still meanwhile. */
export async function withSignsOfLife<T>(
  total: number,
  onChart: (done: number) => void,
  work: (listeners: Listeners) => Promise<T>,
): Promise<T> {
  const first = FIRST_WORD_SECONDS[process.stderr.isTTY ? "terminal" : "log"];
  let [done, since, next] = [0, performance.now(), first];
  const onPulse = (): void => {
    const seconds = Math.floor((performance.now() - since) / 1000);
    if (seconds < next || done === total) return;
    next = seconds + Math.min(seconds, LONGEST_SILENCE_SECONDS);
    note(`Still searching for chart ${done + 1} of ${total}, after ${seconds} s.`);
  };
  const onProgress = (count: number): void => {
    [done, since, next] = [count, performance.now(), first];
    onChart(count);
  };
  // A search on this thread holds up timers, and one on another sends no pulse.
  const timer = setInterval(onPulse, CHECK_MS);
  try {
    return await work({ onProgress, onPulse });
  } finally {
    clearInterval(timer);
  }
}
