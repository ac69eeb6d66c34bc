import { readFileSync } from "node:fs";
import { format } from "node:util";
import { expect, it } from "vitest";
import { CATALOGUES } from "../../src/messages/languages.js";

const AsyncFunction = (async () => {}).constructor;
const IMPORT = /^import (\{[^}]+\}|\w+) from "(.+?)".*;$/gm;
/** What a `console.log` prints is the comment at the end of its line, or the comment lines below it. */
const SHOWN = /console\.log\(.*?\);((?:\s*\/\/.*)(?:\n\/\/.*)*)$/gm;

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

async function importModule(name) {
  const [, language] = /^skerry\/messages\/(\w+)\.json$/.exec(name) ?? [];
  if (language) return { default: await CATALOGUES[language]() };
  if (name === "skerry") return import("../../src/index.js");
  if (name === "skerry/node") return import("../../src/node/index.js");
  if (name.startsWith("skerry/")) return { default: JSON.parse(readFileSync(name.slice("skerry/".length), "utf8")) };
  return import(name);
}

/** Runs the examples, each in a scope inside the one before, and gives what they print. */
async function run(examples) {
  const bodies = examples.map((code) =>
    code.replace(IMPORT, (_, names, from) => {
      const pattern = names.startsWith("{") ? names : `{ default: ${names} }`;
      return `const ${pattern} = await importModule("${from}");`;
    }),
  );
  const printed = [];
  const scope = {
    importModule,
    console: { log: (...values) => printed.push(squeezed(format(...values))) },
    fetch: async (path) => new Response(readFileSync(path)),
    localStorage: { getItem: () => null },
  };
  const program = bodies.reduceRight((inner, body) => `${body}\n{\n${inner}\n}`);
  await new AsyncFunction(...Object.keys(scope), `"use strict";\n${program}`)(...Object.values(scope));
  return printed;
}

it.each(["README.md", "docs/api.md"])("the examples in %s run, and print what their comments say", async (page) => {
  const examples = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  const shown = [...examples.join("\n").matchAll(SHOWN)].map(([, text]) => squeezed(text.replace(/^\s*\/\//gm, "")));
  expect(await run(examples)).toEqual(shown);
});
