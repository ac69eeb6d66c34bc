// Play times from CSV, as the playing page writes it and as spreadsheets save it again.
import { CsvError, parse } from "csv-parse/sync";
import { SkerryError } from "../../model/problem.js";

/** One row: a player's attempt at a chart. */
export interface Attempt {
  /** `file:line`. */
  readonly place: string;
  readonly player: string;
  readonly id: string;
  readonly pack: string;
  /** Empty where there is none, or a spreadsheet has taken it for a number. */
  readonly fingerprint: string;
  readonly seconds: number;
  readonly solved: boolean;
  readonly hints: number;
  /** The player had seen the chart before. */
  readonly isPractice: boolean;
}

export interface Sheet {
  readonly attempts: readonly Attempt[];
  /** For each row that could not be read, where it is and why. */
  readonly unreadable: readonly string[];
}

const NAMES = ["player", "seconds", "fingerprint", "id", "pack", "solved", "hints", "watched", "attempt"] as const;

type Cells = Readonly<Partial<Record<(typeof NAMES)[number], string>>> & { readonly line: number };

const DELIMITERS = [",", ";", "\t"];
/** A title and notes may stand above the header. */
const HEADER_WITHIN = 50;
/** Spreadsheets write a flag in their own language. */
const YES = /^(true|t|yes|y|x|1([.,]0+)?|wahr|ja|vrai|oui|verdadero|verdadeiro|s[ií]|vero|waar|sant|prawda|истина)$/i;
const NO = /^(false|f|no|n|0([.,]0+)?|falsch|nein|faux|non|falso|onwaar|falskt|fałsz|ложь)$/i;
/** `1,234` and `1.234` are a thousand apart in different countries. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Throws if the text has no such table. A bad row is only listed. */
export function readTimes(text: string, source: string): Sheet {
  const { rows, delimiter } = readRows(text, source);
  const decimalMark = decimalMarkOf(rows, delimiter, source);
  const attempts: Attempt[] = [];
  const unreadable: string[] = [];
  for (const row of rows) {
    const place = `${source}:${row.line}`;
    const read = attemptOf(row, place, decimalMark);
    if (typeof read === "string") unreadable.push(`${place}: ${read}`);
    else attempts.push(read);
  }
  return { attempts, unreadable };
}

function readRows(text: string, source: string): { rows: Cells[]; delimiter: string } {
  const delimiter = findDelimiter(text, source);
  const rows: Cells[] = [];
  let header: string[] | undefined;
  const take = (record: string[], { lines: line }: { lines: number }): null => {
    const cells = record.map(tidy);
    const names = cells.map((cell) => cell.toLowerCase());
    // Files that were joined have a header each.
    if (isHeader(names)) {
      const twice = NAMES.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (twice) throw new SkerryError("bad-times", `Two columns are named "${twice}".`, { source, line });
      header = names;
    } else if (header && cells.some(Boolean)) {
      if (cells.slice(header.length).some(Boolean)) {
        const message = `The row has more cells than the header. Put quotes round a cell that holds "${delimiter}".`;
        throw new SkerryError("bad-times", message, { source, line });
      }
      const named = header.flatMap((name, at) =>
        NAMES.some((each) => each === name) ? [[name, cells[at] ?? ""]] : [],
      );
      rows.push({ line, ...Object.fromEntries(named) });
    }
    return null;
  };
  try {
    const record_delimiter = ["\r\n", "\n", "\r"];
    parse(text, {
      delimiter,
      record_delimiter,
      ltrim: delimiter !== "\t",
      relax_column_count: true,
      relax_quotes: true,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new SkerryError("bad-times", `This is not CSV. ${error.message}.`, { source });
  }
  return { rows, delimiter };
}

/** Takes off the marks that keep a spreadsheet from reading a cell as a formula or a number. */
function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/^=?"(.*)"$|^'(.*)$/s, "$1$2")
    .normalize("NFKC");
}

function isHeader(names: readonly string[]): boolean {
  return (
    names.includes("player") && names.includes("seconds") && (names.includes("fingerprint") || names.includes("id"))
  );
}

function findDelimiter(text: string, source: string): string {
  const lines = text.split(/\r\n?|\n/, HEADER_WITHIN).map((line) => line.toLowerCase());
  const found = DELIMITERS.find((delimiter) => lines.some((line) => isHeader(line.split(delimiter).map(tidy))));
  if (found) return found;
  const message = 'Play times need a header row with the columns "player", "seconds", and "fingerprint" or "id".';
  throw new SkerryError("bad-times", message, { source });
}

/** The mark that the file's own times show to be decimal. */
function decimalMarkOf(rows: readonly Cells[], delimiter: string, source: string): string {
  let doubtful: Cells | undefined;
  for (const row of rows) {
    const { seconds = "" } = row;
    const [, mark] = /^[^.,]*(?:[.,]\d{3})?([.,])\d+$/.exec(seconds) ?? [];
    if (AMBIGUOUS.test(seconds)) doubtful ??= row;
    else if (mark) return mark;
  }
  if (!doubtful || delimiter === ",") return ".";
  const message = `"${doubtful.seconds}" may have a decimal mark or a mark for thousands. Save the seconds with one decimal place.`;
  throw new SkerryError("bad-times", message, { source, line: doubtful.line });
}

/** Seconds, `m:ss` or `h:mm:ss`. Anything else is NaN. */
function secondsOf(text: string, decimalMark: string): number {
  const groupMark = decimalMark === "." ? "," : ".";
  const plain = text.replace(/(?<=\d)[\s'’.,](?=\d{3}(\D|$))/g, (mark) => (mark === decimalMark ? mark : ""));
  if (plain.includes(groupMark) && plain.includes(decimalMark)) return Number.NaN;
  const figure = plain.replace(",", ".");
  if (!/^(\d+(:[0-5]\d){0,2}(\.\d*)?|\.\d+|\d(\.\d+)?e[+-]?\d\d?)$/i.test(figure)) return Number.NaN;
  return figure.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
}

/** The attempt, or what is wrong with the row. */
function attemptOf(row: Cells, place: string, decimalMark: string): Attempt | string {
  const { player = "", id = "", pack = "", seconds: time = "", solved = "true", hints = "", watched = "" } = row;
  if (!player) return "it names no player";
  if (!YES.test(solved) && !NO.test(solved)) return `"solved" is "${solved}", not true or false`;
  const seconds = time === "" && NO.test(solved) ? 0 : secondsOf(time, decimalMark);
  if (!Number.isFinite(seconds) || (seconds === 0 && YES.test(solved)))
    return `"seconds" is "${time}", which is no time`;
  if (!/^(\d{1,6}([.,]0+)?)?$/.test(hints)) return `"hints" is "${hints}", not a count`;
  // A spreadsheet rounds sixteen digits to fifteen.
  const [fingerprint = ""] = /^(?!\d{15}0)[0-9a-f]{16}$/i.exec(row.fingerprint ?? "") ?? [];
  return {
    place,
    player: player.toLowerCase(),
    id,
    pack,
    fingerprint: (fingerprint || (id ? "" : (row.fingerprint ?? ""))).toLowerCase(),
    seconds,
    solved: YES.test(solved) && !YES.test(watched),
    hints: Number.parseInt(hints || "0", 10),
    isPractice: row.attempt?.toLowerCase() === "practice",
  };
}
