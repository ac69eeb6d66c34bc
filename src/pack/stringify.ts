import type { Chart, Clue } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import type { Path } from "../model/path.js";
import { validatePack } from "./pack.js";

const PACK_FIELDS = [
  "$schema",
  "format",
  "version",
  "id",
  "title",
  "author",
  "description",
  "provenance",
  "partialJobs",
  "promises",
];
const CHART_FIELDS = [
  "id",
  "title",
  "author",
  "family",
  "width",
  "height",
  "shelf",
  "date",
  "level",
  "plannedLevel",
  "breather",
  "teaches",
  "teachesAt",
  "fingerprint",
  "clues",
  "solution",
];

/** A pack as JSON that diffs well: fields in a fixed order, and a line for each clue, step and row of a solution. */
export function stringifyPack(pack: Pack): string {
  return [...packChunks(pack)].join("");
}

/** The text of `stringifyPack`, a chart at a time. The pack is validated before the first chunk. */
export function* packChunks(pack: Pack): Generator<string> {
  const { charts, ...head } = validatePack(pack);
  const fields = fieldsInOrder(head, PACK_FIELDS).map(([key, value]) => `  ${member(key, indented(value, "  "))},\n`);
  yield `{\n${fields.join("")}  "charts": [`;
  for (const [index, chart] of charts.entries()) yield `${index > 0 ? "," : ""}\n${chartText(chart)}`;
  yield charts.length > 0 ? "\n  ]\n}\n" : "]\n}\n";
}

function chartText(chart: Chart): string {
  const fields = fieldsInOrder(chart, CHART_FIELDS).map(([key, value]) => {
    if (key === "clues") return member(key, listText(chart.clues.map(clueText)));
    if (key === "teaches" || key === "teachesAt")
      return member(key, `[${(value as unknown[]).map((item) => JSON.stringify(item)).join(", ")}]`);
    if (key === "path") return member(key, listText((value as Path).map((step) => JSON.stringify(step))));
    return member(key, key === "difficulty" ? oneLine(value as object) : indented(value, "      "));
  });
  return `    {\n      ${fields.join(",\n      ")}\n    }`;
}

function clueText({ row, col, type, ...detail }: Clue): string {
  return oneLine({ row, col, type, ...detail });
}

function listText(items: readonly string[]): string {
  return items.length > 0 ? `[\n        ${items.join(",\n        ")}\n      ]` : "[]";
}

function oneLine(flat: object): string {
  const members = fieldsInOrder(flat, []).map(([key, value]) => member(key, JSON.stringify(value)));
  return `{ ${members.join(", ")} }`;
}

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);
}

function member(key: string, text: string): string {
  return `${JSON.stringify(key)}: ${text}`;
}

/** The fields that have a value: those in `order` first, then the others as they come. */
function fieldsInOrder(object: object, order: readonly string[]): [string, unknown][] {
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b));
}
