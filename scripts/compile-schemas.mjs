// Compiles schemas/ to plain functions, because compiling them at start would take longer than verifying a pack.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import standaloneCode from "ajv/dist/standalone/index.js";

const NAMES = ["pack", "index", "recipe", "book"];
const target = new URL("../src/pack/generated/", import.meta.url);

const schemas = NAMES.map((name) =>
  JSON.parse(readFileSync(new URL(`../schemas/${name}.schema.json`, import.meta.url), "utf8")),
);

mkdirSync(target, { recursive: true });
for (const name of NAMES) {
  const ajv = new Ajv({ schemas, code: { source: true, esm: true } });
  const code = standaloneCode(ajv, ajv.getSchema(`${name}.schema.json`));
  if (code.includes("require(")) throw new Error(`${name}.schema.json uses a keyword that needs ajv at run time.`);
  const banner = "// @ts-nocheck\n// Written by scripts/compile-schemas.mjs. Do not edit.\n";
  writeFileSync(new URL(`${name}.ts`, target), `${banner}${code}\n`);
}
