import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "./files.js";

const CHART_FILE = /\.(json|jsonl|ndjson|txt|csv|tsv|pzprv3|pzpr|janko|urls?)$/i;
const OTHER_JSON = /^(index|package|package-lock|tsconfig|biome)\.json$|\.(recipe|schema)\.json$/i;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A folder and all below it, each with the files in it that may hold charts. Links to folders are not followed. */
export function* walkFolder(folder: string): Generator<{ folder: string; files: string[] }> {
  const entries = withFile("read", folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const files = entries
    .filter((entry) => !entry.isDirectory() && CHART_FILE.test(entry.name) && !OTHER_JSON.test(entry.name))
    .map(({ name }) => join(folder, name));
  yield { folder, files };
  for (const entry of entries) if (entry.isDirectory()) yield* walkFolder(join(folder, entry.name));
}
