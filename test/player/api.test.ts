import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import * as api from "../../src/index.js";

it("documents every name that it exports", () => {
  const manual = readFileSync("docs/api.md", "utf8");
  expect(Object.keys(api).filter((name) => !new RegExp(`\`${name}\\b`).test(manual))).toEqual([]);
});

it("bundles whole for a browser, and runs without Node's globals", async () => {
  const options = { entryPoints: ["src/index.ts"], bundle: true, platform: "browser", globalName: "skerry" };
  const { outputFiles } = await build({ ...options, write: false });
  const skerry = runInNewContext(`${outputFiles[0].text}; skerry`, { performance, TextDecoder, TextEncoder });
  expect(Object.keys(skerry).sort()).toEqual(Object.keys(api).sort());
  expect(skerry.verifyChart({ id: "one", ...skerry.puzzleFromRows("nurikabe", ["1 .", ". ."]) }).ok).toBe(true);
});
