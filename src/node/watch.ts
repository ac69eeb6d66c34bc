import { once } from "node:events";
import { type Stats, unwatchFile, watchFile } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { isFolder, walkFolder } from "./folders.js";
import { expandPatterns } from "./patterns.js";

const POLL_MS = 100;
/** Lets a save that has just begun finish. */
const SETTLE_MS = 50;

/**
 * Does `work` now, and again whenever one of the files or folders changes, for ever. A change during the work
 * aborts its signal. Paths are polled, not files listened to, so that a save by rename or on a network drive is seen.
 */
export async function watchPaths(
  paths: readonly string[],
  work: (outdated: AbortSignal) => Promise<void>,
): Promise<never> {
  for (;;) {
    const outdated = new AbortController();
    // A missing file is reported once at the start, as changing from nothing to nothing.
    const listener = (now: Stats, before: Stats): void => (now.nlink + before.nlink > 0 ? outdated.abort() : undefined);
    const watched = await withContents(await expandPatterns(paths));
    for (const path of watched) watchFile(path, { interval: POLL_MS }, listener);
    try {
      await pause(SETTLE_MS);
      await work(outdated.signal);
      if (!outdated.signal.aborted) await once(outdated.signal, "abort");
    } catch (error) {
      if (!outdated.signal.aborted) throw error;
    } finally {
      for (const path of watched) unwatchFile(path, listener);
    }
  }
}

/** A folder that cannot be searched is watched alone, and left for the work to report. */
async function withContents(paths: readonly string[]): Promise<Set<string>> {
  const found = await Promise.all(paths.filter(isFolder).map((folder) => walkFolder(folder).catch(() => [])));
  return new Set([...paths, ...found.flat().flatMap(({ folder, files }) => [folder, ...files])]);
}
