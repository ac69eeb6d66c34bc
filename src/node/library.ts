import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../formats/decode.js";
import { parseDocument } from "../formats/json.js";
import type { Pack } from "../model/pack.js";
import type { Problem } from "../model/problem.js";
import { validatePack } from "../pack/pack.js";
import { INDEX_FILE, type IndexEntry, validateIndex } from "../pack/pack-index.js";
import { readBytes, withFile } from "./files.js";
import { packagePath } from "./paths.js";

const RECIPE_NAME = /^[^.].*\.recipe\.json$/;

/** Reads a JSON file through one of the validators, such as `validatePack`. */
export function readDocument<T>(
  path: string,
  validate: (json: unknown, source: string) => T,
  onWarning?: (warning: Problem) => void,
): T {
  const { value, warnings } = parseDocument(decodeText(readBytes(path)), { source: path });
  for (const warning of warnings) onWarning?.(warning);
  return validate(value, path);
}

export function recipesIn(folder: string): string[] {
  const names = withFile("read", folder, () => readdirSync(folder)).filter((name) => RECIPE_NAME.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** NAME.recipe.json gives NAME.pack.json beside it. */
export function packPathOf(recipePath: string): string {
  return `${recipePath.replace(/(\.recipe)?\.json$/i, "")}.pack.json`;
}

/** The recipe that stands beside NAME.pack.json, if one does. */
export function recipeBeside(packPath: string): string | undefined {
  const path = packPath.replace(/\.pack\.json$/, ".recipe.json");
  return path !== packPath && existsSync(path) ? path : undefined;
}

/** Programs may take these by position, so packs that were added later follow them. */
const FIRST_PACKS = ["island-sea", "pairs", "sashikabe"];

/** The packs that come with Skerry. */
export function loadShippedLibrary(): Pack[] {
  const folder = packagePath("charts");
  const { packs } = readDocument(join(folder, INDEX_FILE), validateIndex);
  const isLater = ({ id }: IndexEntry): number => Number(!FIRST_PACKS.includes(id));
  return packs
    .toSorted((a, b) => isLater(a) - isLater(b))
    .map(({ file }) => readDocument(join(folder, file), validatePack));
}
