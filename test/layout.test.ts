// What Biome's rules, which see one import at a time, cannot hold.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

const sources = readdirSync("src", { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".ts"));

/** Each source file, with the source files that it imports. */
const IMPORTS = new Map(
  sources.map((file) => {
    const paths = readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g);
    return [file, [...paths].map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))];
  }),
);

/** The two folders side by side that hold these files, or nothing if one file's folder holds both. */
function siblingsOf(file, other) {
  const [from, to] = [file, other].map((path) => path.split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  if (depth === from.length || depth === to.length) return undefined;
  return [from, to].map((names) => names.slice(0, depth).join("/"));
}

it("has no two folders side by side that import each other", () => {
  const crossings = [...IMPORTS].flatMap(([file, imports]) =>
    imports.map((other) => ({ file, folders: siblingsOf(file, other) })).filter(({ folders }) => folders),
  );
  const ways = new Set(crossings.map(({ folders: [from, to] }) => `${from} ${to}`));
  expect(ways).toContain("pack chart");
  expect(crossings.filter(({ folders: [from, to] }) => ways.has(`${to} ${from}`))).toEqual([]);
});

const engineOf = (file) => /^(?:engines|families\/[^/]+)\/(checker|solver|second-solver|grader)[/.]/.exec(file)?.[1];

it.each([
  ["checker", ["checker"]],
  ["solver", ["solver"]],
  ["second-solver", ["checker", "second-solver"]],
  ["grader", ["grader"]],
])("keeps the %s from the other judges, even by way of a third file", (engine, allowed) => {
  const reached = new Set(sources.filter((file) => engineOf(file) === engine));
  for (const file of reached) for (const other of IMPORTS.get(file) ?? []) reached.add(other);
  expect(new Set([...reached].map(engineOf).filter(Boolean))).toEqual(new Set(allowed));
});
