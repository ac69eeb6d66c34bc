import type { Puzzle } from "../model/chart.js";
import { puzzleFromRows } from "../model/tokens.js";
import { drawBoard } from "./board.js";
import { type ContentsLine, drawContentsLine, type Format } from "./print.js";
import { stack } from "./row.js";
import { byFamily, exampleFor } from "./rules.js";
import { place, type Scene, type Shape } from "./scene.js";
import { typeset } from "./typeset.js";

export interface TitlePage {
  readonly title: string;
  readonly subtitle: string;
  readonly author?: string;
  /** The first family's example is the page's picture. */
  readonly puzzles: readonly Puzzle[];
  readonly contents?: readonly ContentsLine[];
  readonly publisher?: string;
}

export function drawTitlePage(page: TitlePage, { room, em, measure }: Format): Shape[] {
  const { title, subtitle, author = "", publisher = "", contents = [] } = page;
  const style = { display: true, anchor: "middle" } as const;
  const suits = (size: number): boolean =>
    measure(title, { size, ...style }) <= 1.7 * room.width &&
    title.split(" ").every((word) => measure(word, { size, ...style }) <= room.width);
  const size = [3.1 * em, 2.4 * em].find(suits) ?? 1.8 * em;
  const line = { size: 1.27 * em, anchor: "middle", maxLines: 3 } as const;
  const words = typeset(
    [
      { text: title, size, ...style, maxLines: 5, gap: 0.7 * em },
      { text: subtitle, ...line, paint: "muted", gap: 2 * em },
      { text: author, ...line },
    ],
    room.width,
    measure,
  );
  const width = Math.min(room.width, 26 * em);
  const lines = contents.map((entry) => drawContentsLine(entry, width, 0.95 * em, measure));
  const imprint = typeset([{ text: publisher, ...line, size: em }], room.width, measure);
  const whole = stack([words, ...drawExample(page.puzzles, 12 * em), stack(lines, 0)], 3.4 * em);
  const height = room.height - imprint.height;
  const scale = Math.min(1, height / whole.height);
  return [
    place(whole.shapes, (room.width * (1 - scale)) / 2, (height - whole.height * scale) * 0.4, scale),
    place(imprint.shapes, 0, height),
  ];
}

function drawExample(puzzles: readonly Puzzle[], width: number): Scene[] {
  const example = exampleFor(byFamily(puzzles)[0].puzzles);
  if (!example) return [];
  const puzzle = puzzleFromRows(puzzles[0].family, example.rows);
  const board = drawBoard({ puzzle, marks: example.stages.at(-1)?.marks });
  const scale = width / board.width;
  return [{ width, height: board.height * scale, shapes: [place(board.shapes, 0, 0, scale)] }];
}
