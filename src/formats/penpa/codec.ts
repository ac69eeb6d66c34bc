// The browser build runs on Node too, and unlike the Node build it does not load worker threads.
import { deflateSync, Inflate } from "fflate/browser";
import type { Cell, Size } from "../../model/chart.js";
import { type Location, SkerryError } from "../../model/problem.js";
import { MAX_UNPACKED_BYTES } from "../limits.js";

/** The hidden cells on each side of a board. */
export const BORDER = 2;

/** Deflate makes at most about a thousand bytes of one, so a chunk cannot run far past the limit. */
const CHUNK_LENGTH = 1024;

const ABBREVIATED: Readonly<Record<string, string>> = {
  9: "qa",
  Q: "pu_q",
  A: "pu_a",
  G: "grid",
  M: "edit_mode",
  S: "surface",
  L: "line",
  E: "lineE",
  W: "wall",
  C: "cage",
  N: "number",
  Y: "symbol",
  P: "special",
  B: "board",
  R: "command_redo",
  U: "command_undo",
  8: "command_replay",
  1: "numberS",
  F: "freeline",
  2: "freelineE",
  T: "thermo",
  3: "arrows",
  D: "direction",
  0: "squareframe",
  5: "polygon",
  4: "deletelineE",
  6: "killercages",
  7: "nobulbthermo",
  _: "__a",
};

export function pointOf({ width }: Size, { row, col }: Cell): number {
  return (row + BORDER) * (width + 2 * BORDER) + col + BORDER;
}

export function expand(text: string): string {
  return text.replace(/z(\w)/g, (pair, key: string) => {
    if (key === "Z") return "z";
    if (key === "O") return "null";
    return ABBREVIATED[key] ? `"${ABBREVIATED[key]}"` : pair;
  });
}

export function protect(text: string): string {
  return text.replaceAll("z", "zZ");
}

export function compress(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9, mem: 4 });
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function decompress(base64: string, location: Location): string {
  const decoder = new TextDecoder();
  let [text, length] = ["", 0];
  const inflate = new Inflate((chunk) => {
    length += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    for (let start = 0; start < bytes.length && length <= MAX_UNPACKED_BYTES; start += CHUNK_LENGTH) {
      inflate.push(bytes.subarray(start, start + CHUNK_LENGTH), start + CHUNK_LENGTH >= bytes.length);
    }
  } catch {
    throw new SkerryError("bad-link", "This part of the Penpa+ link is damaged or cut short.", location);
  }
  if (length <= MAX_UNPACKED_BYTES) return text;
  const message = `The Penpa+ link unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MB.`;
  throw new SkerryError("too-large", message, location);
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

/** Penpa+ shows a title as HTML, and its commas would end the field. */
export function escapeField(text: string): string {
  return text.replace(/[&<>]|%(?=2[C-F])/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll(",", "%2C");
}

export function unescapeField(field: string): string {
  return field
    .replaceAll("%2C", ",")
    .replace(/&(?:#(\d{1,4})|(amp|lt|gt|quot|nbsp));/g, (_, code?: string, name = "") =>
      code ? String.fromCharCode(Number(code)) : ENTITIES[name],
    );
}
