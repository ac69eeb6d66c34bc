import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "./files.js";
import { packagePath, RUNS_FROM_SOURCE } from "./paths.js";

/** Each is a folder of src. */
export const PAGE_NAMES = ["player", "editor"] as const;

export type PageName = (typeof PAGE_NAMES)[number];

export function bundlePathOf(name: PageName): string {
  return packagePath(`dist/${name}/bundle.json`);
}

/** A page's code, ready to inline. */
export interface PageBundle {
  readonly script: string;
  readonly style: string;
}

/** The licences of Skerry and of every package bundled with it, which each copy of the page must carry. */
function licencesOf(inputs: readonly string[]): string {
  const folders = new Set(["", ...inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+\//.exec(input)?.[0] ?? "")]);
  const texts = [...folders].map(packagePath).map((folder) => {
    const name = readdirSync(folder).find((file) => /^licen[cs]e\b/i.test(file));
    return readFileSync(join(folder, name ?? "LICENSE"), "utf8");
  });
  return `/*\n${texts.join("\n").replaceAll("\r", "")}*/\n`;
}

/** Needs the sources and esbuild, so it runs only in a checkout. */
export async function bundlePage(name: PageName): Promise<PageBundle> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(""),
    entryPoints: [`src/${name}/main.ts`, `src/${name}/styles/main.css`],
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
  // In HTML, "<!--" can keep a script from ending where it should.
  const code = textOf(".js").replaceAll("<!--", "\\x3C!--");
  return { script: licencesOf(used) + code, style: textOf(".css") };
}

export async function loadPageBundle(name: PageName): Promise<PageBundle> {
  if (RUNS_FROM_SOURCE) return bundlePage(name);
  const path = bundlePathOf(name);
  return JSON.parse(withFile("read", path, () => readFileSync(path, "utf8")));
}
