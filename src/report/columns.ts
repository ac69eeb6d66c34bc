import { listTechniques } from "../chart/grade.js";
import { FAMILIES } from "../families/registry.js";
import { GRADES } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import type { Row, Tally } from "./rows.js";

export type Value = string | number | boolean | null;

export interface Column {
  /** As in options, CSV and JSON. */
  readonly name: string;
  /** For people. */
  readonly label: string;
  readonly type: "text" | "number" | "flag";
  /** Every value that the column can hold, lowest first. */
  readonly choices?: readonly string[];
  value(row: Row): Value;
}

type KeyOf<T> = { [Key in keyof Row]-?: Row[Key] extends T | null | undefined ? Key : never }[keyof Row];

function text(name: KeyOf<string>, label: string, choices?: readonly string[]): Column {
  return { name, label, type: "text", choices, value: (row) => row[name] };
}

function number(name: KeyOf<number>, label: string): Column {
  return { name, label, type: "number", value: (row) => row[name] ?? null };
}

function tally(name: KeyOf<Tally>, label: string): Column {
  const spell = (counts: Tally): string =>
    Object.entries(counts)
      .map(([key, count]) => `${key}=${count}`)
      .join(" ");
  return { name, label, type: "text", value: (row) => row[name] && spell(row[name]) };
}

export const COLUMNS: readonly Column[] = [
  text("id", "Chart"),
  text("title", "Title"),
  text("pack", "Pack"),
  text("shelf", "Shelf"),
  text("family", "Family", FAMILIES.map(({ id }) => id).sort()),
  number("width", "Width"),
  number("height", "Height"),
  text("status", "Status", ["unique", "undecided", "multiple", "none", "invalid"]),
  text("grade", "Grade", GRADES),
  number("score", "Score"),
  text("hardestTechnique", "Hardest technique"),
  number("openingMoves", "Opening"),
  number("narrowestPoint", "Narrowest"),
  number("clues", "Clues"),
  number("clueDensity", "Density"),
  number("islands", "Islands"),
  number("meanIsland", "Mean island"),
  number("largestIsland", "Largest island"),
  tally("islandSizes", "Island sizes"),
  tally("techniqueCounts", "Techniques"),
  { name: "outOfOrder", label: "Out of order", type: "flag", value: (row) => row.outOfOrder },
  text("note", "Note"),
  // New columns go last, for scripts that read CSV by position.
  number("whatIfs", "What-ifs"),
  text("source", "Source"),
  text("fingerprint", "Fingerprint"),
  text("date", "Date"),
  number("keySteps", "Key steps"),
  number("firstKeyStep", "First key step"),
  number("level", "Level"),
  { name: "teaches", label: "Teaches", type: "text", value: ({ teaches }) => teaches?.join(" ") ?? null },
];

/** Only a report with play times has these. */
export const PLAY_COLUMNS: readonly Column[] = [
  number("players", "Players"),
  number("finishRate", "Finished"),
  number("meanHints", "Hints"),
  number("parSeconds", "Par (s)"),
  number("parLow", "Par from"),
  number("parHigh", "Par to"),
  number("surprise", "Surprise"),
];

export function allColumns(hasTimes: boolean): readonly Column[] {
  return hasTimes ? [...COLUMNS, ...PLAY_COLUMNS] : COLUMNS;
}

/** Made from others, so CSV and JSON leave them out unless asked. */
const DERIVED: readonly Column[] = [
  {
    name: "size",
    label: "Size",
    type: "text",
    value: ({ width, height }) => (width === null ? null : `${width}x${height}`),
  },
  { name: "area", label: "Area", type: "number", value: ({ width, height }) => width && height && width * height },
];

function techniqueColumns(): Column[] {
  return FAMILIES.flatMap((family) => listTechniques(family.id)).map(({ id }) => ({
    name: id,
    label: id,
    type: "number",
    value: ({ techniqueCounts }) => techniqueCounts && (techniqueCounts[id] ?? 0),
  }));
}

/** `clue-density` and `clueDensity` are one name. A technique's id is a column too: how many cells it settled. */
export function columnNamed(name: string): Column {
  const plain = (word: string): string => word.replace(/[\s_-]/g, "").toLowerCase();
  const named = [...COLUMNS, ...PLAY_COLUMNS, ...DERIVED];
  const column = [...named, ...techniqueColumns()].find((next) => plain(next.name) === plain(name));
  if (column) return column;
  const known = named.map((next) => next.name).join(", ");
  throw new SkerryError(
    "unknown-column",
    `There is no column "${name}". The columns are ${known}, and each technique's id.`,
  );
}

export function parseColumns(list: string, hasTimes = false): readonly Column[] {
  return list.split(",").flatMap((name) => (name.trim() === "all" ? allColumns(hasTimes) : columnNamed(name)));
}
