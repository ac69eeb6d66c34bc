import { spawn } from "node:child_process";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../support/cli.js";

function watch(...args) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", "inspect", "--watch", "-j1", ...args]);
  onTestFinished(() => child.kill());
  let written = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (written += data));
  return async (text) => {
    await vi.waitFor(() => expect(written).toMatch(text), { timeout: 60_000 });
    written = "";
  };
}

it("follows a draft through saves in place, by rename, half done and missing", { timeout: 300_000 }, async () => {
  const path = scratch({ "draft.txt": "2 .\n. .\n" });
  const shows = watch(path("draft.txt"), "--family", "nurikabe");
  await shows(/draft: multiple/);
  writeFileSync(path("draft.txt"), "1 .\n. .\n");
  await shows(/draft: unique/);
  for (const [text, view] of [
    ['{"format": "skerry-pack", "charts": [', /error: .*draft\.txt/],
    ["1 1\n. .\n", /clash/],
    ["3 .\n. .\n", /Endings {2}3/],
  ]) {
    writeFileSync(path("draft.tmp"), text);
    renameSync(path("draft.tmp"), path("draft.txt"));
    await shows(view);
  }
  rmSync(path("draft.txt"));
  await shows(/error: .*draft\.txt/);
  writeFileSync(path("draft.txt"), "4 .\n. .\n");
  await shows(/draft: unique/);
});

it("sees a file added to a folder, and drops a slow view that is out of date", { timeout: 300_000 }, async () => {
  const path = scratch({ "a.txt": "1 .\n" });
  const shows = watch(path(), "--family", "nurikabe", "--open", "--timeout", "1000", "--max-count", "1000000000");
  await shows(/a: unique/);
  writeFileSync(path("b.txt"), "2 .\n");
  await shows(/b: unique/);
  writeFileSync(path("b.txt"), `1${" .".repeat(11)}\n`.concat(`.${" .".repeat(11)}\n`.repeat(11)));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  writeFileSync(path("b.txt"), ". 2 .\n");
  await shows(/b: multiple/);
});
