// Installs the package outside the checkout, from `npm pack` and from a git URL (so, the last commit), and uses it.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./bundle.js";
import { inScratch } from "./support/built.js";

const USER_CODE = `
import { generatePack, validatePack, verifyChart } from "skerry";
import index from "skerry/charts/index.json" with { type: "json" };
import { loadShippedLibrary } from "skerry/node";
import schema from "skerry/schemas/pack.schema.json" with { type: "json" };

const { pack } = generatePack({ options: { family: "pairs", width: 6, height: 6 }, count: 1, seed: "user" });
const works: boolean = verifyChart(validatePack(pack).charts[0]).ok;
if (!works || !schema.$schema || index.packs.length !== loadShippedLibrary().length) throw new Error("The API failed.");
`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function installAndUse(folder: string, specifier: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error", specifier);
  const skerry = (...args: string[]): string => run(folder, join(folder, "node_modules/.bin/skerry"), ...args);
  skerry("generate", "nurikabe", "--size", "7x7", "--count", "8", "--seed", "user", "--jobs", "2", "-o", "pack.json");
  console.log(`${specifier}: ${skerry("verify", "pack.json", "--quiet", "--jobs", "2")}`);
  // These reach for files that are not code: fonts, WebAssembly, the examples, the pages and the library.
  skerry("render", "pack.json", "--to", "pdf", "-o", "pack.pdf");
  skerry("render", "pack.json", "--chart", "nurikabe-7x7-001", "--to", "png", "-o", "chart.png");
  const examples = "node_modules/skerry/examples";
  skerry("build", `${examples}/islands.recipe.json`, "-o", "islands.pack.json");
  skerry("render", "islands.pack.json", "--book", `${examples}/islands.book.json`, "-o", "islands.pdf");
  skerry("play", "-o", "library.html");
  skerry("edit", "pack.json", "-o", "editor.html");
  writeFileSync(join(folder, "user.ts"), USER_CODE);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  run(folder, tsc, "user.ts", "--strict", "--module", "nodenext", "--resolveJsonModule", "--outDir", "out");
  run(folder, process.execPath, "out/user.js");
}

inScratch((path) => {
  const packed = run(ROOT, "npm", "pack", "--silent", "--pack-destination", path("."));
  installAndUse(path("from-tarball"), path(packed.split("\n").at(-1) ?? ""));
  installAndUse(path("from-git"), `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
});
