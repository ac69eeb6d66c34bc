import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { SkerryError } from "../model/problem.js";
import { requireInputSize } from "./limits.js";

/** The encodings that are read: the detector's name for each, and the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

/** Text from UTF-8 or UTF-16, with or without a byte-order mark, or from Windows-1252. */
export function decodeText(bytes: Uint8Array, source?: string): string {
  requireInputSize(bytes.length, source);
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: Number.MAX_SAFE_INTEGER };
  const text = legacyHookDecode(bytes, ENCODINGS[chardet.detect(bytes, options).encoding ?? "utf-8"]);
  if (!text.slice(0, 512).includes("\0")) return text;
  const message = "This is not text: it holds a NUL character. If it is a spreadsheet, save it as CSV.";
  throw new SkerryError("not-text", message, { source });
}
