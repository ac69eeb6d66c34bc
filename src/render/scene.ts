import type { Size } from "../model/chart.js";

/** Shapes name what they are for, and each medium picks the colour: tints on a screen, black ink on paper. */
export type PaintName = "paper" | "ink" | "muted" | "grid" | "sea" | "accent" | "support";

/** In percent. Only a cover, which is always a PDF, picks its own inks. */
export type Inks = readonly [cyan: number, magenta: number, yellow: number, black: number];

export type Paint = PaintName | Inks;

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  /** In the font of titles and headings, which is the bold one unless a book has its own. */
  readonly display?: boolean;
  readonly paint?: Paint;
  readonly anchor?: "start" | "middle" | "end";
}

/** The outline is SVG path data, which PDF writers read too. */
export interface PathShape {
  readonly kind: "path";
  readonly outline: string;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  readonly weight?: number;
}

/** One line of text, with `y` at its baseline. */
export interface TextShape extends TextStyle {
  readonly kind: "text";
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export interface GroupShape {
  readonly kind: "group";
  readonly shapes: readonly Shape[];
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** In degrees, clockwise about its origin. */
  readonly angle?: number;
}

export type Shape = PathShape | TextShape | GroupShape;

/** A drawing in no particular medium. Later shapes cover earlier ones. */
export interface Scene extends Size {
  readonly shapes: readonly Shape[];
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export function place(shapes: readonly Shape[], x: number, y: number, scale = 1): GroupShape {
  return { kind: "group", shapes, x, y, scale };
}

/** A scene with its centre at `x`, `y`. */
export function centred({ shapes, width, height }: Scene, x: number, y: number, scale = 1, angle = 0): GroupShape {
  return { ...place([place(shapes, -width / 2, -height / 2)], x, y, scale), angle };
}

export function textAt(text: string, x: number, y: number, style: TextStyle): TextShape {
  return { kind: "text", text, x, y, ...style };
}

export function filled(outline: string, fill: Paint): PathShape {
  return { kind: "path", outline, fill };
}

export function stroked(outline: string, stroke: Paint, weight: number): PathShape {
  return { kind: "path", outline, stroke, weight };
}

/** Finer than any printer, and short in a file. */
export function tidy(length: number): number {
  return Math.round(length * 1000) / 1000;
}

export function rectangle({ x, y, width, height }: Box): string {
  return `M${tidy(x)} ${tidy(y)}h${tidy(width)}v${tidy(height)}h${tidy(-width)}z`;
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function circle(x: number, y: number, radius: number): string {
  const halfTurn = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${tidy(x - radius)} ${tidy(y)}${halfTurn(2 * radius)}${halfTurn(-2 * radius)}z`;
}

export function polyline(points: readonly (readonly [number, number])[]): string {
  return `M${points.map(([x, y]) => `${tidy(x)} ${tidy(y)}`).join("L")}`;
}

/** The largest scale at which `content` fits in `room`. */
export function scaleToFit(content: Size, room: Size): number {
  return Math.min(room.width / content.width, room.height / content.height);
}

export function textsIn(shapes: readonly Shape[]): TextShape[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === "group") return textsIn(shape.shapes);
    return shape.kind === "text" ? [shape] : [];
  });
}

/** The size at which the smallest text comes out, or `Infinity` if there is none. */
export function smallestType(shapes: readonly Shape[]): number {
  return shapes.reduce((least, shape) => {
    if (shape.kind === "group") return Math.min(least, shape.scale * smallestType(shape.shapes));
    return shape.kind === "text" ? Math.min(least, shape.size) : least;
  }, Infinity);
}
