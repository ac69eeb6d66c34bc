import { join } from "node:path";
import { decodeText } from "../formats/decode.js";
import { parseJson } from "../formats/json.js";
import type { Pack } from "../model/pack.js";
import { validatePack } from "../pack/pack.js";
import { INDEX_FILE, validateIndex } from "../pack/pack-index.js";
import { readBytes } from "./files.js";
import { packagePath } from "./paths.js";

/** Reads a JSON file through one of the validators, such as `validatePack`. */
export function readDocument<T>(path: string, validate: (json: unknown, source: string) => T): T {
  return validate(parseJson(decodeText(readBytes(path)), { source: path }).value, path);
}

/** The packs that come with Skerry, in the order of their index. */
export function loadShippedLibrary(): Pack[] {
  const folder = packagePath("charts");
  const { packs } = readDocument(join(folder, INDEX_FILE), validateIndex);
  return packs.map(({ file }) => readDocument(join(folder, file), validatePack));
}
