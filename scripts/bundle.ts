import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const LIBRARY = "src/index.ts";
const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  format: "esm",
  platform: "node",
  target: "node20.19",
  packages: "external",
  logLevel: "warning",
};

/** Writes the package's code into `folder`. Dependencies stay outside. */
export async function bundle(folder: string): Promise<void> {
  await Promise.all([bundleForNode(folder), compileForBundlers(join(folder, "modules"))]);
}

/**
 * Node loads a few large files far sooner than hundreds of small ones. Bundling turns constants into variables, which
 * the engines' loops would have to load each time: `minifySyntax` writes their values in, and keeps every name.
 */
async function bundleForNode(outdir: string): Promise<void> {
  const entryPoints = {
    index: LIBRARY,
    node: "src/node/index.ts",
    cli: "src/cli/main.ts",
    worker: "src/node/worker.ts",
  };
  await build({ ...COMMON, entryPoints, outdir, bundle: true, splitting: true, minifySyntax: true });
}

/** The library with a file for each module, so that a front end's bundler can drop those that it does not use. */
async function compileForBundlers(outdir: string): Promise<void> {
  const { metafile } = await build({ ...COMMON, entryPoints: [LIBRARY], bundle: true, write: false, metafile: true });
  await build({ ...COMMON, entryPoints: Object.keys(metafile.inputs), outbase: "src", outdir });
}

/** One script that defines `Skerry`, for an engine with no modules and none of a browser's or Node's globals. */
export async function bundleForEngines(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/embed/game.ts"],
    inject: ["src/embed/stand-ins.ts"],
    globalName: "Skerry",
    target: "es2023",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
