import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../../src/cli/program.js";

/** Runs a command line in this process, as if through pipes. */
export async function skerry(...args) {
  const written = { stdout: [], stderr: [] };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((data, done) => {
      written[name].push(Buffer.from(data));
      if (typeof done === "function") done();
      return true;
    }),
  );
  try {
    const code = await runCommand(args);
    const bytes = Buffer.concat(written.stdout);
    return { code, bytes, stdout: bytes.toString(), stderr: Buffer.concat(written.stderr).toString() };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A folder that lasts for the current test, holding `files` (text, or JSON to write). Gives a maker of paths in it. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "skerry-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name = "") => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
  return path;
}
