import { familyOf } from "../families/registry.js";
import type { Chart } from "../model/chart.js";
import type { Code } from "../model/codes.js";
import { type Location, SkerryError } from "../model/problem.js";
import { familyOfGenre, familyOfVariant } from "./genre.js";
import { requireBoardSize } from "./limits.js";
import type { Field } from "./lines.js";
import { readSlashedFile, SLASHED_FILE } from "./pzprv3.js";
import type { Collector, UnnamedChart } from "./reading.js";
import { WordGrid } from "./spelling.js";
import { readBody, writeBody } from "./url-body.js";

const PREFIX = "https://puzz.link/p?";

const OPTIONS = /^(?:[^/&=]+=[^/&]*&)*/;
const PUZZLE = /^([^/]*?)(?:_edit|_play)?\/(?:v(?::|%3[aA])([^/]*)\/)?(?:[^/\d][^/]*\/)?(\d+)\/(\d+)(?:\/|$|(?=[&#]))/;
const KANPEN = /\/(\w+)\.html\?problem=(\d+)\/(\d+)\/([^&#]*)/;

export function percentDecoded(text: string, location: Location): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new SkerryError("bad-link", "The link has a broken % escape.", location);
  }
}

/** A URL in the manner of pzprjs, on any host or on none. */
export function readPuzzlink({ text, column }: Field, line: number, collector: Collector): UnnamedChart {
  const location = collector.at(line, column);
  const kanpen = KANPEN.exec(text);
  if (kanpen) return readKanpen(kanpen, line, collector);
  // A % is part of the body, unless the slashes are escaped as well.
  const isEscaped = !text.slice(text.indexOf("?") + 1).includes("/") && /%2f/i.test(text);
  const url = isEscaped ? percentDecoded(text, location) : text;
  const query = url.slice(url.indexOf("?") + 1).replace(OPTIONS, "");
  if (SLASHED_FILE.test(query)) {
    return readSlashedFile({ text: isEscaped ? query : percentDecoded(query, location), number: line }, collector);
  }
  const start = column + url.length - query.length;
  const at = (offset: number): Location => (isEscaped ? location : collector.at(line, start + offset));
  const match = PUZZLE.exec(query);
  const base = familyOfGenre(match?.[1] ?? query.split(/[/_&#]/, 1)[0], at(0));
  if (!match)
    throw new SkerryError("bad-link", "The link has no size. It must go on as GENRE/WIDTH/HEIGHT/CLUES.", at(0));
  const [head, , label, width, height] = match;
  const size = { width: Number(width), height: Number(height) };
  requireBoardSize(size, at(head.lastIndexOf(`${width}/${height}`)));
  const family = familyOfVariant(base, label, at(0), collector);
  const [body] = query.slice(head.length).split(/[/&#]/, 1);
  const clues = readBody(body, family, size, (offset) => at(head.length + offset), collector);
  return { family: family.id, ...size, clues };
}

function readKanpen([, genre, height, width, rows]: RegExpExecArray, line: number, collector: Collector): UnnamedChart {
  const family = familyOfGenre(genre, collector.at(line));
  const size = { width: Number(width), height: Number(height) };
  requireBoardSize(size, collector.at(line));
  const lines = rows.split("/").flatMap((row) => (row ? [{ text: row.replaceAll("_", " "), number: line }] : []));
  const clues = new WordGrid(lines, size, line, collector).clues(family, ["."], { symbols: {}, numberPrefix: "" });
  return { family: family.id, ...size, clues };
}

export function writePuzzlink(chart: Chart, warn: (code: Code, message: string) => void): string {
  const { name, exchange } = familyOf(chart.family);
  const { genre, variant } = exchange.url;
  const body = writeBody(chart, exchange.url);
  if (variant) {
    warn(
      "unchecked-variant",
      `puzz.link has no ${name}, so the link says v:${variant} and the site cannot check answers.`,
    );
  }
  // The last slash keeps a chat or a mail program from taking a final dot for punctuation.
  const ending = body.endsWith(".") ? "/" : "";
  return `${PREFIX}${genre}/${variant ? `v:${variant}/` : ""}${chart.width}/${chart.height}/${body}${ending}`;
}
