import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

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
  const entryPoints = {
    index: "src/index.ts",
    node: "src/node/index.ts",
    cli: "src/cli/launch.ts",
    command: "src/cli/main.ts",
    worker: "src/node/worker.ts",
  };
  await build({ ...COMMON, entryPoints, outdir: folder, format: "esm", splitting: true });
}
