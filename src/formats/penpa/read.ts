import type { Family } from "../../families/family.js";
import { FAMILIES } from "../../families/registry.js";
import { type Clue, type Ending, type Puzzle, SEA, type Size } from "../../model/chart.js";
import { attempt, type Location, SkerryError } from "../../model/problem.js";
import { circlesNumbers, familyNamedIn, inferFamily, numberFace } from "../family.js";
import { isObject, type JsonObject, parseJson } from "../json.js";
import type { Field } from "../lines.js";
import { percentDecoded, readPuzzlink } from "../puzzlink.js";
import { type Collector, credits, quote, type UnnamedChart } from "../reading.js";
import { isSolution } from "../solution.js";
import { PenpaBoard } from "./board.js";
import { decompress, expand, unescapeField } from "./codec.js";
import { rulesField } from "./write.js";

/** The lines of a link's text, and the fields of its first line. */
const LINE = { clues: 3, answer: 4, cells: 5, tags: 17 };
const FIELD = { title: 15, author: 16, rules: 18 };

export const PENPA_LINK = /(?:^|[?#&])p=/;

/** What a link says of its family. It has no field for one. */
interface Evidence extends Size {
  readonly clues: readonly Clue[];
  readonly ending: Ending;
  readonly rules: string;
  readonly words: string;
}

export function readPenpa(link: Field, line: number, collector: Collector): UnnamedChart {
  const location = collector.at(line, link.column);
  const inner = /[?#&]p=(?=http)/.exec(link.text);
  if (inner) {
    const start = inner.index + inner[0].length;
    return readPuzzlink({ text: link.text.slice(start), column: link.column + start }, line, collector);
  }
  const unpack = (name: string): string | undefined => {
    const match = new RegExp(`(?:^|[?#&])${name}=([^&#]+)`).exec(link.text);
    const at = collector.at(line, link.column + (match ? match.index + match[0].length - match[1].length : 0));
    return match ? decompress(percentDecoded(match[1], at), at) : undefined;
  };
  const lines = expand(unpack("p") ?? "").split("\n", 32);
  const fields = lines[0].split(",", 32);
  const board = new PenpaBoard(canvasOf(fields, location), jsonIn(lines[LINE.cells], location), location);
  const layer = layerIn(lines[LINE.clues], location);
  const clues = board.clues(layer);
  if (board.hasDrawings(layer)) {
    collector.warn(
      "drawings-dropped",
      "The link has lines or marks that are not clues. They are passed over.",
      location,
    );
  }
  const stored = storedAnswer(board, unpack("a"), location);
  const ending = stored ?? board.shading(lines[LINE.answer] ? layerIn(lines[LINE.answer], location) : {});
  const [title, author] = [FIELD.title, FIELD.author].map((at) =>
    unescapeField(fields[at] ?? "").replace(/^(?:Title|Author): ?/, ""),
  );
  const rules = fields[FIELD.rules] ?? "";
  const words = [title, rules.replace(/%2[C-F]/g, " "), lines[LINE.tags]].join(" ");
  const evidence = { ...board.size, clues, ending, rules, words };
  const puzzle = puzzleOf(chooseFamily(evidence, location, collector), evidence);
  const isKept = stored !== undefined || (hasSea(ending) && isSolution(puzzle, ending));
  if (hasSea(ending) && !isKept)
    collector.warn("marks-dropped", "The shading is not a solution, and is passed over.", location);
  return { ...puzzle, ...credits(title, author), ...(isKept ? { solution: ending } : {}) };
}

function canvasOf([grid, width, height]: readonly string[], location: Location): Size {
  if (grid === "square" && [width, height].every((side) => /^\d{1,6}$/.test(side))) {
    return { width: Number(width), height: Number(height) };
  }
  throw new SkerryError(
    "bad-link",
    `The Penpa+ link's grid is ${quote(grid)}, not a square grid with a size.`,
    location,
  );
}

function jsonIn(text: string | undefined, location: Location): unknown {
  const parsed = attempt(() => parseJson(text ?? "", {}));
  if (!(parsed instanceof SkerryError)) return parsed.value;
  const fault = parsed.code === "too-deep" ? "is nested too deeply" : "is damaged or cut short";
  throw new SkerryError("bad-link", `The data in the Penpa+ link ${fault}.`, location);
}

function layerIn(text: string | undefined, location: Location): JsonObject {
  const layer = jsonIn(text, location);
  if (isObject(layer)) return layer;
  throw new SkerryError("bad-link", "A layer of the Penpa+ link is damaged.", location);
}

function hasSea(ending: Ending): boolean {
  return ending.some((row) => row.includes(SEA));
}

/** The shading that the link's answer check asks for, if it asks for any. */
function storedAnswer(board: PenpaBoard, text: string | undefined, location: Location): Ending | undefined {
  const lists = text === undefined ? undefined : jsonIn(text, location);
  const ending = Array.isArray(lists) && Array.isArray(lists[0]) ? board.answer(lists[0]) : undefined;
  return ending && hasSea(ending) ? ending : undefined;
}

/** Setters draw a ring round a number, or leave it out, as they please. */
function puzzleOf(family: Family, { width, height, clues }: Evidence): Puzzle {
  const adapted = clues.map((clue) =>
    "value" in clue && clue.value !== undefined
      ? { row: clue.row, col: clue.col, ...numberFace(family, clue.value) }
      : clue,
  );
  return { family: family.id, width, height, clues: adapted };
}

/** From the strongest sign to the weakest. */
function chooseFamily(evidence: Evidence, location: Location, collector: Collector): Family {
  const { clues, ending, rules, words } = evidence;
  const stated = FAMILIES.find((family) => rules === rulesField(family));
  const solved = hasSea(ending) ? FAMILIES.filter((family) => isSolution(puzzleOf(family, evidence), ending)) : [];
  const proved = solved.length === 1 ? solved[0] : undefined;
  const needsCircles = clues.some((clue) => clue.type === "arrow" || (clue.type === "circle" && !clue.value));
  const shown = needsCircles ? FAMILIES.find(circlesNumbers) : undefined;
  const named = collector.options.family ? undefined : familyNamedIn(words);
  return stated ?? proved ?? shown ?? named ?? inferFamily(collector, clues, location);
}
