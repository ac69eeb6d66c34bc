import { type BoardPicture, boardSize } from "../board.js";
import { CELL } from "../clue.js";
import { type Block, flow, headingOf, linesOf } from "../flow.js";
import type { Format } from "../print.js";
import { place, type Scene, type Shape, scaleToFit } from "../scene.js";
import { type Paragraph, typeset } from "../typeset.js";
import { legibleCell, printBoard } from "./boards.js";
import type { Prose } from "./file.js";

export type Help = "hint" | "answer";

/** A page before it has its place in the book. */
export interface Page {
  readonly shapes: readonly Shape[];
  /** The running head. The first page of a part has none. */
  readonly head?: string;
  /** With no page number. */
  readonly isBare?: boolean;
  /** In a bound book, the side on which it must fall. */
  readonly side?: "left" | "right";
  /** Its line in the contents. */
  readonly label?: string;
  /** What it shows, and of which puzzles, by number. */
  readonly shows?: { readonly kind: "puzzle" | Help; readonly numbers: readonly number[] };
}

/** A block that may show something of some puzzles. */
export type PuzzleBlock = Block & { readonly numbers?: readonly number[] };

/** A part of the book that runs on under one heading, such as the introduction, or nothing if it is empty. */
export function drawPart(title: string, blocks: readonly PuzzleBlock[], format: Format, kind?: Help): Page[] {
  if (blocks.length === 0) return [];
  const { room, em, measure } = format;
  const heading = headingOf({ text: title, size: 1.9 * em, display: true, maxLines: 3, gap: em }, room.width, measure);
  return runOn(title, [heading, ...blocks], format, kind).map((page, index) =>
    index === 0 ? { ...page, head: undefined, label: title } : page,
  );
}

/** Pages under a running head. */
export function runOn(head: string, all: readonly PuzzleBlock[], { room }: Format, kind?: Help): Page[] {
  return flow(all, room).map(({ shapes, blocks }) => ({
    shapes,
    head,
    shows: kind && { kind, numbers: blocks.flatMap(({ numbers = [] }) => numbers) },
  }));
}

/** A page that announces what follows: its heading part way down, and a few words below. */
export function drawDivider(title: string, heading: Scene, text: Prose, format: Format): Page[] {
  const { room, em } = format;
  const drop = 0.2 * room.height;
  const sunk = { ...heading, height: drop + heading.height, shapes: [place(heading.shapes, 0, drop)] };
  const column = { ...format, room: { ...room, width: Math.min(room.width, 26 * em) } };
  return runOn(title, [sunk, ...drawProse(text, em, column, "middle")], format).map((page, index) =>
    index === 0 ? { ...page, head: undefined, label: title, side: "right" } : page,
  );
}

/** Marks off one chapter's share of a part. */
export function subheading(text: string, { room, em, measure }: Format): Block {
  return headingOf({ text, size: 1.2 * em, display: true, maxLines: 2 }, room.width, measure, 1.8 * em);
}

/** Each paragraph, as the lines that its author broke it into. */
export function paragraphsOf(prose: Prose): string[][] {
  return [prose].flat().flatMap((text) => text.split(/\r?\n\s*\n/).map((paragraph) => paragraph.split("\n")));
}

export function drawProse(prose: Prose, size: number, { room, measure }: Format, anchor?: "middle"): Block[] {
  return paragraphsOf(prose).flatMap((lines) =>
    lines.flatMap((text, index) => linesOf({ text, size, anchor }, room.width, measure, index === 0 ? 0.75 * size : 0)),
  );
}

/** In ems: the gap beside a board, and the least width of the words beyond it. */
const GAP = 1.2;
const NARROWEST_WORDS = 11;

/** A small board with words beside it, past a column of so many cells. They go above it where they have no room there. */
export function besideBoard(
  picture: BoardPicture,
  paragraphs: readonly Paragraph[],
  cells: number,
  format: Format,
): Block[] {
  const { room, em, measure } = format;
  const cell = Math.min(legibleCell(picture), CELL * scaleToFit(boardSize(picture), room));
  const board = printBoard(picture, cell);
  const left = board.width + Math.max(0, cells - (picture.detail?.width ?? cells)) * cell + GAP * em;
  if (room.width - left >= NARROWEST_WORDS * em) {
    const words = typeset(paragraphs, room.width - left, measure);
    const height = Math.max(board.height, words.height);
    const shapes = [...board.shapes, place(words.shapes, left, 0)];
    if (height <= room.height) return [{ width: room.width, height, shapes, above: 1.2 * em }];
  }
  const lines = paragraphs.flatMap((paragraph, index) =>
    linesOf({ ...paragraph, gap: 0 }, room.width, measure, index === 0 ? 1.2 * em : 0),
  );
  return [...lines.map((line) => ({ ...line, keepWithNext: true })), { ...board, above: 0.5 * em }];
}
