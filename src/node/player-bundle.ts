import { readFileSync } from "node:fs";
import { withFile } from "./files.js";
import { packagePath, RUNS_FROM_SOURCE } from "./paths.js";

export const BUNDLE_PATH = "dist/player/bundle.json";

/** The playable page's code, ready to inline. */
export interface PlayerBundle {
  readonly script: string;
  readonly style: string;
}

/** The licences of Skerry and of every package bundled with it, which each copy of the page must carry. */
function licencesOf(inputs: readonly string[]): string {
  const folders = new Set(["", ...inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+\//.exec(input)?.[0] ?? "")]);
  const texts = [...folders].map((folder) => readFileSync(packagePath(`${folder}LICENSE`), "utf8"));
  return `/*\n${texts.join("\n").replaceAll("\r", "")}*/\n`;
}

/** Needs the sources and esbuild, so it runs only in a checkout. */
export async function bundlePlayer(): Promise<PlayerBundle> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(""),
    entryPoints: ["src/player/main.ts", "src/player/styles/main.css"],
    outdir: "page",
    bundle: true,
    format: "iife",
    platform: "browser",
    target: "es2023",
    minify: true,
    metafile: true,
    write: false,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const textOf = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { script: licencesOf(used) + textOf(".js"), style: textOf(".css") };
}

export async function loadPlayerBundle(): Promise<PlayerBundle> {
  if (RUNS_FROM_SOURCE) return bundlePlayer();
  const path = packagePath(BUNDLE_PATH);
  return JSON.parse(withFile("read", path, () => readFileSync(path, "utf8")));
}
