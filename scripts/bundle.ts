import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const CLI = "src/cli/main.ts";
const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node20.19",
  packages: "external",
  logLevel: "warning",
};

/** Bundles the library, the command line and the worker into `folder`. Dependencies stay outside. */
export async function bundle(folder: string): Promise<void> {
  const entryPoints = { index: "src/index.ts", node: "src/node/index.ts", cli: CLI, worker: "src/node/worker.ts" };
  await build({ ...COMMON, entryPoints, outdir: folder, format: "esm", splitting: true });
  writeFileSync(join(folder, "quick.js"), await bundleQuickStart());
}

/** The command line as one function, for bin/quick-start.js. It is handed what only a module has. */
async function bundleQuickStart(): Promise<string> {
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints: [CLI],
    format: "cjs",
    define: { "import.meta.url": "moduleUrl" },
    // Every run needs it, so it should share in the saved bytecode.
    alias: { commander: "./node_modules/commander/index.js" },
    minifyWhitespace: true,
    write: false,
  });
  const code = outputFiles[0].text.replace(/\bimport\((?=")/g, "importModule(");
  const licence = readFileSync(join(ROOT, "node_modules/commander/LICENSE"), "utf8");
  return `/* Includes commander:\n${licence}*/\n(function (require, importModule, moduleUrl) {${code}})\n`;
}
