import { existsSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileError } from "./files.js";

const CHART_FILE = /\.(json|jsonl|ndjson|txt|csv|tsv|pzprv3|pzpr|janko|urls?)$/i;
const OTHER_JSON = /^(index|package|package-lock|tsconfig|biome)\.json$|\.(book|recipe|schema)\.json$/i;
/** What is kept beside charts, and is not worth a word: notes, pictures and a book's fonts. */
const COMPANION = /^(readme|licen[cs]e)$|\.(md|pdf|png|svg|otf|ttc|ttf)$/i;

interface Searched {
  readonly folder: string;
  /** Those that may hold charts. */
  readonly files: string[];
  /** Other files, and links to folders, in which a chart would go unseen. */
  readonly passedOver: string[];
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A folder and all below it. Links to folders are not followed. */
export async function walkFolder(root: string, maxDepth = Infinity): Promise<Searched[]> {
  const { fdir } = await import("fdir");
  const walk = new fdir({ maxDepth }).withErrors().exclude(isHidden).group().crawl(root);
  try {
    // fdir gives the working folder no name.
    return walk
      .sync()
      .map(({ directory, files }) => sortOut(directory || ".", files))
      .sort((a, b) => (sortKey(a.folder) < sortKey(b.folder) ? -1 : 1));
  } catch (error) {
    throw fileError("read", (error as NodeJS.ErrnoException).path ?? root, error);
  }
}

function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

function sortOut(folder: string, names: readonly string[]): Searched {
  const searched: Searched = { folder, files: [], passedOver: [] };
  for (const name of names.filter((name) => !isHidden(name) && !OTHER_JSON.test(name)).sort()) {
    const path = join(folder, name);
    if (isFolder(path)) searched.passedOver.push(path + sep);
    else if (CHART_FILE.test(name)) searched.files.push(path);
    else if (!COMPANION.test(name)) searched.passedOver.push(path);
  }
  return searched;
}

/** Puts a folder and all below it before a neighbour whose name merely starts alike. */
function sortKey(folder: string): string {
  return folder.replaceAll(sep, "\0");
}
