// Preloaded into a process, this ends its standard error with a line that gives its peak memory.
const { existsSync, readFileSync, writeSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

// On Linux the usual figure starts from the parent's, which would hide a small child's.
const STATUS = "/proc/self/status";

function peakKilobytes() {
  return existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1] : process.resourceUsage().maxRSS;
}

if (isMainThread) process.on("exit", () => writeSync(2, `peak-kilobytes ${peakKilobytes()}\n`));
