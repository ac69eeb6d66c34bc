// Installs the package outside the checkout by the manual's own commands, and uses it. The git routes take the last commit.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./bundle.js";
import { inScratch } from "./support/built.js";

/** One small pack and its recipe are enough for the workflow. */
const OTHER_CHARTS = /(?<!pairs\.\w+)\.json$/;

const USER_CODE = `
import { describeFamily, generatePack, validatePack, verifyChart } from "skerry";
import vectors from "skerry/conformance.json" with { type: "json" };
import messages from "skerry/messages/de.json" with { type: "json" };
import index from "skerry/charts/index.json" with { type: "json" };
import { loadShippedLibrary } from "skerry/node";
import schema from "skerry/schemas/pack.schema.json" with { type: "json" };

const { pack } = generatePack({ options: { family: "pairs", width: 6, height: 6 }, count: 1, seed: "user" });
const speaks = describeFamily("pairs", { messages }).name === "Paar-Nurikabe" && vectors.hints.length > 0;
const works: boolean = speaks && verifyChart(validatePack(pack).charts[0]).ok;
if (!works || !schema.$schema || index.packs.length !== loadShippedLibrary().length) throw new Error("The API failed.");
`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function foundIn(page: string, pattern: RegExp): string[] {
  return [...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(pattern)].map(([, found]) => found);
}

function runAsWritten(folder: string, commands: string): string {
  mkdirSync(folder, { recursive: true });
  const url = pathToFileURL(ROOT).href.replace(/\/$/, "");
  return run(folder, "sh", "-ec", commands.replace("path/to/skerry", `"${ROOT}"`).replace("git+URL", `git+${url}`));
}

/** Sets up a user's repository, and runs the workflow in a clone of it, once the first copy has gone. */
function installAndClone(clone: string, commands: string): void {
  const project = `${clone}-origin`;
  cpSync(join(ROOT, "charts"), join(project, "charts"), {
    recursive: true,
    filter: (path) => !OTHER_CHARTS.test(path),
  });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  writeFileSync(join(project, ".gitignore"), "node_modules\n");
  runAsWritten(project, commands);
  runAsWritten(
    project,
    "git init -q; git add -A; git -c user.name=User -c user.email=user@example.com commit -qm Start",
  );
  run(project, "git", "clone", "-q", ".", clone);
  rmSync(project, { recursive: true });
  console.log(runAsWritten(clone, foundIn("ci.md", /^ {6}- run: (.*)/gm).join("\n")));
}

function use(folder: string): void {
  const skerry = (...args: string[]): string => run(folder, join(folder, "node_modules/.bin/skerry"), ...args);
  skerry("generate", "nurikabe", "--size", "7x7", "--count", "8", "--seed", "user", "--jobs", "2", "-o", "pack.json");
  console.log(skerry("verify", "pack.json", "--quiet", "--jobs", "2"));
  // These reach for files that are not code: fonts, WebAssembly, the examples, the pages and the library.
  skerry("render", "pack.json", "--to", "pdf", "-o", "pack.pdf");
  skerry("render", "pack.json", "--chart", "nurikabe-7x7-001", "--to", "png", "-o", "chart.png");
  const examples = "node_modules/skerry/examples";
  skerry("build", `${examples}/islands.recipe.json`, "-o", "islands.pack.json");
  skerry("render", "islands.pack.json", "--book", `${examples}/islands.book.json`, "-o", "islands.pdf");
  skerry("play", "-o", "library.html");
  skerry("edit", "pack.json", "-o", "editor.html");
  runAsWritten(folder, `echo q | python3 -B ${examples}/python/play.py pack.json --lang ja`);
  run(folder, process.execPath, "--check", "node_modules/skerry/dist/skerry-game.js");
  writeFileSync(join(folder, "user.ts"), USER_CODE);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  run(folder, tsc, "user.ts", "--strict", "--module", "nodenext", "--resolveJsonModule", "--outDir", "out");
  run(folder, process.execPath, "out/user.js");
}

inScratch((path) => {
  const quietly = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_loglevel: "error" };
  Object.assign(process.env, quietly, { npm_config_prefix: path("global") });
  const [fromCheckout, fromGit, globally] = foundIn("commands.md", /^```sh\n([^`]*npm install [^`]*)```/gm);
  for (const [name, commands] of Object.entries({ fromCheckout, fromGit })) installAndClone(path(name), commands);
  // Every route packs the same files, and this one from what is committed.
  use(path("fromGit"));
  runAsWritten(path("global"), globally);
  console.log(run(ROOT, path("global/bin/skerry"), "verify", "charts/pairs.pack.json", "--quiet"));
});
