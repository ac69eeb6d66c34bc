// Builds dist/: the code in js/, its types in types/, the catalogues in messages/, each page in a folder of its name,
// and the script for engines.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUES } from "../src/messages/languages.js";
import { bundle, bundleForEngines, ROOT } from "./bundle.js";

const DIST = join(ROOT, "dist");

function runNode(...args: string[]): void {
  execFileSync(process.execPath, args, { cwd: ROOT, stdio: ["ignore", process.stderr, process.stderr] });
}

/** Builds beside `dist/NAME` and then swaps, so that a failed build leaves the last good one. */
async function replaceFolder(name: string, fill: (folder: string) => void | Promise<void>): Promise<void> {
  const draft = mkdtempSync(join(DIST, `.${name}-`));
  try {
    await fill(join(draft, name));
    rmSync(join(DIST, name), { recursive: true, force: true });
    renameSync(join(draft, name), join(DIST, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

async function writeCatalogues(folder: string): Promise<void> {
  mkdirSync(folder);
  for (const [language, load] of Object.entries(CATALOGUES)) {
    writeFileSync(join(folder, `${language}.json`), `${JSON.stringify(await load(), null, 2)}\n`);
  }
}

mkdirSync(DIST, { recursive: true });
runNode("scripts/compile-schemas.mjs");
await replaceFolder("js", bundle);
await replaceFolder("messages", writeCatalogues);
writeFileSync(join(DIST, "skerry-game.js"), await bundleForEngines());
await replaceFolder("types", (folder) =>
  runNode("node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json", "--outDir", folder),
);
runNode("--import", "tsx", "scripts/build-pages.ts");
