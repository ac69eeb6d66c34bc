import type { Size } from "../model/chart.js";
import { place, type Scene, type Shape } from "./scene.js";
import { type Measure, type Paragraph, typeset } from "./typeset.js";

/** Something that is never split over pages. */
export interface Block extends Scene {
  /** Room above it, except at the top of a page. */
  readonly above?: number;
  readonly keepWithNext?: boolean;
}

export interface FlowPage<B extends Block> {
  readonly blocks: B[];
  readonly shapes: Shape[];
  /** How much of the page they fill. */
  height: number;
}

/** Blocks one below another, centred, on as many pages as they need. One that is taller than a page is reduced. */
export function flow<B extends Block>(blocks: readonly B[], room: Size): FlowPage<B>[] {
  const pages: FlowPage<B>[] = [];
  let y = Infinity;
  blocks.forEach((block, index) => {
    const together = blocks[index - 1]?.keepWithNext ? block.height : heightKeptWith(blocks, index, room);
    y += block.above ?? 0;
    if (y + together > room.height) {
      pages.push({ blocks: [], shapes: [], height: 0 });
      y = 0;
    }
    const scale = Math.min(1, room.height / block.height);
    const page = pages[pages.length - 1];
    page.blocks.push(block);
    page.shapes.push(place(block.shapes, (room.width - block.width * scale) / 2, y, scale));
    y += block.height * scale;
    page.height = y;
  });
  return pages;
}

/** The height of a block with as many of those that it keeps with as a page can hold. */
function heightKeptWith(blocks: readonly Block[], first: number, room: Size): number {
  let height = blocks[first].height;
  for (let next = first + 1; next < blocks.length && blocks[next - 1].keepWithNext; next++) {
    const more = height + (blocks[next].above ?? 0) + blocks[next].height;
    if (more > room.height) break;
    height = more;
  }
  return height;
}

/** A block for each line, so that the paragraph may run over pages, but leaves no line alone on one. */
export function linesOf(paragraph: Paragraph, width: number, measure: Measure, above = 0): Block[] {
  const { shapes, height } = typeset([paragraph], width, measure);
  const pitch = height / shapes.length;
  return shapes.map((line, index) => ({
    width,
    height: pitch,
    shapes: [place([line], 0, -index * pitch)],
    above: index === 0 ? above : 0,
    keepWithNext: index < shapes.length - 1 && (index === 0 || index === shapes.length - 2),
  }));
}

export function headingOf(paragraph: Paragraph, width: number, measure: Measure, above = 0): Block {
  return { ...typeset([paragraph], width, measure), above, keepWithNext: true };
}
