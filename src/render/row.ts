import { boardSize, drawBoard } from "./board.js";
import type { Card } from "./cards.js";
import { CELL } from "./clue.js";
import { place, type Scene, type Shape, scaleToFit } from "./scene.js";
import { type Measure, typeset } from "./typeset.js";

export interface RowStyle {
  /** The width of one card. */
  readonly slot: number;
  readonly gap: number;
  /** Boards shrink to keep the row within this. */
  readonly maxHeight: number;
  readonly maxCell: number;
  readonly textSize: number;
  readonly measure: Measure;
}

export interface Row extends Scene {
  /** The side of a cell on each card's board. */
  readonly cellSides: readonly number[];
}

/** Cards side by side, with the tops of their boards level. */
export function drawRow(cards: readonly Card[], style: RowStyle): Row {
  const { slot, gap, maxHeight, maxCell, textSize } = style;
  const spacing = textSize * 0.5;
  const headers = cards.map((card) => drawHeader(card, style));
  const tallestHeader = Math.max(...headers.map((header) => header.height));
  const top = tallestHeader > 0 ? tallestHeader + spacing : 0;
  const shapes: Shape[] = [];
  const cellSides: number[] = [];
  let height = 0;
  cards.forEach((card, index) => {
    const x = index * (slot + gap);
    const board = drawBoard(card.board);
    const caption = drawCaption(card, style);
    const below = caption.height > 0 ? caption.height + spacing : 0;
    const most = Math.min(maxCell / CELL, slot / boardSize(card.partOf ?? card.board).width);
    const scale = Math.min(most, scaleToFit(board, { width: slot, height: maxHeight - top - below }));
    const bottom = top + board.height * scale;
    shapes.push(
      place(headers[index].shapes, x, tallestHeader - headers[index].height),
      place(board.shapes, x + (slot - board.width * scale) / 2, top, scale),
      place(caption.shapes, x, bottom + spacing),
    );
    cellSides.push(scale * CELL);
    height = Math.max(height, bottom + below);
  });
  const width = cards.length * (slot + gap) - gap;
  return { width, height, cellSides, shapes: shapes.filter((shape) => shape.kind !== "group" || shape.shapes.length) };
}

function drawHeader({ heading = "", note = "" }: Card, { slot, textSize, measure }: RowStyle): Scene {
  const lines = { anchor: "middle", maxLines: 2 } as const;
  return typeset(
    [
      { text: heading, size: textSize * 1.1, bold: true, ...lines },
      { text: note, size: textSize * 0.9, paint: "muted", ...lines },
    ],
    slot,
    measure,
  );
}

/** A caption takes at most about two thirds of a card, so that its board is never squeezed away. */
function drawCaption({ caption = "" }: Card, { slot, maxHeight, textSize, measure }: RowStyle): Scene {
  const maxLines = Math.floor(maxHeight / (2 * textSize));
  const lines = caption.split("\n");
  const style = { size: textSize * 0.95, anchor: lines.length > 1 ? "start" : "middle", maxLines } as const;
  return typeset(
    lines.map((text) => ({ text, gap: lines.length > 1 ? textSize / 4 : 0, ...style })),
    slot,
    measure,
  );
}

export function inGroupsOf<T>(count: number, items: readonly T[]): T[][] {
  const length = Math.ceil(items.length / count);
  return Array.from({ length }, (_, index) => items.slice(index * count, (index + 1) * count));
}

/** Scenes one below another, centred. Empty ones take no room. */
export function stack(scenes: readonly Scene[], gap: number): Scene {
  const present = scenes.filter((scene) => scene.height > 0);
  const width = present.reduce((widest, scene) => Math.max(widest, scene.width), 0);
  let next = 0;
  const shapes = present.map((scene) => {
    const y = next;
    next += scene.height + gap;
    return place(scene.shapes, (width - scene.width) / 2, y);
  });
  return { width, height: Math.max(0, next - gap), shapes };
}
