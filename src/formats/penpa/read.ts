import type { Family } from "../../families/family.js";
import { FAMILIES } from "../../families/registry.js";
import { type Clue, type Ending, type Puzzle, SEA, type Size } from "../../model/chart.js";
import { cellName } from "../../model/grid.js";
import { type Orientation, orientCell, orientEnding, orientPuzzle } from "../../model/orientation.js";
import { attempt, type Location, SkerryError } from "../../model/problem.js";
import { canHold, circlesNumbers, familyNamedExactlyIn, inferFamily, numberFace } from "../family.js";
import { isObject, type JsonObject, parseJson } from "../json.js";
import type { Field } from "../lines.js";
import { percentDecoded, readPuzzlink } from "../puzzlink.js";
import { type Collector, credits, quote, type UnnamedChart } from "../reading.js";
import { isSolution } from "../solution.js";
import { type DrawnClue, PenpaBoard } from "./board.js";
import { decompress, expand, unescapeField } from "./codec.js";
import { rulesField } from "./write.js";

/** The lines of a link's text, and the fields of its first line. */
const LINE = { clues: 3, answer: 4, cells: 5, tags: 17 };
const FIELD = { rotation: 4, mirrorX: 5, mirrorY: 6, title: 15, author: 16, rules: 18 };

export const PENPA_LINK = /(?:^|[?#&])p=/;

/** What a link says of its family. It has no field for one. */
interface Evidence extends Size {
  readonly clues: readonly DrawnClue[];
  readonly ending: Ending;
  readonly rules: string;
  /** Its tags and its title, a line each. */
  readonly names: string;
}

export function readPenpa(link: Field, line: number, collector: Collector): UnnamedChart {
  const location = collector.at(line, link.column);
  const inner = /[?#&]p=(?=http|[a-z_]+(?:\/|%2F)(?:v:|\d+(?:\/|%2F)\d))/.exec(link.text);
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
  const shown = orientationOf(fields);
  if (board.hasDrawings(layer)) {
    const message = "The link has colours, lines or marks that are not clues. They are passed over.";
    collector.warn("drawings-dropped", message, location);
  }
  const [invisible] = board.invisibleCells(layer);
  if (invisible) {
    const place = cellName(orientCell(board.size, invisible, shown));
    collector.warn("drawings-dropped", `White text, as at ${place}, cannot be seen. It is passed over.`, location);
  }
  const stored = storedAnswer(board, unpack("a"), location);
  const ending = stored ?? board.shading(lines[LINE.answer] ? layerIn(lines[LINE.answer], location) : {});
  const [title, author] = [FIELD.title, FIELD.author].map((at) =>
    unescapeField(fields[at] ?? "").replace(/^(?:Title|Author): ?/, ""),
  );
  const rules = fields[FIELD.rules] ?? "";
  const names = [...(lines[LINE.tags] ?? "").split('"'), title].join("\n");
  const evidence = { ...board.size, clues, ending, rules, names };
  const puzzle = puzzleOf(chooseFamily(evidence, location, collector), evidence);
  const isKept = stored !== undefined || (hasSea(ending) && isSolution(puzzle, ending));
  if (hasSea(ending) && !isKept)
    collector.warn("marks-dropped", "The shading is not a solution, and is passed over.", location);
  const solution = isKept ? { solution: orientEnding(ending, shown) } : {};
  return { ...orientPuzzle(puzzle, shown), ...credits(title, author), ...solution };
}

/** Penpa+ turns the board clockwise, and then mirrors what is on the screen. */
function orientationOf(fields: readonly string[]): Orientation {
  const turns = (Number(fields[FIELD.rotation]) / 90) & 3;
  const [mirrorX, mirrorY] = [FIELD.mirrorX, FIELD.mirrorY].map((at) => fields[at] === "-1");
  const transpose = turns % 2 === 1;
  return {
    flipRows: (turns === 1 || turns === 2) !== (transpose ? mirrorX : mirrorY),
    flipCols: turns >= 2 !== (transpose ? mirrorY : mirrorX),
    transpose,
  };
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

/** Setters draw a ring round a number or a `?`, or leave it out, as they please. */
function withoutRings(clues: readonly DrawnClue[]): Clue[] {
  return clues.map((clue): Clue => {
    const { row, col } = clue;
    if (clue.isQuestion) return { row, col, type: "unknown" };
    return clue.type === "circle" && clue.value !== undefined ? { row, col, type: "number", value: clue.value } : clue;
  });
}

function puzzleOf(family: Family, { width, height, clues }: Evidence): Puzzle {
  const adapted = withoutRings(clues).map((clue, at): Clue => {
    const { row, col } = clue;
    if (clues[at].isQuestion && circlesNumbers(family)) return { row, col, type: "circle" };
    return clue.type === "number" ? { row, col, ...numberFace(family, clue.value) } : clue;
  });
  return { family: family.id, width, height, clues: adapted };
}

/** From the strongest sign to the weakest. */
function chooseFamily(evidence: Evidence, location: Location, collector: Collector): Family {
  const { clues, ending, rules, names } = evidence;
  const stated = FAMILIES.find((family) => rules === rulesField(family));
  const solved = hasSea(ending) ? FAMILIES.filter((family) => isSolution(puzzleOf(family, evidence), ending)) : [];
  const proved = solved.length === 1 ? solved[0] : undefined;
  const plain = withoutRings(clues);
  const shown = plain.some(({ type }) => type === "arrow" || type === "circle")
    ? FAMILIES.find(circlesNumbers)
    : undefined;
  const words = `${names}\n${rules.replaceAll("%2D", "\n").replace(/%2[CEF]/g, " ")}`;
  const named = [words, names].map(familyNamedExactlyIn).find((family) => family && canHold(family, plain));
  const known = stated ?? proved ?? shown ?? (collector.options.family ? undefined : named);
  const mayBeCircles = FAMILIES.some((family) => circlesNumbers(family) && canHold(family, plain));
  return known ?? inferFamily(collector, mayBeCircles ? clues : plain, location, words);
}
