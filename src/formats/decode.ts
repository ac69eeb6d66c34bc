import { SkerryError } from "../model/problem.js";
import { requireInputSize } from "./limits.js";

const SAMPLE_LENGTH = 512;

/** Text from UTF-8 or UTF-16, with or without a byte-order mark. Other bytes are taken as Windows-1252. */
export function decodeText(bytes: Uint8Array, source?: string): string {
  requireInputSize(bytes.length, source);
  const text = decode(bytes);
  if (!text.slice(0, SAMPLE_LENGTH).includes("\0")) return text;
  const advice = text.startsWith("PK") ? " If it is a spreadsheet, save it as CSV." : "";
  throw new SkerryError("not-text", `This is not text in UTF-8 or UTF-16: it holds a NUL character.${advice}`, {
    source,
  });
}

function decode(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes.subarray(0, SAMPLE_LENGTH));
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Node 20 takes its shortcut for Latin-1, which lacks dashes and curly quotes, unless it is asked to stream.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Without a mark, UTF-16 shows by the zero half of each ASCII character. */
function detectUtf16(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  if (!sample.includes(0)) return undefined;
  const [even, odd] = [0, 1].map((parity) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length);
  if (Math.abs(odd - even) < sample.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}
