import type { Family } from "../../families/family.js";
import { familyOf } from "../../families/registry.js";
import { type Chart, type Direction, SEA, type Size } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import { allCells } from "../../model/grid.js";
import { tokenOf } from "../../model/tokens.js";
import { oneLine } from "../lines.js";
import { BORDER, compress, escapeField, pointOf, protect } from "./codec.js";

const PREFIX = "https://swaroopg92.github.io/penpa-edit/#m=solve";
const RULES_BREAK = "%2D";
const CELL_PIXELS = 38;
const VERSION = [3, 2, 3];
const [PLAIN, IN_RING] = [1, 6];

export const ARROW_VALUES: Readonly<Record<Direction, number>> = { left: 1, up: 3, right: 5, down: 7 };

/** Penpa+ never reports success unless a layer has all of these. */
const OBJECT_PARTS = ["surface", "numberS", "line", "lineE", "wall", "cage", "deletelineE"];
const ARRAY_PARTS = ["thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo"];

export function writePenpa(chart: Chart, warn: (code: Code, message: string) => void): string {
  const link = `${PREFIX}&p=${compress(protect(describe(chart)))}`;
  const sea = allCells(chart).filter(({ row, col }) => chart.solution?.[row][col] === SEA);
  if (sea.length === 0) {
    const reason = chart.solution ? "a solution with no sea cannot be checked" : "there is no solution to store";
    warn("no-answer-check", `The Penpa+ link has no answer check: ${reason}.`);
    return link;
  }
  // Penpa+ compares this text with its own, which has the indexes as strings and sorted as strings.
  const shaded = sea.map((cell) => `${pointOf(chart, cell)}`).sort();
  return `${link}&a=${compress(JSON.stringify([shaded, [], [], [], [], []]))}`;
}

function describe(chart: Chart): string {
  const points = allCells(chart).map((cell) => pointOf(chart, cell));
  return [
    heading(chart),
    "[0,0,0,0]",
    '["1","2","1"]~"combi"~["blpo",3]',
    JSON.stringify(clueLayer(chart)),
    "",
    JSON.stringify(points.map((point, index) => point - (points[index - 1] ?? 0))),
    '["Surface","Composite"]',
    '{"sol_surface":true}',
    '"x"',
    '"x"',
    JSON.stringify(VERSION),
    ...new Array<string>(6).fill(""),
    // With no tag, Penpa+ guesses a genre from the title, and then applies that genre's checks.
    JSON.stringify([familyOf(chart.family).name.toLowerCase()]),
  ].join("\n");
}

function heading({ family, width, height, title = "", author = "" }: Chart): string {
  const centre = centreOf({ width, height });
  const canvas = [CELL_PIXELS * (width + 1), CELL_PIXELS * (height + 1)];
  const credits = [`Title: ${escapeField(oneLine(title))}`, `Author: ${escapeField(oneLine(author))}`];
  const geometry = ["square", width, height, CELL_PIXELS, 0, 1, 1, ...canvas, centre, centre, 0, 0, 0, 0];
  return [...geometry, ...credits, "", rulesField(familyOf(family)), "OFF", false].join(",");
}

export function rulesField({ name, exchange }: Family): string {
  const shared = [
    "The sea is one body, joined by edges. Corners join nothing.",
    "No 2x2 square is all sea.",
    "Shade the sea.",
  ];
  return [name, ...exchange.penpaRules, ...shared].map(escapeField).join(RULES_BREAK);
}

/** A cell, a corner or an edge, as the sides are odd or even. Each kind of point has its own range of indexes. */
function centreOf(size: Size): number {
  const { width, height } = size;
  const cell = pointOf(size, { row: Math.floor((height - 1) / 2), col: Math.floor((width - 1) / 2) });
  const range = [
    [1, 3],
    [2, 0],
  ][width % 2][height % 2];
  return cell + range * (width + 2 * BORDER) * (height + 2 * BORDER);
}

function clueLayer(chart: Chart): object {
  const number: Record<number, unknown> = {};
  const symbol: Record<number, unknown> = {};
  for (const clue of chart.clues) {
    const point = pointOf(chart, clue);
    if (clue.type === "arrow") symbol[point] = [ARROW_VALUES[clue.direction], "arrow_N_B", 1];
    else if (clue.type !== "circle") number[point] = [tokenOf(clue), PLAIN, "1"];
    else number[point] = [`${clue.value ?? ""}`, IN_RING, "1"];
  }
  const unused = [...OBJECT_PARTS.map((part) => [part, {}]), ...ARRAY_PARTS.map((part) => [part, []])];
  return { number, symbol, ...Object.fromEntries(unused) };
}
