import { existsSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileError } from "./files.js";

const CHART_FILE = /\.(json|jsonl|ndjson|txt|csv|tsv|pzprv3|pzpr|janko|urls?)$/i;
const OTHER_JSON = /^(index|package|package-lock|tsconfig|biome)\.json$|\.(book|recipe|schema)\.json$/i;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A folder and all below it, each with the files in it that may hold charts. Links to folders are not followed. */
export async function walkFolder(root: string, maxDepth = Infinity): Promise<{ folder: string; files: string[] }[]> {
  const { fdir } = await import("fdir");
  const walk = new fdir({ maxDepth }).withErrors().exclude(isHidden).filter(mayHoldCharts).group().crawl(root);
  try {
    return walk
      .sync()
      .map(({ directory, files }) => ({ folder: directory, files: files.map((name) => join(directory, name)).sort() }))
      .sort((a, b) => (sortKey(a.folder) < sortKey(b.folder) ? -1 : 1));
  } catch (error) {
    throw fileError("read", (error as NodeJS.ErrnoException).path ?? root, error);
  }
}

function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

function mayHoldCharts(name: string): boolean {
  return !isHidden(name) && CHART_FILE.test(name) && !OTHER_JSON.test(name);
}

/** Puts a folder and all below it before a neighbour whose name merely starts alike. */
function sortKey(folder: string): string {
  return folder.replaceAll(sep, "\0");
}
