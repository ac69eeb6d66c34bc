import { PACK_FORMAT, PACK_VERSION, type Pack } from "../model/pack.js";
import validate from "./generated/pack.js";
import { requireValid } from "./schema.js";

/**
 * Checks parsed JSON against the pack schema; `source` is the file name for the error. A chart in a valid pack may
 * still be ill formed, such as by a clue off its board.
 */
export function validatePack(json: unknown, source?: string): Pack {
  requireValid({ name: "pack", format: PACK_FORMAT, version: PACK_VERSION, validate }, json, source);
  return json as Pack;
}

export function createPack(contents: Omit<Pack, "format" | "version">): Pack {
  return { format: PACK_FORMAT, version: PACK_VERSION, ...contents };
}

/** The fields that begin with `x-`, which are the user's own. */
export function ownFieldsOf(holder: object = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(holder).filter(([name]) => name.startsWith("x-")));
}
