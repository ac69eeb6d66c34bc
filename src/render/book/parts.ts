import { type Block, flow, headingOf, linesOf } from "../flow.js";
import type { Format } from "../print.js";
import type { Shape } from "../scene.js";
import type { Prose } from "./file.js";

/** A page before it has its place in the book. */
export interface Page {
  readonly shapes: readonly Shape[];
  /** The running head. The first page of a part has none. */
  readonly head?: string;
  /** With no page number. */
  readonly isBare?: boolean;
  readonly opensOnRight?: boolean;
  /** Its line in the contents. */
  readonly label?: string;
  /** What it shows, and of which puzzles, by number. */
  readonly shows?: { readonly kind: "puzzle" | "hint" | "answer"; readonly numbers: readonly number[] };
}

/** A block that may show something of some puzzles. */
export type PuzzleBlock = Block & { readonly numbers?: readonly number[] };

/** A part of the book that runs on under one heading, such as the introduction or the answers. */
export function drawPart(
  title: string,
  blocks: readonly PuzzleBlock[],
  format: Format,
  kind?: "hint" | "answer",
): Page[] {
  const { room, em, measure } = format;
  const heading = headingOf({ text: title, size: 1.9 * em, display: true, maxLines: 3, gap: em }, room.width, measure);
  return flow<PuzzleBlock>([heading, ...blocks], room).map(({ shapes, blocks }, index) => ({
    shapes,
    ...(index === 0 ? { label: title } : { head: title }),
    shows: kind && { kind, numbers: blocks.flatMap(({ numbers = [] }) => numbers) },
  }));
}

/** Marks off one chapter's share of a part. */
export function subheading(text: string, { room, em, measure }: Format): Block {
  return headingOf({ text, size: 1.2 * em, display: true, maxLines: 2 }, room.width, measure, 1.8 * em);
}

export function drawProse(prose: Prose, size: number, { room, measure }: Format, anchor?: "middle"): Block[] {
  return [prose]
    .flat()
    .flatMap((text) => text.split(/\r?\n\s*\n/))
    .flatMap((paragraph) =>
      paragraph
        .split("\n")
        .flatMap((text, index) => linesOf({ text, size, anchor }, room.width, measure, index === 0 ? 0.75 * size : 0)),
    );
}
